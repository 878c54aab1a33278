"""Fills the box from assets/who-is-who/jobs.toml."""

from functools import cache

import msgspec

from game.storage.paths import ASSETS
from game.who_is_who.rules.cards import Box


@cache
def load_box() -> Box:
    return msgspec.toml.decode((ASSETS / "who-is-who/jobs.toml").read_bytes(), type=Box)
