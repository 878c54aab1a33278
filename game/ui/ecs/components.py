"""The components of every scene's world. They hold data; the systems act on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.pieces import Piece
from game.ui.render.canvas import Art


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    zoom: float
    opacity: float


@dataclass(slots=True)
class Shown:
    """A piece, and how it looks at this moment."""

    piece: Piece
    art: Art
    pose: Pose
    goal: Pose
    order: int
    veil: float = 1  # A further opacity, for a game's own systems to set.
    width: float = 1  # Narrows to 0 in the middle of a flip.


@dataclass(slots=True)
class Tween:
    start: Pose
    seconds: float
    ease: Callable[[float], float]
    arc: float = 0
    elapsed: float = 0  # Below 0 while it waits its turn.
    sound: str = ""  # Played as it sets off.


@dataclass(slots=True)
class Flip:
    elapsed: float = 0


@dataclass(slots=True)
class Leaving:
    """Gone when its tween ends."""
