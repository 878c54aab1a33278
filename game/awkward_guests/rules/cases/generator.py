"""From a code to a fair case (AG-45, AG-50, AG-51)."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.awkward_guests.rules import asking
from game.awkward_guests.rules.cards import DECK, Card
from game.awkward_guests.rules.case import CASE_SEEDS, EDITIONS, LEVELS, Case, Code, Level, statements_of
from game.awkward_guests.rules.cases.draft import Draft
from game.awkward_guests.rules.cases.editions import edition_of
from game.awkward_guests.rules.cases.truth import draw_truth
from game.awkward_guests.rules.deduction import reasoner, solver
from game.awkward_guests.rules.setting import Mystery
from game.engine.errors import BadSetup
from game.engine.rng import Stream

_TRIALS, _TRIAL_CARDS = 50, 56
_WORDINGS = 240  # A multiple of the length of every list of lines.


class Progress(NamedTuple):
    """How far the making of a case has got."""

    attempts: int = 0
    missed_par: int = 0


@lru_cache(maxsize=32)
def make_case(level: int, seed: int, edition: int = 1) -> Case:
    if edition not in EDITIONS:
        raise BadSetup(f"an edition is 1 or 2, not {edition}")
    if level not in LEVELS:
        raise BadSetup(f"a level is a whole number from 1 to {len(LEVELS)}, not {level}")
    if seed not in range(CASE_SEEDS):
        raise BadSetup(f"a case’s seed is a whole number from 0 to {CASE_SEEDS - 1}, not {seed}")
    made: Case | Progress = Progress()
    while isinstance(made, Progress):
        made = attempt(Code(edition, level, seed), made)
    return made


def attempt(code: Code, so_far: Progress) -> Case | Progress:
    """One try at making a case. A code's case is its first attempt that passes."""
    edition, mystery, chance = edition_of(code), code.mystery, Stream(code.seed, str(code), so_far.attempts)
    failed = so_far._replace(attempts=so_far.attempts + 1)
    truth = draw_truth(mystery, edition.loners, chance)
    draft = Draft(mystery, edition, truth, chance)
    if not draft.fill() or edition.stands_out(truth.plotters[0], draft.cards):
        return failed
    if edition.mends:
        draft.mend()
    if not draft.is_sound():
        return failed
    draft.repair()
    if edition.mends:
        draft.mend()
    if not _holds_up(draft, edition.level, chance):
        return failed
    band = edition.par_band(so_far.missed_par)
    if not (median := _median_game(draft.cards, mystery, edition.par_runs, band, chance)):
        return failed._replace(missed_par=so_far.missed_par + 1)
    if len(reasoner.answers(reasoner.reason(draft.cards, mystery))) > 1:
        return failed
    par, order = median
    wordings = _wordings(order, code) if code.edition > 1 else ()
    return Case(code.level, code.seed, par, truth, statements_of(order), code.edition, wordings)


def _holds_up(draft: Draft, level: Level, chance: Stream) -> bool:
    if any(draft.weak_spots()):
        return False
    solved = sum(draft.answers(sorted(chance.shuffled(range(DECK))[:_TRIAL_CARDS])) == 1 for _ in range(_TRIALS))
    return 100 * solved >= level.hold * _TRIALS


def _median_game(
    cards: Sequence[Card], mystery: Mystery, games: int, band: range, chance: Stream
) -> tuple[int, list[Card]] | None:
    """Its cost and its shuffle, unless that cost is out of the band."""
    runs: list[tuple[int, list[Card]]] = []
    for _ in range(games):
        order = chance.shuffled(cards)
        runs.append((points_to_solve(order, mystery, chance), order))
        low, high = (sum(spent < band[0] for spent, _ in runs), sum(spent > band[-1] for spent, _ in runs))
        if max(low, high) > games // 2:  # The other runs cannot bring the median back.
            return None
    return sorted(runs, key=itemgetter(0))[games // 2]


def points_to_solve(deck: Sequence[Card], mystery: Mystery, chance: Stream) -> int:
    """One solo game by the solver, asking sensibly and always buying the most cards."""
    setting, unread, read, asked, spent = mystery.setting, dict(enumerate(deck)), list[Card](), Counter[str](), 0
    while solver.count_answers(read, mystery) > 1:
        ranked = asking.sensible(setting, solver.still_open(read, mystery, rooms=False), read, asked, chance)
        subjects = sorted(ranked, key=asking.exhausted(setting, unread.values()).__contains__)[:2]
        asked.update(subjects)
        bought = [unread.pop(number) for number in max(asking.lots(unread, subjects), key=len)]
        read += bought
        spent += asking.price(bought)
    return spent


def _wordings(cards: Sequence[Card], code: Code) -> tuple[int, ...]:
    """A speaker goes through their lines for a kind of card in turn, from a random one. The truth plays no part."""
    said, wordings = Counter[tuple[str, str]](), []
    for card in cards:
        first = Stream(code.seed, str(code), card.speaker, card.kind).below(_WORDINGS)
        wordings.append(first + said[card.speaker, card.kind])
        said[card.speaker, card.kind] += 1
    return tuple(wordings)
