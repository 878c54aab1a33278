"""The components of every scene's world. They hold data, and the systems act on it.

`Choosable` and `Tip`, which a layout writes as they are, are in ui/pieces.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.geometry import Area, Camera, Point, Size
from game.ui.pieces import Key, Layer, Piece
from game.ui.render.canvas import Art


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    zoom: float
    opacity: float

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(*piece.at, piece.angle, piece.zoom, piece.opacity)


class Finish(NamedTuple):
    """What is baked into a sprite's bitmap. A moving sprite is that bitmap, turned and stretched."""

    zoom: float
    angle: float
    lift: float
    dim: bool
    glow: str

    @classmethod
    def of(cls, piece: Piece) -> "Finish":
        return cls(piece.zoom, piece.angle, piece.lift, piece.dim, piece.glow)


@dataclass(slots=True)
class Transform:
    pose: Pose
    goal: Pose  # Where it will come to rest.


@dataclass(slots=True)
class Sprite:
    art: Art
    finish: Finish
    veil: float = 1  # An extra opacity, for a game's own systems to set.
    width: float = 1  # Narrows to 0 in the middle of a flip.
    swell: float = 0  # How much taller it stands as it breathes in, as a share of its height.


@dataclass(slots=True)
class Depth:
    layer: Layer
    order: int


@dataclass(frozen=True, slots=True)
class OnMat:
    """Placed in the mat's units, and seen through the scene's camera."""


@dataclass(frozen=True, slots=True)
class Parent:
    """Its pose is measured from that piece's."""

    key: Key


@dataclass(slots=True)
class Tween:
    start: Pose
    seconds: float
    ease: Callable[[float], float]
    arc: float = 0
    elapsed: float = 0  # Below 0 while it waits to start.
    sound: str = ""  # Played as it starts.


@dataclass(slots=True)
class Flip:
    to: Art
    elapsed: float = 0


@dataclass(slots=True)
class Leaving:
    """The entity is deleted when its tween ends."""


@dataclass(slots=True)
class HitArea:
    """Where a piece can be pointed at."""

    key: Key
    area: Area  # In the mat's units if it is on the mat.
    on_mat: bool
    height: tuple[Layer, float, int]  # Of several under the pointer, the highest wins.

    def on_screen(self, camera: Camera) -> Area:
        if not self.on_mat:
            return self.area
        x, y, width, height = self.area
        return Area(*camera.to_screen((x, y)), width * camera.zoom, height * camera.zoom)

    def holds(self, point: Point, camera: Camera) -> bool:
        return self.on_screen(camera).holds(point) and (not self.on_mat or camera.viewport.holds(point))


@dataclass(frozen=True, slots=True)
class Light:
    """A pool of light round its entity. It grows with the entity's zoom, and fades with its opacity."""

    colour: str
    size: Size
    even: bool = False  # A rectangle of even light, and not an oval that fades outward.


@dataclass(frozen=True, slots=True)
class Shadows:
    """Limits its entity's Light to some areas, and has obstacles cast shadows away from it."""

    reached: tuple[tuple[Area, float], ...]  # Each with the share of the light that gets there.
    obstacles: tuple[tuple[Area, float], ...]  # Each with the share that gets into its shadow. The darkest come last.


@dataclass(frozen=True, slots=True)
class Darkness:
    """The colour of a scene where no Light falls. Without this component, a scene is not lit at all."""

    colour: str
    under: Layer  # This layer, and those above it, are always at full brightness.
    size: Size | None = None  # None is the whole window.


@dataclass(frozen=True, slots=True)
class Dimmer:
    """Turns all light down toward a colour, by its entity's opacity."""

    colour: str


@dataclass(frozen=True, slots=True)
class Breath:
    """A figure that breathes while the player is active."""

    phase: float  # From 0 to 1, so that a crowd does not breathe in step.
