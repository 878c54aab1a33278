"""How long Awkward Guests' solver, notebook and "Why?" take, for tools/bench.py (AG-58)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.deduction.why import why
from game.awkward_guests.scene.case_scene import CaseScene
from game.engine.rng import Stream
from tools.playing.driver import Driver
from tools.playing.people import sit_down
from tools.studies.matches import p99_ms
from tools.targets import Figure
from tools.timings.stopwatch import seconds_for

LEVELS = "1357"
PAGES = ("Cards", "People", "Rooms", "Motives", "Map", "Weapons")
WHYS = 4  # For each card that is read.


def _refresh(scene: CaseScene) -> None:
    """The whole table, with the notebook worked out afresh."""
    scene.referee.keep_notes(0, scene.presenter.notes)
    list(scene.layout())


def notebook_figures() -> Iterator[Figure]:
    """A player reads a whole deck in a random order, with the Sleuth on."""
    solving, refreshing, explaining = list[float](), list[float](), list[float]()
    for level in LEVELS:
        host, chance = sit_down("awkward-guests", "human", level=level, assistant="sleuth"), Stream(int(level))
        driver = Driver((1920, 1080), host)
        scene, state = driver.scene, host.match.state
        assert isinstance(scene, CaseScene)
        order, mystery = chance.shuffled(state.deck), state.board.mystery
        for count in range(1, len(order) + 1):
            state.secrets[0] = replace(state.secrets[0], read=tuple(order[:count]))
            scene.screen.changed()
            scene.bookmark.open_at(PAGES[count % len(PAGES)])
            refreshing.append(seconds_for(partial(_refresh, scene)))
            reading = scene.presenter.reading
            assert reading
            solving.append(seconds_for(partial(solver.answers, chance.shuffled(reading.cards), mystery)))
            for box, true in chance.shuffled(reading.verdicts.items())[:WHYS]:
                explaining.append(seconds_for(partial(why, reading.cards, mystery, box, true)))
        driver.close()
    yield Figure("Awkward Guests’ solver, 99th percentile ms", p99_ms(solving), most=5)
    yield Figure("A notebook refresh with the Sleuth, 99th percentile ms", p99_ms(refreshing), most=16)
    yield Figure(f"“Why?”, 99th percentile ms of {len(explaining)}", p99_ms(explaining), most=150)
