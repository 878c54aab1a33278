"""Bots' Descents: who wins, with what, and how the time is spent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

import game
from game.begloomed.bots.crawler import Crawler
from game.begloomed.box import descent_cards
from game.begloomed.rules import legal
from game.begloomed.rules.actions import Aim, EndTurn, Jump, Move, Step
from game.begloomed.rules.descent.gains import receive
from game.begloomed.rules.descent_state import Gain
from game.begloomed.rules.events import EnemiesActed
from game.begloomed.rules.forecast import after, if_round_ends, shots
from game.begloomed.rules.grid import distance
from game.begloomed.rules.modes import DESCENT_HEROES, HEROES
from game.begloomed.rules.state import Phase, Run, Table
from game.engine.contract import Bot, View
from game.engine.seating import bot_seed
from tools.studies.matches import over_seeds
from tools.targets import Figure

NAIVE = "naive"
MOST_ACTIONS = 20_000


class Result(NamedTuple):
    hero: str
    finished: bool
    won: bool
    sector: int
    build: frozenset[str]  # Its last weapons, mods and perks.
    counts: Counter[str]


class _Naive:
    """Shoots the nearest enemy, and steps to the lowest number. Between fights it chooses as Normal does."""

    def __init__(self, seed: int) -> None:
        self._normal = Crawler("normal", seed)

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        room = view.table.run.room
        if view.table.run.phase is not Phase.ROOM or room.quiet or room.asking or room.aimed:
            return self._normal.choose(view, actions)

        def apart(number: int) -> int:
            return min(distance(room.hero.at, enemy.at) for enemy in room.enemies if enemy.number == number)

        def price(step: Step) -> tuple[int, int]:
            nearest = min((room.grid.walks(enemy.at).get(step.to, 0) for enemy in room.enemies), default=0)
            return if_round_ends(after(room, step).room).harm_to(room.turn), nearest

        safe = [shot for shot in shots(room) if apart(shot.targets[0]) >= shot.weapon.card.nearest]
        shot = min(safe, key=lambda one: (apart(one.targets[0]), -one.weapon.card.damage), default=None)
        step = min(legal.steps(room), key=price, default=None)
        if shot and not (
            "attack" in room.hero.spent and step and price(step)[0] < if_round_ends(room).harm_to(room.turn)
        ):
            return shot.actions[0]
        return step or EndTurn()


def run(strength: str, danger: int, seed: int, perk: str = "", party: int = 1) -> Result:
    """The heroes take turns by seed.

    A `perk` is given before the first room, and a mod goes on the hero's weapon. It is given without its build,
    which would steer every later offer, so that it is measured alone.
    """
    hero = HEROES[seed % len(HEROES)]
    match = game.new_match("begloomed", party, seed, {"mode": "descent", "danger": str(danger), "hero": hero})
    for card in (card for card in descent_cards().perks if card.key == perk):
        receive(match.state.run, Gain(perk=replace(card, build=""), onto=match.state.run.room.gear.weapons[0].card))
    bot: Bot = _Naive(bot_seed(seed, 0)) if strength == NAIVE else Crawler(strength, bot_seed(seed, 0))
    counts = Counter[str]()
    while (seat := match.to_act) is not None and match.actions < MOST_ACTIONS:
        before, action = match.state.run, bot.choose(match.view(seat), match.legal_actions())
        counts["rounds"] += sum(isinstance(event, EnemiesActed) for event in match.apply(action))
        counts.update(_kinds(before, action))
    end = match.state.run
    gear = end.room.gear
    cards = (*gear.perks, *(card for weapon in gear.weapons for card in (weapon.card, *weapon.mods)))
    counts.update(cards=sum(map(len, end.descent.route)), fights=end.tally.rooms)
    won = bool(match.outcome and match.outcome.winners)
    return Result(hero, bool(match.outcome), won, end.level.number, frozenset(card.key for card in cards), counts)


def _kinds(before: Run, action: Move) -> Iterator[str]:
    room = before.room
    if isinstance(action, Aim | EndTurn):
        return
    yield "actions"
    if before.phase is not Phase.ROOM:
        yield "choices"
    elif room.quiet:
        yield from ["quiet steps"] * isinstance(action, Step | Jump)
    elif len(room.enemies) == 1 and room.enemies[0].card.ordinary:
        yield "lone"


@cache
def results(strength: str, danger: int, runs: int, party: int = 1) -> list[Result]:
    return over_seeds(partial(run, strength, danger, party=party), runs)


def _wins(played: Sequence[Result]) -> float:
    return 100 * mean(result.won for result in played)


def _minutes(counts: Counter[str]) -> float:
    """An estimate of a person's pace. No person has been timed."""
    return (5 * counts["actions"] + 10 * counts["choices"] + counts["rounds"] + 15 * counts["fights"]) / 60


