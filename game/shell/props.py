"""The decorations that lie round the shelf."""

from collections.abc import Iterator
from typing import ClassVar

from game.storage.paths import ASSETS
from game.ui.geometry import Area, Point, Size
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.light import Lamp
from game.ui.render.shapes import halo

SHELF_LAMP = Lamp(over=(560, 320), reach=(1800, 1120))

_PROPS: tuple[tuple[str, Size, Point, float, float], ...] = (
    ("cup", (196, 196), (1770, 950), 150, 10),
    ("coin", (50, 50), (1626, 1020), 20, 2),
    ("coin", (50, 50), (1600, 968), -40, 2),
    ("pencil", (300, 22), (190, 1028), 8, 4),
    ("pawn", (70, 100), (112, 930), 0, 7),
    ("die", (66, 66), (1730, 120), 18, 6),
    ("die", (66, 66), (1812, 168), -24, 6),
)


class Prop(Art, frozen=True):
    """A decoration. It is dim, because it lies outside the lamp's pool."""

    kept_on_disk: ClassVar[bool] = True

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(ASSETS / f"table/{self.name}.svg", canvas.area)
        canvas.tint("#c4b0a4")


class TableLamp(Art, frozen=True):
    kept_on_disk: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        lamp = Area.around(canvas.area.centre, (229, 240))
        foot = Area.around((lamp.centre[0] + 16, lamp.bottom - 16), (182, 70))
        canvas.draw(halo(canvas.area, "#ffb050", 0.5), halo(foot, "#140806", 0.9))
        canvas.picture(ASSETS / "table/lamp.svg", lamp)


def props() -> Iterator[Piece]:
    yield Piece("lamp", TableLamp((760, 680)), (200, 132), Layer.MAT)
    for place, (name, size, at, angle, lift) in enumerate(_PROPS):
        yield Piece(("prop", place), Prop(size, name), at, Layer.MAT, angle, lift=lift)
