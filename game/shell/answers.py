"""Answers the requests that scenes make of the shell."""

from pathlib import Path

from game import catalog
from game.engine.errors import BadFile, Refusal
from game.shell import starting
from game.shell.book_reader import Reader
from game.shell.pause_menu import PauseMenu
from game.shell.records import Records
from game.shell.rulebook import log_book, rulebook
from game.shell.saved_matches import SavedMatches
from game.shell.scoreboard import Scoreboard
from game.shell.settings import SettingsMenu
from game.shell.setup import SetUp
from game.shell.shelf import Shelf
from game.storage import evening
from game.storage.save_folder import SUFFIX
from game.ui.ecs.scene import Switch
from game.ui.loop import Loop
from game.ui.match.match_scene import MatchScene
from game.ui.requests import (
    Dropped,
    Guide,
    OpenBox,
    OpenLog,
    OpenRecords,
    OpenRules,
    OpenSaves,
    OpenScoreboard,
    OpenSeats,
    OpenSettings,
    Pause,
    Rematch,
    Resume,
    ShellRequest,
    ToShelf,
    Watch,
)
from game.ui.stage import Stage


def _drop(stage: Stage, path: Path) -> None:
    if path.suffix == SUFFIX:
        starting.resume(stage, path)
    else:
        stage.post(Switch(next(filter(None, (entry.ui().dropped for entry in catalog.GAMES)))(stage, path)))


def answer(loop: Loop, request: ShellRequest) -> None:
    stage = loop.stage
    try:
        match request:
            case Dropped(path):
                _drop(stage, path)
            case Rematch(game, sitting, options):
                loop.forget_match()
                stage.post(Switch(starting.new_table(stage, game, sitting, options)))
            case Watch(path):
                starting.watch(stage, path)
            case Pause():
                loop.open(PauseMenu(stage, request, loop.scenes[0]))
            case OpenBox(game):
                stage.post(Switch(SetUp(stage, catalog.find(game))))
            case Resume(path, refused):
                try:
                    starting.resume(stage, path)
                except BadFile as trouble:
                    refused(trouble)
            case Guide(game):
                starting.guide(stage, game)
            case OpenSaves(changed):
                loop.open(SavedMatches(stage, changed))
            case OpenRecords():
                loop.open(Records(stage))
            case OpenSeats() if isinstance(table := loop.scenes[0], MatchScene):
                from game.shell.phone_seats import MatchSeats  # Its libraries are for phones alone.

                loop.open(MatchSeats(stage, table))
            case OpenScoreboard():
                played = evening.so_far()
                loop.open(Scoreboard(stage, played)) if played else loop.scene.refuse("The evening is over.")
            case OpenSettings():
                loop.open(SettingsMenu(stage))
            case OpenRules(game, rule):
                loop.open(Reader(stage, rulebook(catalog.find(game)), rule))
            case OpenLog(lines):
                loop.open(Reader(stage, log_book(lines), at_end=True))
            case ToShelf(game):
                loop.clear_away() if isinstance(loop.scenes[0], MatchScene) else loop.clear()
                if stage.phones:
                    stage.phones.gather(None)
                loop.open(SetUp(stage, catalog.find(game)) if game else Shelf(stage))
    except Refusal as refusal:
        loop.scene.refuse(str(refusal), seconds=20)
