"""Dossier's box. It imports nothing else of the game, so that the shelf is quick to appear."""

from game.storage.paths import ASSETS
from game.ui.box_art import COVER, EMBLEM, BoxArt, Cover, Emblem
from game.ui.geometry import Area
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type

_FOLDER = ASSETS / "dossier"
_TITLE = (("DOSSIER", Area(14, 28, 348, 92), Type(74, CREAM, Face.TITLE, shadow=4)),)

BOX_ART = BoxArt(
    Cover(COVER, _FOLDER / "cover.svg", _TITLE),
    "#d8402f",
    "HIDDEN ROLES · 15 MIN",
    Emblem(EMBLEM, _FOLDER / "folder.svg", "#d8402f"),
)
