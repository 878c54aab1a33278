"""Begloomed's palette, its type, and its picture files."""

from functools import cache
from pathlib import Path

from game.begloomed.rules.cards import (
    Ability,
    Card,
    DamageCard,
    EnemyCard,
    EventCard,
    HeroCard,
    PerkCard,
    Sector,
    WeaponCard,
)
from game.begloomed.rules.terrain import PRINTED, TERRAIN
from game.storage.paths import ASSETS, MAPS
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Theme

NIGHT = "#090c18"
PANEL = "#151c30"
STEEL = "#6a86b0"
MIST = "#a9bcd8"
CYAN = "#4fe3e8"
THREAT = "#ff4f8b"
ROSE = "#ff9cc0"
AMBER = "#ffc145"
ACID = "#b6f24a"
MINT = "#6af0b0"

THEME = Theme(panel=PANEL, edge=CYAN, gold=AMBER, button="#2f4668", title=Face.TECH, label=Face.TECH)

HEADING = Type(22, CREAM, Face.TECH, "left", shadow=1)
WORDS = Type(21, CREAM, Face.BODY, "left")
GUIDE_TITLE = Type(22, AMBER, Face.TECH, "left")
ASIDE = Type(20, MIST, Face.BODY, "left")
ON_CHIP = Type(20, NIGHT, Face.TECH)

_FOLDERS = {
    WeaponCard: "weapons",
    EnemyCard: "enemies",
    HeroCard: "heroes",
    DamageCard: "damage",
    PerkCard: "perks",
    Ability: "abilities",
    EventCard: "events",
}


@cache
def drawing(folder: str, name: str) -> Path:
    return ASSETS / "begloomed" / folder / f"{name}.svg"


def icon(name: str) -> Path:
    return drawing("icons", name)


def tile(name: str) -> Path:
    return MAPS / "tiles" / f"{name}.svg"


def picture_of(card: Card) -> Path:
    if isinstance(card, Sector):
        return tile(f"{card.key}/vista")
    if card.key in TERRAIN:
        return icon(card.key) if card.key in PRINTED else tile(card.key)
    return drawing(_FOLDERS.get(type(card), "items"), card.key)
