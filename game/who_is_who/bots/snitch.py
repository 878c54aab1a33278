"""A Snitch looks for the plan that seems best and will fail, and then blames someone else."""

from itertools import combinations

from game.who_is_who.bots.gangster import blamed
from game.who_is_who.bots.hands import true_claim, useless_first
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules.actions import DropJob, Hush, Judge, Move, Protest, ShowJob
from game.who_is_who.rules.cards import SKILLS, Card, Cards, Job, in_order, succeeds
from game.who_is_who.rules.plans import chance, crews, usual_plan
from game.who_is_who.rules.state import FAILURES, Plan
from game.who_is_who.rules.suspicion import suspicion

_STAND_INS: Cards = ("blank", *SKILLS)
_EXPOSED = 0.7
_SABOTAGE = {"easy": 70, "normal": 90, "hard": 100}  # Percent of jobs.


def _spoilers(mind: Mind, plan: Plan) -> list[Card]:
    """Cards in hand that fail the job, if the Gangsters play as asked and a fellow Snitch plays nothing of use."""
    honest = tuple(
        ask for seat, ask in zip(plan.crew, plan.asks, strict=True) if ask and seat not in mind.mine.snitches
    )
    return [card for card in useless_first(mind.mine.hand) if not succeeds(plan.odds, (*honest, card))]


def best_plan(mind: Mind, job: Job) -> tuple[tuple[bool, bool, float], Plan]:
    """The Snitch's best plan.

    Plans rank by whether they can be failed unnoticed, whether they surely can, and how good they look.
    """
    board, easy = mind.board, mind.strength == "easy"
    # A hopeless job gives its leader away, which no longer matters once it is exposed or about to win.
    brazen = easy or board.failures == FAILURES - 1 or suspicion(mind.watcher, mind.seat) > _EXPOSED
    ranked = []
    for crew in mind.chance("crews", job.key).shuffled(crews(len(board.seats), len(job.needs))):
        plan = usual_plan(board, job, crew, mind.watcher)
        sure = bool(_spoilers(mind, plan)) if mind.seat in crew else not plan.covers
        can_fail = sure if mind.seat in crew else not plan.works_without(mind.mine.snitches)
        plausible = brazen or plan.covers or board.forced or not board.talk
        ranked.append(((can_fail and plausible, sure, 0 if easy else chance(plan, mind.watcher)), plan))
    return max(ranked, key=lambda pair: pair[0])


def lead(mind: Mind) -> Move:
    ranked = sorted((best_plan(mind, job)[0], job.key) for job in mind.mine.jobs)
    return ShowJob(ranked[-1][1]) if ranked[-1][0][0] or mind.board.forced else DropJob(ranked[0][1])


def card_to_play(mind: Mind, plan: Plan) -> Card:
    hand, asked = mind.mine.hand, plan.ask_of(mind.seat)
    spoilers = _spoilers(mind, plan)
    if spoilers and (mind.last_job or mind.chance("sabotage").below(100) < _SABOTAGE[mind.strength]):
        return spoilers[0]
    if asked in hand and (spoilers or "wanted" not in hand):
        return asked
    return useless_first(hand)[0]


def claim(mind: Mind) -> Cards:
    """The Snitch's Claim. It claims one Blank or Wanted as a skill, so as to be asked onto jobs."""
    hand = mind.mine.hand
    skills = true_claim(hand)
    if mind.strength == "easy" or len(skills) == len(hand):
        return skills
    return in_order((*skills, mind.chance("claim").pick(SKILLS)))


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
    # Frame as few as will explain the failure. Where Carl would have used a Blank, show a useless skill.
    for framed in (*combinations(gangsters, 1), *combinations(gangsters, 2)):
        for instead in _STAND_INS:
            story = in_order(instead if seat in framed else plan.ask_of(seat) or "blank" for seat in plan.crew)
            if not succeeds(plan.odds, story):
                return story
    return pile


def remark(mind: Mind) -> Move:
    """What the Snitch says.

    It protests only when blamed, as a Gangster does, since protesting every time would give it away.
    """
    if blamed(mind):
        return Protest(True)
    verdicts = mind.record.verdicts
    for seat in mind.board.seats if mind.seat not in mind.board.judged else ():
        if verdicts.get((seat, mind.seat)) and not verdicts.get((mind.seat, seat)):
            return Judge(seat, True)
    return Hush()
