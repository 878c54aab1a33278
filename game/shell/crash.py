"""What happens when the program itself is at fault: a log, and a few plain words."""

import faulthandler
import os
import platform
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.desktop import show_folder
from game.storage.paths import ASSETS, log_file
from game.ui.requests import Quit
from game.ui.stage import Stage
from game.ui.widgets.dialog import Answer, Question

_LONGEST_LOG = 1_000_000
_SORRY = "The fault is Lamplight’s, not yours."


def watch_for_faults() -> None:
    """Open the crash log now, since a segmentation fault would leave no chance to do so."""
    with suppress(OSError):
        path = log_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        faulthandler.enable(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644))


def report(error: Exception, save: Path | None = None, saved: bool = True) -> str:
    """Write the log, and return what to tell the player. `save` is that of the match that was on the table."""
    from importlib.metadata import version  # Slow to import, so not at every start.

    when, program = time.strftime("%Y-%m-%d %H:%M:%S"), f"Lamplight {version('lamplight-tabletop')}"
    heading = f"{when} {program}, Python {platform.python_version()}, {platform.platform()}\n"
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    where = f"What went wrong is written in {log_file()}"
    try:
        log_file().parent.mkdir(parents=True, exist_ok=True)
        with log_file().open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError:
        where = f"It could not write its log. The fault was {error!r:.200}"
    print(entry, file=sys.stderr)
    if not saved:
        return f"{_SORRY} The latest moves of this match could not be saved.\n\n{where}"
    kept = f"Every move of this match is saved in {save.name}." if save else "Your saved matches are safe."
    return f"{_SORRY} {kept}\n\n{where}"


def apology(stage: Stage, words: str) -> Question:
    answers = [
        Answer("Quit", partial(stage.post, Quit())),
        Answer("Show the log", partial(show_folder, log_file().parent)),
        Answer("To the shelf", main=True),
    ]
    return Question("Something went wrong", words, answers, ASSETS / "table/lamp.svg")


def last_words(words: str) -> None:
    """Show an error in the system's own message box, for when ours cannot be drawn."""
    with suppress(pygame.error):
        pygame.display.message_box("Lamplight has to close", words, "error")
