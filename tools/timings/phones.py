"""Eight phones at Dossier, on loopback. The table runs with its real waits, and the phones in another process."""

import logging
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from functools import partial
from multiprocessing import get_context

from websockets.exceptions import WebSocketException

from game.engine.seating import read_seats
from game.phones.files import served_files
from game.phones.phones import Phones
from game.shell import starting
from game.storage.settings import save_settings
from game.ui.devices.frame_clock import FrameClock
from game.ui.ecs.scene import Switch
from game.ui.match.match_scene import MatchScene
from tools.playing.driver import Driver
from tools.playing.phone import Phone, fetch
from tools.targets import Figure
from tools.timings.launches import numbers_from
from tools.timings.matches import TAUGHT
from tools.timings.stopwatch import SIZE, Stopwatch, afresh

SEATS, TAPS = 8, 100
_WANTED = "go-on", "say", "ready", "vote", "pass", "vote/", "put-out/"
_STRAGGLERS = 0.2  # Seconds that the others are listened to, after the phone that tapped has had its answer.
_OPTIONS = {"talk": "off", "votes": "sealed", "clock": "off"}
_SHELF_ALONE = """
import sys
from tools.playing.driver import Driver
Driver((640, 360)).close()
print(sum(name.startswith(("websockets", "segno", "ifaddr", "asyncio", "game.phones")) for name in sys.modules))
"""


def _seconds_for_a_tap(phone: Phone, id: str, phones: list[Phone]) -> float:
    """Until the last phone that it changes has heard of it."""
    began, heard = time.perf_counter(), dict[Phone, float]()
    phone.choose(id)
    while phone not in heard or time.perf_counter() < heard[phone] + _STRAGGLERS:
        heard |= {one: time.perf_counter() for one in phones if one not in heard and one.listen()}
        time.sleep(0.001)
        assert not phone.closed, "the table has gone"
    return max(heard.values()) - began


def _tap_away(invitation: str) -> list[float]:
    phones, times = [Phone(invitation) for _ in range(SEATS)], list[float]()
    for number, phone in enumerate(phones):
        phone.join(f"Phone {number + 1}", number)
    while len(times) < TAPS:
        time.sleep(0.02)
        assert not phones[0].closed, "the table has gone"
        for phone in phones:
            for one in phones:
                one.listen()
            if id := next((id for wanted in _WANTED for id in phone.choices if id.startswith(wanted)), None):
                times.append(_seconds_for_a_tap(phone, id, phones))
    return times


def _flood(invitation: str) -> None:
    """A client with the code, that sends as fast as it can and connects again whenever it is dropped."""
    logging.disable()  # Its library reports each drop.
    while True:
        with suppress(OSError, WebSocketException, EOFError), (phone := Phone(invitation)).socket:
            while True:
                phone.join("Flood")
        time.sleep(0.005)


def _evening(flooded: bool, of_frames: bool) -> Figure:
    """Taps and frames are timed apart, since the reference frames would delay the taps."""
    save_settings(TAUGHT)
    driver, spawn, sitting = Driver(SIZE, real=True), get_context("spawn"), read_seats(",".join(["phone"] * SEATS))
    loop, stage, clock, busy, games, begun = driver.loop, driver.loop.stage, FrameClock(), True, 0, False
    (phones := stage.with_phones()).open("127.0.0.1")
    flood, watch = spawn.Process(target=_flood, args=[phones.invitation], daemon=True), Stopwatch(driver)
    with ProcessPoolExecutor(1, spawn) as pool, closing(driver):
        tapping = pool.submit(_tap_away, phones.invitation)
        while not tapping.done():
            table = loop.scenes[0]
            if not games or (isinstance(table, MatchScene) and table.over):
                games += 1
                stage.post(Switch(starting.new_table(stage, "dossier", sitting, _OPTIONS, games)))
            elif isinstance(table, MatchScene) and not (begun or busy):
                begun = True
                flood.start() if flooded else None
            busy = (driver.step if begun and of_frames else loop.frame)(loop.wait(clock, busy))
    flood.kill() if flooded else None
    who, taps = "Eight phones" + " and a flood" * flooded, tapping.result()
    if of_frames:
        return Figure(f"{who}: 99th-percentile frame, in reference frames", watch.p99, most=1.25)
    p99, usual = 1000 * statistics.quantiles(taps, n=100, method="inclusive")[98], 1000 * statistics.median(taps)
    return Figure(f"{who}: from a tap to every phone (median {usual:.0f}), 99th percentile ms", p99, most=100)


def _first_load() -> float:
    """The page, its fonts and all the art of the table and of Dossier, which is more than one phone asks for."""
    (phones := Phones()).open("127.0.0.1")
    paths = [
        one for one in served_files() if not one.startswith("/art/") or one.startswith(("/art/table/", "/art/dossier/"))
    ]
    size = sum(len(fetch(phones.invitation, path)) for path in paths)
    phones.close()
    return size / 1e6


def phone_figures() -> Iterator[Figure]:
    for flooded in (False, True):
        yield from (afresh(partial(_evening, flooded, of_frames)) for of_frames in (False, True))
    yield Figure("A phone's first load, MB", _first_load(), most=1)
    yield Figure(
        "Modules that a launch loads for phones, when there are none", numbers_from("-c", _SHELF_ALONE)[0], most=0
    )
