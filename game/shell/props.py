"""The decorations that lie round the shelf."""

from collections.abc import Iterator
from typing import ClassVar

from game.storage.paths import ASSETS
from game.ui.geometry import Area
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.light import Lamp
from game.ui.render.shapes import halo
from game.ui.widgets.clutter import Placed, clutter

SHELF_LAMP = Lamp(over=(560, 320), reach=(1800, 1120))

_PROPS: tuple[Placed, ...] = (
    ("cup", (1770, 950), 150),
    ("coin", (1626, 1020), 20),
    ("coin", (1600, 968), -40),
    ("pencil", (190, 1028), 8),
    ("pawn", (112, 930), 0),
    ("die", (1730, 120), 18),
    ("die", (1812, 168), -24),
)


class TableLamp(Art, frozen=True):
    kept_on_disk: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        lamp = Area.around(canvas.area.centre, (229, 240))
        foot = Area.around((lamp.centre[0] + 16, lamp.bottom - 16), (182, 70))
        canvas.draw(halo(canvas.area, "#ffb050", 0.5), halo(foot, "#140806", 0.9))
        canvas.picture(ASSETS / "table/lamp.svg", lamp)


def props() -> Iterator[Piece]:
    yield Piece("lamp", TableLamp((760, 680)), (200, 132), Layer.MAT)
    yield from clutter("prop", _PROPS)
