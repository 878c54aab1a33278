"""From a code to a fair case (AG-45, AG-50, AG-51)."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from operator import itemgetter

from game.awkward_guests.rules import asking
from game.awkward_guests.rules.cards import DECK, Card
from game.awkward_guests.rules.case import CASE_SEEDS, LEVELS, Case, Level, code_of
from game.awkward_guests.rules.cases.draft import Draft
from game.awkward_guests.rules.cases.truth import draw_truth
from game.awkward_guests.rules.deduction import reasoner, solver
from game.engine.errors import BadSetup
from game.engine.rng import Stream

_TRIALS, _TRIAL_CARDS = 50, 56
_PAR_RUNS = 11


@lru_cache(maxsize=32)
def make_case(level: int, seed: int) -> Case:
    if level not in LEVELS:
        raise BadSetup(f"a level is a whole number from 1 to {len(LEVELS)}, not {level}")
    if seed not in range(CASE_SEEDS):
        raise BadSetup(f"a case’s seed is a whole number from 0 to {CASE_SEEDS - 1}, not {seed}")
    return next(case for number in count() if (case := attempt(level, seed, number)))


def attempt(level_number: int, seed: int, number: int) -> Case | None:
    """One try at making a case, or None if it is unfair. A code's case is its first attempt that passes."""
    level, chance = LEVELS[level_number], Stream(seed, code_of(level_number, seed), number)
    truth = draw_truth(level, chance)
    draft = Draft(level, truth, chance)
    if not (draft.fill() and draft.is_sound()):
        return None
    draft.repair()
    if not _holds_up(draft, level, chance):
        return None
    runs: list[tuple[int, list[Card]]] = []
    for _ in range(_PAR_RUNS):
        order = chance.shuffled(draft.cards)
        runs.append((points_to_solve(order, level, chance), order))
        low, high = (sum(spent < level.par[0] for spent, _ in runs), sum(spent > level.par[-1] for spent, _ in runs))
        if max(low, high) > _PAR_RUNS // 2:  # The median is out of the band, whatever the other runs give.
            return None
    if len(reasoner.answers(reasoner.reason(draft.cards, level.has_accomplice))) > 1:
        return None
    par, order = sorted(runs, key=itemgetter(0))[_PAR_RUNS // 2]
    return Case(level_number, seed, par, truth, tuple(order))


def _holds_up(draft: Draft, level: Level, chance: Stream) -> bool:
    if any(draft.answers(slot for slot in range(DECK) if slot != lost) > 1 for lost in range(DECK)):
        return False
    solved = sum(draft.answers(sorted(chance.shuffled(range(DECK))[:_TRIAL_CARDS])) == 1 for _ in range(_TRIALS))
    return 100 * solved >= level.hold * _TRIALS


def points_to_solve(deck: Sequence[Card], level: Level, chance: Stream) -> int:
    """One solo game by the solver, asking sensibly and always buying the most cards."""
    unread, read, asked, spent = dict(enumerate(deck)), list[Card](), Counter[str](), 0
    while solver.count_answers(read, level.has_accomplice) > 1:
        ranked = asking.sensible(solver.still_open(read, level.has_accomplice, rooms=False), read, asked, chance)
        subjects = sorted(ranked, key=asking.exhausted(unread.values()).__contains__)[:2]
        asked.update(subjects)
        bought = [unread.pop(number) for number in max(asking.lots(unread, subjects), key=len)]
        read += bought
        spent += asking.price(bought)
    return spent
