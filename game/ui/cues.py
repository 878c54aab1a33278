"""Cues are the steps of an action's animation.

They play in order, and then the table is laid out from the view. No cue is needed for the table to be right, so any can
be skipped.
"""

from collections.abc import Iterator

from msgspec import Struct

from game.ui.geometry import Point
from game.ui.pieces import Key, Layer, Piece
from game.ui.render.canvas import Art


class Sound(Struct, frozen=True):
    name: str  # Such as "table/card", for assets/table/sounds/card.wav.


class Wait(Struct, frozen=True):
    seconds: float


class Freeze(Struct, frozen=True):
    """Hold everything still for a moment, as a blow lands."""

    seconds: float


class Put(Struct, frozen=True):
    """Add or update one piece now, before the table is laid out again."""

    piece: Piece


class Take(Struct, frozen=True):
    key: Key


class Fly(Struct, frozen=True):
    """Move a piece."""

    key: Key
    to: Point
    seconds: float
    arc: float = 0
    waited_for: bool = True  # Otherwise the next cue starts at once, so that two pieces can cross.


class Jolt(Struct, frozen=True):
    """Knock a piece aside. It springs back."""

    key: Key
    by: Point


class Flash(Struct, frozen=True):
    """Show something that fades by itself: a beam, a burst or a rising number."""

    piece: Piece
    seconds: float
    drift: Point = (0, 0)
    growth: float = 1
    spin: float = 0  # Degrees.
    arc: float = 0


Cue = Sound | Wait | Freeze | Put | Take | Fly | Jolt | Flash


def heard(sound: str, seconds: float) -> Iterator[Cue]:
    yield Sound(sound)
    yield Wait(seconds)


def toss(art: Art, start: Point, end: Point, seconds: float = 0.5) -> Flash:
    return Flash(Piece(None, art, start, Layer.EFFECTS, lift=6), seconds, (end[0] - start[0], end[1] - start[1]))
