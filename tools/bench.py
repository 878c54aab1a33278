"""Times a fight’s frames beside a reference frame from the same run, and the notebook: python -m tools.bench

docs/performance.md holds the figures and the method. The exit status is 1 if a target is missed.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import chain

import pygame

from game.begloomed.bots.hints import hint
from game.begloomed.rules.state import Phase, Run
from game.begloomed.scene.crawl_scene import CrawlScene
from game.table.loop import Loop
from game.table.stage import Switch
from tools.driver import Driver
from tools.notebook_bench import notebook_figures
from tools.players import MousePlayer, crawl_until
from tools.targets import Figure, report

SIZE = 1920, 1080
SEED = 4
ROOMS = 3
REFERENCE_EVERY = 10  # Frames. Taking turns lets a busy machine slow both alike.


class Reference:
    """A background, 40 cached cards and 4 turning ones."""

    def __init__(self) -> None:
        self.times: list[float] = []
        self._screen, self._background = pygame.Surface(SIZE).convert(), pygame.Surface(SIZE).convert()
        self._background.fill("#5a3a24")
        self._card = pygame.Surface((180, 252), pygame.SRCALPHA)
        pygame.draw.rect(self._card, "#f6ead0", self._card.get_rect(), border_radius=13)

    def frame(self) -> None:
        began = time.perf_counter()
        self._screen.blit(self._background)
        for card in range(40):
            self._screen.blit(self._card, (card % 10 * 190, card // 10 * 265))
        for card in range(4):
            turned = pygame.transform.rotozoom(self._card, 5 + (len(self.times) + 7 * card) % 30, 1)
            self._screen.blit(turned, (300 + 300 * card, 400))
        self.times.append(time.perf_counter() - began)


def _busiest(run: Run) -> bool:
    """Five enemies, eight weapons and a full pack."""
    return run.level.number == 7 and len(run.room.enemies) == 5 and len(run.room.gear.pack) == 4


def _fight(driver: Driver, before_move: Callable[[Run], object]) -> None:
    """Normal plays some rooms by mouse, and points at each enemy before every move."""
    driver.loop.stage.post(Switch(CrawlScene(driver.loop.stage, crawl_until(SEED, _busiest))))
    driver.settle()
    player = MousePlayer(driver)
    goal = len(player.run.level.done) + ROOMS
    while len(player.run.level.done) < goal:
        before_move(player.run)
        for enemy in player.run.room.enemies if driver.scene is player.scene else ():
            driver.point(("enemy", enemy.number))
        player.move()


def _timed(loop: Loop, times: list[float], reference: Reference) -> Callable[[float], bool]:
    """Frames that draw nothing are left out: they would only flatter the percentile."""

    def frame(seconds: float) -> bool:
        scene, drawn = loop.scene, loop.frames_drawn
        in_room = isinstance(scene, CrawlScene) and scene.view.table.run.phase is Phase.ROOM
        began = time.perf_counter()
        busy = loop.frame(seconds)
        if in_room and loop.frames_drawn > drawn:
            times.append(time.perf_counter() - began)
            if len(times) % REFERENCE_EVERY == 0:
                reference.frame()
        return busy

    return frame


def _percentile(times: list[float], which: int) -> float:
    return 1000 * statistics.quantiles(times, n=100)[which - 1]


def fight_figures() -> Iterator[Figure]:
    driver = Driver(SIZE)
    reference, cold, warm, runs = Reference(), list[float](), list[float](), list[Run]()
    driver.step = _timed(driver.loop, cold, Reference())
    _fight(driver, runs.append)
    driver.step = _timed(driver.loop, warm, reference)
    _fight(driver, lambda _: None)

    baseline = _percentile(reference.times, 50)
    yield Figure("Reference frame, median ms", baseline)
    yield Figure(f"Fight frame, warm, median ms of {len(warm)}", _percentile(warm, 50))
    yield Figure("Fight frame, warm, 99th percentile ms", _percentile(warm, 99))
    yield Figure("The same, in reference frames", _percentile(warm, 99) / baseline, most=2)
    yield Figure("Fight frame, first sight of everything, 99th percentile ms", _percentile(cold, 99))

    driver.wait(5)
    drawn = driver.loop.frames_drawn
    for _ in range(600):
        driver.loop.frame(1 / 60)
    yield Figure("Frames drawn at a still table in 10 s", driver.loop.frames_drawn - drawn, most=0)
    driver.close()

    slowest = 0.0
    for run in (run for run in runs if run.phase is Phase.ROOM and not run.room.asking):
        began = time.perf_counter()
        hint(run)
        slowest = max(slowest, time.perf_counter() - began)
    yield Figure("Slowest hint, ms", 1000 * slowest, most=500)


def main() -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["LAMPLIGHT_HOME"] = home
        return report(chain(fight_figures(), notebook_figures()))


if __name__ == "__main__":
    raise SystemExit(main())
