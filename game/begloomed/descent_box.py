"""Reads the Descent's cards from assets/begloomed/descent/. A bad entry is refused by file and field (BG-62)."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.begloomed.rules import cards
from game.begloomed.rules.cards import Box, Card, DescentBox, EnemyCard
from game.begloomed.rules.traits import Traits, together
from game.engine.errors import BadFile
from game.storage.paths import ASSETS

T = TypeVar("T")
Entry = dict[str, Any]

FOLDER = ASSETS / "begloomed" / "descent"
_LEAST_MONSTERS = 3


def read_descent(printed: Box, folder: Path = FOLDER) -> DescentBox:
    """Its sectors have no rooms yet. An entry with the key of a printed card holds only what differs from that."""
    sectors, monsters, heroes, weapons, perks, events = (
        _File(folder / f"{name}.toml") for name in ("sectors", "monsters", "heroes", "weapons", "perks", "events")
    )
    box = DescentBox(
        sectors=_sectors(sectors, monsters, printed),
        depths=sectors.all("depths", cards.Depth),
        twists=sectors.all("twists", cards.Twist),
        elites=sectors.all("elites", Card),
        heroes=heroes.all("heroes", cards.HeroCard, "heroes", printed.heroes),
        weapons=(*printed.weapons, *weapons.all("weapons", cards.WeaponCard, "weapons")),
        perks=perks.all("perks", cards.PerkCard, "perks"),
        events=events.all("events", cards.EventCard, "events"),
        loot=weapons.all("loot", cards.ItemCard, "items", printed.items),
    )
    for hero in box.heroes:
        heroes.check_name(hero, "weapon", hero.weapon, [card.key for card in box.weapons])
    for perk in box.perks:
        perks.check_name(perk, "needs", perk.needs, ["", *Traits.__struct_fields__])
    for event, terms in ((e, t) for e in box.events for one in e.answers for t in (one.terms, one.otherwise)):
        events.check_name(event, "curse", terms.curse, ["", *(card.key for card in box.perks if card.kind == "curse")])
        events.check_name(event, "item", terms.item, ["", *(card.key for card in box.loot)])
    return box


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._tables = tomllib.loads(path.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise BadFile(f"{path}: {error}") from error

    def entries(self, table: str) -> list[Entry]:
        return self.convert(table, self._tables.get(table), list[Entry])

    def all(self, table: str, kind: type[T], pictures: str = "", printed: tuple[Card, ...] = ()) -> tuple[T, ...]:
        known = {card.key: msgspec.to_builtins(card) for card in printed}
        return tuple(self.card(known.get(str(one.get("key")), {}) | one, kind, pictures) for one in self.entries(table))

    def card(self, entry: Entry, kind: type[T], pictures: str = "") -> T:
        card = self.convert(name := str(entry.get("key", entry)), entry, kind)
        for field in ("health", "range", "attacks", "copies", "farthest"):
            if isinstance(card, Card) and getattr(card, field, 1) < 1:
                raise BadFile(f"{self.path}: {name}: {field} must be 1 or more")
        if isinstance(card, Card) and not re.fullmatch("(#[0-9a-f]{6})?", card.colour):
            raise BadFile(f"{self.path}: {name}: colour must be written like #20a0c0")
        if pictures and not (picture := ASSETS / "begloomed" / pictures / f"{name}.svg").is_file():
            raise BadFile(f"{self.path}: {name}: its key needs a picture, {picture}")
        return card

    def convert(self, name: str, value: object, kind: type[T]) -> T:
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            raise BadFile(f"{self.path}: {name}: {error}") from error

    def check_name(self, card: Card | Entry, field: str, name: object, known: list[str] | Mapping[str, Any]) -> None:
        if not isinstance(name, str) or name not in known:
            key = card.key if isinstance(card, Card) else card.get("key")
            raise BadFile(f"{self.path}: {key}: {field} is {name!r}, which is unknown")


def _sectors(sectors: _File, monsters: _File, printed: Box) -> tuple[cards.Sector, ...]:
    entries = sectors.entries("sectors")
    own: dict[str, list[EnemyCard]] = {str(entry.get("key")): [] for entry in entries}
    known = {card.key: card for card in printed.monsters}
    for table in ("monsters", "bosses"):
        for entry in monsters.entries(table):
            monsters.check_name(entry, "sector", sector := entry.pop("sector", None), own)
            card = _enemy(monsters, entry | {"boss": table == "bosses"}, known)
            known[card.key] = card
            own[sector].append(card)
    made = []
    for entry in entries:
        here, visitors = own[str(entry.get("key"))], entry.pop("visitors", [])
        for key in sectors.convert("visitors", visitors, list[str]):
            sectors.check_name(entry, "visitors", key, known)
        pile = [*(card for card in here if not card.boss), *(replace(known[key], copies=1) for key in visitors)]
        boss = next((card for card in here if card.boss), None)
        if boss is None or len(pile) < _LEAST_MONSTERS:
            raise BadFile(
                f"{monsters.path}: no boss, or under {_LEAST_MONSTERS} monsters, has the sector {entry.get('key')!r}"
            )
        made.append(sectors.card(entry | msgspec.to_builtins({"monsters": pile, "boss": boss}), cards.Sector))
    return tuple(made)


def _enemy(file: _File, entry: Entry, known: Mapping[str, EnemyCard]) -> EnemyCard:
    """Its brood must come earlier in the file."""
    second, brood = entry.pop("second", None), entry.pop("brood", None)
    card = file.card(entry, EnemyCard, "enemies")
    if brood is not None:
        file.check_name(card, "brood", brood, known)
        card = replace(card, brood=replace(known[brood], traits=together(known[brood].traits, Traits(spawned=1))))
    if second is not None:
        card = replace(
            card, second=replace(file.card(entry | file.convert("second", second, Entry), EnemyCard), brood=card.brood)
        )
    return card
