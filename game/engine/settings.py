"""The player's settings, kept in a small TOML file that may be edited by hand."""

import json
import tomllib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import BadFile
from game.engine.folders import settings_file, write_whole

FORMAT = 1


class Settings(Struct, frozen=True):
    full_screen: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 75
    animation_speed: Annotated[int, Meta(ge=0, le=400)] = 100  # Percent. 0 turns animations off.
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100


def load_settings() -> Settings:
    path = settings_file()
    try:
        stored: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        if stored.get("format", FORMAT) != FORMAT:
            raise BadFile(f"{path}: these settings are from a newer Lamplight")
        return msgspec.convert(stored, Settings, strict=False)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BadFile(f"{path}: cannot read the settings ({error})") from error


def save_settings(settings: Settings) -> None:
    """A file that cannot be read is never overwritten: the player may want to mend it."""
    load_settings()
    stored = {"format": FORMAT, **msgspec.structs.asdict(settings)}
    text = "".join(f"{key} = {json.dumps(value)}\n" for key, value in stored.items())
    try:
        write_whole(settings_file(), text.encode())
    except OSError as error:
        raise BadFile(f"{settings_file()}: cannot keep the settings ({error.strerror})") from error
