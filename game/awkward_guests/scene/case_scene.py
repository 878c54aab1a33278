"""Awkward Guests on the card table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from game.awkward_guests import box
from game.awkward_guests.bots.detective import Detective
from game.awkward_guests.presenter import words
from game.awkward_guests.presenter.drafts import Draft
from game.awkward_guests.presenter.notes import ASSISTANTS, Notes, Reading
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.solo import score
from game.awkward_guests.rules.state import Phase, State, Table
from game.awkward_guests.scene import style
from game.awkward_guests.scene.animations import story
from game.awkward_guests.scene.answer_sheet import AnswerSheet
from game.awkward_guests.scene.beats import result_of
from game.awkward_guests.scene.company import company
from game.awkward_guests.scene.face_up import face_up
from game.awkward_guests.scene.glossary import GLOSSARY
from game.awkward_guests.scene.hand import hand
from game.awkward_guests.scene.notebook.book import LOG, Notebook
from game.awkward_guests.scene.prompt_panel import prompt, prompts
from game.awkward_guests.scene.reconstruction import Reconstruction
from game.awkward_guests.scene.subjects import subjects
from game.engine.contract import Action, Event, View
from game.storage.host import Host
from game.ui.card_table.debrief import ways_on
from game.ui.card_table.scene import CardTableScene
from game.ui.commands import Command
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Key, Piece
from game.ui.stage import Stage


class CaseScene(CardTableScene[Table]):
    theme = style.THEME
    glossary = GLOSSARY
    directors_corner = style.PROMPT
    private = style.NOTEBOOK
    main_button, small_buttons = style.MAIN_BUTTON, style.SMALL_BUTTON
    debrief_button = "Reconstruction"
    notices = Area(120, 300, 700, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, Detective)
        self.book: Notebook | None = None
        self.draft = Draft()
        self.just_received = False  # The cards of a round's last turn are read before its token is asked for.
        self._drafts: dict[int | None, tuple[object, Draft]] = {}  # They outlast a look that is cut short.
        self._answers: dict[int | None, dict[str, str]] = {}
        self.viewed()

    # What the layout reads.

    @property
    def reading(self) -> Reading | None:
        return self.book.reading if self.book else None

    @property
    def standing(self) -> bool:
        return self.options["offers"] == "standing" and not self.view.table.board.solo

    @property
    def mover(self) -> int | None:
        """A standing policy leaves a person no offer to make."""
        return None if self.standing and self.view.table.board.phase is Phase.OFFER else super().mover

    @property
    def asking(self) -> bool:
        return self.mover is not None and self.view.table.board.phase in (Phase.SOLO, Phase.INQUIRY)

    # The table.

    def viewed(self) -> None:
        board, seat = self.view.table.board, self.view.seat
        if self.book and self.book.seat == seat:
            known = len(self.book.reading.cards)
            self.book.reread()
            if board.two_player and self.book.reading.cards[known:]:  # They never reach the hand.
                self.book.turn_to("Cards")
        else:
            self.book, self.just_received = None if seat is None else Notebook(self, seat), False
        self.just_received &= board.active == seat or (
            board.phase is Phase.CLOSE and board.rightwards(board.starter)[-1] == seat
        )
        moment = board.round, board.phase, board.active, board.points, seat in board.waiting
        if seat not in self._drafts or self._drafts[seat][0] != moment:
            self._drafts[seat] = moment, Draft.usual(self.view, self._policy(seat))
        self.draft = self._drafts[seat][1]

    def table_pieces(self) -> Iterator[Piece]:
        yield from company(self)
        yield from subjects(self)
        if self.book and self.view.table.mine:
            yield from self.book.layout()
            yield from hand(self, self.view.table.mine)

    def prompt(self, title: str, text: str) -> Iterable[Piece]:
        return prompt(title, text)

    def prompt_pieces(self) -> Iterable[Piece]:
        return prompts(self)

    def log_area(self) -> Area | None:
        if self.book is None:
            return style.HAND if self.sitting.people and not self.over and not self.replayed else style.NOTEBOOK
        return style.PAGE if self.book.page == LOG else None

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        return words.log(events, self.view, self.names)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(self, events)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self, state)

    def rematch_options(self) -> Mapping[str, str]:
        return self.options | {"case": "new"}

    def debrief(self, everything: View[Any]) -> Scene:
        state: State = everything.table
        remarks = self._record(state) if state.board.solo and self.sitting.people and not self.practice else []
        result = result_of(state, words.ending(everything.events, self.names), self.players, remarks)
        return Reconstruction(self.stage, ways_on(self), state, result)

    def _record(self, state: State) -> list[str]:
        """AG-16, AG-42: the first finish of a first play goes in the casebook, with the most help that it had."""
        notes, case = self.notebook(0, Notes), state.case
        if notes.replayed:
            return ["You had opened this case before, so it sets no record."]
        helper = ASSISTANTS[max(notes.most_help, ASSISTANTS.index(self.options["assistant"]))]
        if not any(entry.code == case.code and entry.score is not None for entry in box.casebook()):
            box.enter(box.Entry(case.code, score(state.board), helper))
        level = case.code.removesuffix(str(case.seed))
        alike = [one.score or 0 for one in box.casebook() if one.code.startswith(level) and one.assistant == helper]
        helped = box.helper_named(helper)
        return [f"Your best score on this level with {helped} is {max(alike, default=score(state.board))}."]

    def command(self, command: Command) -> None:
        if command is Command.BACK and self.draft.subjects and not self.view.table.board.solo:
            self.draft.subjects = self.draft.subjects[:-1]
            self.refresh()
        elif command is Command.LOG and self.book:
            self.book.turn_to(LOG)
            self.refresh()
        else:
            super().command(command)

    def home(self) -> Key | None:
        return ("subject", "fogg") if self.asking else None

    # Choices.

    def commit(self, steps: Sequence[act.Move]) -> None:
        """Whoever acts has had the chance to read their cards."""
        seat = self.mover
        if self.book and self.book.reading.new:
            self.book.change(read=len(self.book.reading.cards))
        self.just_received = self.view.table.board.phase in (Phase.INQUIRY, Phase.EXCHANGE)
        for step in steps:
            self.play(step, seat)

    def have_read(self) -> None:
        self.just_received = False

    def point_at(self, subject: str) -> None:
        """Alone, asking is free, so it is done as soon as there are two subjects."""
        board = self.view.table.board
        self.draft.point_at(subject, board.pointers)
        if board.solo and len(self.draft.subjects) == board.pointers:
            for one in self.draft.subjects:
                self.play(act.Point(one))

    def open_answer_sheet(self) -> None:
        board = self.view.table.board
        assert self.reading
        warning = words.risk(board.book)
        if board.solo:
            warning = "Every part must be right." + " A wrong answer fails the case." * (not board.failed)
        self.stage.post(
            Open(
                AnswerSheet(
                    self.stage, self.reading, warning, self._answers.setdefault(self.view.seat, {}), self.close_round
                )
            )
        )

    def close_round(self, answer: Answer | None = None) -> None:
        token = [] if self.view.table.board.solo else [act.Token(answer is not None)]
        self.commit([*token, *bargains.writing(answer or ()), *map(act.Pick, self.draft.picked)])

    def nobody_else(self) -> None:
        """AG-38."""
        for seat in [seat for seat in self.view.table.board.waiting if seat in self.sitting.people]:
            self.play(act.Token(False), seat)

    # How looks and bots are paced.

    def _policy(self, seat: int | None) -> bargains.Policy:
        return bargains.Policy() if seat is None else self.notebook(seat, Notes).policy

    def bot_pause(self) -> float:
        return 1.3 if self.view.table.board.phase is Phase.EXCHANGE else super().bot_pause()

    def is_open_move(self, table: Table) -> bool:
        return table.board.phase is Phase.SECOND

    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.TokensShown) for event in events)

    def is_out(self, table: Table, seat: int) -> bool:
        return seat in table.board.out

    def look_is_for(self, seat: int) -> str:
        board = self.view.table.board
        if seat not in board.waiting or board.phase is Phase.SECOND:
            return "has a look"
        return {Phase.OFFER: "may make an offer", Phase.CLOSE: "closes the round"}.get(board.phase, "has the turn")

    def table_waits(self) -> bool:
        """Offers come in while the asker keeps the screen."""
        board = self.view.table.board
        return board.phase is not Phase.OFFER or board.active != self.view.seat

    def keeps_look(self, events: Sequence[Event]) -> bool:
        """AG-37: one visit holds an inquiry, its exchange, and the reading of the cards."""
        others = [
            seat for seat in self.sitting.people if seat != self.view.seat and seat not in self.view.table.board.out
        ]
        asked = any(isinstance(event, ev.Inquired) for event in events) and (self.standing or not others)
        return not events or asked or any(isinstance(event, ev.Exchanged) for event in events)

    def look_order(self, table: Table, waiting: Sequence[int]) -> Sequence[int]:
        """AG-37: whoever moves next closes last, and so keeps the screen."""
        if table.board.phase is not Phase.CLOSE:
            return waiting
        return [seat for seat in reversed(table.board.rightwards(table.board.starter - 1)) if seat in waiting]

    def move_for(self, view: View[Table]) -> Action | None:
        """A standing policy makes the offers. So does having no match, when nobody is there to notice."""
        if view.table.board.phase is not Phase.OFFER or view.seat is None:
            return None
        moves = legal.moves(view.table, view.seat)
        if not self.standing:
            return act.Done() if not self.hot_seat and len(moves) == 1 else None
        return next(step for step in bargains.offering(bargains.offer(view, self._policy(view.seat))) if step in moves)
