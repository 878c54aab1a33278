"""Memory over an evening of matches: python -m tools.timings.memory prints it after each.

The worker imports its parent's main module. So this one imports at its top only what the `lamplight` command does,
or the worker would be charged for pygame and all of the bench.
"""

import multiprocessing
import os
from collections.abc import Iterator
from importlib import import_module

import game.cli  # noqa: F401
from tools.targets import Figure

MORE_MATCHES = 10


def _evening() -> None:
    """Print the megabytes in use as each match ends, with its table still laid, and then back on the shelf."""
    from msgspec.structs import replace

    from game.storage.settings import save_settings
    from game.ui.requests import ToShelf
    from tools.playing.driver import Driver
    from tools.playing.whole_matches import play_through
    from tools.timings.matches import TABLES, TAUGHT, sit_at
    from tools.timings.probe import SIZE, megabytes

    import_module("numpy")  # The stand-in for a person loads it here in mid-run, which the program never does.
    save_settings(replace(TAUGHT, animation_speed=0, bot_pace=1000))
    driver = Driver(SIZE, real=True)
    driver.loop.switch_on()
    for number in range(2 * len(TABLES) + MORE_MATCHES):
        sit_at(driver, list(TABLES)[number % len(TABLES)], number)
        list(play_through(driver))
        print(megabytes(os.getpid()) + sum(megabytes(one.pid or 0) for one in multiprocessing.active_children()))
        driver.loop.stage.post(ToShelf())
        driver.settle()
        driver.wait(1)
        print(megabytes(os.getpid()))
    driver.close()


def memory_figures() -> Iterator[Figure]:
    from tools.timings.launches import numbers_from, probe
    from tools.timings.matches import TABLES

    (_, bare), printed, games = probe("bare", "idle"), numbers_from("-m", __name__), len(TABLES)
    used, shelved = printed[::2], printed[1::2]
    first, last = max(used[:games]), max(used[-games:])
    yield Figure("Memory with the worker after a match of each game, in bare windows", first / bare, most=5)
    twice = max(used[: 2 * games])
    yield Figure(f"Growth over {MORE_MATCHES} more, once each game has been played twice, MB", last - twice, most=1)
    yield Figure("Growth back on the shelf, MB", max(shelved[-games:]) - max(shelved[: 2 * games]))


if __name__ == "__main__":
    _evening()
