"""Frame times from the real loop, beside a reference frame from the same run."""

import multiprocessing
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import pygame

from tools.playing.driver import Driver

T = TypeVar("T")

SIZE = 1920, 1080
REFERENCE_EVERY = 10  # Frames. Taking turns lets a busy machine slow both alike.


def seconds_for(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def afresh(work: Callable[[], T]) -> T:
    """Run some work in a new process, which has nothing cached in memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work).result()


class Reference:
    """A background, 40 cached cards and 4 turning ones."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.times: list[float] = []
        self._scale = scale = size[1] // SIZE[1]
        self._screen, self._background = pygame.Surface(size).convert(), pygame.Surface(size).convert()
        self._background.fill("#5a3a24")
        self._card = pygame.Surface((180 * scale, 252 * scale), pygame.SRCALPHA)
        pygame.draw.rect(self._card, "#f6ead0", self._card.get_rect(), border_radius=13 * scale)

    def frame(self) -> None:
        self._screen.blit(self._background)
        for card in range(40):
            self._screen.blit(self._card, (card % 10 * 190 * self._scale, card // 10 * 265 * self._scale))
        for card in range(4):
            turned = pygame.transform.rotozoom(self._card, 5 + (len(self.times) + 7 * card) % 30, 1)
            self._screen.blit(turned, ((300 + 300 * card) * self._scale, 400 * self._scale))


class Stopwatch:
    """Times frames. Idle frames are left out, since they would only flatter the percentile."""

    def __init__(self, driver: Driver) -> None:
        self.times: list[float] = []
        self._driver, self._reference = driver, Reference(driver.loop.window.surface.size)
        driver.step = self._frame

    def _frame(self, seconds: float) -> bool:
        began = time.perf_counter()
        busy = self._driver.loop.frame(seconds)
        if busy:
            self.times.append(time.perf_counter() - began)
            self._driver.breathe()
            if len(self.times) % REFERENCE_EVERY == 0 and not self._driver.loop.stage.budget.painting:
                self._reference.times.append(seconds_for(self._reference.frame))
        return busy

    @property
    def reference(self) -> float:
        return statistics.median(self._reference.times)

    @property
    def p99(self) -> float:
        """The 99th-percentile frame, in reference frames."""
        return statistics.quantiles(self.times, n=100)[98] / self.reference

    @property
    def worst(self) -> float:
        return max(self.times) / self.reference
