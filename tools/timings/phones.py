"""Eight phones at Dossier, on loopback. The table runs with its real waits, and the phones in another process."""

import logging
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from urllib.request import ProxyHandler, build_opener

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
from tools.playing.phone import Phone
from tools.targets import Figure
from tools.timings.launches import numbers_from
from tools.timings.matches import TAUGHT
from tools.timings.stopwatch import SIZE, Stopwatch, afresh

SEATS, TAPS = 8, 120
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
    return max(heard.values()) - began


def _tap_away(invitation: str) -> list[float]:
    phones, times = [Phone(invitation) for _ in range(SEATS)], list[float]()
    for number, phone in enumerate(phones):
        phone.join(f"Phone {number + 1}", number)
    while len(times) < TAPS:
        time.sleep(0.02)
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


def _evening(flooded: bool) -> list[Figure]:
    save_settings(TAUGHT)
    driver, spawn, sitting = Driver(SIZE, real=True), get_context("spawn"), read_seats(",".join(["phone"] * SEATS))
    stage, clock, busy, games = driver.loop.stage, FrameClock(), True, 0
    (phones := stage.with_phones()).open("127.0.0.1")
    flood, watch = spawn.Process(target=_flood, args=[phones.invitation], daemon=True), None
    with ProcessPoolExecutor(1, spawn) as pool:
        tapping = pool.submit(_tap_away, phones.invitation)
        while not tapping.done():
            table = driver.loop.scenes[0]
            if not games or (isinstance(table, MatchScene) and table.over):
                games += 1
                stage.post(Switch(starting.new_table(stage, "dossier", sitting, _OPTIONS, games)))
            elif isinstance(table, MatchScene) and not (watch or busy):
                watch = Stopwatch(driver)
                flood.start() if flooded else None
            busy = driver.step(clock.wait(busy, stage.now - stage.last_input))
    flood.kill() if flooded else None
    driver.close()
    assert watch
    p99, how = statistics.quantiles(tapping.result(), n=100, method="inclusive")[98], " and a flood" * flooded
    return [
        Figure(f"Eight phones{how}, from a tap to every other phone: 99th percentile, ms", 1000 * p99, most=100),
        Figure("The table's 99th-percentile frame meanwhile, in reference frames", watch.p99, most=1.25),
        Figure(f"Its worst frame of {len(watch.times)}", watch.worst, most=3),
    ]


def _first_load() -> float:
    """The page, its fonts and all the art of the table and of Dossier, which is more than one phone asks for."""
    (phones := Phones()).open("127.0.0.1")
    address, opener = phones.invitation.partition("/#")[0], build_opener(ProxyHandler({}))
    paths = [
        one for one in served_files() if not one.startswith("/art/") or one.startswith(("/art/table/", "/art/dossier/"))
    ]
    size = sum(len(opener.open(address + path).read()) for path in paths)
    phones.close()
    return size / 1e6


def phone_figures() -> Iterator[Figure]:
    for flooded in (False, True):
        yield from afresh(partial(_evening, flooded))
    yield Figure("A phone's first load, MB", _first_load(), most=1)
    yield Figure(
        "Modules that a launch loads for phones, when there are none", numbers_from("-c", _SHELF_ALONE)[0], most=0
    )
