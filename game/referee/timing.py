"""The referee's time: which parts of it are stopped, the bots' pause, and a discussion's clock."""

import math
from enum import Flag, auto

from game.referee.clock import Clock


class Stop(Flag):
    """The parts of the referee's time that an owner can stop."""

    BOTS = auto()
    CLOCK = auto()
    AUTOMATIC_MOVES = auto()
    ALL = BOTS | CLOCK | AUTOMATIC_MOVES


class Timing:
    def __init__(self) -> None:
        self.bot_pace = 1.0  # 2 halves every pause.
        self.clock: Clock | None = None
        self.now = 0.0
        self._quiet_since: float | None = None  # The time of the last public event. None until the first tick.
        self._stops: dict[str, Stop] = {}

    def tick(self, now: float) -> None:
        self.now = now
        if self._quiet_since is None:
            self._quiet_since = now

    def stop(self, reason: str, parts: Stop = Stop.ALL) -> None:
        """These parts stand still until `resume` is called with the same reason."""
        self._stops[reason] = parts
        if self.clock and Stop.CLOCK in parts:
            self.clock.stop()

    def lengthen_clocks(self, times: float) -> None:
        """0 stops them."""
        self.resume("lengthened") if times else self.stop("lengthened", Stop.CLOCK)
        if self.clock:
            self.clock.length = self.clock.timed.seconds * (times or 1)

    def resume(self, reason: str) -> None:
        self._stops.pop(reason, None)

    def is_stopped_for(self, reason: str) -> bool:
        return reason in self._stops

    def runs(self, part: Stop) -> bool:
        return not any(part in stopped for stopped in self._stops.values())

    def restart_pause(self, now: float) -> None:
        """Count the bots' pause from now, as a screen does while an animation is still playing."""
        self.now = self._quiet_since = now

    def hurry(self) -> None:
        """Cut the bots' pause short."""
        self._quiet_since = -math.inf

    def has_paused_for(self, seconds: float) -> bool:
        return self._quiet_since is not None and self.now >= self._quiet_since + seconds / self.bot_pace
