"""Awkward Guests' box. It imports nothing else of the game, so that the shelf is quick to appear."""

from game.storage.paths import ASSETS
from game.ui.box_art import COVER, EMBLEM, BoxArt, Cover, Emblem
from game.ui.geometry import Area
from game.ui.render.colours import BRASS
from game.ui.render.fonts import Face, Type

_FOLDER = ASSETS / "awkward-guests"
_TITLE = (
    ("Awkward", Area(20, 16, 336, 76), Type(64, "#f2e6c8", Face.TITLE, shadow=4)),
    ("Guests", Area(20, 80, 336, 62), Type(54, BRASS, Face.ITALIC, shadow=3)),
)

BOX_ART = BoxArt(
    Cover(COVER, _FOLDER / "cover.svg", _TITLE),
    "#24483c",
    "MURDER MYSTERY · 45 MIN",
    Emblem(EMBLEM, _FOLDER / "settings/towers/people/osbert.svg", "#24483c"),
)
