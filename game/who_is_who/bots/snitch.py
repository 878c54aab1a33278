"""A Snitch looks for the plan that seems best and will fail, and then blames someone else."""

from collections import Counter
from itertools import combinations

from game.who_is_who.bots.gangster import backing
from game.who_is_who.bots.hands import true_claim, useless_first
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules.actions import DropJob, Move, ShowJob
from game.who_is_who.rules.cards import SKILLS, Card, Cards, Job, in_order, succeeds, without
from game.who_is_who.rules.clues import COPIES
from game.who_is_who.rules.plans import chance, covering, crews, is_buffed, usual_plan
from game.who_is_who.rules.state import Plan
from game.who_is_who.rules.suspicion import suspicion

_STAND_INS: Cards = ("blank", *SKILLS)
_EXPOSED = 0.7
_EXPOSED_AMONG_THREE = 0.55  # Everyone goes on every job, so a good name is worth less.
_LYING_LOW = 15  # Percentage points.
_ADMITS = 80  # Percent.
_RIGS = {"easy": 0, "normal": 75, "hard": 100}  # Percent of the turns that it leads.
_SABOTAGE = {"easy": 70, "normal": 97, "hard": 100}  # Percent of jobs.


def _spoilers(mind: Mind, plan: Plan) -> list[Card]:
    """Cards in hand that fail the job, if the Gangsters play as asked and a fellow Snitch plays nothing of use."""
    honest = tuple(
        ask for seat, ask in zip(plan.crew, plan.asks, strict=True) if ask and seat not in mind.mine.snitches
    )
    return [card for card in useless_first(mind.mine.hand) if not succeeds(plan.odds, (*honest, card))]


def plan_for(mind: Mind, job: Job, crew: tuple[int, ...]) -> Plan:
    """The usual Asks. Among three, where it cannot pick its crew, it may look for Asks that rest on its own card."""
    usual = usual_plan(mind.board, job, crew, mind.watcher)
    if len(mind.board.seats) > 3 or not mind.board.talk or mind.chance("rig").below(100) >= _RIGS[mind.strength]:
        return usual
    return next((plan for plan in (usual, *covering(mind.board, job, crew)) if _spoilers(mind, plan)), usual)


def best_plan(mind: Mind, job: Job) -> tuple[tuple[bool, bool, float], Plan]:
    """The Snitch's best plan.

    Plans rank by whether they can be failed unnoticed, whether they surely can, and how good they look.
    """
    board, easy = mind.board, mind.strength == "easy"
    # A hopeless job gives its leader away, which no longer matters once it is exposed or about to win.
    exposed = suspicion(mind.watcher, mind.seat) > (_EXPOSED if len(board.seats) > 3 else _EXPOSED_AMONG_THREE)
    brazen = easy or board.failures == board.fuse - 1 or exposed
    ranked = []
    for crew in mind.chance("crews", job.key).shuffled(crews(len(board.seats), len(job.needs))):
        plan = plan_for(mind, job, crew)
        sure = bool(_spoilers(mind, plan)) if mind.seat in crew else not plan.covers
        can_fail = sure if mind.seat in crew else not plan.works_without(mind.mine.snitches)
        plausible = brazen or plan.covers or board.forced or not board.talk
        ranked.append(
            ((can_fail and plausible, sure, 0 if easy else chance(plan, mind.weights) + backing(mind, crew)), plan)
        )
    return max(ranked, key=lambda pair: pair[0])


def lead(mind: Mind) -> Move:
    """Hard parts first with a job that buffs make easy, and keeps the harder one to fail later."""

    def easy(job: Job) -> bool:
        return mind.strength == "hard" and is_buffed(mind.board, job)

    worth = {job: best_plan(mind, job)[0] for job in mind.mine.jobs}
    best = max(worth, key=lambda job: (*worth[job][:2], easy(job), worth[job][2], job.key))
    if worth[best][0] or mind.board.forced:
        return ShowJob(best.key)
    return DropJob(min(worth, key=lambda job: (not easy(job), worth[job], job.key)).key)


def card_to_play(mind: Mind, plan: Plan) -> Card:
    hand, asked = mind.mine.hand, plan.ask_of(mind.seat)
    spoilers = _spoilers(mind, plan)
    if spoilers and (mind.last_job or mind.chance("sabotage").below(100) < _sabotage(mind)):
        return spoilers[0]
    if asked in hand and (spoilers or "wanted" not in hand):
        return asked
    return useless_first(hand)[0]


def _sabotage(mind: Mind) -> int:
    """A Snitch with no taste for bluffing lies low for a job after it has been accused, if it could be left out."""
    accused = len(mind.board.seats) > 3 and any(
        said.other == mind.seat and said.against and said.fact for said in mind.said
    )
    return _SABOTAGE[mind.strength] - round(_LYING_LOW * accused * (1 - mind.character.bluff))


def claim(mind: Mind) -> Cards:
    """With fewer skills than most, it may claim one more that could be true, so as to be asked onto jobs."""
    hand = mind.mine.hand
    skills = true_claim(hand)
    dice, spent = mind.chance("claim"), mind.board.action_discards
    claimed = Counter(card for seat, claim in enumerate(mind.board.claims) if seat != mind.seat for card in claim)
    looks_poor = len(skills) + 0.5 < claimed.total() / (len(mind.board.seats) - 1)
    if mind.strength == "easy" or not looks_poor or dice.below(100) >= 10 + 60 * mind.character.bluff:
        return skills
    possible = [skill for skill in SKILLS if claimed[skill] + (*spent, *skills).count(skill) < COPIES]
    return in_order((*skills, dice.pick(possible))) if possible else skills


def report(mind: Mind) -> Cards | None:
    run, pile = mind.record.runs[-1], mind.mine.pile
    plan, snitches = run.plan, mind.mine.snitches
    if plan.leader != mind.seat and plan.leader in snitches:
        return run.reports[plan.leader]
    if mind.strength == "easy" or run.success or not plan.covers:
        return pile
    gangsters = mind.chance("frame").shuffled(seat for seat in plan.crew if seat not in snitches and plan.ask_of(seat))
    if mind.strength == "hard":
        gangsters.sort(key=lambda seat: -suspicion(mind.watcher, seat))
    # Frame as few as will explain the failure, with cards that were really in the pile if those will do.
    strays = [*without(pile or (), filter(None, plan.asks)), *_STAND_INS[:1] * len(plan.crew)]
    told = {seat: plan.ask_of(seat) or strays.pop(0) for seat in plan.crew}
    for framed in (*combinations(gangsters, 1), *combinations(gangsters, 2)):
        for instead in (strays[0], *_STAND_INS):
            story = in_order(instead if seat in framed else told[seat] for seat in plan.crew)
            if not succeeds(plan.odds, story) and story.count("wanted") < 2:
                return story
    return pile


def admits(mind: Mind) -> bool:
    """Playing Wanted is an excuse that a Gangster might have too, so a Snitch sometimes owns up to it."""
    return mind.record.runs[-1].played.get(mind.seat) == "wanted" and mind.chance("admit").below(100) < _ADMITS
