"""Awkward Guests' cases and bots."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.awkward_guests.rules.cards import WHEREABOUTS, Card
from game.awkward_guests.rules.case import LEVELS, Case
from game.awkward_guests.rules.cases.export import as_json
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.deduction import reasoner, solver
from game.awkward_guests.rules.manor import GUESTS
from game.engine.match import Match, deal_match
from game.engine.rng import Stream
from tools.studies import brute_force
from tools.studies.matches import over_seeds, seated, timed
from tools.targets import Figure

STRENGTHS = ("easy", "normal", "hard")
_SOLO_PURSE = 1000  # So that a game which overspends can still be measured.

# Ways of counting something for a guest (AG-59). Picking the most of each, or the least, makes 32 tricks.
_COUNTS: list[Callable[[Card, str], int]] = [
    lambda card, guest: guest in card.subjects,
    lambda card, guest: card.value * (guest in card.subjects),
    lambda card, guest: guest in card.args,
    lambda card, guest: guest in card.args and card.reliable,
    lambda card, guest: guest in card.args and card.speaker not in (guest, "police", "staff"),
    lambda card, guest: card.value * (card.speaker == guest),
    lambda card, guest: len(card.subjects) * (card.speaker == guest),
    lambda card, guest: card.kind in WHEREABOUTS and guest in card.args,
    lambda card, guest: card.kind == "together" and guest in card.args,
    lambda card, guest: card.kind == "together" and guest in card.args and card.speaker != guest,
    *(
        partial(lambda kind, card, guest: card.kind == kind and card.speaker == guest, kind)
        for kind in ("alone", "deny", "shut", "in_place")
    ),
    lambda card, guest: card.kind == "theme" and guest in card.subjects,
    lambda card, guest: card.kind == "at" and card.reliable and guest in card.args,
]


class Study(NamedTuple):
    seconds: float
    agreed: bool
    tricks: list[float]  # Each trick's chance of naming the murderer.
    chains: list[int]  # The cards in each step that settles who plotted.
    spent: int
    rounds: int
    winners: list[str]


def tricks(case: Case) -> list[float]:
    chances = []
    for counted in _COUNTS:
        counts = {guest: sum(counted(card, guest) for card in case.cards) for guest in GUESTS}
        for best in (max(counts.values()), min(counts.values())):
            tied = [guest for guest in GUESTS if counts[guest] == best]
            chances.append((case.truth.plotters[0] in tied) / len(tied))
    return chances


def chains(case: Case) -> list[int]:
    sheet = reasoner.reason(case.cards, LEVELS[case.level].has_accomplice)
    steps = dict.fromkeys(sheet.struck_by[fact] for fact in sheet.gone("plot"))
    return [len({card for one in (step, *step.inner) for card in one.cards}) for step in steps]


def agrees(case: Case, numbers: Sequence[int]) -> bool:
    """Whether the brute-force checker and the solver give the same answers for these cards."""
    printed = json.loads(json.dumps(as_json(case)))
    slow = brute_force.answers(printed, [printed["cards"][number] for number in numbers])
    fast = solver.answers([case.cards[number] for number in numbers], LEVELS[case.level].has_accomplice)
    return slow == set(fast) and (len(numbers) < len(case.cards) or fast == [case.truth.answer])


def _deal(case: Case, players: int) -> Match:
    return deal_match(AwkwardGuests((case,)), players, case.seed, {"level": case.level, "case": case.seed})


def _played(match: Match, strengths: Sequence[str]) -> Match:
    timed(match, seated(match, strengths))
    return match


def study(level: int, seed: int) -> Study:
    began = time.process_time()
    case = make_case(level, seed)
    seconds, chance = time.process_time() - began, Stream(seed, "study")
    part = chance.shuffled(range(len(case.cards)))[: 10 + chance.below(55)]
    agreed = agrees(case, range(len(case.cards))) and (seed % 4 > 0 or agrees(case, part))
    solo = _deal(case, 1)
    solo.state.board.points = _SOLO_PURSE
    spent = _SOLO_PURSE - _played(solo, ["normal"]).state.board.points
    rounds = _played(_deal(case, 4), ["normal"] * 4).state.board.round
    mixed = chance.shuffled(STRENGTHS)
    winners = [mixed[seat] for seat in _played(_deal(case, 3), mixed).state.board.winners]
    return Study(seconds, agreed, tricks(case), chains(case), spent, rounds, winners)


def figures(runs: int) -> Iterator[Figure]:
    wins, games = Counter[str](), 0
    for number, level in LEVELS.items():
        studies, name = over_seeds(partial(study, number), runs), f"Level {number}"
        yield Figure(f"{name}: one answer, and the checker agrees, %", 100 * mean(one.agreed for one in studies), 100)
        yield Figure(
            f"{name}: mean seconds to make", mean(one.seconds for one in studies), most=4 if number == 7 else 1.5
        )
        yield Figure(f"{name}: most seconds to make", max(one.seconds for one in studies))
        best = max(map(mean, zip(*(one.tricks for one in studies), strict=True)))
        yield Figure(f"{name}: the best counting trick finds the murderer, %", 100 * best, most=40)
        short = mean(cards <= 4 for one in studies for cards in one.chains)
        yield Figure(f"{name}: steps on the plot with at most four cards, %", 100 * short, 75)
        spent = [one.spent for one in studies]
        yield Figure(f"{name}: median solo points spent", median(spent), level.par[0] - 5, level.par[-1] + 5)
        yield Figure(f"{name}: solved within the points, %", 100 * mean(one <= level.points for one in spent), 80)
        yield Figure(f"{name}: median rounds with four Detectives", median(one.rounds for one in studies), 3, 6)
        wins.update(winner for one in studies for winner in one.winners)
        games += runs
    for weaker, strength in zip(("", *STRENGTHS), STRENGTHS, strict=False):
        floor = 100 * (wins[weaker] + 1) / games
        yield Figure(f"{strength.title()} wins at a table of all three, %", 100 * wins[strength] / games, floor)
