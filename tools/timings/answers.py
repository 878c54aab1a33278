"""How soon a still table answers a key or a click, through the program's own loop and its real waits."""

import statistics
import threading
import time
from collections.abc import Iterator

import pygame

from game.begloomed.rules.state import Phase
from game.begloomed.scene.crawl_scene import CrawlScene
from game.engine.rng import Stream
from game.ui.devices.frame_clock import ATTENTIVE_FOR, FrameClock
from tools.playing.begloomed import crawl_until
from tools.playing.driver import Driver
from tools.targets import Figure
from tools.timings.stopwatch import SIZE

PRESSES = 150


def _press(driver: Driver, number: int) -> list[pygame.Event]:
    """In turn: Tab, a weapon's key, a click that steps, and the key that undoes it."""
    if number % 4 != 2:
        key = (pygame.K_TAB, pygame.K_1, 0, pygame.K_z)[number % 4]
        return [pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    assert isinstance(driver.scene, CrawlScene)
    square = "square", driver.scene.presenter.forecasts.steps[0].to
    driver.point(square)
    click = {"pos": driver.pixel(square), "button": pygame.BUTTON_LEFT}
    return [pygame.Event(kind, click) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def _seconds_to_answer(driver: Driver, events: list[pygame.Event], after: float, since_input: float) -> float:
    """Another thread posts the events at a moment that the loop cannot foresee."""
    loop, clock, posted = driver.loop, FrameClock(), list[float]()

    def post() -> None:
        posted.append(time.perf_counter())
        for event in events:
            pygame.event.post(event)

    threading.Timer(after, post).start()
    last_input, drawn, busy = loop.stage.last_input, loop.frames_drawn, False
    while loop.stage.last_input == last_input or loop.frames_drawn == drawn:
        drawn, answering = loop.frames_drawn, loop.stage.last_input != last_input
        busy = loop.frame(clock.wait(busy, 0 if answering else since_input))
    return time.perf_counter() - posted[0]


def answer_figures() -> Iterator[Figure]:
    host = crawl_until(4, lambda run: run.level.number == 4 and run.phase is Phase.ROOM and not run.room.hero.spent)
    driver, chance = Driver(SIZE, host, real=True), Stream(1, "answers")
    driver.seconds = 0.05
    for since_input, when, most in ((5, "within 10 s of the last input", 25), (ATTENTIVE_FOR, "after that", 60)):
        times = []
        for number in range(PRESSES - PRESSES % 4):
            events = _press(driver, number)
            driver.wait(6)
            times.append(_seconds_to_answer(driver, events, 0.01 + chance.below(100) / 1000, since_input))
            driver.settle()
        p99 = 1000 * statistics.quantiles(times, n=100, method="inclusive")[98]
        yield Figure(f"From a key or click at a still table to its frame, {when}: 99th percentile, ms", p99, most=most)
    driver.close()
