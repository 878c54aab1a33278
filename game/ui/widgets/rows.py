"""A row of choices, one of which is taken. Set-up and settings are both made of these."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.ui.geometry import Area, Point
from game.ui.pieces import Choosable, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, PARCHMENT, darker
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, downward, path
from game.ui.widgets.basic import button, label

T = TypeVar("T")

HEIGHT = 54
_WORDS = Type(23, CREAM, Face.BOLD)


class Tab(Art, frozen=True):
    """One value in a row. The chosen one is pale and ticked, so that colour is not the only cue."""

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
            path(f"M11 {area.centre[1]}l5 6l10 -13", line=Line(INK, 3.5)),
        )
        canvas.text(self.text, area.part(28, 2, area.width - 34, area.height - 4), Type(23, INK, Face.BOLD))


def row_name(name: str, area: Area) -> Piece:
    piece = label((name, "name"), name, area._replace(width=200, height=HEIGHT), Type(26, CREAM, Face.HEADING, "left"))
    return replace(piece, read_out=False)


def row_help(name: str, area: Area, help: str) -> Piece:
    under = area.part(214, HEIGHT + 2, area.width - 214, max(32, area.height - HEIGHT - 16))
    return replace(label((name, "help"), help, under, Type(22, PARCHMENT, align="left", top=True)), read_out=False)


def row(
    name: str, area: Area, values: Sequence[tuple[T, str]], taken: T, take: Callable[[T], object], help: str = ""
) -> Iterator[Piece]:
    """A row of tabs. Its name takes the left of the area, and the values share the rest."""
    yield row_name(name, area)
    widths = [measure(text, _WORDS)[0] + 56 for _, text in values]
    spare = min(40, (area.width - 210 - sum(widths)) / len(values))
    x = area.x + 210
    for (value, text), width in zip(values, widths, strict=True):
        place = Area(x, area.y, round(width + spare - 6), HEIGHT)
        choice = Choosable(
            partial(take, value),
            repeats=True,
            tab=1,
            sound="table/token",
            label=f"{name}: {text}\n{help * (value == taken)}",
            selected=value == taken,
        )
        yield Piece((name, value), Tab(place.size, text, value == taken), place.centre, choice=choice)
        x += width + spare


def explained_row(
    name: str, area: Area, values: Sequence[tuple[T, str]], taken: T, take: Callable[[T], object], help: str
) -> Iterator[Piece]:
    yield from row(name, area, values, taken, take, help)
    yield row_help(name, area, help)


def tabs(
    name: str, area: Area, pages: Sequence[tuple[T, str]], taken: T, take: Callable[[T], object]
) -> Iterator[Piece]:
    width = area.width / len(pages)
    for place, (page, text) in enumerate(pages):
        tab = area.part(place * width, 0, round(width - 8), area.height)
        choice = Choosable(
            partial(take, page), repeats=True, tab=1, sound="table/page", label=f"{text} page", selected=page == taken
        )
        yield Piece((name, page), Tab(tab.size, text, page == taken), tab.centre, choice=choice)


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self, per_page: int) -> None:
        self._per_page, self._page = per_page, 0

    def of(self, things: Sequence[T]) -> Sequence[T]:
        self._page = min(self._page, max(0, len(things) - 1) // self._per_page)
        return things[self._page * self._per_page : (self._page + 1) * self._per_page]

    def buttons(self, count: int, centre: Point) -> Iterator[Piece]:
        pages = -(-count // self._per_page)
        if pages < 2:
            return
        yield label("page number", f"{self._page + 1} / {pages}", Area.around(centre, (140, 50)), _WORDS)
        for text, step in (("Previous", -1), ("Next", 1)):
            why_not = None if self._page + step in range(pages) else "There are no more."
            choice = Choosable(partial(self._turn, step), why_not, repeats=True, tab=1, sound="table/page")
            yield button(text, text, Area.around((centre[0] + 180 * step, centre[1]), (200, 58)), choice)

    def _turn(self, step: int) -> None:
        self._page += step
