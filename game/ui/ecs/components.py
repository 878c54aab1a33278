"""The components of every scene's world. They hold data, and the systems act on it.

`Choosable` and `Tip`, which a layout writes as they are, are in ui/pieces.py.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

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


class Transform(Struct):
    pose: Pose
    goal: Pose  # Where it will come to rest.


class Sprite(Struct):
    art: Art
    finish: Finish
    veil: float = 1  # An extra opacity, for a game's own systems to set.
    width: float = 1  # Narrows to 0 in the middle of a flip.
    swell: float = 0  # How much taller it stands as it breathes in, as a share of its height.


class Depth(Struct):
    layer: Layer
    order: int


class OnMat(Struct, frozen=True):
    """Placed in the mat's units, and seen through the scene's camera."""


class Parent(Struct, frozen=True):
    """Its pose is measured from that piece's."""

    key: Key


class Tween(Struct):
    start: Pose
    seconds: float
    ease: Callable[[float], float]
    arc: float = 0
    elapsed: float = 0  # Below 0 while it waits to start.
    sound: str = ""  # Played as it starts.


class Flip(Struct):
    to: Art
    elapsed: float = 0


class Leaving(Struct):
    """The entity is deleted when its tween ends."""


class HitArea(Struct):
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


class Light(Struct, frozen=True):
    """A pool of light round its entity. It grows with the entity's zoom, and fades with its opacity."""

    colour: str
    size: Size
    even: bool = False  # A rectangle of even light, and not an oval that fades outward.


class Shadows(Struct, frozen=True):
    """Limits its entity's Light to some areas, and has obstacles cast shadows away from it."""

    reached: tuple[tuple[Area, float], ...]  # Each with the share of the light that gets there.
    obstacles: tuple[tuple[Area, float], ...]  # Each with the share that gets into its shadow. The darkest come last.


class Darkness(Struct, frozen=True):
    """The colour of a scene where no Light falls. Without this component, a scene is not lit at all."""

    colour: str
    under: Layer  # This layer, and those above it, are always at full brightness.
    size: Size | None = None  # None is the whole window.


class Dimmer(Struct, frozen=True):
    """Turns all light down toward a colour, by its entity's opacity."""

    colour: str


class Breath(Struct, frozen=True):
    """A figure that breathes while the player is active."""

    phase: float  # From 0 to 1, so that a crowd does not breathe in step.
