"""Begloomed's box. It imports nothing else of the game, so that the shelf is quick to appear."""

from game.storage.paths import ASSETS
from game.ui.box_art import COVER, EMBLEM, BoxArt, Cover, Emblem
from game.ui.geometry import Area
from game.ui.render.fonts import Face, Type

_FOLDER = ASSETS / "begloomed"
_TITLE = (
    ("BEGLOOMED", Area(14, 26, 356, 70), Type(55, "#ff4f8b", Face.TECH)),
    ("BEGLOOMED", Area(10, 22, 356, 70), Type(55, "#c8ffff", Face.TECH)),
    ("PURGE THE MAINFRAME", Area(10, 90, 356, 28), Type(21, "#ffc145", Face.TECH, shadow=2)),
)

BOX_ART = BoxArt(
    Cover(COVER, _FOLDER / "cover.svg", _TITLE),
    "#2a2a6a",
    "DUNGEON CRAWL · 45 MIN",
    Emblem(EMBLEM, _FOLDER / "enemies/nibbler.svg", "#5a1e6a"),
)
