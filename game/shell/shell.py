"""Opens the window, and answers the requests that scenes make of the shell."""

from collections.abc import Callable

from game import catalog
from game.engine.errors import BadFile
from game.engine.host import Host
from game.engine.settings import Settings, load_settings
from game.engine.worker import Worker
from game.shell.menus import PauseMenu, SettingsMenu
from game.shell.reader import Reader
from game.shell.rulebook import log_book, rulebook
from game.shell.setup import SetUp
from game.shell.shelf import Shelf
from game.table.loop import Loop
from game.table.scene import Scene
from game.table.stage import OpenLog, OpenRules, OpenSettings, Pause, ShellRequest, Stage, ToShelf
from game.table.window import Window


def open_window(first: Callable[[Stage], Scene] = Shelf) -> None:
    """The first scene is made only once there is a window for it."""
    start(Window(), Worker(), first).run()


def match_scene(host: Host, stage: Stage) -> Scene:
    return catalog.find(host.match.setup.game).edition().scene(stage, host)


def start(window: Window, worker: Worker, first: Callable[[Stage], Scene] = Shelf) -> Loop:
    settings, trouble = Settings(), None
    try:
        settings = load_settings()
    except BadFile as error:
        trouble = error
    stage = Stage(settings, worker)
    loop = Loop(window, stage, _answer)
    loop.open(first(stage))
    if trouble:
        loop.scene.say(f"The usual settings are in use. {trouble}")
    return loop


def _answer(loop: Loop, request: ShellRequest) -> None:
    stage = loop.stage
    match request:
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
