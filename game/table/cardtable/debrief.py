"""The frame of a debrief: pages of a table with a row for each seat, once all cards are face up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.table.cardtable.seats import Medal, Player
from game.table.commands import Command
from game.table.geometry import Area
from game.table.paint.canvas import Art
from game.table.paint.colours import CREAM, INK, PARCHMENT, WHITE
from game.table.paint.fonts import Face, Type
from game.table.pieces import Choice, Piece
from game.table.rows import Tab
from game.table.scene import Scene
from game.table.stage import Close, Stage, ToShelf
from game.table.widgets import Panel, Theme, button, chip, label, panel

_FRAME = Area(40, 24, 1840, 1032)
_GRID = _FRAME.part(30, 264, _FRAME.width - 60, 664)
_NAMES = 250
_WORDS, _FIGURE = Type(24, align="left"), Type(40, CREAM, Face.BLACK, "left")
_VERDICTS = {"Unmasked": "#c8321e", "Lie": "#c8321e", "Broken Ask": "#a85a10", "Wrong": "#5a5468"}


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    tokens: Sequence[Art] = ()
    verdict: str = ""  # Shown as a coloured tag.


@dataclass(frozen=True, slots=True)
class Page:
    tab: str
    title: str
    caption: str
    columns: dict[str, float]  # Each heading, and its share of the width.
    rows: Sequence[Sequence[Cell]]  # By seat.


class Debrief(Scene):
    overlay = True

    def __init__(self, stage: Stage, game: str, players: Sequence[Player], pages: Sequence[Page], theme: Theme) -> None:
        super().__init__(stage)
        self._game, self._players, self._pages, self._theme = game, players, pages, theme
        self.page = 0

    def layout(self) -> Iterator[Piece]:
        theme, page = self._theme, self._pages[self.page]
        yield panel("panel", _FRAME, theme)
        step = min(200, _GRID.width / len(self._pages))
        for place, other in enumerate(self._pages):
            area = Area(_FRAME.centre[0] + (place - len(self._pages) / 2) * step, _FRAME.y + 24, step - 8, 54)
            choice = Choice(partial(self._turn_to, place), repeats=True, sound="table/page")
            yield Piece(("page", place), Tab(area.size, other.tab, place == self.page), area.centre, choice=choice)
        yield label(
            "title", page.title, _FRAME.part(30, 92, _GRID.width, 72), Type(56, theme.gold, theme.title, shadow=4)
        )
        yield label("caption", page.caption, _FRAME.part(30, 164, _GRID.width, 60), Type(24))
        yield from self._grid(page)
        choices = {
            "See the table": Choice(partial(self.stage.post, Close()), shortcut=Command.BACK, tab=2),
            "To the shelf": Choice(partial(self.stage.post, ToShelf()), tab=2),
            "Play again": Choice(partial(self.stage.post, ToShelf(self._game)), tab=2),
            "Next page": Choice(
                partial(self._turn_to, self.page + 1), main=True, repeats=True, tab=1, sound="table/page"
            ),
        }
        for place, (text, choice) in enumerate(choices.items()):
            yield button(text, text, _FRAME.part(290 + place * 320, _FRAME.height - 92, 300, 68), choice, theme, 26)

    def _grid(self, page: Page) -> Iterator[Piece]:
        height, unit = min(170, _GRID.height // len(page.rows)), (_GRID.width - _NAMES) / sum(page.columns.values())
        spans, x = [], _GRID.x + _NAMES
        for heading, share in page.columns.items():
            spans.append((x, share * unit - 10))
            yield label(
                ("column", heading),
                heading,
                Area(x, _GRID.y - 36, share * unit, 30),
                Type(22, PARCHMENT, Face.BOLD, "left"),
            )
            x += share * unit
        for seat, (player, cells) in enumerate(zip(self._players, page.rows, strict=True)):
            row = _GRID.part(0, seat * height, _GRID.width, height - 6)
            yield Piece(("row", seat), Panel(row.size, "#3a3038", "#6a5a58"), row.centre)
            yield Piece(("face", seat), Medal((76, 76), player), (row.x + 52, row.centre[1]))
            yield label(
                ("name", seat),
                player.name,
                row.part(98, 6, _NAMES - 104, row.height - 12),
                Type(26, CREAM, Face.BLACK, "left"),
            )
            for column, (cell, (x, width)) in enumerate(zip(cells, spans, strict=True)):
                yield from _cell((seat, column), cell, Area(x, row.y + 8, width, row.height - 16))

    def _turn_to(self, page: int) -> None:
        self.page = page % len(self._pages)


def _cell(key: tuple[int, int], cell: Cell, area: Area) -> Iterator[Piece]:
    """Tokens and then words, over the verdict if there is one."""
    if cell.verdict:
        tag = chip(cell.verdict.upper(), Type(20, WHITE, Face.BLACK), _VERDICTS[cell.verdict], INK)
        yield Piece((key, "verdict"), tag, (area.x + tag.size[0] / 2, area.bottom - tag.size[1] / 2))
        area = area._replace(height=area.height - tag.size[1])
    x = area.x
    for place, token in enumerate(cell.tokens):
        yield Piece((key, place), token, (x + token.size[0] / 2, area.centre[1]))
        x += token.size[0] + 4
    if cell.text:
        x += 6 * bool(cell.tokens)
        yield label(
            (key, "words"),
            cell.text,
            Area(x, area.y, area.right - x, area.height),
            _FIGURE if cell.text.isdecimal() else _WORDS,
        )
