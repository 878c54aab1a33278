"""A file of JSON lines that only ever grows, so that a crash can spoil nothing but its last line."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def read_lines(path: Path, kind: type[T]) -> list[T]:
    """Lines that cannot be read are passed over, and left in the file."""
    found, decoder = [], msgspec.json.Decoder(kind)
    with suppress(OSError):
        for line in path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines():
            with suppress(msgspec.DecodeError, ValueError, RecursionError):
                found.append(decoder.decode(line))
    return found


def add_line(path: Path, entry: object) -> bool:
    """Append an entry on a fresh line, even after half a one. Returns whether the file could be written."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(entry))
        return True
    return False
