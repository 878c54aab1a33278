"""One bot of any strength, on whichever side its seat was dealt. It keeps nothing between choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.contract import View
from game.engine.rng import Stream
from game.who_is_who.bots import gangster, snitch
from game.who_is_who.bots.hands import spare_card, true_claim
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules.actions import Claim, Discard, Move, Play, Report
from game.who_is_who.rules.plans import steps_for, usual_plan
from game.who_is_who.rules.state import Phase, Plan, Table


@dataclass(frozen=True, slots=True)
class Mobster:
    strength: str
    seed: int

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        mind = Mind(view, self.strength, self.seed)
        board, mine = mind.board, mind.mine
        if self.strength == "random" or board.phase is Phase.SWAP or view.seat not in board.waiting:
            asked = sum(map(bool, mine.draft.asks)) + 1 if mine.draft else 0
            return Stream(self.seed, len(view.events), len(mine.owes), asked).pick(actions)
        snitching = bool(mine.snitches)
        match board.phase:
            case Phase.LEAD:
                return snitch.lead(mind) if snitching else gangster.lead(mind)
            case Phase.CREW:
                return next((step for step in steps_for(_plan(mind)) if step in actions), actions[0])
            case Phase.PLAY:
                assert board.plan
                return Play((snitch.card_to_play if snitching else gangster.card_to_play)(mind, board.plan))
            case Phase.TALK:
                return snitch.remark(mind) if snitching else gangster.remark(mind)
        if mine.owes[0] == "report":
            return Report(snitch.report(mind) if snitching else mine.pile)
        if mine.owes[0] == "discard":
            return Discard(spare_card(mine.hand, blanks_kept=snitching))
        return Claim(snitch.claim(mind) if snitching else true_claim(mine.hand))


def _plan(mind: Mind) -> Plan:
    """The leader's plan. Once the crew is picked, only its Asks are left to work out."""
    job, draft = mind.board.job, mind.mine.draft
    assert job
    if draft is None:
        return snitch.best_plan(mind, job)[1] if mind.mine.snitches else gangster.best_plan(mind, job)[1]
    return usual_plan(mind.board, job, draft.crew, mind.watcher if mind.mine.snitches else mind.weights)
