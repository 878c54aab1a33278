"""The folder of saved matches."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from game.engine.errors import BadFile
from game.storage.paths import saves_folder
from game.storage.save_file import Label, read_label, side_files

SUFFIX = ".lamplight"
# Finished matches are kept apart, so that finding the one to continue never has to open them.
FINISHED = "finished"
DELETED = "deleted"

Complain = Callable[[BadFile], None]


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{SUFFIX}"


def all_saves(complain: Complain) -> list[Label]:
    """Every save's label, latest first. A file that cannot be read is reported and skipped."""
    return list(_labels(complain, "", FINISHED))


def unfinished(complain: Complain) -> Iterator[Label]:
    """The unfinished saves, latest first.

    Files are opened lazily, and any that are finished are moved to their folder.
    """
    for label in _labels(complain, ""):
        if label.finished:
            put_away(Path(label.file))
        else:
            yield label


def is_free(path: Path) -> bool:
    """Whether a new save may take this path: it is in the saves folder, and nothing is there."""
    return path.is_relative_to(saves_folder()) and not os.path.lexists(path)


def latest_first(*shelves: str) -> list[tuple[Path, float]]:
    """Each save in these folders of the saves folder, with when it was last played. None is opened."""
    played: dict[str, int] = {}
    for shelf in shelves:
        with suppress(OSError), os.scandir(saves_folder() / shelf) as files:
            times = {file.path: _changed(file) for file in files}
            played |= {
                path: max(at, times.get(f"{path}-wal", 0)) for path, at in times.items() if path.endswith(SUFFIX)
            }
    return [(Path(path), played[path] / 1e9) for path in sorted(played, key=lambda path: (played[path], path))[::-1]]


def put_away(path: Path) -> Path:
    """Move a finished match out of the way, and say where it is. If that fails, it is as safe where it was."""
    if path.parent == saves_folder():
        with suppress(BadFile):
            return _move(path, FINISHED)
    return path


def where_now(path: Path) -> Path:
    """A finished match may have been put away since its path was noted."""
    moved = saves_folder() / FINISHED / path.name
    return moved if path.parent == saves_folder() and not os.path.lexists(path) and os.path.lexists(moved) else path


def delete(path: Path) -> Path:
    """Move a save to the deleted folder, from which `restore` can fetch it."""
    return _move(path, DELETED)


def restore(path: Path) -> Path:
    finished = False
    with suppress(BadFile):
        finished = read_label(path).finished
    return _move(path, FINISHED * finished)


def _move(path: Path, shelf: str) -> Path:
    """Move a save and its write-ahead log to another folder, without overwriting another save."""
    target = saves_folder() / shelf / path.name
    try:
        if target.exists():
            target = target.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
        target.parent.mkdir(exist_ok=True)
        path.rename(target)
        for side, moved in zip(side_files(path), side_files(target), strict=True):
            with suppress(FileNotFoundError):
                side.rename(moved)
    except OSError as error:
        raise BadFile(f"{path}: cannot move it ({error.strerror})") from error
    return target


def _labels(complain: Complain, *shelves: str) -> Iterator[Label]:
    for path, _ in latest_first(*shelves):
        try:
            yield read_label(path)
        except BadFile as error:
            complain(error)


def _changed(file: os.DirEntry[str]) -> int:
    with suppress(OSError):
        return file.stat().st_mtime_ns
    return 0
