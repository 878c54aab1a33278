"""What shines through when the lamp is turned down for a big moment."""

from game.ui.geometry import SCREEN, Area, Point, shifted
from game.ui.pieces import Entrance, Key, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label


def lit(
    key: Key, art: Art, at: Point = SCREEN.centre, entrance: Entrance = Entrance.FADE, flips: bool = False
) -> Piece:
    return Piece(key, art, at, Layer.TIPS, entrance=entrance, flips=flips)


def caption(key: Key, text: str, down: float, size: float, colour: str = CREAM) -> Piece:
    area = Area.around(shifted(SCREEN.centre, 0, down), (1400, size * 1.4))
    return label(key, text, area, Type(size, colour, Face.TITLE, shadow=4), Layer.TIPS)
