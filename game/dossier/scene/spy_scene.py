"""Dossier on the card table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from game.dossier.bots.spy import Spy
from game.dossier.presenter.words import Narrator
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.cards import Role
from game.dossier.rules.clues import clues_of
from game.dossier.rules.record import rounds_of
from game.dossier.rules.state import DISCUSSION, PAUSES, Phase, State, Table
from game.dossier.scene.animations import story
from game.dossier.scene.case_board import case_board, round_pages
from game.dossier.scene.choices import offer, talk_items
from game.dossier.scene.debrief_pages import pages
from game.dossier.scene.face_up import face_up
from game.dossier.scene.felt import felt
from game.dossier.scene.glossary import GLOSSARY
from game.dossier.scene.prompt_panel import prompts
from game.dossier.scene.secrets import secrets
from game.dossier.scene.spies import spies
from game.dossier.scene.style import ICE, PRIVATE, THEME, ring
from game.engine.contract import Action, Event, View
from game.referee.clock import Clock
from game.storage.host import Host
from game.ui.card_table.debrief import Debrief
from game.ui.card_table.ledger import Ledger
from game.ui.card_table.scene import CardTableScene, Items
from game.ui.commands import Command
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Key, Piece
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.render.light import Lamp
from game.ui.stage import Stage
from game.ui.widgets.basic import label

Mark = Literal["trust", "suspect"]

DISCUSSION_SECONDS = 120  # DO-11.


class Notes(Struct, frozen=True):
    marks: dict[int, Mark] = {}


class SpyScene(CardTableScene[Table]):
    theme = THEME
    glossary = GLOSSARY
    private = PRIVATE
    holder_looks_first = False
    lamp = Lamp((1010, 520), (1130, 760))
    notices = Area(866, 470, 300, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, Spy)
        self.places = ring(nearest=self.view.seat or 0)
        self.clock = Clock(DISCUSSION_SECONDS, self._second_gone)
        self.chosen: int | None = None  # A secret vote, before it is cast.
        self.pointed: dict[int, int] = {}  # Pointed votes, as they are entered.
        self.sayings: dict[int, bool] = {}  # Reports or Answers, before they are said.
        self._moment: object = None
        self._begun = self.hot_seat or self.replayed
        self.viewed()

    # What the layout reads.

    @property
    def mover(self) -> int | None:
        """Open moves wait while someone peeks, since they are everyone's business."""
        table = self.view.table
        held = self.briefing or table.board.phase in PAUSES or (self.looking and self.is_open_move(table))
        return None if held else super().mover

    @property
    def lit(self) -> Sequence[int]:
        board = self.view.table.board
        if self.next_up is None and not self.looking:
            if board.phase in (*PAUSES, Phase.HANDED):
                return board.to_move[:1]
            if board.phase is Phase.VOTE and self.by_pointing:
                return [] if self.voter is None else [self.voter]
            return self.speakers or self.awaited
        return self.awaited

    @property
    def speakers(self) -> list[int]:
        """The people who owe a move that can be made on the screen as it is now."""
        present = self.sitting.people if self.view.seat is None else [self.view.seat]
        return [seat for seat in self.view.table.board.waiting if seat in present and self.mover is not None]

    @property
    def by_pointing(self) -> bool:
        return self.options["votes"] == "pointed"

    @property
    def voter(self) -> int | None:
        return next((seat for seat in self.speakers if seat not in self.pointed), None)

    @property
    def briefing(self) -> bool:
        return not self._begun and self.view.seat is not None and not self.rounds[0].turns

    @property
    def held_up(self) -> bool:
        """A lone player’s role, and the result of a vote, stay until someone has read them."""
        board = self.view.table.board
        return self.briefing or (
            board.phase is Phase.VERDICT and any(seat in board.living for seat in self.sitting.people)
        )

    @property
    def aim(self) -> tuple[int, int] | None:
        """The mover, and the seat that it is pointing at."""
        key, mover = self.focus.key, self.mover
        if mover is None or not isinstance(key, tuple) or key[0] not in ("seat", "folder"):
            return None
        return (mover, key[1]) if key[1] != mover and key[1] in self.view.table.board.living else None

    @property
    def marks(self) -> dict[int, Mark]:
        return {} if self.view.seat is None else self.notebook(self.view.seat, Notes).marks

    @property
    def has_swapped(self) -> bool:
        return any(now.swapped for now in self.rounds)

    # The table.

    def viewed(self) -> None:
        board, events, seat = self.view.table.board, self.view.events, self.view.seat
        self.rounds = rounds_of(events)
        self.clues = clues_of(self.rounds)
        self.bubbles = Narrator(events, self.players).bubbles()
        last = events[-1]
        self.shown_roles: dict[int, Role] = dict(enumerate(last.roles)) if isinstance(last, ev.Ended) else board.out
        timed = board.phase in DISCUSSION and self.options["clock"] == "on"
        self.clock.set(self.sitting.clocks.get(self._clock_name, 0) if timed else None)
        self.chosen = self.chosen if seat is not None else None
        moment = (
            board.round,
            board.phase,
            board.phase is Phase.ANSWER and [board.claims_on(one)[:1] for one in self.sitting.people],
        )
        if moment != self._moment:
            self._moment, self.chosen, self.pointed, self.sayings = moment, None, {}, self._truth()
            if board.phase is Phase.VOTE and seat == board.spymaster and not self.hot_seat:
                self.chosen = self.rounds[-1].call

    def _truth(self) -> dict[int, bool]:
        """A person alone at the screen starts from the truth. Among others, that would be a tell."""
        board, seat, now = self.view.table.board, self.view.seat, self.rounds[-1]
        if (
            self.hot_seat
            or seat is None
            or seat not in board.waiting
            or board.phase not in (Phase.REPORT, Phase.ANSWER)
        ):
            return {}
        return {seat: now.came_to(seat if board.phase is Phase.REPORT else board.claims_on(seat)[0])}

    def table_pieces(self) -> Iterator[Piece]:
        board, mine = self.view.table.board, self.view.table.mine
        yield label("title", "DOSSIER", Area(22, 18, 260, 62), Type(52, CREAM, Face.TITLE, "left", shadow=4))
        yield label(
            "round", f"Round {board.round}", Area(290, 30, 204, 48), Type(34, ICE, Face.HEADING, "right", shadow=3)
        )
        yield from felt(self)
        yield from spies(self)
        yield from case_board(self)
        if mine and self.view.seat is not None:
            yield from secrets(self, self.view.seat, mine)

    def prompt_pieces(self) -> Iterable[Piece]:
        return prompts(self)

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        return Narrator(events, self.players).log()

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(self, events)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self, state)

    def debrief(self, everything: View[Any]) -> Scene:
        return Debrief(self, pages(everything.events, self.names, self.view.seat))

    def update(self) -> None:
        if self.next_up is None and not self.looking:
            self.clock.tick(self.stage.now)
        else:
            self.clock.stop()
        if not self.held_up:
            super().update()

    def uncover(self) -> None:
        self.clock.stop()
        super().uncover()

    def pointed_at(self, key: Key | None) -> None:
        self.refresh()

    def home(self) -> Key | None:
        return ("seat", self.mover) if any(offer(self, seat) for seat in range(len(self.players))) else None

    def command(self, command: Command) -> None:
        if command is Command.BACK and self.pointed:
            self.pointed.popitem()
            self.refresh()
        else:
            super().command(command)

    def _second_gone(self, seconds: int) -> None:
        if self.sitting.clocks.get(self._clock_name, 0) < DISCUSSION_SECONDS:
            self.keep_clock(self._clock_name, seconds)
            if seconds >= DISCUSSION_SECONDS:
                self.stage.play("dossier/stamp")
                self.say("Time is up!")

    @property
    def _clock_name(self) -> str:
        return f"round {self.view.table.board.round}"

    # Choices.

    def pick(self, seat: int) -> None:
        """A secret vote is cast from a button, or the pointer left behind would show it."""
        if self.by_pointing and self.voter is not None:
            self.pointed[self.voter] = seat
        else:
            self.chosen = seat

    def begin(self) -> None:
        self._begun = True

    def cast_votes(self) -> None:
        votes = self.pointed if self.mover is None or self.chosen is None else {self.mover: self.chosen}
        for voter, seat in list(votes.items()):
            self.play(act.Vote(seat), voter)

    def draft_saying(self, seat: int, yes: bool) -> None:
        if self.sayings.pop(seat, None) != yes:
            self.sayings[seat] = yes

    def say_sayings(self) -> None:
        say = act.Report if self.view.table.board.phase is Phase.REPORT else act.Answer
        for seat, yes in [(seat, self.sayings.get(seat)) for seat in self.speakers]:
            self.play(act.Hush() if yes is None else say(yes), seat)

    def all_ready(self) -> None:
        for seat in self.speakers:
            self.play(act.Ready(), seat)

    def mark(self, seat: int) -> None:
        assert self.view.seat is not None
        marks = dict(self.marks)
        if (was := marks.pop(seat, None)) != "trust":
            marks[seat] = "trust" if was else "suspect"
        self.keep_notebook(self.view.seat, Notes(marks))

    def open_rounds(self) -> None:
        self.stage.post(Open(Ledger(self.stage, self.players, round_pages(self.rounds, self.names), THEME, page=-1)))

    def talk_items(self, seat: int, actions: Sequence[Action]) -> Items:
        return talk_items(self, seat, actions)

    def may_talk(self, seat: int) -> bool:
        """The instant after a trade counts as between turns, or the button would blink at each."""
        board = self.view.table.board
        if board.phase is Phase.HANDED:
            return seat in board.living and seat not in board.requested
        return super().may_talk(seat)

    # How looks and bots are paced.

    def bot_pause(self) -> float:
        """Words get time to be read."""
        phase = self.view.table.board.phase
        if phase is Phase.VERDICT or (self.bubbles and phase in (Phase.ANSWER, Phase.TALK_DONE)):
            return 2.5
        return 1.6 if self.bubbles and phase in (Phase.TURNS_DONE, Phase.CALL) else super().bot_pause()

    def is_step(self, action: Action) -> bool:
        return isinstance(action, act.Hush)

    def is_open_move(self, table: Table) -> bool:
        phase = table.board.phase
        return self.by_pointing if phase is Phase.VOTE else phase is not Phase.TRADE

    def look_is_for(self, seat: int) -> str:
        board = self.view.table.board
        if seat not in board.waiting or self.is_open_move(self.view.table):
            return "has a look"
        return "votes next" if board.phase is Phase.VOTE else "has the turn"

    def keeps_look(self, events: Sequence[Event]) -> bool:
        """To show the card that a trade brought, or a switch's new place."""
        return any(isinstance(one, ev.Traded | ev.SwapSet | ev.DeskSet | ev.Requested | ev.HasIt) for one in events)

    def is_out(self, table: Table, seat: int) -> bool:
        return seat in table.board.out

    def must_see(self, view: View[Table], unseen: Sequence[Event]) -> bool:
        """Everyone needs to see their role, and whoever moves first sees it then."""
        board = view.table.board
        if board.phase is Phase.TRADE and view.seat in board.waiting:
            return False
        traded = self.options["look_when_traded"] == "on"
        return any(
            isinstance(one, ev.Briefed) or (traded and isinstance(one, ev.Traded) and one.other == view.seat)
            for one in unseen
        )

    def move_for(self, view: View[Table]) -> Action | None:
        """Nothing waits for a person's optional talk, and the narrator is nobody's job."""
        board, mine = view.table.board, view.table.mine
        if board.phase is Phase.HANDED and (self.hot_seat or not mine or mine.card == "blank"):
            return act.Hush()
        if board.phase is Phase.SUSPECTS:
            return act.Hush()
        if board.phase in PAUSES and not self.looking and self.rested:
            return act.GoOn()
        return act.Ready() if self.clock.left == 0 and board.phase is not Phase.CALL else None
