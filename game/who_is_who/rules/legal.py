"""What is allowed, and the reason that a player reads when it is not."""

from functools import cache
from itertools import combinations_with_replacement

from game.debate import floor as debate
from game.engine.match_cache import for_a_match
from game.who_is_who.rules import actions as act
from game.who_is_who.rules.actions import Move
from game.who_is_who.rules.cards import ASKABLE, HAND, KINDS, SKILLS, Cards
from game.who_is_who.rules.clues import EVIDENCE
from game.who_is_who.rules.plans import crews
from game.who_is_who.rules.state import Asks, Board, Phase, Secrets

_CLAIMS = [act.Claim(skills) for size in range(HAND + 1) for skills in combinations_with_replacement(SKILLS, size)]
# The phases in which anyone may talk: from the Reports until the next crew is fixed.
_OPEN_FLOOR = (Phase.TALK, Phase.LEAD, Phase.CREW)


def moves(board: Board, mine: Secrets, seat: int) -> list[Move]:
    match board.phase:  # The commonest first.
        case Phase.AFTER | Phase.CLAIM:
            pass
        case Phase.CREW:
            return _crew_steps(board, mine)
        case Phase.DEBATE if board.floor:
            return [*debate.remarks(board.floor, EVIDENCE)]
        case Phase.SWAP:
            return [act.Swap(other) for other in board.seats if other != seat]
        case Phase.LEAD:
            drops = [] if board.forced else [act.DropJob(job.key) for job in mine.jobs]
            return [*(act.ShowJob(job.key) for job in mine.jobs), *drops]
        case Phase.PLAY:
            return list(map(act.Play, dict.fromkeys(mine.hand)))
        case Phase.TALK:
            return [act.Hush(), *_remarks(board, seat)]
    if mine.owes[0] == "report":
        return list(_reports(len(mine.pile)))
    if mine.owes[0] == "discard":
        return list(_discards(mine.hand))
    return list(_CLAIMS)


def asides(board: Board, seat: int) -> list[Move]:
    """What a seat may say unasked. While it owes its say, its remarks are moves instead (WW-22)."""
    if not board.talk or board.phase in (Phase.SWAP, Phase.CLAIM, Phase.OVER):
        return []
    remarks = [] if board.phase is Phase.TALK and seat in board.waiting else _remarks(board, seat)
    return [*remarks, *_CLAIMS] if board.phase in _OPEN_FLOOR else remarks


def _crew_steps(board: Board, mine: Secrets) -> list[Move]:
    assert board.job
    if mine.draft is None:
        return list(_picks(len(board.seats), len(board.job.needs)))
    return list(_asks(mine.draft.crew, mine.draft.asks) if board.talk else [act.Send()])


@for_a_match()
def _discards(hand: Cards) -> list[Move]:
    return [act.Discard(card) for card in dict.fromkeys(hand) if card != "wanted"]


@cache
def _picks(seats: int, needs: int) -> list[Move]:
    return list(map(act.Pick, crews(seats, needs)))


@for_a_match(4096)
def _asks(crew: tuple[int, ...], asks: Asks) -> list[Move]:
    unasked = [seat for seat, ask in zip(crew, asks, strict=True) if not ask]
    return [act.Send(), *(act.Ask(seat, card) for seat in unasked for card in ASKABLE)]


@cache
def _judgements(seats: range, seat: int) -> list[Move]:
    return [act.Judge(other, snitch) for other in seats if other != seat for snitch in (True, False)]


@cache
def _reports(size: int) -> list[act.Report]:
    piles = (pile for pile in combinations_with_replacement(KINDS, size) if pile.count("wanted") <= 1)
    return [act.Report(None), *map(act.Report, piles)]


def _remarks(board: Board, seat: int) -> list[Move]:
    remarks: list[Move] = []
    if board.phase in _OPEN_FLOOR and board.plan and seat in board.plan.crew and seat not in board.protested:
        remarks += [act.Protest(True), act.Protest(False)]
    if seat not in board.judged and not board.debate:
        remarks += _judgements(board.seats, seat)
    return remarks


def why_not(board: Board, mine: Secrets, action: Move, seat: int) -> str | None:
    if (seat in board.waiting and action in moves(board, mine, seat)) or action in asides(board, seat):
        return None
    match action:
        case act.Claim() | act.Judge() | act.Protest() | act.Report() | act.Ask() if not board.talk:
            return "Talk is aloud at this table."
        case act.Judge() if board.debate:
            return "Wait for the debate, which comes before each crew is picked."
        case act.Judge() if seat in board.judged:
            return "You may accuse or vouch once a turn."
        case act.Protest():
            return "The last crew may protest once, between the Reports and the next crew."
        case _ if seat not in board.waiting:
            return "It is not your move."
        case act.DropJob() if board.phase is Phase.LEAD and board.forced:
            return "Everyone has passed in a row, so this job is forced."
        case act.Discard("wanted"):
            return "Wanted can never be discarded. Play it on a job to lose it."
        case act.Pick() if board.job and mine.draft is None:
            return f"This job takes a crew of {'3' if len(board.job.needs) == 3 else '3 or 4'}."
    return "That cannot be done now."
