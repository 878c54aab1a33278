"""Opens the window and runs the loop, through any crash."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import Refusal
from game.engine.worker import Worker
from game.shell import crash
from game.shell.shelf import Shelf
from game.storage.settings import Settings, read_settings
from game.ui.devices.frame_budget import FrameBudget
from game.ui.devices.window import Window
from game.ui.ecs.scene import Scene
from game.ui.loop import Loop
from game.ui.requests import ShellRequest
from game.ui.stage import Stage
from game.ui.widgets.dialog import Dialog

FirstScene = Callable[[Stage], Scene]


def open_window(first: FirstScene = Shelf) -> None:
    """Open the window and run the program. `first` makes the first scene once the window exists."""
    settings, trouble = _settings()
    loop = new_loop(Window(remembered=settings.window, maximised=settings.maximised), Worker(), settings)
    crash.watch_for_faults()
    try:
        run(loop, lambda stage: _told(first(stage), trouble))
    finally:
        loop.shut()


def run(loop: Loop, first: FirstScene) -> None:
    """Run the loop. After a crash it goes back to the shelf. If even that fails, it says so and ends."""
    apology = ""
    while loop.running:
        try:
            loop.open(Shelf(loop.stage) if apology else first(loop.stage))
            if apology:
                loop.open(Dialog(loop.stage, crash.apology(loop.stage, apology)))
            loop.switch_on()
            loop.run()
        except Exception as error:
            if isinstance(error, Refusal) and not loop.scenes:
                raise
            hopeless = bool(apology) and all(isinstance(scene, Shelf | Dialog) for scene in loop.scenes)
            apology = _report(loop, error)
            loop.stage.requests.clear()
            loop.stage.chores.clear()
            while loop.scenes:
                with suppress(Exception):  # Closing a scene closes its save.
                    loop.clear()
            if hopeless:
                crash.last_words(apology)
                raise SystemExit(1) from error


def _report(loop: Loop, error: Exception) -> str:
    from game.ui.match.match_scene import MatchScene

    table = next((scene for scene in loop.scenes if isinstance(scene, MatchScene) and not scene.practice), None)
    if table:
        loop.stage.bad_saves.add(table.save_path)
    return crash.report(error, table.save_path if table else None, saved=not (table and table.why_unsaved()))


def start(window: Window, worker: Worker, first: FirstScene = Shelf, sliced: bool = True) -> Loop:
    """A loop for its caller to run a frame at a time."""
    settings, trouble = _settings()
    loop = new_loop(window, worker, settings, sliced)
    loop.open(_told(first(loop.stage), trouble))
    return loop


def new_loop(window: Window, worker: Worker, settings: Settings, sliced: bool = True) -> Loop:
    """Make the loop.

    Without `sliced`, a frame does all its work at once, so what it shows never depends on the machine's speed.
    """
    return Loop(window, Stage(settings, worker, FrameBudget(sliced)), _answer)


def _settings() -> tuple[Settings, str]:
    settings, trouble = read_settings()
    return settings or Settings(), trouble


def _told(scene: Scene, trouble: str) -> Scene:
    if trouble:
        scene.say(trouble, seconds=10)
    return scene


def _answer(loop: Loop, request: ShellRequest) -> None:
    from game.shell.answers import answer  # It imports every screen, and the shelf must not wait for those.

    answer(loop, request)
