"""What players read of the terrain that is not a Room card."""

from functools import cache

import msgspec

from game.begloomed.rules.cards import Card
from game.storage.paths import ASSETS


@cache
def hazard_cards() -> list[Card]:
    return msgspec.toml.decode((ASSETS / "begloomed/hazards.toml").read_bytes(), type=dict[str, list[Card]])["hazards"]
