"""Opening a case: typing a code if there is one, and waiting for the case if it is not ready."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.awkward_guests import box
from game.awkward_guests.rules.awkward_guests import AwkwardGuests, case_code, options_for
from game.awkward_guests.rules.case import Case, read_code
from game.awkward_guests.scene.art import icon
from game.awkward_guests.scene.case_scene import CaseScene
from game.awkward_guests.scene.style import THEME
from game.engine.errors import BadSetup
from game.engine.match import deal_match
from game.engine.seating import Sitting
from game.storage.host import Host
from game.ui.commands import ERASE, TYPING, Command, Input
from game.ui.ecs.scene import Open, Scene, Switch
from game.ui.geometry import SCREEN, Area, shifted
from game.ui.input.editor import Editor
from game.ui.pieces import Choosable, Entrance, Piece
from game.ui.render.fonts import Type
from game.ui.requests import Close, ToShelf, Typing
from game.ui.stage import Stage
from game.ui.widgets.basic import Field, button, label, panel

_FRAME = Area.around(SCREEN.centre, (900, 520))
_TITLE = Type(48, THEME.gold, THEME.title, shadow=3)
_LONGEST = 20


def restock(stage: Stage, edition: int = 2, level: int = 1) -> None:
    stage.add_chore("cases", box.Restocking(stage.worker, edition, level))


class Opening(Scene):
    """Waits for a case to be made. With no seed and no code, it picks one that has never been played."""

    overlay = True

    def __init__(self, stage: Stage, sitting: Sitting, options: Mapping[str, str], seed: int | None = None) -> None:
        super().__init__(stage)
        self._sitting, self._options, self._seed = sitting, options, seed
        kind, fresh = (int(options["edition"]), int(options["level"])), seed is None and options["case"] == "new"
        self._ready = box.in_stock(*kind) if fresh else None
        wanted = box.unplayed(*kind) if fresh else case_code(seed or 0, options)
        self._making = None if self._ready else box.Making(stage.worker, wanted)
        self._pace = 0

    def update(self) -> None:
        if case := self._ready or (self._making and self._making.poll()):
            self._begin(case)
        elif (pace := int(self.stage.now * 2)) != self._pace:
            self._pace = pace
            self.refresh()

    def _begin(self, case: Case) -> None:
        options = {**self._options, "case": str(case.seed)}
        match = deal_match(AwkwardGuests((case,)), len(self._sitting.seats), self._seed, options)
        notes = {0: {"replayed": True}} if box.was_played(case.code) else {}
        box.enter(box.Entry(str(case.code)))
        self._ready = self._making = None
        self.stage.post(Switch(CaseScene(self.stage, Host.begin(match, replace(self._sitting, notebooks=notes)))))
        restock(self.stage, case.edition, case.level)

    def command(self, command: Command) -> None:
        """Ignore Esc here, since it is the Cancel button's shortcut."""

    def layout(self) -> Iterator[Piece]:
        yield panel("panel", _FRAME, THEME)
        yield label("title", "The guests are arriving…", _FRAME.part(30, 40, 840, 70), _TITLE)
        at = shifted(_FRAME.centre, (-120, 0, 120, 0)[self._pace % 4], -10)
        yield Piece("glass", icon("magnifier", 150), at, lift=8, entrance=Entrance.FADE)
        cancel = Choosable(partial(self.stage.post, ToShelf(AwkwardGuests.name)), shortcut=Command.BACK)
        yield button(
            "cancel", "Cancel", Area.around((_FRAME.centre[0], _FRAME.bottom - 80), (300, 68)), cancel, THEME, 26
        )


class CodeEntry(Scene):
    """A whole code, or just the number for the level that set-up has."""

    overlay = typing = True
    notices = Area(_FRAME.x, _FRAME.bottom + 10, _FRAME.width, 0)

    def __init__(self, stage: Stage, sitting: Sitting, options: Mapping[str, str], seed: int | None = None) -> None:
        super().__init__(stage)
        self._sitting, self._options, self._seed = sitting, options, seed
        self._stem, self._typed = f"AG{options['edition']}-{options['level']}", ""
        self._editor = Editor(Typing("code", lambda: self._typed, self._type))

    @property
    def _code(self) -> str:
        return self._typed if self._typed[:1].isalpha() else f"{self._stem}-{self._typed}"

    def handle(self, given: Input, doubled: bool = False) -> None:
        if given.command in TYPING:
            self.input.spell(self._editor, given)
        else:
            super().handle(given, doubled)

    def _type(self, text: str) -> str | None:
        if len(text) > _LONGEST or not text.replace("–", "-").isascii():
            return "A code is like AG2-3-2041."
        self._typed = text.upper()
        return None

    def layout(self) -> Iterator[Piece]:
        yield panel("panel", _FRAME, THEME)
        yield label("title", "Open a case by its code", _FRAME.part(30, 30, 840, 70), _TITLE)
        yield label(
            "help",
            f"Type or paste a whole code, or the number that follows {self._stem}.",
            _FRAME.part(30, 104, 840, 40),
            Type(24),
        )
        field = _FRAME.part(200, 160, 500, 70)
        yield Piece("code", Field(field.size, self._typed, True, self._editor.caret), field.centre)
        for place, digit in enumerate((*"1234567890", "")):
            area = _FRAME.part(40 + place * 70, 270, 64 if digit else 120, 66)
            yield button(
                ("digit", digit),
                digit or "Erase",
                area,
                Choosable(
                    partial(self.input.spell, self._editor, Input(Command.TYPE, text=digit) if digit else ERASE),
                    repeats=True,
                    sound="",
                ),
                THEME,
                26,
            )
        back = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, tab=1)
        yield button("back", "Back", _FRAME.part(130, 410, 300, 68), back, THEME, 26)
        yield button(
            "open", "Open the case", _FRAME.part(470, 410, 300, 68), Choosable(self._open, main=True, tab=1), THEME, 26
        )

    def _open(self) -> None:
        try:
            code = read_code(self._code)
        except BadSetup as refusal:
            self.refuse(f"{refusal}.")
            return
        options = {**self._options, **options_for(code)}
        self.stage.post(Close(), Open(Opening(self.stage, self._sitting, options, self._seed)))
