"""Begloomed's palette, its picture files, and where things lie on the table."""

from functools import cache
from pathlib import Path

from game.begloomed.rules.cards import Card, DamageCard, EnemyCard, HeroCard, WeaponCard
from game.begloomed.rules.grid import TERRAIN, Square
from game.storage.paths import ASSETS, MAPS
from game.ui.geometry import Area, Point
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

SMALL_MAP = Area(22, 108, 312, 312)
KEYS = Area(342, 108, 122, 312)
LOG = Area(24, 430, 440, 206)
PACK = Area(24, 648, 440, 156)
HERO = Area(24, 816, 440, 244)
MAT = Area(474, 10, 908, 784)
HAND = Area(474, 822, 1036, 240)
DECK = Area(1516, 812, 100, 250)
ROSTER = Area(1392, 74, 504, 442)
ROSTER_TITLE = Area(1394, 26, 370, 32)
GUIDE = Area(1392, 524, 504, 276)
IN_GUIDE = GUIDE.inset(22, 12)
BUTTONS = Area(1626, 812, 270, 250)

# The mat's own units.
SQUARE = 100, 80
BACK_WALL = 62
RIM = 20
HEADER = 30  # More rim at the top of a room, for notices that no wall can hide.


def centre(square: Square) -> Point:
    return (square[0] + 0.5) * SQUARE[0], (square[1] + 0.5) * SQUARE[1]


@cache
def drawing(folder: str, name: str) -> Path:
    return ASSETS / "begloomed" / folder / f"{name}.svg"


def icon(name: str) -> Path:
    return drawing("icons", name)


def picture_of(card: Card) -> Path:
    if card.key in TERRAIN:
        return MAPS / f"tiles/{card.key}.svg"
    folders = {WeaponCard: "weapons", EnemyCard: "enemies", HeroCard: "heroes", DamageCard: "damage"}
    return drawing(folders.get(type(card), "items"), card.key)
