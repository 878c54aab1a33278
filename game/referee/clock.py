"""The clock of a timed discussion."""

import math

from game.referee.pacing import Timed


class Clock:
    """A countdown. It counts the time from one `tick` to the next, unless it was stopped in between."""

    def __init__(self, timed: Timed, used: int) -> None:
        self.timed, self.length, self.used = timed, float(timed.seconds), float(used)
        self._last_tick: float | None = None

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self.length - self.used))

    def stop(self) -> None:
        self._last_tick = None

    def tick(self, now: float) -> bool:
        """Returns whether the seconds left have changed."""
        before = self.seconds_left
        if self._last_tick is not None:
            self.used += now - self._last_tick
        self._last_tick = now
        return self.seconds_left != before
