"""The people round the table: where they sit, their portraits, and what they say."""

from pathlib import Path
from typing import ClassVar, Literal, NamedTuple

from game.engine.folders import ASSETS
from game.engine.sitting import Sitting
from game.table.cards import paint_blank, spotlight
from game.table.geometry import Area, Point
from game.table.names import portrait_of, shown_names
from game.table.paint.canvas import Art, Canvas
from game.table.paint.colours import BRASS, CREAM, INK, darker, lighter
from game.table.paint.fonts import Face, Type, measure
from game.table.paint.shapes import Line, box, downward, oval, path
from game.table.pieces import Entrance, Key, Layer, Piece

CARD = 190, 244
BUBBLE = 214  # The widest that one may be.
_COLOURS = ("#b8402e", "#2f6ea8", "#b8902a", "#7a3a9a", "#1f8a78", "#4a7a3a", "#b04a7a", "#5a64a8")
_SPEECH = Type(21, INK)

Side = Literal["above", "right"]


class Player(NamedTuple):
    name: str
    portrait: int
    strength: str  # Empty for a person.

    @property
    def colour(self) -> str:
        return _COLOURS[self.portrait]

    def picture(self, talking: bool = False) -> Path:
        return ASSETS / f"table/portraits/{self.portrait + 1}{'-talking' * talking}.svg"


def players_of(sitting: Sitting) -> list[Player]:
    return [
        Player(name, portrait_of(sitting, number), seat.player * seat.is_bot)
        for number, (seat, name) in enumerate(zip(sitting.seats, shown_names(sitting), strict=True))
    ]


class Place(NamedTuple):
    at: Point
    tilt: float
    speaks: Side


_NEAR, _LEFT, _RIGHT = Place((126, 938), 2, "above"), Place((126, 548), -2, "above"), Place((1408, 548), 2, "above")


def ring(count: int, nearest: int = 0) -> list[Place]:
    """Clockwise, with one seat at the near left corner, beside the hand."""
    tops = {3: (600,), 4: (700,), 5: (480, 940), 6: (410, 820, 1230)}[count]
    far = [Place((x, 150), (-2, 1.5)[x > 800], "right") for x in tops]
    places = [_NEAR, *[_LEFT] * (count > 3), *far, _RIGHT]
    return [places[(seat - nearest) % count] for seat in range(count)]


class SeatCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    player: Player
    caption: str
    talking: bool = False

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        area = face.part(2, 2, face.width - 4, face.height - 64)
        canvas.inlay(_bust(canvas, area, self.player, self.talking), area, 8)
        canvas.text(
            self.player.name, face.part(4, area.height + 3, face.width - 8, 34), Type(28, INK, Face.BLACK, "left")
        )
        canvas.text(
            self.caption, face.part(4, area.height + 36, face.width - 8, 25), Type(20, "#4a3a34", Face.BODY, "left")
        )


class Medal(Art, frozen=True):
    """A small round portrait."""

    supersampled: ClassVar[bool] = True

    player: Player

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(oval(canvas.area.inset(1), downward(lighter(BRASS, 0.5), darker(BRASS, 0.5)), Line(INK)))
        area = canvas.area.inset(4)
        canvas.inlay(_bust(canvas, area, self.player, False), area, area.width / 2)


def _bust(canvas: Canvas, area: Area, player: Player, talking: bool) -> Canvas:
    window = spotlight(canvas, area, player.colour)
    height = area.height * 1.12
    window.picture(player.picture(talking), Area((area.width - height) / 2, 2, height, height))
    return window


class Bubble(Art, frozen=True):
    text: str
    side: Side

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        body = Area(3, 3, width - 6, height - 24) if self.side == "above" else Area(20, 3, width - 23, height - 6)
        x, y = body.centre
        tail = f"M{x - 13} {body.bottom - 6}l9 24l17 -24Z" if self.side == "above" else f"M26 {y - 13}L3 {y + 4}l23 9Z"
        for fill, line in ((INK, Line(INK, 5)), (CREAM, None)):
            canvas.draw(box(body, fill, 18, line), path(tail, fill, line))
        canvas.text(self.text, body.inset(10, 5), _SPEECH)


def bubble(key: Key, text: str, place: Place) -> Piece:
    width, height = measure(text, _SPEECH, BUBBLE - 40)
    x, y = place.at
    if place.speaks == "above":
        art = Bubble((width + 30, height + 38), text, "above")
        at = x, y - CARD[1] / 2 - art.size[1] / 2 - 8
    else:
        art = Bubble((width + 44, height + 22), text, "right")
        at = x + CARD[0] / 2 + art.size[0] / 2 - 4, y - 10
    return Piece((key, text), art, at, Layer.LIFTED, lift=5, entrance=Entrance.POP)
