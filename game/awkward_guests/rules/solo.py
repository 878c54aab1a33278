"""One purse and one notebook, for one player or several (AG-9 to AG-16). These change a fresh copy of the state."""

from msgspec.structs import replace

from game.awkward_guests.rules import asking, hints, piles
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import DECK, matches
from game.awkward_guests.rules.case import LEVELS, Case
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.legal import FALSE_CLASH
from game.awkward_guests.rules.solving import check, end
from game.awkward_guests.rules.state import Back, Board, Lot, Numbers, Phase, Question, Secrets, State

SLIPS = 2  # The cards that a guest lets slip (AG-64).


def set_up(case: Case, board: Board, seed: int) -> State:
    board.phase, board.points = Phase.SOLO, LEVELS[case.level].points
    board.exhausted = asking.exhausted(board.setting, case.cards)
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
    _read(state, cards, events)


def _read(state: State, cards: Numbers, events: Events) -> None:
    board = state.board
    state.deck = tuple(card for card in state.deck if card not in cards)
    board.lots, board.subjects, board.exhausted = (), (), asking.exhausted(board.setting, map(state.card, state.deck))
    piles.hand_to(state, 0, cards, None, events)


def confront(state: State, events: Events) -> None:
    """After a real clash the guest lets slip the best unread cards about them, whether they lied or not (AG-64)."""
    board, own = state.board, state.secrets[0]
    said, against = map(state.card, own.laid)
    state.secrets[0], real = replace(own, laid=()), solver.clash(said, against)
    events.append(ev.Confronted(said.speaker, real))
    if not real:
        board.points -= FALSE_CLASH
        return
    board.cracked += (said.speaker,)
    about = [number for number in state.deck if said.speaker in state.card(number).subjects]
    if slipped := tuple(sorted(about, key=lambda number: -state.card(number).value)[:SLIPS]):
        _read(state, slipped, events)


def hint(state: State, question: Question, events: Events) -> None:
    board, own = state.board, state.secrets[0]
    nudge = hints.next_nudge(board, own, list(map(state.card, own.read)), question)
    state.secrets[0] = replace(own, nudges=(*own.nudges, nudge))
    board.points -= hints.PRICE
    events.append(ev.Hinted(question))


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


def par_score(level: int, par: int) -> int:
    """Par as the points that are left, like a score. A par that would spend them all leaves one."""
    return max(1, LEVELS[level].points - par)
