"""The size of a room's squares, in the mat's units."""

from typing import NamedTuple

from game.begloomed.rules.grid import Square
from game.ui.geometry import Area, Point, Size

HEIGHT = 80
BACK_WALL = 44
RIM = 8


class Squares(NamedTuple):
    """Squares are made wider or narrower, so that a room of any shape fills the screen."""

    width: float = 100
    zoom: float = 1  # The camera's. Badges undo it, so that their text has the same size in every room.

    @property
    def size(self) -> Size:
        return self.width, HEIGHT

    def centre(self, square: Square) -> Point:
        return (square[0] + 0.5) * self.width, (square[1] + 0.5) * HEIGHT

    def area(self, square: Square) -> Area:
        return Area(square[0] * self.width, square[1] * HEIGHT, self.width, HEIGHT)

    def under(self, point: Point) -> Square:
        return int(point[0] // self.width), int(point[1] // HEIGHT)


class Span(NamedTuple):
    """A rectangle of squares."""

    columns: range
    rows: range

    @property
    def squares(self) -> list[Square]:
        return [(x, y) for y in self.rows for x in self.columns]
