"""A choice that a person is still putting together. It is played only once it is whole."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.engine.contract import View
from game.who_is_who.rules.actions import Claim, Report
from game.who_is_who.rules.cards import ASKABLE, HAND, KINDS, SKILLS, Card, Cards, in_order
from game.who_is_who.rules.plans import usual_plan
from game.who_is_who.rules.state import Plan, Table
from game.who_is_who.rules.suspicion import watcher_weights


@dataclass
class CrewDraft:
    crew: tuple[int, ...] = ()
    edits: dict[int, Card | None] = field(default_factory=dict)

    def toggle(self, seat: int) -> None:
        self.crew, self.edits = tuple(sorted(set(self.crew) ^ {seat})), {}

    def plan(self, view: View[Table]) -> Plan:
        """The drafted plan: the game's own Asks, which use public facts only, with the leader's changes."""
        board = view.table.board
        assert board.job
        plan = usual_plan(board, board.job, self.crew, watcher_weights(len(board.seats), view.events))
        return replace(plan, asks=tuple(self.edits.get(seat, plan.ask_of(seat)) for seat in self.crew))

    def next_ask(self, seat: int, now: Card | None) -> None:
        asks = (*ASKABLE, None)
        self.edits[seat] = asks[(asks.index(now) + 1) % len(asks)]


@dataclass
class Statement:
    """A Claim or a Report, as it is being filled in.

    Where others can hear the clicks, every card starts empty, so that a lie takes as many as the truth.
    """

    seat: int
    kinds: tuple[Card | None, ...]
    rows: dict[int, Card | None]
    size: int
    cursor: int = 0  # The card that is chosen next.

    @classmethod
    def claim(cls, seat: int, start: Cards | None) -> "Statement":
        rows = {} if start is None else dict(enumerate((*start, None, None, None)[:HAND]))
        return cls(seat, (*SKILLS, None), rows, HAND)

    @classmethod
    def report(cls, seat: int, pile: Cards, filled: bool) -> "Statement":
        return cls(seat, KINDS, dict(enumerate(pile * filled)), len(pile))

    @property
    def is_claim(self) -> bool:
        return None in self.kinds

    @property
    def why_not(self) -> str | None:
        if len(self.rows) < self.size:
            return "Choose every card first."
        return "There is only one Wanted." if list(self.rows.values()).count("wanted") > 1 else None

    @property
    def action(self) -> Claim | Report:
        cards = in_order(filter(None, self.rows.values()))
        return Claim(cards) if self.is_claim else Report(cards)

    def move_to(self, row: int) -> None:
        self.cursor = row

    def fill(self, kind: Card | None) -> None:
        self.rows[self.cursor], self.cursor = kind, (self.cursor + 1) % self.size


@dataclass
class Draft:
    moment: tuple[int, str, str]  # The turn, the phase and what is owed. When it changes, the draft begins afresh.
    crew: CrewDraft = field(default_factory=CrewDraft)
    statement: Statement | None = None
    changing_claim: bool = False  # The statement was not asked for, and the table waits until it is made or dropped.
    has_talked: bool = False  # The table has had its open moment after the last job.

    def call_next_job(self) -> None:
        self.has_talked = True

    def change_claim(self, seat: int, claim: Cards) -> None:
        self.statement, self.changing_claim = Statement.claim(seat, claim), True

    def drop_statement(self) -> None:
        self.statement, self.changing_claim = None, False
