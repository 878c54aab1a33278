"""What is allowed, and the reason that a player reads when it is not."""

from itertools import combinations

from game.debate import floor as debate
from game.dossier.rules import actions as act
from game.dossier.rules.actions import Move
from game.dossier.rules.cards import runner_of
from game.dossier.rules.clues import EVIDENCE
from game.dossier.rules.state import DISCUSSION, Board, Phase, Secrets

SUSPECTS = 3
_TALK = act.Request | act.HaveIt | act.Report | act.Answer | act.Judge | act.Suspect | act.SetDesk


def moves(board: Board, seat: int) -> list[Move]:
    match board.phase:
        case Phase.TRADE:
            return [act.Pass(), *(act.Trade(other) for other in board.living if other != seat)]
        case Phase.HANDED:
            return [act.Hush(), act.HaveIt()]
        case Phase.REPORT:
            return [act.Hush(), act.Report(True), act.Report(False)]
        case Phase.ANSWER:
            return [act.Hush(), act.Answer(True), act.Answer(False)]
        case Phase.ACCUSE | Phase.LAST_WORD | Phase.CALL:
            return [act.Ready(), *map(act.Ready, board.others(seat) if board.talk else ())]
        case Phase.SUSPECTS:
            others = board.others(seat)
            return [act.Hush(), *map(act.Suspect, combinations(others, min(SUSPECTS, len(others))))]
        case Phase.DEBATE if board.floor:
            return [*debate.remarks(board.floor, EVIDENCE)]
        case Phase.VOTE:
            return [act.Vote(other) for other in board.living if other != seat]
        case Phase.TIE:
            return list(map(act.BreakTie, board.tied))
    return [act.GoOn()]


def has_switch(board: Board, mine: Secrets) -> bool:
    """Whether the seat is the Sleeper who may swap the Dossier (DO-17)."""
    return mine.card is not None and mine.role == runner_of("dossier", board.lost_sleeper)


def asides(board: Board, mine: Secrets, seat: int) -> list[Move]:
    found: list[Move] = [act.SetSwap(not mine.swaps)] if has_switch(board, mine) else []
    if board.talk and seat == board.spymaster and seat in board.living:
        found.append(act.SetDesk(not board.desk))
    return found + remarks(board, seat)


def remarks(board: Board, seat: int) -> list[Move]:
    """The asides that are talk. They depend on no secret."""
    if not board.talk or seat not in board.living:
        return []
    if board.phase is Phase.TRADE and seat not in board.requested:
        return [*map(act.Request, board.others(seat)), act.HaveIt()]
    if board.phase in DISCUSSION:
        return [act.Judge(other, enemy) for enemy in (True, False) for other in board.others(seat)]
    return []


def why_not(board: Board, mine: Secrets, action: Move, seat: int) -> str | None:
    if (seat in board.waiting and action in moves(board, seat)) or action in asides(board, mine, seat):
        return None
    if seat in board.out:
        return "A seat that is out no longer trades, talks or votes."
    if isinstance(action, _TALK) and not board.talk:
        return "Talk is aloud at this table."
    match action:
        case act.Trade(other) | act.Vote(other) if other in board.out:
            return "That seat is out of the game."
        case act.Trade(other) | act.Vote(other) if other == seat:
            return "Choose a seat other than your own."
        case act.Request() | act.HaveIt():
            return "Each seat may make one request a round, between turns."
        case act.SetSwap() if not has_switch(board, mine):
            return "Only Sleeper 1 has that switch."
        case _ if seat not in board.waiting:
            return "It is not your move."
        case act.BreakTie() if board.phase is Phase.TIE:
            return "Choose one of the tied seats."
    return "That cannot be done now."
