"""A row of choices, one of which is taken. Set-up and settings are both made of these."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.table.geometry import Area
from game.table.paint.canvas import Art, Canvas
from game.table.paint.colours import BRASS, CREAM, INK, PARCHMENT, darker
from game.table.paint.fonts import Face, Type, measure
from game.table.paint.shapes import Line, box, downward, path
from game.table.pieces import Choice, Piece
from game.table.widgets import label

T = TypeVar("T")

HEIGHT = 54
_WORDS = Type(23, CREAM, Face.BOLD)


class Tab(Art, frozen=True):
    """The one that is taken is pale and ticked, so that it is not told by colour alone."""

    text: str
    taken: bool

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area.inset(2)
        if not self.taken:
            canvas.draw(box(area, downward("#1a1216", "#2e2228"), 11, Line(darker(BRASS, 0.55))))
            canvas.text(self.text, area.inset(8, 2), _WORDS)
            return
        canvas.draw(
            box(area, downward("#fff6e0", PARCHMENT), 11, Line(INK)),
            path(f"M13 {area.centre[1]}l5 6l10 -13", line=Line(INK, 3.5)),
        )
        canvas.text(self.text, area.part(28, 2, area.width - 34, area.height - 4), Type(23, INK, Face.BOLD))


def row(
    name: str, area: Area, values: Sequence[tuple[T, str]], taken: T, take: Callable[[T], object]
) -> Iterator[Piece]:
    """The name takes the left of the area, and the values share the rest."""
    yield label((name, "name"), name, area._replace(width=200, height=HEIGHT), Type(26, CREAM, Face.HEADING, "left"))
    widths = [measure(text, _WORDS)[0] + 56 for _, text in values]
    spare = min(40, (area.width - 210 - sum(widths)) / len(values))
    x = area.x + 210
    for (value, text), width in zip(values, widths, strict=True):
        place = Area(x, area.y, round(width + spare - 6), HEIGHT)
        choice = Choice(partial(take, value), repeats=True, tab=1, sound="table/token")
        yield Piece((name, value), Tab(place.size, text, value == taken), place.centre, choice=choice)
        x += width + spare
