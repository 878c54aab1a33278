"""The folder of saved matches."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from game.engine.errors import BadFile
from game.engine.folders import saves_folder
from game.engine.savefile import Label, read_label, write_ahead_log

SUFFIX = ".lamplight"
# Finished matches are kept apart, so that finding the one to continue never has to open them.
FINISHED = "finished"

Complain = Callable[[BadFile], None]


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{SUFFIX}"


def all_saves(complain: Complain) -> list[Label]:
    """Latest first. A file that cannot be read is complained of and passed over."""
    return list(_labels(complain, saves_folder(), saves_folder() / FINISHED))


def unfinished(complain: Complain) -> Iterator[Label]:
    """Latest first. Each file is opened only when it is asked for."""
    return (label for label in _labels(complain, saves_folder()) if not label.finished)


def put_away(path: Path) -> Path:
    """Move a finished match out of the way, and say where it is. If that fails, it is as safe where it was."""
    target = saves_folder() / FINISHED / path.name
    if path.parent == saves_folder() and not write_ahead_log(path).exists() and not target.exists():
        with suppress(OSError):
            target.parent.mkdir(exist_ok=True)
            return path.rename(target)
    return path


def _labels(complain: Complain, *folders: Path) -> Iterator[Label]:
    paths = [path for folder in folders for path in folder.glob(f"*{SUFFIX}")]
    for path in sorted(paths, key=_last_played, reverse=True):
        try:
            yield read_label(path)
        except BadFile as error:
            complain(error)


def _last_played(path: Path) -> tuple[int, str]:
    times = [0]
    for file in (path, write_ahead_log(path)):
        with suppress(OSError):
            times.append(file.stat().st_mtime_ns)
    return max(times), path.name
