"""Pages of a table with a row for each seat, laid over the game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct

from game.ui.card_table.seats import Medal, Player
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, INK, PARCHMENT, WHITE, lighter, mix
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Panel, Theme, button_row, chip, label, panel
from game.ui.widgets.rows import Tab

_FRAME = Area(40, 24, 1840, 1032)
_GRID = _FRAME.part(30, 264, _FRAME.width - 60, 664)
_NAMES = 250
_MOST_TABS = 11
_TALL = 88  # A cell this tall has room for its verdict under its words.
_WORDS, _FIGURE = Type(24, align="left"), Type(40, CREAM, Face.BLACK, "left")
_VERDICTS = {"Lie": "#c8321e", "Broken Ask": "#a85a10", "Wrong": "#5a5468"}


class Cell(Struct, frozen=True):
    text: str = ""
    tokens: Sequence[Art] = ()
    verdict: str = ""  # Shown as a coloured tag.


class Page(Struct, frozen=True):
    tab: str
    title: str
    caption: str
    columns: dict[str, float]  # Each heading, and its share of the width.
    rows: Sequence[Sequence[Cell]] | Callable[[], Sequence[Sequence[Cell]]]  # By seat, or how to work them out.
    # Pieces to draw over the first column, given its cells' areas.
    drawing: Callable[[Sequence[Area]], Iterable[Piece]] | None = None
    winners: Sequence[int] = ()


class Ledger(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, players: Sequence[Player], pages: Sequence[Page], theme: Theme, page: int = 0
    ) -> None:
        super().__init__(stage)
        self._players, self._pages, self._theme = players, pages, theme
        self.page = page % len(pages)

    def buttons(self) -> Mapping[str, Choosable]:
        return {
            "Back to the table": Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        }

    def turning(self, page: int, main: bool = False) -> Choosable:
        return Choosable(partial(self._turn_to, page), main=main, repeats=True, tab=int(main), sound="table/page")

    def command(self, command: Command) -> None:
        if command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._turn_to(self.page + (1 if command is Command.PAGE_DOWN else -1))
        else:
            super().command(command)

    def layout(self) -> Iterator[Piece]:
        theme, page = self._theme, self._pages[self.page]
        yield panel("panel", _FRAME, theme)
        yield from self._tabs()
        yield label(
            "title", page.title, _FRAME.part(30, 92, _GRID.width, 72), Type(56, theme.gold, theme.title, shadow=4)
        )
        yield label("caption", page.caption, _FRAME.part(30, 164, _GRID.width, 60), Type(24))
        yield from self._grid(page)
        yield from button_row(self.buttons(), (_FRAME.centre[0], _FRAME.bottom - 58), theme)

    def _tabs(self) -> Iterator[Piece]:
        """The page tabs. With many pages, only the first and those near the open one have a tab."""
        start = max(1, min(self.page - _MOST_TABS // 2, len(self._pages) - _MOST_TABS + 1))
        shown = [0, *range(start, len(self._pages))][:_MOST_TABS]
        step = min(200, _GRID.width / len(shown))
        for place, number in enumerate(shown):
            area = Area(_FRAME.centre[0] + (place - len(shown) / 2) * step, _FRAME.y + 24, step - 8, 54)
            art = Tab(area.size, self._pages[number].tab, number == self.page)
            yield Piece(("page", number), art, area.centre, choice=self.turning(number))

    def _grid(self, page: Page) -> Iterator[Piece]:
        rows = page.rows() if callable(page.rows) else page.rows
        height, unit = min(170, _GRID.height // len(rows)), (_GRID.width - _NAMES) / sum(page.columns.values())
        spans, x = [], _GRID.x + _NAMES
        for heading, share in page.columns.items():
            spans.append((x, share * unit - 10))
            area = Area(x, _GRID.y - 36, share * unit, 30)
            yield label(("column", heading), heading, area, Type(22, PARCHMENT, Face.BOLD, "left"))
            x += share * unit
        firsts = []
        for seat, (player, cells) in enumerate(zip(self._players, rows, strict=True)):
            row = _GRID.part(0, seat * height, _GRID.width, height - 6)
            side, won = min(78, row.height - 10), seat in page.winners
            colour = mix(self._theme.panel, self._theme.gold, 0.22) if won else lighter(self._theme.panel, 0.09)
            yield Piece(
                ("row", seat),
                Panel(row.size, colour, self._theme.gold if won else lighter(self._theme.panel)),
                row.centre,
            )
            yield Piece(("face", seat), Medal((side, side), player), (row.x + 52, row.centre[1]))
            name = row.part(98, 6, _NAMES - 104, row.height - 12)
            yield label(("name", seat), player.name, name, Type(26, CREAM, Face.BLACK, "left"))
            areas = [Area(x, row.y + 8, width, row.height - 16) for x, width in spans]
            firsts.append(areas[0])
            for column, (cell, area) in enumerate(zip(cells, areas, strict=True)):
                yield from _cell((seat, column), cell, area)
        if page.drawing:
            yield from page.drawing(firsts)

    def _turn_to(self, page: int) -> None:
        self.page = page % len(self._pages)
        self.refresh()


def _cell(key: tuple[int, int], cell: Cell, area: Area) -> Iterator[Piece]:
    """Tokens and then words, over the verdict or after it."""
    x = area.x
    if cell.verdict:
        tag = chip(cell.verdict.upper(), Type(20, WHITE, Face.BLACK), _VERDICTS[cell.verdict], INK)
        tall = area.height >= _TALL
        y = area.bottom - tag.size[1] / 2 if tall else area.centre[1]
        yield Piece((key, "verdict"), tag, (x + tag.size[0] / 2, y))
        if tall:
            area = area._replace(height=area.height - tag.size[1])
        else:
            x += tag.size[0] + 8
    for place, token in enumerate(cell.tokens):
        yield Piece((key, place), token, (x + token.size[0] / 2, area.centre[1]))
        x += token.size[0] + 4
    if cell.text:
        x += 6 * bool(cell.tokens)
        style = _FIGURE if cell.text.isdecimal() else _WORDS
        yield label((key, "words"), cell.text, Area(x, area.y, area.right - x, area.height), style)
