"""Begloomed's maps, bots, weapons and heroes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from statistics import mean, median

from game.begloomed.box import load_box
from game.begloomed.rules.level import DRAWN, hallways_from, lay_out
from game.begloomed.rules.modes import HEROES
from game.engine.rng import Stream
from tools.studies import crawls
from tools.studies.crawls import STILL, Tally
from tools.studies.matches import over_seeds
from tools.targets import Figure

LEVELS = (1, 4, 7, 10)
DEFEATS = {"normal": ((0, 0.5), (0.1, 0.8), (2.5, 5.5), (8, 15)), "hard": ((0, 0.1), (0, 0.1), (0.15, 0.8), (1, 3))}
ONE_LIFE = {"normal": (4, 6), "hard": (7, 9)}


@cache
def tallies(runs: int, strength: str, hero: str = "sysop", first_level: int = 1, levels: int = 10) -> list[Tally]:
    return over_seeds(partial(crawls.run, strength, hero, first_level, levels), runs)


def average(runs: list[Tally], level: int, what: str) -> float:
    return mean(tally.levels[level][what] for tally in runs)


def maps(runs: int) -> Iterator[Figure]:
    deck, shuffles, short, whole = load_box().map, [], 0, 0
    count = 100 * runs
    for seed in range(count):
        chance, tries = Stream(seed, 1, "map"), 1
        while not (cards := lay_out(deck, chance)):
            tries += 1
        shuffles.append(tries)
        short += len(cards) < DRAWN
        whole += len(hallways_from(cards, [0])) == len(cards)
    yield Figure(f"Maps with every room reachable, % of {count}", 100 * whole / count, least=100)
    yield Figure("Maps laid on the first shuffle, %", 100 * shuffles.count(1) / count)
    yield Figure("Most shuffles for a map", max(shuffles))
    yield Figure("Maps with a card left over, %", 100 * short / count)


def random(runs: int) -> Iterator[Figure]:
    played = tallies(runs, "random")
    yield Figure("Random: runs finished, %", 100 * mean(tally.finished for tally in played), least=100)
    for level in LEVELS:
        yield Figure(f"Random: defeats on level {level}", average(played, level, "defeats"))


def defeats(strength: str, runs: int) -> Iterator[Figure]:
    played, name = tallies(runs, strength), strength.title()
    yield Figure(f"{name}: runs finished, %", 100 * mean(tally.finished for tally in played), least=100)
    for level, band in zip(LEVELS, DEFEATS[strength], strict=True):
        yield Figure(f"{name}: defeats on level {level}", average(played, level, "defeats"), *band)
    yield Figure(f"{name}: median level of first defeat", median(t.first_defeat for t in played), *ONE_LIFE[strength])


def hard(runs: int) -> Iterator[Figure]:
    yield from defeats("hard", runs)
    played, early = tallies(runs, "hard"), range(1, 8)
    yield Figure("Hard: rooms a level", mean(average(played, level, "rooms") for level in early), 11, 13)
    yield Figure(
        "Hard: most quiet steps, levels 1 to 7", max(average(played, n, "quiet steps") for n in early), most=40
    )
    used = sum((tally.used for tally in played), Counter[str]())
    best = sum((tally.sole_best for tally in played), Counter[str]())
    for card in load_box().weapons:
        yield Figure(f"{card.name}: used, %", 100 * used[card.key] / used.total(), 4, 30)
        yield Figure(f"{card.name}: sole best, %", 100 * best[card.key] / best.total(), least=2)


def moving(runs: int) -> Iterator[Figure]:
    for level in LEVELS:
        floor = 3 * average(tallies(runs, "hard"), level, "defeats")
        yield Figure(
            f"Hard standing still: defeats on level {level}",
            average(tallies(max(1, runs // 4), STILL), level, "defeats"),
            floor,
        )


def heroes(runs: int) -> Iterator[Figure]:
    rates = []
    for hero in HEROES:
        rates.append(average(tallies(max(1, runs // 5), "hard", hero, first_level=10, levels=1), 10, "defeats"))
        yield Figure(f"{hero.title()}: Hard's defeats from a deep start on level 10", rates[-1])
    yield Figure("Worst hero's defeats over the best's", max(rates) / min(rates), most=2.5)
