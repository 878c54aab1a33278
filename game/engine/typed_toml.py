"""TOML as people type it: in any letter case, with a colon, a bare word, "yes" or "50%"."""

import codecs
import json
import re
import tomllib
from contextlib import suppress
from typing import Any

_PAIR = re.compile(r"\s*([\w -]+?)\s*[=:]\s*(.*?)\s*")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_QUOTES = "\"'“”‘’"  # noqa: RUF001


def read_typed(data: bytes, usual: object) -> dict[str, Any]:
    """The attributes of `usual` say which values are truths, and which are numbers. Raises ValueError."""
    text = _decoded(data)
    try:
        stored = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        stored = tomllib.loads("\n".join(map(_mended, text.splitlines())))
    return {key: _as(type(getattr(usual, key, None)), value) for key, value in _plain_keys(stored).items()}


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    return data.decode("utf-8-sig")


def plain_key(key: str) -> str:
    return re.sub("[ -]", "_", key.lower())


def _plain_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {plain_key(key): _plain_keys(inner) for key, inner in value.items()}
    return list(map(_plain_keys, value)) if isinstance(value, list) else value


def _mended(line: str) -> str:
    if not (pair := _PAIR.fullmatch(line)):
        return line
    key, value = plain_key(pair[1]), pair[2]
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads(tidy := f"{key} = {value}")
        return tidy
    bare = value.partition(" #")[0].strip().rstrip(",;").strip(_QUOTES)
    return f"{key} = {json.dumps(bare, ensure_ascii=False)}"


def _as(kind: type, value: Any) -> Any:
    word = str(value).strip().lower()
    if kind is bool:
        return _TRUTHS.get(word, value)
    if kind is int and _TRUTHS.get(word) is False:
        return 0
    return word.rstrip("% ") if kind is int and isinstance(value, str) else value
