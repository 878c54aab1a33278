"""Reads TOML as people type it: in any letter case, with a colon or a bare word, and with some lines that make no
sense.
"""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_PAIR = re.compile(r"\s*([\w -]+?)\s*[=:]\s*(.*?)\s*")
_QUOTES = "\"'“”‘’"  # noqa: RUF001
_LONGEST_VALUE = 24  # Lines.
_MOST_LINES = 500  # Finding the bad lines takes quadratic time.


class TypedToml:
    """A file's text, mended into valid TOML. Raises ValueError if it is beyond mending."""

    def __init__(self, text: str) -> None:
        self.skipped: dict[int, str] = {}  # The lines that could not be read, by number.
        self._typed_as: dict[str, str] = {}  # Each mended line's original, to be put back when the file is written.
        self._valid = text if _parses(text) else self._mend(re.split("\r\n?|\n", text.rstrip("\r\n")))

    @property
    def values(self) -> dict[str, Any]:
        """The file's values, with every key in the form that `plain_key` gives."""
        values: dict[str, Any] = _plain_keys(tomllib.loads(self._valid))
        return values

    def with_changes(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
        """The text, with only the values that differ between `old` and `new` rewritten. None removes a key."""
        import tomlkit  # Slow to import, so not at every start.

        document = tomlkit.parse(self._valid.replace("\r\n", "\n"))
        _change(document, old, new)
        return "\n".join(self._typed_as.get(line, line) for line in document.as_string().split("\n"))

    def _mend(self, typed: list[str]) -> str:
        if len(typed) > _MOST_LINES:
            raise ValueError("it is not TOML")
        lines, start = list(map(_mended, typed)), 0
        while start < len(lines):
            ends = range(start + 1, min(start + _LONGEST_VALUE, len(lines)) + 1)
            if (end := next((end for end in ends if _parses("\n".join(lines[:end]))), None)) is None:
                self.skipped[start + 1], lines[start] = typed[start].strip(), f"# Line {start + 1} was skipped."
            start = end or start + 1
        self._typed_as = dict(zip(lines, typed, strict=True))
        return "".join(f"{line}\n" for line in lines)


def plain_key(key: str) -> str:
    return re.sub("[ -]", "_", key.lower())


def _parses(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        tomllib.loads(text)
        return True
    return False


def _plain_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {plain_key(key): _plain_keys(inner) for key, inner in value.items()}
    return list(map(_plain_keys, value)) if isinstance(value, list) else value


def _mended(line: str) -> str:
    if not (pair := _PAIR.fullmatch(line)):
        return line
    key, value = plain_key(pair[1]), pair[2]
    if _parses(tidy := f"{key} = {value}"):
        return tidy
    bare, mark, comment = value.partition(" #")
    return f"{key} = {json.dumps(bare.strip().rstrip(',;').strip(_QUOTES), ensure_ascii=False)}{mark}{comment}"


def _change(table: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Edit a tomlkit table in place. Its keys keep the spelling that they were typed in."""
    spellings = {plain_key(key): key for key in table}
    for plain in {**old, **new}:
        key, value = spellings.get(plain, plain), new.get(plain)
        if value == old.get(plain):
            continue
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _change(table[key], old.get(plain) or {}, value)
        elif _is_list_of_tables(value) and _is_list_of_tables(table.get(key)):
            _change_each(table[key], value)
        elif value in (None, {}, [], ()):
            table.pop(key, None)
        else:
            table[key] = _without_nones(value)


def _change_each(tables: Any, new: Any) -> None:
    while len(tables) > len(new):
        del tables[-1]
    for table, values in zip(tables, new, strict=False):
        _change(table, {key: value for key, value in _plain_keys(table.unwrap()).items() if key in values}, values)
    for values in new[len(tables) :]:
        tables.append(_without_nones(values))


def _is_list_of_tables(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(one, dict) for one in value)


def _without_nones(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nones(inner) for key, inner in value.items() if inner is not None}
    return list(map(_without_nones, value)) if isinstance(value, list | tuple) else value
