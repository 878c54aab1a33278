"""Opening Tiled's files with care: a map may be a stranger's, or not a map at all."""

import json
import math
import os
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.begloomed.tiled.from_json import as_xml

LARGEST_FILE = 4_000_000
# For a map and all the files that it names. Bytes alone are no bound: a million empty tags fit in one file.
MOST_FILES, MOST_BYTES, MOST_PARTS = 256, 12_000_000, 400_000


class Fault(Exception):
    """What is wrong with a map, and what to do about it. The loader adds the file's name."""


class Files:
    """The files of one map. Each is read once, as XML whether it was saved so or as JSON."""

    def __init__(self) -> None:
        self._read: dict[str, Element] = {}
        self._bytes = self._parts = 0

    def read(self, path: Path, root: str, what: str) -> Element:
        name = os.path.normpath(path)
        if name not in self._read:
            data = _contents(path, what)
            self._bytes += len(data)
            self._parts += sum(map(data.count, (b"<", b"{", b"[")))
            if len(self._read) >= MOST_FILES or self._bytes > MOST_BYTES or self._parts > MOST_PARTS:
                raise Fault("the map, with its tilesets and templates, holds far too much; remove what is not used")
            self._read[name] = _parsed(data, what)
        if (element := self._read[name]).tag != root:
            raise Fault(f"{what} is not a Tiled {root}: it starts with <{element.tag}>")
        return element


def beside(file: Path, source: str) -> Path:
    """The path of a file that another file names. Some Windows tools write backslashes."""
    return file.parent / source.replace("\\", "/")


def _contents(path: Path, what: str) -> bytes:
    try:
        if not path.is_file():
            raise Fault(f"{what} is a folder" if path.is_dir() else f"{what} is missing")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise Fault(f"{what} cannot be opened ({getattr(error, 'strerror', error)})") from error
    if len(data) > LARGEST_FILE:
        raise Fault(f"{what} is over 4 MB; make it smaller")
    if not data.strip():
        raise Fault(f"{what} is empty; save it again in Tiled")
    return data


def _parsed(data: bytes, what: str) -> Element:
    text: str | bytes = data
    with suppress(UnicodeError):  # An editor may save as UTF-16, and leave the first line saying UTF-8.
        text = data.decode(json.detect_encoding(data)).lstrip()
    try:
        if isinstance(text, str) and text.startswith("{"):
            return as_xml(json.loads(text))
        if "<!ENTITY" in (text if isinstance(text, str) else text.decode("latin-1")):
            raise ValueError("it defines entities")
        return ElementTree.fromstring(text)
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise Fault(f"{what} is damaged, or not from Tiled ({error}); save it again in Tiled") from error


def number(element: Element, name: str, default: float | None = None) -> float:
    text = element.get(name)
    if text is None and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not math.isfinite(value) or abs(value) > 2**32:
        raise Fault(f"<{element.tag}> has no sound {name} ({text!r}); save the file again in Tiled")
    return value


def whole(element: Element, name: str, default: int | None = None, least: float = 0) -> int:
    value = number(element, name, default)
    if value < least or value != int(value):
        raise Fault(f"<{element.tag}> has a {name} of {value:g}; save the file again in Tiled")
    return int(value)


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class`, and the versions around it `type`."""
    return (element.get("type") or element.get("class") or "").strip().lower()
