"""Fills the box from assets/begloomed/cards.toml and the Tiled files in maps/."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.begloomed.rules.cards import Box
from game.begloomed.rules.level import DRAWN
from game.begloomed.tiled.loader import load_map_card, load_pieces, load_room
from game.engine.errors import BadFile
from game.engine.folders import ASSETS, MAPS

MATS = ("solo", "pair", "squad", "crowd")


@cache
def load_cards() -> Box:
    """The box without what is drawn in Tiled."""
    box = msgspec.toml.decode((ASSETS / "begloomed/cards.toml").read_bytes(), type=Box)
    return replace(box, bosses=tuple(replace(card, boss=True) for card in box.bosses))


def load_box(maps: Path = MAPS) -> Box:
    """Read afresh whenever a file has changed, so that the next match shows what Tiled just saved."""
    files = sorted([*maps.glob("*/*.tmx"), *maps.glob("*.tsx")])
    return _load(maps, tuple((path, path.stat().st_mtime_ns) for path in files))


@cache
def _load(maps: Path, _stamps: object) -> Box:
    cards = sorted((maps / "cards").glob("*.tmx"), key=lambda path: path.name)
    if len(cards) < DRAWN:
        raise BadFile(f"{maps / 'cards'}: a level needs {DRAWN} Map cards, and here are {len(cards)}")
    mats = [maps / f"mats/{name}.tmx" for name in MATS]
    return replace(
        load_cards(),
        map=tuple(map(load_map_card, cards)),
        mats=tuple(map(load_room, mats)),
        pieces=load_pieces(mats[0]),
    )
