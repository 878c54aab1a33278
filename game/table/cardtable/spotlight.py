"""What shines through when the lamp is turned down for a big moment."""

from game.table.geometry import TABLE, Area, Point, shifted
from game.table.paint.canvas import Art
from game.table.paint.colours import CREAM
from game.table.paint.fonts import Face, Type
from game.table.pieces import Entrance, Key, Layer, Piece
from game.table.widgets import label


def lit(key: Key, art: Art, at: Point = TABLE.centre, entrance: Entrance = Entrance.FADE, flips: bool = False) -> Piece:
    return Piece(key, art, at, Layer.TIPS, entrance=entrance, flips=flips)


def caption(key: Key, text: str, down: float, size: float, colour: str = CREAM) -> Piece:
    area = Area.around(shifted(TABLE.centre, 0, down), (1400, size * 1.4))
    return label(key, text, area, Type(size, colour, Face.TITLE, shadow=4), Layer.TIPS)
