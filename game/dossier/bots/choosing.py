"""Which of a bot's habits each phase calls for."""

from collections.abc import Sequence

from game.debate.floor import PASS
from game.dossier.bots import talking
from game.dossier.bots.mind import Mind
from game.dossier.bots.trading import take_turn
from game.dossier.rules import actions as act
from game.dossier.rules.actions import Move
from game.dossier.rules.state import Phase, Table
from game.engine.contract import View
from game.engine.rng import Stream


def choose(view: View[Table], actions: Sequence[Move], strength: str, seed: int, portrait: int | None) -> Move:
    mind = Mind(view, strength, seed, portrait)
    board = mind.board
    if strength == "random" and PASS in actions:  # Or it would keep every debate going to its limit.
        chance = Stream(seed, len(view.events))
        return PASS if chance.below(4) else chance.pick(actions)
    if strength == "random" or view.seat not in board.waiting:
        return mind.dice.pick([one for one in actions if mind.enemy or one != act.Vote(board.spymaster)] or actions)
    match board.phase:
        case Phase.TRADE:
            return take_turn(mind)
        case Phase.HANDED:
            return act.HaveIt() if talking.says_it_has_it(mind) else act.Hush()
        case Phase.REPORT:
            return act.Report(talking.says_found_it(mind))
        case Phase.ANSWER:
            return act.Hush() if (answer := talking.answer(mind)) is None else act.Answer(answer)
        case Phase.ACCUSE | Phase.LAST_WORD:
            return act.Ready(talking.accused(mind) if board.talk else None)
        case Phase.DEBATE:
            return talking.in_debate(mind)
        case Phase.SUSPECTS:
            return act.Suspect(tuple(sorted(talking.suspects(mind))))
        case Phase.CALL:
            return act.Ready(talking.called(mind))
        case Phase.VOTE:
            return act.Vote(talking.vote(mind))
        case Phase.TIE:
            call = mind.now.call
            return act.BreakTie(call if call is not None and call in board.tied else mind.dice.pick(board.tied))
    return act.GoOn()
