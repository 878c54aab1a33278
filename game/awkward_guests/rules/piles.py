"""Moving cards. These change a fresh copy of the state, and add to its events."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.state import HAND, Numbers, State
from game.engine.rng import Stream

_SHOWN = 3


def read(state: State, seat: int, cards: Iterable[int]) -> None:
    own = state.secrets[seat]
    state.secrets[seat] = replace(own, read=tuple(dict.fromkeys((*own.read, *cards))))


def show_to_all(state: State, cards: Numbers) -> None:
    state.board.shown = tuple(dict.fromkeys((*state.board.shown, *cards)))
    for seat in range(len(state.secrets)):
        read(state, seat, cards)


def take_from(state: State, seat: int, cards: Numbers) -> None:
    own = state.secrets[seat]
    state.secrets[seat] = replace(own, hand=tuple(card for card in own.hand if card not in cards))


def hand_to(state: State, seat: int, cards: Numbers, giver: int | None, events: Events, keeps: bool = True) -> None:
    """Give cards to a seat. If it does not keep them, it reads and discards them (AG-26)."""
    read(state, seat, cards)
    if keeps:
        state.secrets[seat] = replace(state.secrets[seat], hand=state.secrets[seat].hand + cards)
    else:
        state.discards += cards
    events.append(ev.Received(seat, cards, giver, seen_by=(seat,) if giver is None else (seat, giver)))


def drawing(state: State, events: Events) -> Iterator[int]:
    """Cards for one draw or one deal (AG-33). The discards are shuffled at most once, and only when needed."""
    for fresh in (True, False):
        while state.deck:
            card, state.deck = state.deck[0], state.deck[1:]
            yield card
        if fresh and state.discards:
            state.shuffles += 1
            pile = tuple(Stream(state.seed, "discards", state.shuffles).shuffled(sorted(state.discards)))
            state.discards, state.deck = pile[:_SHOWN], pile[_SHOWN:]
            show_to_all(state, state.discards)
            events.append(ev.Reshuffled(state.discards))


def deal_up(state: State, events: Events) -> None:
    """One card at a time, starter first, until each has six (AG-18, AG-32)."""
    seats = state.board.rightwards(state.board.starter)
    wanting = [seat for held in range(HAND) for seat in seats if held < HAND - len(state.secrets[seat].hand)]
    dealt = list(zip(wanting, drawing(state, events), strict=False))
    for seat in seats:
        if cards := tuple(card for taker, card in dealt if taker == seat):
            hand_to(state, seat, cards, None, events)


def count(state: State) -> None:
    """Bring the public counts up to date."""
    board = state.board
    board.hands = tuple(len(own.hand) for own in state.secrets)
    board.deck, board.discards = len(state.deck), len(state.discards)
