"""Cues tell the story of an action. They play in order, and then the table settles on the view.

A cue is never needed for the table to be right, so any of them can be skipped.
"""

from dataclasses import dataclass

from game.table.geometry import Point
from game.table.pieces import Key, Piece


@dataclass(frozen=True, slots=True)
class Sound:
    name: str  # Such as "table/card", for assets/table/sounds/card.wav.


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: float


@dataclass(frozen=True, slots=True)
class Put:
    """Bring one piece up to date, ahead of the rest."""

    piece: Piece


@dataclass(frozen=True, slots=True)
class Take:
    key: Key


@dataclass(frozen=True, slots=True)
class Fly:
    """Move a piece. The next cue waits for it to land."""

    key: Key
    to: Point
    seconds: float
    arc: float = 0


@dataclass(frozen=True, slots=True)
class Jolt:
    """Knock a piece aside. It springs back."""

    key: Key
    by: Point


@dataclass(frozen=True, slots=True)
class Flash:
    """Show something that fades by itself: a beam, a burst or a rising number."""

    piece: Piece
    seconds: float
    drift: Point = (0, 0)
    growth: float = 1


Cue = Sound | Wait | Put | Take | Fly | Jolt | Flash
