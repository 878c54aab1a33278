"""Keys on the screen, for typing with a controller or a mouse."""

from collections.abc import Iterator
from functools import partial

from game.ui.commands import ERASE, TYPING, Command, Input
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.input.editor import Editor
from game.ui.pieces import Choosable, Key, Piece
from game.ui.render.canvas import Caret
from game.ui.requests import Close, Typing
from game.ui.stage import Stage
from game.ui.widgets.basic import Field, button, panel
from game.ui.widgets.rows import tabs

_FRAME = Area.around(SCREEN.centre, (1240, 720))
_ACROSS = 12
_SHOWN = 40  # Letters of a long note, up to the caret.
ALPHABETS = {
    "abc": "abcdefghijklmnopqrstuvwxyz-’.,?!&:()",
    "123": "1234567890+=",
    "åéñ": "àáâãäåæçčďèéêëěğìíîïłñńòóôõöøœřśšşßùúûüýźžż",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљњћђџ",
    "αβγ": "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώ",
}


class Keyboard(Scene):
    overlay = typing = True
    notices = Area(_FRAME.x, _FRAME.bottom + 10, _FRAME.width, 0)

    def __init__(self, stage: Stage, typing: Typing) -> None:
        super().__init__(stage)
        self._typing, self._alphabet = typing, "123" if typing.digits else "abc"
        self._editor, self._capitals = Editor(typing), not typing.text()
        if stage.by_pad:
            self.focus.go_to(("key", 0))

    def home(self) -> Key | None:
        return "key", 0

    def handle(self, given: Input, doubled: bool = False) -> None:
        if given.command in TYPING:
            self.input.spell(self._editor, given)
        else:
            super().handle(given, doubled)

    def layout(self) -> Iterator[Piece]:
        yield panel("panel", _FRAME)
        field = _FRAME.part(220, 36, 800, 70)
        (at, anchor, composing), start = self._editor.caret, max(0, self._editor.caret.at - _SHOWN)
        shown = Field(
            field.size, self._typing.text()[start : start + _SHOWN], True, Caret(at - start, anchor - start, composing)
        )
        yield Piece("text", shown, field.centre)
        pages = [(name, name) for name in ALPHABETS]
        yield from tabs("alphabet", _FRAME.part(224, 126, 800, 56), pages, self._alphabet, self._turn_to)
        for place, letter in enumerate(ALPHABETS[self._alphabet]):
            letter = letter.upper() if self._capitals and letter != "ß" else letter
            area = _FRAME.part(48 + place % _ACROSS * 96, 206 + place // _ACROSS * 94, 88, 86)
            yield button(("key", place), letter, area, self._pressing(Input(Command.TYPE, text=letter)), size=40)
        choices = {
            "Capitals": Choosable(self._shift, repeats=True, tab=2),
            "Space": self._pressing(Input(Command.TYPE, text=" "), Command.END_TURN),
            "Erase": self._pressing(ERASE, Command.ACT),
            "Done": Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2),
        }
        for place, (text, choice) in enumerate(choices.items()):
            yield button(text, text, _FRAME.part(48 + place * 288, 606, 280, 76), choice, size=28)

    def _pressing(self, given: Input, shortcut: Command | None = None) -> Choosable:
        def press() -> None:
            self.input.spell(self._editor, given)
            self._capitals = not self._typing.text()

        tab = 2 if shortcut else None
        return Choosable(press, shortcut=shortcut if self.stage.by_pad else None, repeats=True, tab=tab, sound="")

    def _turn_to(self, alphabet: str) -> None:
        self._alphabet = alphabet

    def _shift(self) -> None:
        self._capitals = not self._capitals
