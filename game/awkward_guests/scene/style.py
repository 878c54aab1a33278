"""Awkward Guests' palette, its picture files, and where things lie on the table."""

from functools import cache
from pathlib import Path

from game.storage.paths import ASSETS
from game.ui.geometry import Area
from game.ui.render.fonts import Face
from game.ui.widgets.basic import Theme

GREEN = "#24483c"
OXBLOOD = "#8a2434"
PAPER = "#f2e6c8"
BLANK = "#fcf6e4"  # A box that is yet to be marked.
PEN = "#23346e"
PENCIL = "#6a5e58"
RULED = "#b8a884"
THEORY = "#8a30a0"
NEUTRAL = "#7a6a62"  # Behind the household. Each guest has a colour.

THEME = Theme(panel="#2a1c2a", button="#6a3a48", title=Face.HEADING)

SEATS = Area(336, 8, 1440, 66)
GUESTS_ROW = Area(16, 84, 910, 160)
MANOR = Area(16, 252, 910, 538)
NOTEBOOK = Area(940, 80, 964, 712)
PAGE = NOTEBOOK.part(46, 66, 900, 584)
HAND = Area(16, 798, 1226, 274)
PROMPT = Area(1254, 800, 650, 270)
SMALL_BUTTON, SECOND_BUTTON, MAIN_BUTTON = (
    PROMPT.part(x, 198, width, 60) for x, width in ((14, 150), (172, 196), (376, 260))
)


@cache
def drawing(name: str, folder: str = "icons") -> Path:
    return ASSETS / "awkward-guests" / folder / f"{name}.svg"
