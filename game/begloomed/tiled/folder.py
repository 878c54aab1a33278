"""A folder of rooms, and the kit that a player draws them with."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.begloomed.rules.cards import Plan
from game.begloomed.tiled.files import LARGEST_FILE
from game.begloomed.tiled.loader import read_room
from game.engine.errors import BadFile
from game.storage.paths import MAPS

MAP_SUFFIXES = (".tmx", ".tmj")
_ANY_MAP = (*MAP_SUFFIXES, ".json", ".xml")
_PART_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")
_KIT = ("lamplight.tiled-project",)
TEMPLATE = "my-first-room.tmx"


class Found(NamedTuple):
    """A file, with its room or else the reason that it was refused."""

    path: Path
    plan: Plan | None
    reason: str = ""
    warnings: tuple[str, ...] = ()


# By folder: each file's stamps when it was last read, and what it held. None is a file that is no map.
_read_before: dict[Path, dict[Path, tuple[object, Found | None]]] = {}


def rooms_in(folder: Path) -> list[Found]:
    """Every room in a folder. Only the files that have changed are read again."""
    files = _files(folder)
    parts, maybe_maps = _stamps(files, _PART_SUFFIXES), [path for path in files if path.suffix.lower() in _ANY_MAP]
    found = [_read(path, parts, surely_a_map=path.suffix.lower() in MAP_SUFFIXES) for path in maybe_maps]
    known = _read_before.get(folder, {})
    _read_before[folder] = {path: known[path] for path in maybe_maps}
    return [one for one in found if one]


def room_at(path: Path) -> Found:
    """The room in a file.

    It returns the same object until the file, or a tileset or template beside it, is saved again.
    """
    found = _read(path, _stamps(_files(path.parent), _PART_SUFFIXES), surely_a_map=True)
    assert found
    return found


def copy_kit(folder: Path) -> None:
    """Copy the Tiled project, our tileset and a first room into a folder. Files that exist are left alone."""
    sources = {folder / name: MAPS / name for name in _KIT} | {folder / TEMPLATE: MAPS / "template.tmx"}
    sources |= {folder / tileset.name: tileset for tileset in MAPS.glob("*.tsx")}
    sources |= {folder / tile.relative_to(MAPS): tile for tile in (MAPS / "tiles").rglob("*.svg")}
    try:
        for target, source in sources.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            if not target.exists():
                shutil.copyfile(source, target)
    except OSError as error:
        raise BadFile(f"{folder}: cannot copy the template there ({error.strerror})") from error


def _read(path: Path, parts: object, surely_a_map: bool) -> Found | None:
    known, stamps = _read_before.setdefault(path.parent, {}), (_stamp(path), parts)
    stamped, found = known.get(path, (None, None))
    if stamped != stamps or (surely_a_map and found is None):
        found = _load(path) if surely_a_map or _is_map(path) else None
        known[path] = stamps, found
    return found


def _load(path: Path) -> Found:
    try:
        plan, warnings = read_room(path)
    except BadFile as refusal:
        return Found(path, None, str(refusal).removeprefix(f"{path}: "))
    return Found(path, plan, warnings=tuple(warnings))


def _files(folder: Path) -> list[Path]:
    """A folder's files, without hidden ones such as editors' backups."""
    with suppress(OSError):
        return [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]  # noqa: PTH208
    return []


def _is_map(path: Path) -> bool:
    """Tiled also saves maps as .json and .xml, which its tilesets and much else share."""
    with suppress(OSError), path.open("rb") as file:
        text = file.read(LARGEST_FILE)
        return b"orientation" in text and (b"<map" in text or b'"layers"' in text)
    return False


def _stamps(files: list[Path], suffixes: tuple[str, ...]) -> tuple[object, ...]:
    return tuple((path, _stamp(path)) for path in files if path.suffix.lower() in suffixes)


def _stamp(path: Path) -> object:
    with suppress(OSError, ValueError):
        stat = path.stat()
        return stat.st_mtime_ns, stat.st_size
    return None
