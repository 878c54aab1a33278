"""Awkward Guests' cases and bots."""

import json
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, combinations, starmap
from statistics import mean, median
from typing import NamedTuple

from game.awkward_guests.rules.awkward_guests import AwkwardGuests, options_for
from game.awkward_guests.rules.case import EDITIONS, LEVELS, Case
from game.awkward_guests.rules.cases.export import as_json
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.deduction import reasoner, solver
from game.awkward_guests.rules.deduction.why import proof, unfolded
from game.engine.match import Match, deal_match
from game.engine.rng import Stream
from tools.studies import brute_force, tells
from tools.studies.matches import over_seeds, seated, timed
from tools.targets import Figure

STRENGTHS = ("easy", "normal", "hard")
_RACED = 4  # Bots race one case in this many.
_SOLO_PURSE = 1000  # So that a game which overspends can still be measured.


class Study(NamedTuple):
    case: Case
    seconds: float
    agreed: bool
    explained: bool
    tricks: list[float]
    looks: list[tells.Look]
    chains: list[int]  # The cards in each step that settles who plotted.
    spent: int
    rounds: int
    winners: list[str]


def explained(case: Case) -> bool:
    """Whether the plain reasoner reaches the answer, and the cards that "Why?" cites do too."""
    mystery, answer = case.code.mystery, [case.truth.answer]
    cited = {card for line in unfolded(proof(case.cards, mystery, *answer).folded) for card in line.cards}
    return reasoner.answers(reasoner.reason(case.cards, mystery)) == answer == solver.answers(cited, mystery)


def chains(case: Case) -> list[int]:
    sheet = reasoner.reason(case.cards, case.code.mystery)
    steps = dict.fromkeys(sheet.struck_by[fact] for fact in sheet.gone("plot"))
    return [len({card for one in (step, *step.inner) for card in one.cards}) for step in steps]


def agrees(case: Case, numbers: Sequence[int]) -> bool:
    """Whether the brute-force checker and the solver give the same answers for these cards."""
    printed = json.loads(json.dumps(as_json(case)))
    slow = brute_force.answers(printed, [printed["cards"][number] for number in numbers])
    fast = solver.answers([case.cards[number] for number in numbers], case.code.mystery)
    return slow == set(fast) and (len(numbers) < len(case.cards) or fast == [case.truth.answer])


def _deal(case: Case, players: int) -> Match:
    return deal_match(AwkwardGuests((case,)), players, case.seed, options_for(case.code))


def _played(match: Match, strengths: Sequence[str]) -> Match:
    timed(match, seated(match, strengths))
    return match


def study(edition: int, level: int, seed: int) -> Study:
    began = time.process_time()
    case = make_case(level, seed, edition)
    seconds, chance = time.process_time() - began, Stream(seed, "study")
    part = chance.shuffled(range(len(case.cards)))[: 10 + chance.below(55)]
    agreed = agrees(case, range(len(case.cards))) and (seed % 4 > 0 or agrees(case, part))
    solo = _deal(case, 1)
    solo.state.board.points = _SOLO_PURSE
    spent = _SOLO_PURSE - _played(solo, ["normal"]).state.board.points
    rounds, winners = 0, list[str]()
    if seed % _RACED == 0:
        rounds, mixed = _played(_deal(case, 4), ["normal"] * 4).state.board.round, chance.shuffled(STRENGTHS)
        winners = [mixed[seat] for seat in _played(_deal(case, 3), mixed).state.board.winners]
    looks = list(tells.looks(case))
    return Study(
        case, seconds, agreed, explained(case), tells.tricks(case), looks, chains(case), spent, rounds, winners
    )


def _of_any_edition(name: str, studies: Sequence[Study]) -> Iterator[Figure]:
    level, second = LEVELS[studies[0].case.level], studies[0].case.edition > 1
    yield Figure(f"{name}: one answer, and the checker agrees, %", 100 * mean(one.agreed for one in studies), 100)
    yield Figure(f"{name}: the reasoner and Why? reach it, %", 100 * mean(one.explained for one in studies), 100)
    seconds = [one.seconds for one in studies]
    yield Figure(f"{name}: mean seconds to make", mean(seconds), most=4 if level is LEVELS[7] and not second else 1.5)
    yield Figure(f"{name}: most seconds to make", max(seconds), most=6 if second else math.inf)
    best = max(map(mean, zip(*(one.tricks for one in studies), strict=True)))
    yield Figure(
        f"{name}: the best of {tells.TRICKS} tricks finds the murderer, %", 100 * best, most=35 if second else 40
    )
    yield Figure(f"{name}: a free look does, %", 100 * tells.best_reading([one.looks for one in studies]), most=35)
    short = mean(cards <= 4 for one in studies for cards in one.chains)
    yield Figure(f"{name}: steps on the plot with at most four cards, %", 100 * short, 75)
    spent = [one.spent for one in studies]
    yield Figure(f"{name}: median solo points spent", median(spent), level.par[0] - 5, level.par[-1] + 5)
    yield Figure(f"{name}: solved within the points, %", 100 * mean(one <= level.points for one in spent), 80)
    yield Figure(f"{name}: median rounds with four Detectives", median(one.rounds for one in studies[::_RACED]), 3, 6)


def _of_stories(name: str, cases: Sequence[Case]) -> Iterator[Figure]:
    def owns_up(case: Case) -> bool:
        claim = next(card for card in case.cards if (card.kind, card.speaker) == ("at", case.truth.plotters[0]))
        return case.truth.bears_out(claim)

    yield Figure(f"{name}: the murderer's room claim is true, %", 100 * mean(map(owns_up, cases)), 15, 50)
    clashing = mean(any(starmap(solver.clash, combinations(case.cards, 2))) for case in cases)
    yield Figure(f"{name}: cases with two cards that clash, %", 100 * clashing)
    yield Figure(f"{name}: most of a tenth case's cards that repeat, %", 100 * max(tells.repeats(cases)), most=25)
    alike = [[case for case in cases if case.code.setting is setting] for setting in EDITIONS[2]]
    yield Figure(
        f"{name}: their mean if all ten share a setting, %", 100 * mean(chain(*map(tells.repeats, alike))), most=25
    )
    yield Figure(f"{name}: the commonest pattern, %", 100 * max(map(tells.commonest_pattern, [cases, *alike])), most=5)


def figures(edition: int, runs: int) -> Iterator[Figure]:
    wins, games = Counter[str](), 0
    for level in LEVELS:
        studies = over_seeds(partial(study, edition, level), runs)
        yield from _of_any_edition(f"Level {level}", studies)
        yield from _of_stories(f"Level {level}", [one.case for one in studies]) if edition > 1 else ()
        wins.update(winner for one in studies for winner in one.winners)
        games += len(studies[::_RACED])
    for weaker, strength in zip(("", *STRENGTHS), STRENGTHS, strict=False):
        floor = 100 * (wins[weaker] + 1) / games
        yield Figure(f"{strength.title()} wins at a table of all three, %", 100 * wins[strength] / games, floor)
