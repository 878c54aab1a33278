"""The clock of a timed discussion."""

import math
from collections.abc import Callable


class Clock:
    """It runs only from one `tick` to the next, so whatever stops the ticks stops it."""

    def __init__(self, seconds: int, keep: Callable[[int], None]) -> None:
        """`keep` is told of each whole second that is used."""
        self._seconds, self._keep = seconds, keep
        self._used: float | None = None
        self._last_tick: float | None = None

    @property
    def left(self) -> int | None:
        """None while it is put away."""
        return None if self._used is None else max(0, math.ceil(self._seconds - self._used))

    def set(self, used: int | None) -> None:
        if used is None or self._used is None:
            self._used, self._last_tick = used, None

    def stop(self) -> None:
        self._last_tick = None

    def tick(self, now: float) -> None:
        if self._used is not None and self._last_tick is not None:
            before, self._used = self._used, self._used + now - self._last_tick
            if int(self._used) > int(before):
                self._keep(int(self._used))
        self._last_tick = now
