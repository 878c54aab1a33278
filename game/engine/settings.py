"""The player's settings, kept in a small TOML file that may be edited by hand."""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import BadFile
from game.engine.folders import settings_file, write_whole
from game.engine.options import Option
from game.engine.sitting import Seat
from game.engine.typed_toml import plain_key, read_typed

FORMAT = 1
_SEATS = "seats", "party"
Volume = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=1, le=16384)]


class Settings(Struct, frozen=True):
    full_screen: bool = False
    volume: Volume = 75
    animation_speed: Annotated[int, Meta(ge=0, le=400)] = 100  # Percent. 0 turns animations off.
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    music: Volume = 50  # Of the whole volume, like `effects`.
    effects: Volume = 100
    reduced_motion: bool = False
    bot_pace: Annotated[int, Meta(ge=25, le=1000)] = 100  # Percent.
    window: tuple[Pixels, Pixels] | None = None  # None is most of the desktop.
    taught: tuple[str, ...] = ()  # The games whose guided game has been offered.
    last_game: str = ""  # The card game that `seats` were set up for.
    keys: dict[str, str] = {}  # By command, where they are not the usual ones.
    seats: tuple[Seat, ...] = ()  # Who sat at the card table last time.
    party: tuple[Seat, ...] = ()  # Who crawled together last time.
    options: dict[str, dict[str, str | int]] = {}  # What set-up was last asked for, by game.

    def last_options(self, game: str, options: Iterable[Option]) -> dict[str, str]:
        """Only those that set-up can show."""
        last = {key: str(value).lower() for key, value in self.options.get(plain_key(game), {}).items()}
        return {one.key: value.text for one in options for value in one.values if value.text == last.get(one.key)}

    def with_options(self, game: str, options: Mapping[str, str]) -> "Settings":
        return replace(self, options=self.options | {plain_key(game): dict(options)})


def load_settings() -> Settings:
    path = settings_file()
    try:
        stored = read_typed(path.read_bytes(), Settings())
        if str(stored.get("format", FORMAT)) != str(FORMAT):
            raise BadFile(f"{path}: these settings are from a newer Lamplight")
        for seats in (stored.get(name) for name in _SEATS):
            for seat in seats if isinstance(seats, list) else ():
                if isinstance(seat, dict) and "player" in seat:
                    seat["player"] = str(seat["player"]).strip().lower()
        return msgspec.convert(stored, Settings, strict=False)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        raise BadFile(f"{path}: cannot read the settings ({error})") from error


def save_settings(settings: Settings) -> None:
    """A file that cannot be read is never overwritten: the player may want to mend it."""
    load_settings()
    stored = {"format": FORMAT, **msgspec.to_builtins(settings)}
    tables = [f"\n[keys]\n{_lines(stored.pop('keys'))}"]
    tables += [f"\n[options.{_key(game)}]\n{_lines(options)}" for game, options in stored.pop("options").items()]
    tables += [f"\n[[{name}]]\n{_lines(seat)}" for name in _SEATS for seat in stored.pop(name)]
    text = "".join([_lines(stored), *tables])
    try:
        write_whole(settings_file(), text.encode())
    except OSError as error:
        raise BadFile(f"{settings_file()}: cannot keep the settings ({error.strerror})") from error


def _lines(values: dict[str, Any]) -> str:
    """JSON's way of writing a number, a truth, a list or a line of text is TOML's too."""
    written = {key: json.dumps(value, ensure_ascii=False) for key, value in values.items() if value is not None}
    return "".join(f"{_key(key)} = {value}\n" for key, value in written.items()).replace("\x7f", "")


def _key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else json.dumps(key)
