"""Dossier's palette, its picture files, and where things lie on the table."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.dossier.rules.cards import SEATS
from game.storage.paths import ASSETS
from game.ui.geometry import Area, Point
from game.ui.widgets.basic import Theme

FELT, DEEP = "#2f7a7a", "#0f2c38"
NIGHT = "#16323a"
MANILA = "#e0bc7a"
ALARM = "#d8402f"
ICE = "#9adcd8"
LIVE = "#ffd060"
ENEMY, ALLY = "#b02a1c", "#1f6a70"

THEME = Theme(panel="#16262c", edge="#7ab8b8", gold=LIVE, button="#2a5a64")

CASE_BOARD = Area(16, 96, 484, 606)
PRIVATE = Area(16, 714, 484, 354)
CENTRE = 1016, 540
MAT = Area.around(CENTRE, (870, 890))


class Place(NamedTuple):
    at: Point  # The portrait.
    folder: Point
    speech: Point


@cache
def ring(nearest: int) -> list[Place]:
    """Where each seat sits: clockwise, with one seat at the near edge."""
    return [_place((seat - nearest) % SEATS) for seat in range(SEATS)]


def _place(step: int) -> Place:
    across, down = -math.sin(step * math.tau / SEATS), math.cos(step * math.tau / SEATS)
    corner, low = step % 2, down > 0.5  # Names hang below portraits, so the upper seats need more room inside.

    def at(wide: float, tall: float) -> Point:
        return round(CENTRE[0] + across * wide), round(CENTRE[1] + down * tall)

    portrait = at(470 if corner else 424, (405 if low else 450 if corner else 432) + 30 * corner * low)
    return Place(
        portrait, at(286, 278 if low else 254), at(300 if corner else 220, 192 if corner else 250 if low else 236)
    )


@cache
def drawing(name: str, folder: str = "") -> Path:
    return ASSETS / "dossier" / folder / f"{name}.svg"
