"""An open booklet: chapters on the left, and one of them on a page that scrolls."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.shell.rulebook import Book, Passage
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, Camera
from game.ui.pieces import Choosable, Key, Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, INK, RUBRIC, darker
from game.ui.render.fonts import Face, Type, as_measured, measure
from game.ui.render.shapes import box
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Panel, Paper, button, label
from game.ui.widgets.rows import Tab

_BOOK = Area(140, 30, 1640, 1020)
_CONTENTS = _BOOK.part(30, 110, 370, 780)
_PAGE = _BOOK.part(426, 22, 1192, 976)
_TEXT = _PAGE.part(30, 22, _PAGE.width - 80, 860)
_MARGIN = 30
_LINE = 100
_TITLE = Type(44, INK, Face.TITLE, "left", top=True)
_STYLES = {
    "heading": Type(28, RUBRIC, Face.HEADING, "left", top=True),
    "paragraph": Type(25, INK, Face.BODY, "left", top=True),
    "point": Type(25, INK, Face.BODY, "left", top=True),
}
_SPACE_ABOVE = {"heading": 26, "paragraph": 10, "point": 6}


class Thumb(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area, darker(BRASS, 0.35), 5))


class Reader(Scene):
    overlay = True

    def __init__(self, stage: Stage, book: Book, rule: str = "", at_end: bool = False) -> None:
        super().__init__(stage)
        self._book = book
        self.chapter, self.scroll = 0, 1e9 if at_end else 0.0
        self._height = 0.0
        if rule:
            self._find(rule)

    def _find(self, rule: str) -> None:
        for chapter in range(len(self._book.chapters)):
            self._turn_to(chapter)
            if self._book.chapters[chapter].title == rule:
                return
            for piece in self._page():
                if piece.key == ("heading", rule):
                    self.scroll = piece.at[1] - piece.art.size[1]
                    return
        self._turn_to(0)

    def layout(self) -> Iterator[Piece]:
        page = list(self._page())
        most = max(0, self._height - _TEXT.height)
        self.scroll = min(max(0, self.scroll), most)
        self.camera = Camera(_TEXT, (_TEXT.width / 2, self.scroll + _TEXT.height / 2))
        yield Piece("cover", Panel(_BOOK.size, "#4a1c24"), _BOOK.centre, Layer.MAT, lift=10)
        yield Piece("paper", Paper(_PAGE.size), _PAGE.centre, Layer.FLOOR, lift=2)
        yield label("title", self._book.title, _BOOK.part(30, 30, 370, 64), Type(44, BRASS, Face.TITLE, shadow=3))
        step = min(66, _CONTENTS.height / len(self._book.chapters))
        for place, chapter in enumerate(self._book.chapters):
            area = _CONTENTS.part(0, place * step, _CONTENTS.width, step - 6)
            choice = Choosable(partial(self._turn_to, place), repeats=True, sound="table/page")
            yield Piece(
                ("chapter", place), Tab(area.size, chapter.title, place == self.chapter), area.centre, choice=choice
            )
        yield from page
        if most:
            length = round(max(60, _TEXT.height**2 / self._height))
            y = _TEXT.y + length / 2 + (_TEXT.height - length) * self.scroll / most
            yield Piece("thumb", Thumb((10, length)), (_TEXT.right + 20, y))
        yield from self._buttons(most)

    def _buttons(self, most: float) -> Iterator[Piece]:
        close = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        yield button("close", "Close", _BOOK.part(30, _BOOK.height - 104, 370, 72), close, size=28)
        at_start = self.scroll == 0 and self.chapter == 0
        at_end = self.scroll == most and self.chapter == len(self._book.chapters) - 1
        for text, way, why_not, x in (
            ("Back", -1, "This is the beginning." if at_start else None, _TEXT.x + _MARGIN),
            ("Read on", 1, "This is the end." if at_end else None, _TEXT.right - 220),
        ):
            choice = Choosable(partial(self._read_on, way), why_not, repeats=True, tab=1, sound="table/page")
            yield button(text, text, Area(x, _PAGE.bottom - 80, 220, 58), choice)

    def _page(self) -> Iterator[Piece]:
        """The open chapter, laid on a mat that the camera scrolls."""
        chapter, width = self._book.chapters[self.chapter], _TEXT.width - _MARGIN
        self._height = 14
        yield self._written("chapter title", chapter.title, _TITLE, _MARGIN, width)
        for place, part in enumerate(chapter.parts):
            if not isinstance(part, Passage):
                yield from self._cards(place, part, width)
                continue
            self._height += _SPACE_ABOVE[part.kind]
            style, indent = _STYLES[part.kind], 34 * (part.kind == "point")
            if indent:
                dot = Area(_MARGIN + 6, self._height, 24, measure("•", style, width, self.stage.text_scale)[1])
                yield label(("dot", place), "•", dot, style, on_mat=True)
            key = (part.kind, part.text.split()[0] if part.kind == "heading" else place)
            yield self._written(key, part.text, style, _MARGIN + indent, width - indent)
        self._height += 20

    def _written(self, key: Key, text: str, style: Type, x: float, width: float) -> Piece:
        area = Area(x, self._height, width, measure(text, style, width, self.stage.text_scale)[1])
        self._height = area.bottom
        return label(key, as_measured(text, style, width, self.stage.text_scale), area, style, on_mat=True)

    def _cards(self, part: int, cards: Sequence[Art], width: float) -> Iterator[Piece]:
        across = int(width // (cards[0].size[0] + 4))
        step = width / across, cards[0].size[1] + 12
        for place, card in enumerate(cards):
            at = (_MARGIN + (place % across + 0.5) * step[0], self._height + 8 + (place // across + 0.5) * step[1])
            yield Piece(("card", part, place), card, at, on_mat=True)
        self._height += 8 + -(-len(cards) // across) * step[1]

    def _turn_to(self, chapter: int) -> None:
        self.chapter, self.scroll = chapter, 0

    def _read_on(self, way: int) -> None:
        """Scroll by a page, and at either end turn to the next or the previous chapter."""
        at_edge = self.scroll >= self._height - _TEXT.height if way > 0 else self.scroll <= 0
        if not at_edge:
            self.scroll += way * (_TEXT.height - _LINE)
        elif self.chapter + way in range(len(self._book.chapters)):
            self.chapter, self.scroll = self.chapter + way, 0 if way > 0 else 1e9

    def navigate(self, command: Command) -> None:
        """Up and down scroll, and left and right turn to another chapter."""
        if command in (Command.UP, Command.DOWN):
            self.scroll += _LINE if command is Command.DOWN else -_LINE
        elif command in (Command.LEFT, Command.RIGHT):
            self._turn_to((self.chapter + (1 if command is Command.RIGHT else -1)) % len(self._book.chapters))
            self.stage.play("table/page")
        else:
            super().navigate(command)
        self.refresh()

    def command(self, command: Command) -> None:
        if command in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            self.navigate(Command.DOWN if command is Command.WHEEL_DOWN else Command.UP)
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._read_on(1 if command is Command.PAGE_DOWN else -1)
            self.refresh()
        elif command in (Command.RULES, Command.LOG):
            self.stage.post(Close())
