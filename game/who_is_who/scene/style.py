"""Who is Who?'s palette, its picture files, and where things lie on the table."""

from functools import cache
from pathlib import Path

from game.storage.paths import ASSETS
from game.ui.geometry import Area
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Theme

BLUE = "#1f4f86"
YELLOW = "#f2c23c"
DONE = "#2a9a86"
FAILED = "#d2452f"
MAROON = "#7a2430"
COLOURS = {
    "lookout": "#2f78b8",
    "shooting": "#c23a34",
    "driving": "#d9822b",
    "negotiation": "#2a9070",
    "blank": "#7a7468",
    "wanted": "#3a2a4a",
    "carl": "#56688c",
    "karl": "#6a4ab0",
}

THEME = Theme(gold=YELLOW, button="#34568a", title=Face.SLANTED, label=Face.BLACK)
HEADING = Type(24, CREAM, Face.SLANTED, "left")

BOARD = Area(246, 296, 1048, 486)
TRACKS = BOARD.part(26, 16, 470, 454)
JOB = BOARD.part(516, 16, 236, 454)
CREW = BOARD.part(768, 16, 256, 454)


@cache
def drawing(name: str, folder: str = "cards") -> Path:
    return ASSETS / "who-is-who" / folder / f"{name}.svg"
