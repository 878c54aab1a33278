"""The player's settings, kept in a small TOML file that may be edited by hand."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from game.engine.errors import BadFile
from game.engine.options import Option
from game.engine.seating import PLAYERS, Seat
from game.storage.paths import settings_file, write_whole
from game.storage.typed_toml import TypedToml, plain_key

FORMAT = 1
_MOST_NAMED = 5
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SEAT_FIELDS: dict[str, Any] = {"player": Literal[tuple(PLAYERS)], "name": str, "portrait": int}
Volume = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=1, le=16384)]


class Settings(Struct, frozen=True):
    full_screen: bool = False
    volume: Volume = 75
    animation_speed: Annotated[int, Meta(ge=0, le=400)] = 100  # Percent. 0 turns animations off.
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    text_scrolls: bool = True  # Larger text enlarges the table. Otherwise it grows as far as its place allows.
    high_contrast: bool = False
    speech: bool = False
    clocks: Annotated[int, Meta(ge=0, le=1000)] = 100  # Percent of their usual length. 0 stops them.
    music: Volume = 50  # Of the whole volume, like `effects`.
    effects: Volume = 100
    narrator: bool = True  # It speaks only where two or more people play.
    reduced_motion: bool = False
    auto_end: bool = False  # In Begloomed, a turn with nothing left to do ends by itself.
    bot_pace: Annotated[int, Meta(ge=25, le=1000)] = 100  # Percent.
    window: tuple[Pixels, Pixels] | None = None  # None is most of the desktop.
    maximised: bool = False
    taught: tuple[str, ...] = ()  # The games whose guided game has been offered.
    last_game: str = ""  # The card game that `seats` were set up for.
    keys: dict[str, str] = {}  # By command, where they are not the usual ones.
    buttons: dict[str, str] = {}  # The same, for a controller.
    seats: tuple[Seat, ...] = ()  # Who sat at the card table last time.
    party: tuple[Seat, ...] = ()  # Who crawled together last time.
    options: dict[str, dict[str, str | int]] = {}  # What set-up was last asked for, by game.

    def last_options(self, game: str, options: Iterable[Option]) -> dict[str, str]:
        """The options that set-up was last given for a game, leaving out any that it cannot show."""
        last = {key: str(value).lower() for key, value in self.options.get(plain_key(game), {}).items()}
        return {one.key: value.text for one in options for value in one.values if value.text == last.get(one.key)}

    def with_options(self, game: str, options: Mapping[str, str]) -> "Settings":
        return replace(self, options=self.options | {plain_key(game): dict(options)})


_FIELDS = {field.name: field for field in fields(Settings)}


def load_settings(complain: Callable[[str], object] = lambda _: None) -> Settings:
    """Each bad line or value is complained of and skipped. Raises BadFile if the whole file is unusable."""
    typed, _ = _read_file()
    for number, line in typed.skipped.items():
        complain(f"line {number} ({line:.60}) makes no sense, or repeats an earlier one")
    return _settings_in(typed.values, complain)


def read_settings() -> tuple[Settings | None, str]:
    """The settings, unless the file is unusable, and what to tell the player about it."""
    slips: list[str] = []
    try:
        settings = load_settings(slips.append)
    except BadFile as trouble:
        return None, f"The usual settings are in use. {trouble}"
    more = [f"and {len(slips) - _MOST_NAMED} more"] * (len(slips) > _MOST_NAMED)
    lines = [f"Skipped in {settings_file()}:", *slips[:_MOST_NAMED], *more, "The other settings are in use."]
    return settings, "\n".join(lines) if slips else ""


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """Write only what differs from `since`, so that comments and edits made by hand meanwhile survive."""
    typed, encoding = _read_file()
    stored = typed.values
    old = msgspec.to_builtins(since or _settings_in(stored, lambda _: None)) if stored else {}
    new = msgspec.to_builtins(settings)
    text = typed.with_changes(old, new if stored else {"format": FORMAT} | new)
    try:
        write_whole(settings_file().resolve(), text.encode(encoding, "surrogateescape"))
    except OSError as error:
        raise BadFile(f"{settings_file()}: cannot keep the settings ({error.strerror})") from error


def _read_file() -> tuple[TypedToml, str]:
    """The file, and its encoding. Bytes that are not in that encoding are kept as they are."""
    path = settings_file()
    try:
        data = path.read_bytes()
        encoding = json.detect_encoding(data)
        typed = TypedToml(data.decode(encoding, "surrogateescape"))
    except (FileNotFoundError, NotADirectoryError):
        return TypedToml(""), "utf-8"
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot read the settings ({getattr(error, 'strerror', error)})") from error
    version = str(typed.values.get("format", FORMAT))
    if version.isdecimal() and float(version) > FORMAT:
        raise BadFile(f"{path}: these settings are from a newer Lamplight")
    return typed, encoding


def _settings_in(stored: Mapping[str, Any], complain: Callable[[str], object]) -> Settings:
    values = {}
    for key, value in stored.items():
        if key in _FIELDS:
            values[key] = _checked(key, _as_typed(key, value), _FIELDS[key].type, complain)
        elif key != "format":
            complain(f"{key} is not a setting")
    return Settings(**{key: value for key, value in values.items() if value is not None})


def _as_typed(key: str, value: Any) -> Any:
    """Read "yes", "off" and "50%" as people mean them."""
    word, kind = str(value).strip().lower(), type(_FIELDS[key].default)
    if kind is bool:
        return _TRUTHS.get(word, value)
    if kind is int and _TRUTHS.get(word) is False:
        return 0
    return word.rstrip("% ") if kind is int and isinstance(value, str) else value


def _checked(name: str, value: Any, kind: Any, complain: Callable[[str], object]) -> Any:
    """The value as that type, or None if it is not one. A table or a list loses only its bad entries."""
    table, _, key = name.rpartition(".")
    misplaced = f"{key} is under [{table}]; move that line to the top of the file" if table and key in _FIELDS else ""
    parts = get_args(kind)
    if isinstance(value, dict) and (kind is Seat or get_origin(kind) is dict):
        kinds = _SEAT_FIELDS if kind is Seat else dict.fromkeys(value, parts[1])
        value = (
            value | {"player": str(value["player"]).strip().lower()} if kind is Seat and "player" in value else value
        )
        entries = {one: _checked(f"{name}.{one}", value[one], kinds.get(one), complain) for one in value}
        value = {one: entry for one, entry in entries.items() if entry is not None}
    elif isinstance(value, list) and ... in parts:
        value = [entry for one in value if (entry := _checked(name, one, parts[0], complain)) is not None]
    try:
        checked = msgspec.convert(value, kind, strict=False)
        msgspec.json.encode(checked)  # Fails on bytes that were not in the file's encoding.
    except (msgspec.ValidationError, UnicodeError):
        complain(misplaced or f"{name} cannot be {value!r:.40}{_allowed(kind)}")
        return None
    if misplaced:
        complain(misplaced)
    return checked


def _allowed(kind: Any) -> str:
    if kind is bool:
        return "; write true or false"
    limits = next((part for part in get_args(kind) if isinstance(part, Meta)), None)
    return f"; write a number from {limits.ge} to {limits.le}" if limits else ""
