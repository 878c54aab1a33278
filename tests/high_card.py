"""High Card, a tiny game for tests: secret hands, a sealed vote, an aside and a choice in steps.

Each seat holds two cards of twelve, and shows one: it lifts a card, which only it sees, and then
lays it down. Then all vote at once for who still holds the highest card. Those who are right win.
Anyone may wink at anyone, at any time, and only those two know.
"""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.about import About
from game.engine.contract import Action, Event, Outcome, Rules
from game.engine.errors import IllegalAction
from game.engine.rng import Stream
from game.entry import Entry


class Lift(Action, frozen=True):
    card: int


class Lay(Action, frozen=True):
    pass


class Vote(Action, frozen=True):
    seat: int


class Wink(Action, frozen=True):
    at: int


class Dealt(Event, frozen=True):
    cards: tuple[int, ...]


class Laid(Event, frozen=True):
    seat: int
    card: int


class Voted(Event, frozen=True):
    seat: int


class Winked(Event, frozen=True):
    seat: int
    at: int


class Counted(Event, frozen=True):
    votes: tuple[int, ...]


class State(Struct, frozen=True):
    shown: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    pile: tuple[int, ...]
    votes: tuple[int | None, ...]
    lifted: int | None = None


class Table(Struct, frozen=True):
    shown: tuple[int, ...]
    voted: tuple[bool, ...]
    hand: tuple[int, ...] = ()
    vote: int | None = None
    lifted: int | None = None


def _with(items, place, item):
    return (*items[:place], item, *items[place + 1 :])


class HighCard(Rules):
    name = "high-card"
    title = "High Card"
    players = range(2, 5)
    sides = ("guessers",)
    content_type = tuple[int, ...]
    state_type = State
    action_type = Lift | Lay | Vote | Wink
    event_type = Dealt | Laid | Voted | Winked | Counted

    def deal(self, players, seed, options):
        deck = Stream(seed, "deal").shuffled(self.content)
        hands = tuple(tuple(deck[2 * seat : 2 * seat + 2]) for seat in range(players))
        events = [Dealt(hand, seen_by=(seat,)) for seat, hand in enumerate(hands)]
        return State((), hands, tuple(deck[2 * players :]), (None,) * players), events

    def waiting(self, state):
        if len(state.shown) < len(state.hands):
            return (len(state.shown),)
        return tuple(seat for seat, vote in enumerate(state.votes) if vote is None)

    def moves(self, state, seat):
        if len(state.shown) == len(state.hands):
            return [Vote(other) for other in range(len(state.hands))]
        return [Lift(card) for card in state.hands[seat]] if state.lifted is None else [Lay()]

    def asides(self, state, seat):
        return [Wink(other) for other in range(len(state.hands)) if other != seat]

    def apply(self, state, action, seat):
        if action in self.asides(state, seat):
            return state, [Winked(seat, action.at, seen_by=(seat, action.at))]
        if seat not in self.waiting(state) or action not in self.moves(state, seat):
            raise IllegalAction("You cannot do that now.")
        match action:
            case Lift(card):
                return replace(state, lifted=card), []
            case Lay():
                kept = tuple(card for card in state.hands[seat] if card != state.lifted)
                hands, shown = _with(state.hands, seat, kept), (*state.shown, state.lifted)
                return replace(state, shown=shown, hands=hands, lifted=None), [Laid(seat, state.lifted)]
            case Vote(other):
                votes = _with(state.votes, seat, other)
                return replace(state, votes=votes), [Voted(seat), *[Counted(votes)] * (None not in votes)]

    def table(self, state, seat):
        voted = tuple(vote is not None for vote in state.votes)
        if seat is None:
            return Table(state.shown, voted)
        lifted = state.lifted if seat == len(state.shown) else None
        return Table(state.shown, voted, state.hands[seat], state.votes[seat], lifted)

    def outcome(self, state):
        if self.waiting(state):
            return None
        highest = state.hands.index(max(state.hands))
        winners = tuple(seat for seat, vote in enumerate(state.votes) if vote == highest)
        return Outcome("guessers" if winners else None, winners, ("guessers",) * len(state.hands))

    def summary(self, table):
        return f"{len(table.shown)} shown"

    def can_undo(self, action, events):
        return isinstance(action, Lift)


class Guesser:
    def __init__(self, strength, seed):
        self._seed = seed

    def choose(self, view, actions):
        return Stream(self._seed, len(view.events)).pick(actions)


HIGH_CARD = Entry(
    About(HighCard.name, HighCard.title, HighCard.players),
    lambda: HighCard,
    Guesser,
    lambda _: tuple(range(1, 13)),
    presenter=None,
    box_art=None,
    ui=None,
)
