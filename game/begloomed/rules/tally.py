"""A run's totals, for its summary and its record (BG-48)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.begloomed.rules.events import Defeated, Died, EnemiesActed, EnemyHurt, FirewallOpened, Left
from game.engine.contract import Event

_COUNTED = {Died: "kills", EnemiesActed: "rounds", Defeated: "defeats", FirewallOpened: "levels"}
_TALLIED = {*_COUNTED, Left, EnemyHurt}


class Tally(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    levels: int = 0
    rooms: int = 0
    rounds: int = 0
    kills: int = 0
    defeats: int = 0
    hardest_hit: int = 0

    def after(self, events: Iterable[Event]) -> "Tally":
        tally = self
        for event in events:
            if type(event) not in _TALLIED:
                continue
            if count := _COUNTED.get(type(event)):
                tally = replace(tally, **{count: getattr(tally, count) + 1})
            if isinstance(event, FirewallOpened) or (isinstance(event, Left) and not event.fled):
                tally = replace(tally, rooms=tally.rooms + 1)
            elif isinstance(event, EnemyHurt) and event.cause == "shot" and event.amount > tally.hardest_hit:
                tally = replace(tally, hardest_hit=event.amount)
        return tally
