"""The rules alone: random playouts beside RLCard's, and an action on a deep level beside a shallow one."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median

import game
from tools.playing.begloomed import crawl_until
from tools.targets import Figure
from tools.timings.stopwatch import seconds_for

TURNS, STINT = 6, 0.7  # The two take turns, for this many seconds each.
RIVALS = {"dossier": (8, "uno"), "who-is-who": (5, "uno"), "begloomed": (1, "gin-rummy")}


def _ours(name: str, players: int) -> Iterator[None]:
    """Each step makes the mover's view too, as RLCard's does."""
    chance = random.Random(1)
    for seed in count():
        match = game.new_match(name, players, seed)
        while match.outcome is None and match.actions < 1000:
            match.view(match.to_act)
            match.apply(chance.choice(match.legal_actions()))
            yield


def _theirs(name: str) -> Iterator[None]:
    import rlcard

    table, chance = rlcard.make(name, {"seed": 1}), random.Random(1)
    while True:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(chance.choice(list(state["legal_actions"])))
            yield


def _steps_a_second(steps: Iterator[None]) -> float:
    deadline = time.perf_counter() + STINT
    return next(number for number, _ in enumerate(steps) if time.perf_counter() > deadline) / STINT


def playout_figures() -> Iterator[Figure]:
    for name, (players, rival) in RIVALS.items():
        sides = _ours(name, players), _theirs(rival)
        ours, theirs = map(median, zip(*([_steps_a_second(side) for side in sides] for _ in range(TURNS)), strict=True))
        yield Figure(
            f"Random playouts of {name} ({ours:,.0f} steps a second), over RLCard’s {rival}", ours / theirs, least=1
        )


def _level(number: int) -> Callable[[], float]:
    """One run, played and saved from level 1. Gives a function that times its next action."""
    host, bot = crawl_until(1, lambda run: run.level.number == number, corruption="off"), game.new_bot("begloomed")
    return lambda: seconds_for(partial(host.play, bot.choose(host.match.view(0), host.match.legal_actions()), 0))


def depth_figures() -> Iterator[Figure]:
    levels = _level(10), _level(100)
    shallow, deep = map(median, zip(*([level() for level in levels] for _ in range(150)), strict=True))
    yield Figure(f"An action and its save on level 100 ({1000 * deep:.2f} ms), over level 10", deep / shallow, most=1.5)
