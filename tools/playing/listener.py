"""A player who cannot see. All that it knows comes from the voice, and all that it does is press keys."""

from collections.abc import Iterator, Sequence

import pygame

from game.engine.rng import Stream
from tools.playing.driver import Driver


class Recording:
    """A speech back end that keeps every line."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.stops = 0

    def output(self, text: str, interrupt: bool) -> None:
        self.lines.append(text)

    def stop(self) -> None:
        self.stops += 1


class Listener:
    def __init__(self, driver: Driver, recording: Recording) -> None:
        self._driver, self._recording, self._chance = driver, recording, Stream(0, "listener")

    def press(self, *keys: int) -> str:
        """What is heard in answer."""
        before = len(self._recording.lines)
        self._driver.press(*keys)
        self._driver.wait(0.1)
        return " ".join(self._recording.lines[before:])

    def tab_to(self, words: str) -> str:
        for _ in range(200):
            if words in (heard := self.press(pygame.K_TAB)):
                return heard
        raise AssertionError(f"nothing is called {words!r}")

    def choose(self, words: str) -> str:
        self.tab_to(words)
        return self.press(pygame.K_RETURN)

    def _walk(self, first: str, key: int) -> Iterator[str]:
        heard = first
        while not heard.startswith("Edge"):
            yield heard
            heard = self.press(key)

    def take(self, wanted: Sequence[str]) -> str:
        """Go through the choices, and take one that is free: on the row with the earliest of the `wanted` words."""
        rows = list(self._walk(self.press(pygame.K_g), pygame.K_DOWN))
        is_choices = rows[0].startswith("Choices")
        free = [place for place, row in enumerate(rows) if is_choices and ("across" in row or "Unavailable" not in row)]
        if (row := next((place for words in wanted for place in free if words in rows[place]), None)) is None:
            return self.press(pygame.K_ESCAPE)
        self.press(*[pygame.K_UP] * (len(rows) - 1 - row))
        if "across" in rows[row]:
            spots = list(self._walk(rows[row], pygame.K_RIGHT))
            places = [place for place, spot in enumerate(spots) if "Unavailable" not in spot and "Chosen" not in spot]
            self.press(*[pygame.K_LEFT] * (len(spots) - 1 - self._chance.pick(places or [0])))
        heard = self.press(pygame.K_RETURN)
        return heard + (self.press(pygame.K_ESCAPE) if "Escape closes" in self.press(pygame.K_w) else "")
