"""One bot of any strength, on whichever side its seat was dealt. It keeps nothing between choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.debate.arguing import Arguer
from game.debate.floor import PASS, Say, crew_named
from game.engine.contract import View
from game.engine.rng import Stream
from game.who_is_who.bots import gangster, snitch
from game.who_is_who.bots.hands import spare_card, true_claim
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules.actions import Claim, Discard, Move, Play, Report
from game.who_is_who.rules.plans import steps_for, usual_plan
from game.who_is_who.rules.state import Phase, Plan, Table

_FEINTS = 40  # Percent, for the keenest bluffer.


@dataclass(frozen=True, slots=True)
class Mobster:
    strength: str
    seed: int
    portrait: int | None = None  # Its character. None is the one that goes with its seat.

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        mind = Mind(view, self.strength, self.seed, self.portrait)
        board, mine = mind.board, mind.mine
        if self.strength == "random" and PASS in actions and Stream(self.seed, len(view.events)).below(4):
            return PASS  # Or it would keep every debate going to its limit.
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
                run = mind.record.runs[-1]
                kept = mind.seat in run.played and run.played[mind.seat] == run.plan.ask_of(mind.seat)
                return gangster.remark(mind, not snitch.admits(mind) if snitching else kept)
            case Phase.DEBATE:
                return _in_debate(mind)
        if mine.owes[0] == "report":
            return Report(snitch.report(mind) if snitching else mine.pile)
        if mine.owes[0] == "discard":
            return Discard(spare_card(mine.hand, blanks_kept=snitching))
        return Claim(snitch.claim(mind) if snitching else true_claim(mine.hand))


def _in_debate(mind: Mind) -> Say:
    floor = mind.board.floor
    assert floor
    arguer = Arguer(mind.cover, floor)
    if mind.seat != mind.board.leader or len(floor.crews) == 1:
        return arguer.say(Arguer.change_of_mind)
    return arguer.say(partial(_leaders_word, mind)) if mind.said else Say("decide", crew=_first_crew(mind))


def _first_crew(mind: Mind) -> tuple[int, ...]:
    """A Snitch that likes a bluff may open with the crew that a Gangster would name, and then think better of it."""
    assert mind.board.job
    feints = mind.mine.snitches and mind.chance("feint").below(100) < _FEINTS * mind.character.bluff
    return gangster.best_plan(mind, mind.board.job)[1].crew if feints else _best_crew(mind)


def _leaders_word(mind: Mind, arguer: Arguer) -> Say:
    """The leader names its crew, names it again if that changes, and explains taking a seat that it spoke against."""
    crew = _best_crew(mind)
    if crew != crew_named(mind.said, mind.seat):
        return Say("decide", crew=crew)
    explained = any(said.kind == "despite" for said in mind.said)
    return Say("despite", arguer.named) if arguer.named in crew and not explained else PASS


def _best_crew(mind: Mind) -> tuple[int, ...]:
    job = mind.board.job
    assert job
    return (snitch.best_plan(mind, job)[1] if mind.mine.snitches else gangster.best_plan(mind, job)[1]).crew


def _plan(mind: Mind) -> Plan:
    """The leader's plan. Once it has named or picked a crew, only the Asks are left to work out."""
    job, draft = mind.board.job, mind.mine.draft
    assert job
    crew = draft.crew if draft else crew_named(mind.said, mind.seat) or _best_crew(mind)
    return snitch.plan_for(mind, job, crew) if mind.mine.snitches else usual_plan(mind.board, job, crew, mind.weights)
