"""Awkward Guests on the card table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.awkward_guests.bots.detective import Detective
from game.awkward_guests.presenter import words
from game.awkward_guests.presenter.awards import feats
from game.awkward_guests.presenter.case_presenter import CasePresenter
from game.awkward_guests.presenter.casebook import case_after, record_finish, stars
from game.awkward_guests.presenter.notes import Notes
from game.awkward_guests.presenter.pacing import CaseLooks
from game.awkward_guests.rules.awkward_guests import options_for
from game.awkward_guests.rules.case import Code
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.deduction.why import why
from game.awkward_guests.rules.state import Phase, State, Table
from game.awkward_guests.scene import style
from game.awkward_guests.scene.animations import story
from game.awkward_guests.scene.answer_sheet import AnswerSheet
from game.awkward_guests.scene.beats import result_of
from game.awkward_guests.scene.company import company, plate_area
from game.awkward_guests.scene.confront_sheet import ConfrontSheet
from game.awkward_guests.scene.face_up import face_up
from game.awkward_guests.scene.glossary import GLOSSARY
from game.awkward_guests.scene.hand import hand
from game.awkward_guests.scene.hint_sheet import HintSheet
from game.awkward_guests.scene.notebook.book import LOG, notebook
from game.awkward_guests.scene.notebook.jottings import has_room_for
from game.awkward_guests.scene.notebook.open_book import Bookmark, OpenBook
from game.awkward_guests.scene.notebook.spread import Spread
from game.awkward_guests.scene.prologue import Prologue
from game.awkward_guests.scene.prompt_panel import Sheets, prompt_panel, prompt_pieces
from game.awkward_guests.scene.proof import WhyScene
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.reconstruction import Reconstruction
from game.awkward_guests.scene.subjects import subjects
from game.engine.contract import Event, View
from game.referee.presenter import read_notes
from game.storage.host import Host
from game.ui.card_table.debrief import ways_on
from game.ui.card_table.scene import CardTableScene
from game.ui.commands import Command
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point
from game.ui.pieces import Choosable, Key, Piece
from game.ui.requests import Typing
from game.ui.stage import Stage


class CaseScene(CardTableScene[CasePresenter]):
    theme = style.THEME
    glossary = GLOSSARY
    looks = CaseLooks
    feats = staticmethod(feats)
    private = style.NOTEBOOK
    main_button, small_buttons = style.MAIN_BUTTON, style.SMALL_BUTTON
    debrief_button = "Reconstruction"
    middle = style.MANOR.centre
    notices = Area(120, 300, 700, 0)
    _read: tuple[int | None, int]  # Whose notebook is open, and how many cards it has.

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, CasePresenter, Detective)
        self._bookmarks: dict[int | None, Bookmark] = {}
        self._open_notebook()
        self.music = f"{self.game}/settings/{self.presenter.setting.key}"
        self._story_due = not (host.match.actions or host.replayed or host.practice)
        self._next_case: Code | None = None

    def update(self) -> None:
        if self._story_due:
            self._story_due = False
            self._tell_story()
        else:
            super().update()

    @property
    def directors_corner(self) -> Area:
        return style.PROMPT

    @property
    def phones_area(self) -> Area:
        return style.HAND

    def prompt_changed(self) -> None:
        seat, cards = self._read
        if self.view.seat != seat:
            self._open_notebook()
        elif self.view.table.board.two_player and len(self.view.table.cards) > cards:
            self.bookmark.open_at("Cards")  # With two players, new cards never reach the hand.
        self._read = self.view.seat, len(self.view.table.cards)
        super().prompt_changed()

    def table_pieces(self, props: CaseProps) -> Iterator[Piece]:
        yield from company(props, self._tell_story)
        yield from subjects(props)
        if mine := self.view.table.mine:
            yield from notebook(self._open_book(self), "zoom-in", self._spread)
            yield from hand(props, mine)

    def _open_book(self, scene: Scene) -> OpenBook:
        """`scene` is this one, or the one in which the notebook fills the screen."""
        props, jotter = self.props, Typing("jotter", lambda: self.presenter.notes.text, self._write)
        assert props.presenter.reading
        caret, start_typing = scene.caret_in(jotter.key), partial(scene.type_into, jotter)
        return OpenBook(props, props.presenter.reading, self.bookmark, caret, start_typing, self._ask_why)

    def _spread(self) -> None:
        if self.bookmark.page == LOG:
            self.bookmark.open_at("Cards")
        self.stage.post(Open(Spread(self.stage, self._open_book)))

    def _tell_story(self) -> None:
        if story := self.view.table.opening:
            self.stage.post(Open(Prologue(self.stage, self.presenter.setting, story)))

    def prompt_panel(self, heading: str, text: str) -> Iterable[Piece]:
        return prompt_panel(heading, text)

    def prompt_pieces(self, props: CaseProps) -> Iterable[Piece]:
        def opening(sheet: Callable[[Stage, Callable[[], CaseProps]], Scene]) -> Callable[[], None]:
            return lambda: self.stage.post(Open(sheet(self.stage, lambda: self.props)))

        return prompt_pieces(props, Sheets(opening(AnswerSheet), opening(ConfrontSheet), opening(HintSheet)))

    def seat_at(self, seat: int) -> Point:
        return self.middle if self.presenter.board.solo else plate_area(seat, len(self.names)).centre

    def is_tense(self) -> bool:
        return self.presenter.board.phase in (Phase.CLOSE, Phase.SECOND)

    def areas_to_read(self) -> Iterable[Area]:
        return [style.HAND, style.GUESTS_ROW, *[style.MANOR] * bool(self.choices.under("subject"))]

    def log_area(self) -> Area | None:
        if self.view.seat is None:
            return style.HAND if self.screen.curtain_is_down else style.NOTEBOOK
        return style.PAGE if self.bookmark.page == LOG else None

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(self.props, events)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self.props, state)

    def rematch_options(self) -> Mapping[str, str]:
        return self.options | (options_for(self._next_case) if self._next_case else {"case": "new"})

    def ways_on(self) -> dict[str, Choosable]:
        renamed = {"Rematch": "Next case"} if self.presenter.board.edition > 1 else {}
        return {renamed.get(text, text): choice for text, choice in super().ways_on().items()}

    def debrief(self, everything: View[Any]) -> Scene:
        state: State = everything.table
        notes, counts = read_notes(self.sitting.notebooks.get(0, {}), Notes), self.sitting.people and not self.practice
        remarks = [record_finish(state, notes, self.options["assistant"])] if counts and state.board.solo else []
        self._next_case, title = case_after(state.case.code), words.ending(everything.events, self.names)
        result = result_of(state, title, self.players, stars(state, notes.replayed), remarks)
        return Reconstruction(self.stage, ways_on(self), state, result)

    def command(self, command: Command) -> None:
        if command is Command.LOG and self.view.seat is not None:
            self.bookmark.open_at(LOG)
            self.refresh()
        else:
            super().command(command)

    def home(self) -> Key | None:
        return ("subject", self.presenter.setting.subjects[3]) if self.choices.under("subject") else None

    def _open_notebook(self) -> None:
        self.bookmark = self._bookmarks.setdefault(self.view.seat, Bookmark(LOG if self.replayed else "Cards"))
        self._read = self.view.seat, len(self.view.table.cards)

    def _ask_why(self, box: Box) -> None:
        if reading := self.presenter.reading:
            proof = partial(why, reading.cards, reading.mystery, box, reading.verdicts[box])
            self.stage.post(Open(WhyScene(self.stage, proof)))

    def _write(self, text: str) -> str | None:
        notes = self.presenter.notes
        if len(text) > len(notes.text) and not has_room_for(text):
            return "The page is full."
        if self.view.seat is not None:
            self.referee.keep_notes(self.view.seat, replace(notes, text=text))
        return None
