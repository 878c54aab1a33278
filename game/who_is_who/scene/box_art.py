"""The box of Who is Who? It imports nothing else of the game, so that the shelf is quick to appear."""

from game.storage.paths import ASSETS
from game.ui.box_art import COVER, EMBLEM, BoxArt, Cover, Emblem
from game.ui.geometry import Area
from game.ui.render.colours import CREAM, INK
from game.ui.render.fonts import Face, Type

_FOLDER = ASSETS / "who-is-who"
_TITLE = (
    ("WHO IS", Area(20, 20, 270, 72), Type(66, "#f2c23c", Face.SLANTED, outline=INK, shadow=7)),
    ("WHO?", Area(60, 82, 280, 90), Type(86, CREAM, Face.SLANTED, outline=INK, shadow=7)),
)

BOX_ART = BoxArt(
    Cover(COVER, _FOLDER / "cover.svg", _TITLE),
    "#1f4f86",
    "BLUFF AND BETRAY · 25 MIN",
    Emblem(EMBLEM, _FOLDER / "cards/gangster.svg", "#1f4f86"),
)
