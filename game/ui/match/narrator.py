"""The narrator, who calls a company's public moments aloud and in a caption. It is told of nothing else."""

import math
import tomllib
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from game.storage.paths import ASSETS
from game.ui.geometry import SCREEN
from game.ui.pieces import Layer, Piece
from game.ui.render.colours import BRASS, CREAM
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import chip

NIGHT = "night"  # It is said as the lamp goes out, and the dark has its own caption.
_SHORTEST, _GAP = 1.4, 0.25  # Seconds.
_MOST_WAITING = 3


@cache
def lines() -> dict[str, str]:
    return tomllib.loads((ASSETS / "table/narrator.toml").read_text(encoding="utf-8"))


class Narrator:
    def __init__(self, stage: Stage, refresh: Callable[[], None]) -> None:
        self.caption = ""
        self._stage, self._refresh = stage, refresh
        self._waiting = deque[tuple[str, str]](maxlen=_MOST_WAITING)
        self._until, self._called = -math.inf, ("", "")
        self._seconds_left: int | None = None

    def announce(self, line: str) -> None:
        if line == NIGHT:
            self._waiting.clear()
            self._say(line, "")
            line = "eyes-up"
        self._waiting.append((line, ""))

    def call(self, line: str, name: str = "") -> None:
        """Say whose turn it is, once. An empty line says that it is nobody's, and drops a call that is still unsaid."""
        if (line, name) != self._called:
            if self._called in self._waiting:
                self._waiting.remove(self._called)
            self._called = line, name
            self._waiting.extend([self._called] * bool(line))

    def watch_clock(self, seconds_left: int | None) -> None:
        before, self._seconds_left = self._seconds_left, seconds_left
        if before and seconds_left == before - 1 and f"seconds-{seconds_left}" in lines():
            self.announce(f"seconds-{seconds_left}")

    def update(self, may_speak: bool) -> None:
        """A result waits for the animation that reveals it."""
        if self._stage.now < self._until:
            return
        if self._waiting and may_speak:
            self._say(*self._waiting.popleft())
        elif self.caption:
            self.caption = ""
            self._refresh()

    def pieces(self, at_top: bool) -> Iterator[Piece]:
        if self.caption:
            art = chip(
                f" {self.caption} ", Type(round(28 * self._stage.text_scale), CREAM, Face.HEADING), "#140c10", BRASS
            )
            at = SCREEN.centre[0], art.size[1] / 2 + 44 if at_top else SCREEN.bottom - art.size[1] / 2 - 4
            yield Piece("narrator", art, at, Layer.TIPS)

    def _say(self, line: str, name: str) -> None:
        self._until = self._stage.now + max(_SHORTEST, self._stage.speaker.speak(line)) + _GAP
        self.caption = "" if line == NIGHT else f"{name}! {lines()[line]}" if name else lines()[line]
        self._refresh()
