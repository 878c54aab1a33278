"""A Gangster tells the truth and looks for the plan least likely to be spoilt."""

from math import fsum

from msgspec.structs import replace

from game.who_is_who.bots.hands import useless_first
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules.actions import DropJob, Hush, Judge, Move, Protest, ShowJob
from game.who_is_who.rules.cards import Card, Job
from game.who_is_who.rules.plans import chance, covering, crews, is_buffed, usual_plan
from game.who_is_who.rules.state import SUCCESSES, Phase, Plan
from game.who_is_who.rules.suspicion import is_blamed, suspicion

_GOOD_ENOUGH = {"easy": 0.1, "normal": 0.3, "hard": 0.3}
_BACKING = 0.04
_DOUBT = 1.5
_NOISE = {"easy": 1, "normal": 350, "hard": 1}  # In its judgement of a plan, in thousandths.


def best_plan(mind: Mind, job: Job) -> tuple[float, Plan]:
    board, noise = mind.board, mind.chance("noise", job.key)
    everyone = crews(len(board.seats), len(job.needs))
    scored = [
        (chance(plan, mind.weights) + backing(mind, crew) + noise.below(_NOISE[mind.strength]) / 1000, plan)
        for crew in (noise.shuffled(everyone) if board.talk else ())
        for plan in covering(board, job, crew)
    ]
    if scored:
        return max(scored, key=lambda pair: pair[0])
    trusted = min(everyone, key=lambda crew: (-len(crew), max(suspicion(mind.weights, seat) for seat in crew)))
    return 0 if board.talk else 1, usual_plan(board, job, trusted, mind.weights)


def backing(mind: Mind, crew: tuple[int, ...]) -> float:
    """What the debate adds to a crew: a little for each trusted seat that proposed it, less for each one accused."""
    if mind.board.phase is Phase.LEAD or not mind.board.debate:
        return 0
    proposed = {said.seat: said.crew for said in mind.said if said.crew}
    trust = (1 - suspicion(mind.weights, seat) for seat, wanted in proposed.items() if wanted == crew)
    doubts = (mind.cover.charges.get(seat, 0) * suspicion(mind.weights, seat) for seat in crew)
    return _BACKING * fsum(trust) - _DOUBT * fsum(doubts)


def lead(mind: Mind) -> Move:
    ranked = sorted((best_plan(mind, job)[0], is_buffed(mind.board, job), job.key) for job in mind.mine.jobs)
    good = ranked[-1][0] >= _GOOD_ENOUGH[mind.strength]
    return ShowJob(ranked[-1][2]) if good or mind.board.forced else DropJob(ranked[0][2])


def card_to_play(mind: Mind, plan: Plan) -> Card:
    hand, board = mind.mine.hand, mind.board
    if not board.talk:
        return next((card for card in hand if card in plan.job.needs), useless_first(hand)[0])
    if not plan.covers and (usual := usual_plan(board, plan.job, plan.crew, mind.watcher)).covers:
        plan = usual
    asked = plan.ask_of(mind.seat)
    if asked is None or asked not in hand:
        return useless_first(hand)[0]
    if "wanted" in hand:
        bare = replace(plan, asks=tuple(None if seat == mind.seat else plan.ask_of(seat) for seat in plan.crew))
        adds = chance(plan, mind.weights) - chance(bare, mind.weights)
        # Whoever holds Wanted loses (WW-21). A Gangster throws the last job for that only if its side can afford it.
        spare = board.fuse - 1 - board.failures
        if adds <= 0.1 or (board.successes == SUCCESSES - 1 and spare > (mind.character.loyalty > 0.45)):
            return "wanted"
    return asked


def blamed(mind: Mind) -> bool:
    return mind.seat not in mind.board.protested and is_blamed(mind.record.runs[-1], mind.seat)


def remark(mind: Mind, kept_its_word: bool) -> Move:
    """What is said after a job. A Snitch says it too, from its cover."""
    if blamed(mind) and not (kept_its_word and mind.record.runs[-1].success):
        return Protest(kept_its_word)
    if mind.seat in mind.board.judged or mind.board.debate:
        return Hush()
    others = sorted((-suspicion(mind.weights, seat), seat) for seat in mind.board.seats if seat != mind.seat)
    for doubt, seat in others:
        snitch = -doubt > 0.7
        if (snitch or -doubt < 0.1) and mind.record.verdicts.get((mind.seat, seat)) is not snitch:
            return Judge(seat, snitch)
    return Hush()
