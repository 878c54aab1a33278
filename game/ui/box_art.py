"""All that the shelf needs of a game, so that it is drawn before the rest has loaded."""

from pathlib import Path
from typing import NamedTuple

from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK, darker, lighter
from game.ui.render.fonts import Type
from game.ui.render.shapes import Line, box, downward

COVER = 376, 480
EMBLEM = 84, 84


class Cover(Art, frozen=True):
    picture: Path
    lettering: tuple[tuple[str, Area, Type], ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, canvas.area)
        for text, area, style in self.lettering:
            canvas.text(text, area, style)
        canvas.written.clear()  # A title is a drawing, and its letters may overlap.


class Emblem(Art, frozen=True):
    picture: Path
    colour: str

    def paint(self, canvas: Canvas) -> None:
        ground = downward(lighter(self.colour, 0.15), darker(self.colour))
        canvas.draw(box(canvas.area.inset(1), ground, 12, Line(INK)))
        canvas.picture(self.picture, canvas.area.inset(6))


class BoxArt(NamedTuple):
    cover: Art
    colour: str
    genre: str  # On the side of the box.
    emblem: Art  # A small square, for Continue.
