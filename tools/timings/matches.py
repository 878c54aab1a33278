"""Opening each box, and whole matches at the fullest tables, with Hard bots and saving."""

import time
from collections.abc import Iterator
from functools import partial

from game import catalog
from game.shell.starting import match_scene
from game.storage.settings import Settings, save_settings
from game.ui.ecs.scene import Switch
from game.ui.pieces import Key
from tools.playing.driver import Driver
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through
from tools.targets import Figure
from tools.timings.stopwatch import SIZE, Stopwatch, afresh

TABLES: dict[str, tuple[int, dict[str, str]]] = {
    "begloomed": (4, {"levels": "1", "start": "4"}),
    "awkward-guests": (8, {"level": "4", "assistant": "sleuth"}),
    "dossier": (8, {"house_rule": "on", "role": "agent"}),
    "who-is-who": (6, {}),
}
TAUGHT = Settings(taught=tuple(TABLES))


def sit_at(driver: Driver, game: str, seed: int) -> None:
    seats, options = TABLES[game]
    host = sit_down(game, "human" + ",hard" * (seats - 1), seed, **options)
    driver.loop.stage.post(Switch(match_scene(host, driver.loop.stage)))
    driver.settle()


def _title(game: str) -> str:
    return catalog.find(game).rules.title


def _match(game: str) -> list[Figure]:
    driver = Driver(SIZE, real=True)
    sit_at(driver, game, 1)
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
