"""Decorations that lie on bare wood: round the shelf, and beside a game on a wide screen."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from game.storage.paths import ASSETS
from game.ui.geometry import SCREEN, Area, Point, Size
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art, Canvas

Placed = tuple[str, Point, float]  # A thing, its centre, and its angle.

_THINGS: dict[str, tuple[Size, float]] = {  # Each with its size and its height.
    "cup": ((196, 196), 10),
    "coin": ((50, 50), 2),
    "pencil": ((300, 22), 4),
    "pawn": ((70, 100), 7),
    "die": ((66, 66), 6),
    "lamp": ((229, 240), 12),
}
_NARROWEST_MARGIN = 240


class Prop(Art, frozen=True):
    """A decoration. It is dim, because it lies outside the lamp's pool."""

    kept_on_disk: ClassVar[bool] = True

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(ASSETS / f"table/{self.name}.svg", canvas.area)
        canvas.tint("#c4b0a4")


def clutter(key: str, things: Iterable[Placed]) -> Iterator[Piece]:
    for place, (name, at, angle) in enumerate(things):
        size, lift = _THINGS[name]
        yield Piece((key, place), Prop(size, name), at, Layer.MAT, angle, lift=lift)


def in_the_margins(visible: Area) -> Iterator[Piece]:
    margin = SCREEN.x - visible.x
    left, right = -min(160, margin / 2), SCREEN.right + min(160, margin / 2)
    things: list[Placed] = [("lamp", (left, 170), 0), ("pencil", (left - 30, 760), 74), ("pawn", (left + 50, 900), 0)]
    things += [("cup", (right, 820), 150), ("coin", (right - 50, 990), 20), ("coin", (right + 20, 1010), -40)]
    things += [("die", (right - 30, 200), 18), ("die", (right + 40, 270), -24)]
    return clutter("margin", things if margin >= _NARROWEST_MARGIN else ())
