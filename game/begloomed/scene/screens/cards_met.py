"""Which cards and rooms have been met, in any run."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from msgspec import Struct

from game.begloomed.rules.state import Table
from game.storage.json_lines import add_line, read_lines
from game.storage.paths import data_folder


class _Meeting(Struct, frozen=True):
    card: str  # A card's key, or a hand-made room's name.
    day: date


def _file() -> Path:
    return data_folder() / "codex.jsonl"


class CardsMet:
    def __init__(self) -> None:
        self.days = {meeting.card: meeting.day for meeting in reversed(read_lines(_file(), _Meeting))}

    def note(self, table: Table) -> None:
        for card in _on_show(table):
            if card not in self.days:
                self.days[card] = date.today()
                add_line(_file(), _Meeting(card, self.days[card]))


def _on_show(table: Table) -> Iterator[str]:
    room = table.run.room
    yield from (one.card.key for one in room.heroes)
    yield from (one.card.key for one in room.enemies)
    yield from (one.card.key for one in room.items)
    yield from (one.card.key for one in room.gear.weapons)
    yield from (card.key for card in (*room.gear.pack, *room.gear.keys))
    yield from (card.key for card in (*room.gear.perks, *(mod for one in room.gear.weapons for mod in one.mods)))
    yield from (one.card.ability.key for one in room.heroes if one.card.ability)
    yield from (ground.kind for ground in room.grid.active.values())
    if descent := table.run.descent:
        yield from (*descent.sectors, *descent.events_met)
    if room.plan is not None and not table.plan.own:
        yield table.plan.name
