"""Waits for the next frame. Any event cuts the wait short, so a still table answers at once."""

from time import perf_counter, sleep

import pygame

BUSY = 1 / 60  # Seconds between frames.
_ATTENTIVE = 1 / 30
_RESTING = 1 / 10
ATTENTIVE_FOR = 10  # Seconds after an input.
_QUICK_POLL, _SLOW_POLL = 0.002, 0.025
_SHORTEST = 1 / 120  # A fast mouse sends a thousand events a second, and does not need a frame for each.


class FrameClock:
    def __init__(self) -> None:
        self._last = perf_counter()

    def wait(self, busy: bool, since_input: float) -> float:
        """Returns the seconds since the last frame. SDL's own wait polls every millisecond, which costs more."""
        attentive = since_input < ATTENTIVE_FOR
        due = self._last + (BUSY if busy else _ATTENTIVE if attentive else _RESTING)
        sleep(max(0, self._last + _SHORTEST - perf_counter()))
        while (left := due - perf_counter()) > 0 and not pygame.event.peek():
            sleep(min(left, _QUICK_POLL if attentive else _SLOW_POLL))
        return self.lap()

    def lap(self) -> float:
        """The seconds since the last frame, without waiting."""
        before, self._last = self._last, perf_counter()
        return self._last - before