def difficulty(runs: int) -> Iterator[Figure]:
    hard = results("hard", 0, runs)
    yield Figure("Danger 0: Hard's wins, %", _wins(hard), 55, 85)
    yield Figure("Danger 0: Normal's wins, %", _wins(results("normal", 0, runs)), 15, 45)
    yield Figure(
        "Danger 0: shooting the nearest and stepping to the lowest, %", _wins(results(NAIVE, 0, runs)), most=10
    )
    yield Figure("Danger 10: Hard's wins, %", _wins(results("hard", 10, runs)), 3, 25)
    yield Figure("Random's runs that end, %", 100 * mean(one.finished for one in results("random", 0, runs)), least=100)
    won, counts = [one for one in hard if one.won], sum((one.counts for one in hard), Counter[str]())
    shared = mean(2 * len(a.build & b.build) / (len(a.build) + len(b.build)) for a, b in combinations(won, 2))
    yield Figure("Weapons and perks that two winning runs share, %", 100 * shared, most=33.3)
    yield Figure("Hard's actions that are quiet steps, %", 100 * counts["quiet steps"] / counts["actions"], most=10)
    yield Figure("Those against a lone ordinary monster, %", 100 * counts["lone"] / counts["actions"], most=10)
    yield Figure("Map cards in a winning run", mean(one.counts["cards"] for one in won))
    yield Figure("Fights in it", mean(one.counts["fights"] for one in won))
    yield Figure("Minutes for it", mean(_minutes(one.counts) for one in won), 40, 60)


def heroes(runs: int) -> Iterator[Figure]:
    played = results("hard", 0, runs * len(HEROES))
    for hero in HEROES:
        lead = _wins([one for one in played if one.hero == hero]) - _wins(played)
        yield Figure(f"{hero.title()}: Hard's wins above the mean of {_wins(played):.0f}%, points", lead, -20, 20)
    taken = Counter(key for one in played if one.won for key in one.build)
    rarest = min((card for card in descent_cards().perks if card.kind != "curse"), key=lambda card: taken[card.key])
    yield Figure(f"Winning runs with the rarest perk, {rarest.name}", taken[rarest.key], least=1)


def parties(runs: int) -> Iterator[Figure]:
    """Held to the solo targets, so that company does not make a run a formality."""
    for party in range(2, DESCENT_HEROES + 1):
        for strength, least, most in (("normal", 15, 45), (NAIVE, 0, 10)):
            played = results(strength, 0, runs, party)
            yield Figure(f"{party} heroes: wins by {strength}, %", _wins(played), least, most)


def perks(runs: int) -> Iterator[Figure]:
    """By Normal, which wins seldom enough for any gain to show."""
    without = _wins(results("normal", 0, runs))
    for card in (card for card in descent_cards().perks if card.kind != "curse"):
        gain = _wins(over_seeds(partial(run, "normal", 0, perk=card.key), runs)) - without
        yield Figure(f"{card.name} from the start: Normal's wins above {without:.0f}%, points", gain, most=25)
