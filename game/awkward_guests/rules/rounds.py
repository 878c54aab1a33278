"""A round among two to eight (AG-17 to AG-34). These change a fresh copy of the state, and add to its events."""

from itertools import islice

from msgspec.structs import replace

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import piles
from game.awkward_guests.rules.cards import DECK, worth
from game.awkward_guests.rules.case import Case
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.solving import check, end
from game.awkward_guests.rules.state import KEPT, LAST_ROUND, Bid, Board, Phase, Secrets, State
from game.engine.rng import Stream


def set_up(case: Case, board: Board, seed: int, events: Events) -> State:
    deck = tuple(Stream(seed, "deck").shuffled(range(1, DECK + 1)))
    state = State(board, [Secrets()] * len(board.hands), case, seed, deck)
    _begin_round(state, events)
    return state


def _begin_round(state: State, events: Events) -> None:
    board = state.board
    events.append(ev.RoundBegan(board.round, board.starter))
    piles.deal_up(state, events)
    board.phase, board.active, board.waiting = Phase.INQUIRY, board.starter, (board.starter,)


def inquire(board: Board) -> None:
    """Every other seat is waited for, whether or not it has a match (AG-21)."""
    board.phase, board.waiting = Phase.OFFER, tuple(board.rightwards(board.active)[1:])


def show_offers(state: State, events: Events) -> None:
    """Show the size and value of each sealed offer. With none, the asker draws instead (AG-21, AG-23)."""
    board = state.board
    offers = {seat: own.picked for seat, own in enumerate(state.secrets) if own.picked}
    board.bids = {seat: Bid(len(cards), worth(map(state.card, cards))) for seat, cards in offers.items()}
    events.append(ev.Offered(board.bids))
    if board.bids:
        board.phase, board.waiting = Phase.EXCHANGE, (board.active,)
        return
    cards = tuple(islice(piles.drawing(state, events), 2 if board.two_player else 3))
    events.append(ev.Drew(board.active, len(cards)))
    if cards:
        piles.hand_to(state, board.active, cards, None, events, keeps=not board.two_player)
    _next_turn(state)


def exchange(state: State, events: Events) -> None:
    """Swap each accepted offer for its payment (AG-24 to AG-26)."""
    board, seat = state.board, state.board.active
    payments = state.secrets[seat].payments
    for other, paid in payments:
        offered = state.secrets[other].picked
        events.append(ev.Exchanged(seat, other, len(paid), len(offered)))
        for giver, taker, cards in ((seat, other, paid), (other, seat, offered)):
            piles.take_from(state, giver, cards)
            piles.hand_to(state, taker, cards, giver, events, keeps=not board.two_player)
    if not payments:
        events.append(ev.Declined(seat))
    _next_turn(state)


def _next_turn(state: State) -> None:
    board = state.board
    state.secrets = [replace(own, picked=(), payments=()) for own in state.secrets]
    board.subjects, board.bids, board.active = (), {}, board.rightwards(board.active)[1]
    if board.active == board.starter:
        board.phase, board.waiting = Phase.CLOSE, tuple(board.rightwards(board.starter))
    else:
        board.phase, board.waiting = Phase.INQUIRY, (board.active,)


def show_tokens(state: State, events: Events) -> None:
    """Show everyone's token, check the answers, and end the case or the round (AG-27 to AG-31, AG-34)."""
    board = state.board
    white = tuple(seat for seat, own in enumerate(state.secrets) if own.white)
    events.append(ev.TokensShown(white))
    right = tuple(seat for seat in white if check(state, seat, events))
    state.secrets = [replace(own, white=None, written=()) for own in state.secrets]
    if right:
        end(board, right, events)
        return
    events += map(ev.Missed, white)
    if board.book:
        for seat in white:
            _eliminate(state, seat, events)
    else:
        board.barred = white
    left = tuple(board.rightwards(board.starter))
    if len(left) < 2 or board.round == LAST_ROUND:
        end(board, left if len(left) == 1 else (), events)
    elif board.book and white:
        board.phase, board.waiting = Phase.SECOND, left
    elif board.late_discards and (over := tuple(seat for seat in left if len(state.secrets[seat].hand) > KEPT)):
        board.phase, board.waiting = Phase.DISCARD, over
    else:
        discard(state, events)


def _eliminate(state: State, seat: int, events: Events) -> None:
    board, own = state.board, state.secrets[seat]
    board.out, board.revealed = (*board.out, seat), board.revealed + own.hand
    state.secrets[seat] = replace(own, hand=(), picked=())
    piles.show_to_all(state, own.hand)
    events.append(ev.Eliminated(seat, own.hand))


def discard(state: State, events: Events) -> None:
    """Discard the picked cards, and begin the next round (AG-32)."""
    board = state.board
    for seat, own in enumerate(state.secrets):
        state.discards += own.picked
        piles.take_from(state, seat, own.picked)
    state.secrets = [replace(own, picked=()) for own in state.secrets]
    board.round, board.starter = board.round + 1, board.rightwards(board.starter - 1)[0]
    _begin_round(state, events)
