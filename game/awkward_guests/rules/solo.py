"""One purse and one notebook, for one player or several (AG-9 to AG-16). These change a fresh copy of the state."""

from msgspec.structs import replace

from game.awkward_guests.rules import asking, piles
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import DECK, matches
from game.awkward_guests.rules.case import LEVELS, Case
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.solving import check, end
from game.awkward_guests.rules.state import Back, Board, Lot, Phase, Secrets, State


def set_up(case: Case, seed: int) -> State:
    board = Board(
        case.level, Phase.SOLO, (0,), points=LEVELS[case.level].points, exhausted=asking.exhausted(case.cards)
    )
    return State(board, [Secrets()], case, seed, tuple(range(1, DECK + 1)))


def _lots(state: State) -> list[list[int]]:
    return asking.lots({number: state.card(number) for number in state.deck}, state.board.subjects)


def ask(state: State) -> None:
    board = state.board
    lots = [list(map(state.card, numbers)) for numbers in _lots(state)]
    board.lots = tuple(
        Lot(asking.price(cards), tuple(Back(card.voice, matches(card, board.subjects)) for card in cards))
        for cards in lots
    )


def buy(state: State, lot: int, events: Events) -> None:
    board, cards = state.board, tuple(_lots(state)[lot])
    events.append(ev.Bought(len(cards), board.lots[lot].price))
    board.points -= board.lots[lot].price
    state.deck = tuple(card for card in state.deck if card not in cards)
    board.lots, board.subjects, board.exhausted = (), (), asking.exhausted(map(state.card, state.deck))
    piles.hand_to(state, 0, cards, None, events)


def solve(state: State, events: Events) -> None:
    if check(state, 0, events):
        end(state.board, () if state.board.failed else (0,), events)
    else:
        state.board.failed = True
        events.append(ev.Missed(0))
    state.secrets[0] = replace(state.secrets[0], written=())


def score(board: Board) -> int:
    """A solo score: the points that are left, or 0 for a failed case (AG-15, AG-16)."""
    return board.points if board.winners else 0
