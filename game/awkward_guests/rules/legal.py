"""What is allowed, and the reason that a player reads when it is not."""

from collections.abc import Iterable

from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import hints
from game.awkward_guests.rules.actions import Move
from game.awkward_guests.rules.cards import Card, matches, worth
from game.awkward_guests.rules.state import KEPT, LAST_ROUND, Board, Phase, Secrets, Table

FALSE_CLASH = 4  # The points that it costs (AG-64).


def next_words(board: Board, written: tuple[str, ...]) -> list[str]:
    """The words that may be written next in an answer: who, why, how, and with whom (AG-6).

    It is empty once the answer is whole.
    """
    if not written:
        return list(board.setting.guests)
    helpers = [guest for guest in board.setting.guests if guest != written[0] and board.accomplice]
    return [list(board.setting.guests[written[0]].motives), list(board.setting.weapons), helpers, []][len(written) - 1]


def to_discard(board: Board, mine: Secrets) -> int:
    """How many more cards the seat must pick to discard (AG-32)."""
    due = board.phase is (Phase.DISCARD if board.late_discards else Phase.CLOSE) and board.round < LAST_ROUND
    return max(0, len(mine.hand) - len(mine.picked) - KEPT) if due else 0


def tokens(board: Board, seat: int) -> list[bool]:
    """The tokens that a seat may pick: True for white, and False for brown (AG-27, AG-29, AG-34)."""
    return [True] if board.round == LAST_ROUND else [False] if seat in board.barred else [False, True]


def moves(table: Table, seat: int) -> list[Move]:
    board, mine = table.board, table.mine
    assert mine
    if mine.pointed or board.phase is Phase.INQUIRY:
        return [act.Point(subject) for subject in board.setting.subjects if subject not in mine.pointed]
    if (mine.written or mine.white) and (words := next_words(board, mine.written)):
        return list(map(act.Write, words))
    if mine.laid:
        return [act.Confront(card) for card in mine.read if card not in mine.laid]
    spare = [card for card in mine.hand if card not in mine.picked]
    match board.phase:
        case Phase.SOLO:
            buys = [act.Buy(place) for place, lot in enumerate(board.lots) if lot.price <= board.points]
            usual: list[Move] = [*map(act.Point, board.setting.subjects), *buys, *map(act.Write, board.setting.guests)]
            return [*usual, *[act.SeeSolution()] * board.failed, *_pressing(table, mine)]
        case Phase.DISCARD:
            return list(map(act.Pick, spare))
        case Phase.OFFER:
            return [act.Done(), *(act.Pick(card) for card in spare if matches(table.cards[card], board.subjects))]
        case Phase.EXCHANGE:
            return _bargaining(table, mine)
    return list(map(act.Token, tokens(board, seat)) if mine.white is None else map(act.Pick, spare))


def _pressing(table: Table, mine: Secrets) -> list[Move]:
    if not table.board.may_press:
        return []
    return [
        *(act.Confront(number) for number, card in table.cards.items() if not why_not_confront(table, card)),
        *(act.Hint(question) for question in hints.QUESTIONS if not hints.why_none(table.board, mine, question)),
    ]


def why_not_confront(table: Table, card: Card) -> str | None:
    """Why a confrontation cannot begin with this card (AG-64)."""
    if card.reliable:
        return "Begin with a card that a guest spoke."
    if card.speaker in table.board.cracked:
        return "That guest has cracked already."
    if len(table.cards) < 2:
        return "It takes two cards."
    return f"You need {FALSE_CLASH} points to stake." if table.board.points < FALSE_CLASH else None


def value_of(table: Table, cards: Iterable[int]) -> int:
    return worth(table.cards[card] for card in cards)


def _bargaining(table: Table, mine: Secrets) -> list[Move]:
    """The moves during an exchange. An offer can be accepted only if the rest of the hand can pay for it (AG-24)."""
    bids, paid = table.board.bids, dict(mine.payments)
    spare = [card for card in mine.hand if not any(card in cards for cards in paid.values())]
    picks: list[Move] = list(map(act.Pick, spare if paid else ()))
    if any(value_of(table, cards) < bids[seat].value for seat, cards in paid.items()):
        return picks
    affordable = [seat for seat, bid in bids.items() if seat not in paid and bid.value <= value_of(table, spare)]
    return [act.Done(), *map(act.Accept, affordable), *picks]


def why_not(table: Table, action: Move, seat: int) -> str | None:
    board = table.board
    if seat not in board.waiting:
        return "You are out of this case." if seat in board.out else "It is not your move."
    if action in moves(table, seat):
        return None
    match action:
        case act.Buy(lot) if lot in range(len(board.lots)) and board.lots[lot].price > board.points:
            return "You have too few points left for that."
        case act.Point(subject) if table.mine and subject in table.mine.pointed:
            return "The subjects of an inquiry must differ."
        case act.Pick() if board.phase is Phase.OFFER:
            return "Only cards in your hand that match the inquiry can be offered."
        case act.Accept(other) if other in board.bids:
            return "What is left of your hand cannot pay for that offer."
        case act.Done() if board.phase is Phase.EXCHANGE:
            return "Each payment must be worth at least its offer."
        case act.Token(True) if seat in board.barred:
            return "You answered wrongly last round, so your token must be brown."
        case act.Token(False) if board.round == LAST_ROUND:
            return "In the last round everyone must answer."
        case act.Confront() | act.Hint() if not board.may_press:
            return "That is for solo cases of the second edition."
        case act.Confront(card) if card in table.cards and (reason := why_not_confront(table, table.cards[card])):
            return reason
        case act.Hint(question) if table.mine and (reason := hints.why_none(board, table.mine, question)):
            return reason
        case act.SeeSolution():
            return "The solution is shown only after an answer."
    return "That cannot be done now."
