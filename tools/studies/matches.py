"""Many matches between bots."""

import gc
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles
from typing import TypeVar

from game import catalog
from game.engine.contract import Bot
from game.engine.match import Match
from game.engine.simulate import seat_bots

T = TypeVar("T")


def seated(match: Match, strengths: Sequence[str]) -> list[Bot]:
    return seat_bots(match, strengths, catalog.find(match.setup.game).bot)


def timed(match: Match, bots: Sequence[Bot]) -> list[float]:
    """Play to the end, and give the seconds that each decision took."""
    times = []
    while (seat := match.to_act) is not None:
        view, actions, began = match.view(seat), match.legal_actions(), time.perf_counter()
        action = bots[seat].choose(view, actions)
        times.append(time.perf_counter() - began)
        match.apply(action)
    return times


def over_seeds(play: Callable[[int], T], count: int) -> list[T]:
    # Unfrozen, collecting the study's own results would be timed as part of a decision.
    with ProcessPoolExecutor(initializer=gc.freeze) as pool:
        return list(pool.map(play, range(count), chunksize=max(1, count // 80)))


def p99_ms(seconds: Sequence[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[98]
