"""A newcomer who does as the coach says."""

from collections.abc import Iterator

import pygame

from game.ui.match.tutorial import Coach, Do, Step, Tell
from tools.playing.begloomed import MousePlayer
from tools.playing.driver import Driver

_PATIENCE = 400


def follow(driver: Driver, by_enter: bool = False) -> Iterator[Step]:
    """Follow the coach. Yields each step when it is on show, just before it is carried out."""
    for _ in range(_PATIENCE):
        coach = driver.loop.scenes[0].director
        if not isinstance(coach, Coach):
            return
        step = coach.step
        if isinstance(step, Tell) or (isinstance(step, Do) and driver.has(("coached", step.key))):
            yield step
            driver.press(pygame.K_RETURN) if by_enter else driver.click(
                step.key if isinstance(step, Do) else ("coach", 1)
            )
        elif isinstance(step, Do) and driver.has(("coached", step.behind)):
            driver.press(pygame.K_RETURN) if by_enter else driver.click(step.behind)
        elif not isinstance(step, Do) and step.free:
            MousePlayer(driver).move()
        driver.wait(0.7)
    raise TimeoutError(f"the guided game is stuck at {step}")
