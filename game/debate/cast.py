"""The character behind each portrait. assets/table/cast.toml explains the figures."""

from functools import cache

import msgspec

from game.storage.paths import ASSETS


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    chatter: float
    temper: float
    openness: float
    loyalty: float
    bluff: float


@cache
def character(portrait: int) -> Character:
    cast = msgspec.toml.decode((ASSETS / "table/cast.toml").read_bytes(), type=dict[str, list[Character]])["cast"]
    return cast[portrait % len(cast)]
