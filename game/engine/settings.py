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
from game.engine.typed_toml import read_typed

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
    options: dict[str, str] = {}  # What set-up was last asked for, by game and option.

    def last_options(self, game: str, options: Iterable[Option]) -> dict[str, str]:
        """Only those that set-up can show."""
        last = ((option, self.options.get(_option_key(game, option.key))) for option in options)
        return {option.key: text for option, text in last if text and text in (one.text for one in option.values)}

    def with_options(self, game: str, options: Mapping[str, str]) -> "Settings":
        return replace(self, options=self.options | {_option_key(game, key): text for key, text in options.items()})


def _option_key(game: str, key: str) -> str:
    return f"{game}.{key}".replace("-", "_")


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
    tables = [f"\n[{name}]\n{_lines(stored.pop(name))}" for name in ("keys", "options")]
    tables += [f"\n[[{name}]]\n{_lines(seat)}" for name in _SEATS for seat in stored.pop(name)]
    text = "".join([_lines(stored), *tables])
    try:
        write_whole(settings_file(), text.encode())
    except OSError as error:
        raise BadFile(f"{settings_file()}: cannot keep the settings ({error.strerror})") from error


def _lines(values: dict[str, Any]) -> str:
    """JSON's way of writing a number, a truth, a list or a line of text is TOML's too."""
    written = {key: json.dumps(value, ensure_ascii=False) for key, value in values.items() if value is not None}
    lines = (
        f"{key if key.isascii() and key.isidentifier() else json.dumps(key)} = {value}\n"
        for key, value in written.items()
    )
    return "".join(lines).replace("\x7f", "")
