"""Where the program's own data and the player's files live."""

import os
import sys
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_APP = "Lamplight"
MAPS_VARIABLE = "LAMPLIGHT_MAPS"


def _shipped(name: str) -> Path:
    """The folder of some of the program's data.

    A wheel has it inside the package, and a checkout beside the package.
    """
    inside = _PACKAGE / "_data" / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


ASSETS = _shipped("assets")
MAPS = _shipped("maps")


@cache
def program_stamp() -> float:
    """A value that changes whenever the program's code or art does, for use in cache keys."""
    return _latest(str(_PACKAGE)) + _latest(str(ASSETS)) + os.path.getmtime(sys.executable)  # noqa: PTH204


def _latest(folder: str) -> float:
    with os.scandir(folder) as entries:
        wanted = [entry for entry in entries if not entry.name.startswith("_")]
    return max((_latest(entry.path) if entry.is_dir() else entry.stat().st_mtime for entry in wanted), default=0)


def _home() -> Path | None:
    home = os.environ.get("LAMPLIGHT_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def maps_folder() -> Path:
    """The player's own rooms. `--maps` names another folder, through the environment."""
    return Path(os.environ.get(MAPS_VARIABLE) or data_folder() / "maps")


def log_file() -> Path:
    return data_folder() / "lamplight.log"


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.toml"


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file, then swap, so that a crash leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
