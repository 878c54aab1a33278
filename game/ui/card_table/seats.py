"""The people round the table: their portraits and what they say."""

import math
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.engine.names import portrait_of
from game.engine.seating import Sitting
from game.storage.paths import ASSETS
from game.ui.geometry import Area, Point, Size
from game.ui.pieces import Entrance, Key, Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, darker, lighter
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.names import shown_names
from game.ui.render.shapes import Line, box, downward, moved, oval, path
from game.ui.widgets.cards import paint_blank, spotlight

CARD = 190, 244
_COLOURS = ("#b8402e", "#2f6ea8", "#b8902a", "#7a3a9a", "#1f8a78", "#4a7a3a", "#b04a7a", "#5a64a8")
_SPEECH = Type(21, INK)
_TAIL = 22


class Player(NamedTuple):
    name: str
    portrait: int
    strength: str  # Empty for a person.

    @property
    def colour(self) -> str:
        return _COLOURS[self.portrait]

    @property
    def described(self) -> str:
        return f"{self.name} ({self.strength.title()} bot)" if self.strength else self.name

    def picture(self, face: str = "") -> Path:
        """`face` is "talking", "doubtful", "cross" or "pleased", or empty for a straight one."""
        return ASSETS / f"table/portraits/{self.portrait + 1}{'-' * bool(face)}{face}.svg"


def players_of(sitting: Sitting) -> list[Player]:
    return [
        Player(name, portrait_of(sitting, number), seat.player * seat.is_bot)
        for number, (seat, name) in enumerate(zip(sitting.seats, shown_names(sitting), strict=True))
    ]


class SeatCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    player: Player
    caption: str
    face: str = ""

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        area = face.part(2, 2, face.width - 4, face.height - 64)
        canvas.inlay(_bust(canvas, area, self.player, self.face), area, 8)
        canvas.text(
            self.player.name, face.part(4, area.height + 3, face.width - 8, 34), Type(28, INK, Face.BLACK, "left")
        )
        canvas.text(
            self.caption, face.part(4, area.height + 36, face.width - 8, 25), Type(20, "#4a3a34", Face.BODY, "left")
        )


class Medal(Art, frozen=True):
    """A round portrait."""

    supersampled: ClassVar[bool] = True

    player: Player
    face: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(oval(canvas.area.inset(1), downward(lighter(BRASS, 0.5), darker(BRASS, 0.5)), Line(INK)))
        area = canvas.area.inset(max(4, self.size[0] / 24))
        canvas.inlay(_bust(canvas, area, self.player, self.face), area, area.width / 2)


def _bust(canvas: Canvas, area: Area, player: Player, face: str) -> Canvas:
    window = spotlight(canvas, area, player.colour)
    height = area.height * 1.12
    window.picture(player.picture(face), Area((area.width - height) / 2, 2, height, height))
    return window


class Bubble(Art, frozen=True):
    """A speech bubble. Its body is in the middle of its area, which leaves room for a tail on any side."""

    text: str
    towards: Point

    def paint(self, canvas: Canvas) -> None:
        body = canvas.area.inset(_TAIL + 3)
        (x, y), length = body.centre, math.hypot(*self.towards)
        across, down = self.towards[0] / length, self.towards[1] / length
        edge = 1 / max(abs(across) / body.width, abs(down) / body.height) / 2
        tail = f"M{edge - 20} -17L{edge + _TAIL - 3} 0L{edge - 20} 17Z"
        for fill, line in ((INK, Line(INK, 5)), (CREAM, None)):
            pointed = moved(path(tail, fill, line), (x, y), math.degrees(math.atan2(down, across)))
            canvas.draw(box(body, fill, 18, line), pointed)
        canvas.text(self.text, body.inset(10, 5), _SPEECH)


def bubble_size(text: str, widest: float) -> Size:
    width, height = measure(text, _SPEECH, widest - 24)
    return width + 24, height + 14


def bubble(key: Key, text: str, body: Area, towards: Point) -> Piece:
    art = Bubble(body.inset(-_TAIL - 3).size, text, towards)
    return Piece((key, text), art, body.centre, Layer.EFFECTS, lift=5, entrance=Entrance.POP)
