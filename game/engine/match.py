"""One match of one game: its state, its log and what can still be undone."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from game.engine.contract import Action, AnyRules, Event, Outcome, View
from game.engine.errors import BadSetup, IllegalAction
from game.engine.event_log import Log, Seen, opens_chapter
from game.engine.options import read_options
from game.engine.rng import checked_seed, is_whole_number


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a deal depends on, besides the content."""

    game: str
    players: int
    seed: int
    options: dict[str, str]


class Undo(Struct, frozen=True):
    """The way back from one action: the state before it, and how many events it logged."""

    state: Any
    events: int


class Match:
    """A match in play. Seats count from 0."""

    def __init__(
        self,
        rules: AnyRules,
        setup: Setup,
        state: Any,
        events: Iterable[Event],
        undos: Iterable[Undo] = (),
        actions: int = 0,
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.state = state
        self._seats = range(setup.players)
        self.log = Log(setup.players, events)
        self.undos = list(undos)
        self.actions = actions

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe a move."""
        return self.rules.waiting(self.state)

    @property
    def to_act(self) -> int | None:
        """The first seat that owes a move, or None once the match is over."""
        waiting = self.rules.waiting(self.state)
        return waiting[0] if waiting else None

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        return self.rules.outcome(self.state)

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """A seat's moves and asides. With no seat named, the moves of `to_act`."""
        waiting = self.rules.waiting(self.state)
        if seat is None:
            return self.rules.moves(self.state, waiting[0]) if waiting else []
        seat = self._checked(seat, BadSetup)
        moves = self.rules.moves(self.state, seat) if seat in waiting else []
        return moves + self.rules.asides(self.state, seat) if waiting else []

    def apply(self, action: Action, seat: int | None = None) -> list[Event]:
        """Play an action, for `to_act` unless a seat is named, and return what happened."""
        waiting = self.rules.waiting(self.state)
        if not waiting:
            raise IllegalAction("The match is over.")
        seat = waiting[0] if seat is None else self._checked(seat, IllegalAction)
        if not isinstance(action, self.rules.action_type):
            raise IllegalAction(f"That is not an action of {self.rules.title}.")
        before = self.state
        self.state, events = self.rules.apply(before, action, seat)
        self.actions += 1
        if events and opens_chapter(events):
            self.log = Log(self.setup.players)
            self.undos = []
        elif self.rules.can_undo(action, events) and self.waiting:
            self.undos.append(Undo(before, len(events)))
        else:
            self.undos = []
        if events:
            self.log.add(events)
        return events

    def undo(self) -> None:
        if not self.undos:
            raise IllegalAction("Nothing can be undone: what has been seen stays seen.")
        undo = self.undos.pop()
        self.state = undo.state
        self.actions -= 1
        # A new log, because views that were handed out share the old one's lists.
        self.log = Log(self.setup.players, self.log.events[: len(self.log.events) - undo.events])

    def view(self, seat: int | None) -> View[Any]:
        """What a seat knows. None is an onlooker."""
        if seat is not None:
            seat = self._checked(seat, BadSetup)
        return View(seat, self.rules.table(self.state, seat), self.log.seen_by(seat))

    def full_view(self) -> View[Any]:
        """The whole state and every event, which exist as a view only once the match is over."""
        if self.outcome is None:
            raise IllegalAction("The cards stay hidden until the match is over.")
        return View(None, self.state, Seen(self.log.events))

    def _checked(self, seat: int, refusal: type[Exception]) -> int:
        if seat not in self._seats:
            raise refusal(f"There is no seat {seat!r}: seats run from 0 to {self.setup.players - 1}.")
        return int(seat)


def checked_setup(rules: type[AnyRules], players: int, seed: int | None, options: Mapping[str, object]) -> Setup:
    if not is_whole_number(players) or players not in rules.players:
        fewest, most = rules.players[0], rules.players[-1]
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadSetup(f"{rules.title} seats {seats} players, not {players!r}")
    if not isinstance(options, Mapping):
        raise BadSetup(f"options are a mapping of keys to values, not {options!r}")
    values = read_options(rules.options, options)
    setup = Setup(rules.name, int(players), checked_seed(rules.usual_seed(values) if seed is None else seed), values)
    rules.check(setup.players, setup.options)
    return setup


def deal_match(rules: AnyRules, players: int, seed: int | None, options: Mapping[str, object]) -> Match:
    setup = checked_setup(type(rules), players, seed, options)
    return Match(rules, setup, *rules.deal(setup.players, setup.seed, setup.options))
