"""Where three to six seats sit round the board, and where their bubbles go."""

from functools import cache
from typing import Literal, NamedTuple

from game.ui.card_table.seats import CARD, bubble, bubble_size
from game.ui.geometry import Area, Point
from game.ui.pieces import Key, Piece
from game.ui.widgets.clutter import Placed

_BUBBLE = 198  # The widest that one may be.


class Place(NamedTuple):
    at: Point
    tilt: float
    speaks: Literal["above", "right"]


_NEAR, _LEFT, _RIGHT = Place((126, 938), 2, "above"), Place((126, 548), -2, "above"), Place((1408, 548), 2, "above")

# What lies on the wood that a smaller gang leaves bare.
CLUTTER: dict[int, list[Placed]] = {
    3: [("cup", (1370, 160), 150), ("coin", (1190, 210), 20), ("coin", (1140, 170), -40), ("pencil", (120, 480), 70)],
    4: [("cup", (1370, 160), 150), ("coin", (1210, 220), 20), ("die", (400, 170), 18), ("die", (470, 215), -24)],
    5: [("cup", (1400, 150), 150)],
}


@cache
def ring(count: int, nearest: int = 0) -> list[Place]:
    """Where each seat sits: clockwise, with one seat at the near left corner, beside the hand."""
    tops = {3: (600,), 4: (700,), 5: (480, 940), 6: (410, 820, 1230)}[count]
    far = [Place((x, 150), (-2, 1.5)[x > 800], "right") for x in tops]
    places = [_NEAR, *[_LEFT] * (count > 3), *far, _RIGHT]
    return [places[(seat - nearest) % count] for seat in range(count)]


def speech(key: Key, text: str, place: Place) -> Piece:
    (x, y), size = place.at, bubble_size(text, _BUBBLE)
    if place.speaks == "above":
        return bubble(key, text, Area.around((x, y - (CARD[1] + size[1]) / 2 - 28), size), (0, 1))
    return bubble(key, text, Area.around((x + (CARD[0] + size[0]) / 2 + 16, y - 10), size), (-1, 0))
