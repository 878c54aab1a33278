"""Opening each box, and whole matches at the fullest tables, with Hard bots and saving."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from msgspec.structs import replace

from game import catalog
from game.shell.starting import match_scene
from game.storage.settings import Settings, save_settings
from game.ui.ecs.scene import Switch
from game.ui.pieces import Key
from game.ui.requests import ToShelf
from tools.playing.driver import Driver
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through
from tools.targets import Figure
from tools.timings.launches import probe
from tools.timings.probe import megabytes
from tools.timings.stopwatch import SIZE, Stopwatch, afresh

TABLES: dict[str, tuple[int, dict[str, str]]] = {
    "begloomed": (4, {"levels": "1", "start": "4"}),
    "awkward-guests": (8, {"level": "4", "assistant": "sleuth"}),
    "dossier": (8, {"house_rule": "on", "role": "agent"}),
    "who-is-who": (6, {}),
}
MORE_MATCHES = 10
TAUGHT = Settings(taught=tuple(TABLES))


def _sit(driver: Driver, game: str, seed: int) -> None:
    seats, options = TABLES[game]
    host = sit_down(game, "human" + ",hard" * (seats - 1), seed, **options)
    driver.loop.stage.post(Switch(match_scene(host, driver.loop.stage)))
    driver.settle()


def _title(game: str) -> str:
    return catalog.find(game).rules.title


def _match(game: str) -> list[Figure]:
    driver = Driver(SIZE, real=True)
    _sit(driver, game, 1)
    watch = Stopwatch(driver)
    list(play_through(driver))
    driver.close()
    return [
        Figure(f"{_title(game)}, a whole match: 99th-percentile frame, in reference frames", watch.p99, most=1.25),
        Figure(f"Its worst frame of {len(watch.times)}", watch.worst, most=3),
    ]


def match_figures() -> Iterator[Figure]:
    for game in TABLES:
        yield from afresh(partial(_match, game))


def _seconds_to_open(key: Key) -> tuple[float, float]:
    """From the click to the first sight of the new scene, and the longest frame on the way."""
    save_settings(TAUGHT)
    driver = Driver(SIZE, real=True)
    shelf, clicked, shown = driver.scene, list[float](), list[float]()

    def frame(seconds: float) -> bool:
        began, busy = time.perf_counter(), driver.loop.frame(seconds)
        if driver.scene is not shelf and not shown:
            clicked.extend([began, time.perf_counter()])
            shown.extend([time.perf_counter()] * bool(driver.scene.entities.pieces))
        driver.breathe()
        return busy

    for _ in range(30):  # A second's look at the shelf.
        driver.wait(1 / 30)
    driver.step = frame
    driver.click(key)
    driver.close()
    return shown[0] - clicked[0], max(end - began for began, end in zip(clicked[::2], clicked[1::2], strict=True))


def opening_figures() -> Iterator[Figure]:
    first, cached = list[tuple[float, float]](), list[tuple[float, float]]()
    for game, (seats, options) in TABLES.items():
        sit_down(game, "human" + ",hard" * (seats - 1), 1, **options).close()
        for key in (("box", game), "plaque"):
            first.append(afresh(partial(_seconds_to_open, key)))
            cached.append(afresh(partial(_seconds_to_open, key)))
    yield Figure("The slowest box or Continue to open, with art cached on disk, s", max(cached)[0], most=1)
    yield Figure("The first time, s", max(first)[0], most=3)
    yield Figure("The longest frame while it does, s", max(frame for _, frame in first))


def _in_use() -> float:
    return megabytes(os.getpid()) + sum(megabytes(one.pid or 0) for one in multiprocessing.active_children())


def _memory() -> list[tuple[float, float]]:
    """At the end of each match with its table still laid, and then back on the shelf."""
    import_module("numpy")  # The stand-in for a person loads it here in mid-run, which the program never does.
    save_settings(replace(TAUGHT, animation_speed=0, bot_pace=1000))
    driver, used = Driver(SIZE, real=True), []
    driver.loop.switch_on()
    for number in range(2 * len(TABLES) + MORE_MATCHES):
        _sit(driver, list(TABLES)[number % len(TABLES)], number)
        list(play_through(driver))
        at_the_table = _in_use()
        driver.loop.stage.post(ToShelf())
        driver.settle()
        driver.wait(1)
        used.append((at_the_table, megabytes(os.getpid())))
    driver.close()
    return used


def memory_figures() -> Iterator[Figure]:
    (_, bare), (used, shelved), games = probe("bare", "idle"), zip(*afresh(_memory), strict=True), len(TABLES)
    first, last = max(used[:games]), max(used[-games:])
    yield Figure("Memory with the worker after a match of each game, in bare windows", first / bare, most=5)
    twice = max(used[: 2 * games])
    yield Figure(f"Growth over {MORE_MATCHES} more, once each game has been played twice, MB", last - twice, most=1)
    yield Figure("Growth back on the shelf, MB", max(shelved[-games:]) - max(shelved[: 2 * games]))
