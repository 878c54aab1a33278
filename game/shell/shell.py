"""Opens the window, and answers the requests that scenes make of the shell."""

import gc
from collections.abc import Callable
from pathlib import Path

from game import catalog
from game.engine.errors import BadFile, Refusal
from game.engine.host import Host
from game.engine.saves import SUFFIX
from game.engine.settings import Settings, load_settings
from game.engine.worker import Worker
from game.shell.menus import PauseMenu, SettingsMenu
from game.shell.reader import Reader
from game.shell.rulebook import log_book, rulebook
from game.shell.setup import SetUp
from game.shell.shelf import Shelf
from game.table.loop import Loop
from game.table.pace import Pace
from game.table.scene import Scene
from game.table.stage import Dropped, OpenLog, OpenRules, OpenSettings, Pause, ShellRequest, Stage, Switch, ToShelf
from game.table.window import Window


def open_window(first: Callable[[Stage], Scene] = Shelf) -> None:
    """The first scene is made only once there is a window for it."""
    start(Window(), Worker(), first).run()


def match_scene(host: Host, stage: Stage) -> Scene:
    return catalog.find(host.match.setup.game).edition().scene(stage, host)


def start(window: Window, worker: Worker, first: Callable[[Stage], Scene] = Shelf, sliced: bool = True) -> Loop:
    """Without `sliced`, a frame does all that it can, and what it shows never depends on the machine's speed."""
    settings, trouble = Settings(), None
    try:
        settings = load_settings()
    except BadFile as error:
        trouble = error
    if sliced:
        gc.freeze()  # Or a full collection walks every module, and takes several frames.
    stage = Stage(settings, worker, Pace(sliced))
    loop = Loop(window, stage, _answer)
    loop.open(first(stage))
    if trouble:
        loop.scene.say(f"The usual settings are in use. {trouble}")
    return loop


def _opened(stage: Stage, path: Path) -> Scene:
    if path.suffix == SUFFIX:
        return match_scene(Host.resume(path, catalog.find_rules), stage)
    return next(filter(None, (entry.edition().dropped for entry in catalog.GAMES)))(stage, path)


def _answer(loop: Loop, request: ShellRequest) -> None:
    stage = loop.stage
    match request:
        case Dropped(path):
            try:
                stage.post(Switch(_opened(stage, path)))
            except Refusal as refusal:
                loop.scene.refuse(str(refusal), seconds=20)
        case Pause():
            loop.open(PauseMenu(stage, request))
        case OpenSettings():
            loop.open(SettingsMenu(stage))
        case OpenRules(game, rule):
            loop.open(Reader(stage, rulebook(catalog.find(game)), rule))
        case OpenLog(lines):
            loop.open(Reader(stage, log_book(lines), at_end=True))
        case ToShelf(game):
            loop.clear()
            loop.open(SetUp(stage, catalog.find(game)) if game else Shelf(stage))
