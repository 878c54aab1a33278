"""Begloomed's busiest fights."""

from collections.abc import Callable, Iterator
from functools import partial

import game
from game.begloomed.bots.hints import hint
from game.begloomed.box import load_cards
from game.begloomed.rules.state import Phase, Run
from game.begloomed.scene.crawl_scene import CrawlScene
from game.engine import match_cache
from game.engine.contract import Action
from game.storage.host import Host
from game.ui.ecs.scene import Switch
from tools.playing.begloomed import MousePlayer, crawl_until
from tools.playing.driver import Driver
from tools.rooms.arenas import crowded_hall
from tools.targets import Figure
from tools.timings.stopwatch import SIZE, Stopwatch, seconds_for

SEED = 4
ROOMS = 2
HALL_MOVES = 40
DESCENT_SEED, DESCENT_MOVES = 1, 30


def _busiest(run: Run) -> bool:
    """Five enemies, eight weapons and a full pack."""
    return run.level.number == 7 and len(run.room.enemies) == 5 and len(run.room.gear.pack) == 4


def _sit(driver: Driver, host: Host) -> CrawlScene:
    driver.loop.stage.post(Switch(scene := CrawlScene(driver.loop.stage, host)))
    driver.settle()
    return scene


def _fight(driver: Driver, host: Host, done: Callable[[list[Run]], bool]) -> tuple[Stopwatch, list[Run]]:
    """Normal plays by mouse, and points at five enemies before every move."""
    _sit(driver, host)
    watch, player, runs = Stopwatch(driver), MousePlayer(driver), list[Run]()
    while not (runs and done(runs)):
        runs.append(player.run)
        for enemy in player.run.room.enemies[:5] if driver.scene is player.scene else ():
            driver.point(("row" if player.scene.room_camera.scrolls else "enemy", enemy.number))
        player.move()
    driver.step = driver.frame
    return watch, runs


def _busiest_fight(driver: Driver) -> tuple[Stopwatch, list[Run]]:
    for _ in ("cold", "warm"):
        host = crawl_until(SEED, _busiest)
        watch, runs = _fight(driver, host, lambda runs: len(runs[-1].level.done) >= len(runs[0].level.done) + ROOMS)
    return watch, runs


def retina_figures() -> Iterator[Figure]:
    watch, _ = _busiest_fight(driver := Driver((3840, 2160), real=True))
    driver.close()
    yield Figure("Reference frame at 3840x2160, median ms", 1000 * watch.reference)
    yield Figure("The busiest fight at that size: 99th-percentile frame, in those frames", watch.p99, most=1.25)


def fight_figures() -> Iterator[Figure]:
    watch, runs = _busiest_fight(driver := Driver(SIZE, real=True))
    yield Figure("Reference frame, median ms", 1000 * watch.reference)
    yield Figure("Begloomed’s busiest fight: 99th-percentile frame, in reference frames", watch.p99, most=1.25)
    for _ in ("cold", "warm"):
        host = crawl_until(DESCENT_SEED, lambda run: len(run.room.enemies) == 7, mode="descent")
        watch, deep = _fight(driver, host, lambda runs: len(runs) >= DESCENT_MOVES)
    yield Figure("The Descent’s busiest: 99th-percentile frame, in reference frames", watch.p99, most=1.25)
    driver.close()
    fights = [run for run in runs + deep if run.phase is Phase.ROOM and not run.room.asking]
    yield Figure(
        "Slowest hint, ms", 1000 * max(seconds_for(partial(hint, run, load_cards().damage)) for run in fights), most=500
    )


def hall_figures() -> Iterator[Figure]:
    driver = Driver(SIZE, real=True)
    for _ in ("cold", "warm"):
        watch, _runs = _fight(driver, crowded_hall(), lambda runs: len(runs) >= HALL_MOVES)
    yield Figure("A 64x64 room with twenty enemies: 99th-percentile frame, in reference frames", watch.p99, most=2)

    match_cache.forget()
    scene, bot = _sit(driver, host := crowded_hall()), game.new_bot("begloomed", "normal")

    def act(action: Action) -> None:
        scene.referee.play(action, 0)
        scene.finish()

    scene.painter = None  # Painting is counted in the frames.
    times = [seconds_for(partial(act, bot.choose(scene.view, host.match.legal_actions()))) for _ in range(HALL_MOVES)]
    yield Figure("The slowest action there, with its save, intents, sight and layout, ms", 1000 * max(times), most=50)
    driver.close()
