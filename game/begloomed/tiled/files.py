"""Opening Tiled's XML with care: a map may be a stranger's, or not a map at all."""

import math
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

LARGEST_FILE = 4_000_000


class Fault(Exception):
    """What is wrong with a map, and what to do about it. The loader adds the file's name."""


def read_xml(path: Path, root: str, what: str) -> Element:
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
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise Fault(f"{what} is JSON, which Lamplight does not read; in Tiled, save it as .tmx or .tsx")
    try:
        element = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Fault(f"{what} is damaged, or not from Tiled ({error}); save it again in Tiled") from error
    if element.tag != root:
        raise Fault(f"{what} is not a Tiled {root}: it starts with <{element.tag}>")
    return element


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


def whole(element: Element, name: str, default: int | None = None, least: int = 0) -> int:
    value = number(element, name, default)
    if value < least or value != int(value):
        raise Fault(f"<{element.tag}> has a {name} of {value:g}; save the file again in Tiled")
    return int(value)


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class`, and the versions around it `type`."""
    return (element.get("type") or element.get("class") or "").strip().lower()
