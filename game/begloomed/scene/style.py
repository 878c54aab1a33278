"""Begloomed's palette, its type, and its picture files."""

from functools import cache
from pathlib import Path

from game.begloomed.rules.cards import Card, DamageCard, EnemyCard, HeroCard, WeaponCard
from game.begloomed.rules.grid import TERRAIN
from game.storage.paths import ASSETS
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


@cache
def drawing(folder: str, name: str) -> Path:
    return ASSETS / "begloomed" / folder / f"{name}.svg"


def icon(name: str) -> Path:
    return drawing("icons", name)


def picture_of(card: Card) -> Path:
    if card.key in TERRAIN:
        return icon(card.key)
    folders = {WeaponCard: "weapons", EnemyCard: "enemies", HeroCard: "heroes", DamageCard: "damage"}
    return drawing(folders.get(type(card), "items"), card.key)
