"""Dossier's cards, its mat and its box."""

import math
from typing import ClassVar

from game.dossier.presenter import words
from game.dossier.rules.cards import ENEMIES, Card, Role
from game.dossier.scene.style import DEEP, FELT, ICE, LIVE, MANILA, NIGHT, drawing
from game.ui.geometry import Area, Point, Size
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, outward, oval, path
from game.ui.widgets.basic import Picture
from game.ui.widgets.cards import paint_blank, spotlight

CARD = 226, 290
# As bright as each other, so that the glow on a face gives nothing away.
_ALLY, _ENEMY = "#3a8e92", "#b85a4c"


def card_icon(card: Card, width: float = 56) -> Picture:
    return Picture((width, width * 0.8), drawing(card, "cards"))


class RoleCard(Art, frozen=True):
    """A small one has only its picture."""

    supersampled: ClassVar[bool] = True

    role: Role

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        zoom = self.size[0] / CARD[0] if self.size[0] > 140 else 0
        area = face._replace(height=face.height - 118 * zoom)
        window = spotlight(canvas, area, _ENEMY if self.role in ENEMIES else _ALLY)
        side = area.height * 0.98
        window.picture(drawing(self.role, "roles"), Area((area.width - side) / 2, area.height - side + 1, side, side))
        canvas.inlay(window, area, 8)
        if zoom:
            name = Area(face.x, area.bottom + 2, face.width, 38 * zoom)
            canvas.text(words.role(self.role).upper(), name, Type(28 * zoom, INK, Face.TITLE))
            goal = Area(face.x + 2, name.bottom, face.width - 4, face.bottom - name.bottom - 2)
            canvas.text(words.GOALS[self.role], goal, Type(20 * zoom, INK))


class InformationCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    card: Card

    def paint(self, canvas: Canvas) -> None:
        face, zoom = paint_blank(canvas, MANILA, MANILA, plain=True), self.size[0] / CARD[0]
        canvas.draw(box(face, downward("#faf2de", "#e8dab8"), 6, Line(darker(MANILA), 1)))
        area = face.part(6, 6, face.width - 12, face.height * 0.64)
        window = spotlight(canvas, area, "#4a6a72")
        window.picture(drawing(self.card, "cards"), window.area.inset(6))
        canvas.inlay(window, area, 4)
        stamp = Area(face.x + 10, area.bottom + 16 * zoom, face.width - 20, 58 * zoom)
        ink = "#5a5060" if self.card == "blank" else "#b8281c"
        canvas.draw(box(stamp, None, 6, Line(ink, 3.5)))
        canvas.text(words.CARD_TITLES[self.card], stamp.inset(6, 4), Type(28 * zoom, ink, Face.BLACK))


class Back(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, NIGHT)
        canvas.draw(box(face.inset(10), None, 4, Line(ICE), opacity=0.6))
        canvas.picture(drawing("source"), Area.around(face.centre, (face.width * 0.5,) * 2))


class Strip(Art, frozen=True):
    """A note under a player's cards, with or without a switch."""

    text: str
    on: bool | None = None

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area.inset(2)
        canvas.draw(box(area, downward(lighter(NIGHT, 0.08), NIGHT), 11, Line(ICE, 1.5)))
        if self.on is not None:
            slot = Area(area.right - 70, area.centre[1] - 14, 58, 28)
            knob = Area.around((slot.centre[0] + (15 if self.on else -15), slot.centre[1]), (22, 22))
            canvas.draw(box(slot, INK, 14), oval(knob, LIVE if self.on else "#7a8488"))
        canvas.text(self.text, area.inset(8, 1), Type(21, CREAM, Face.BOLD))


class Pointer(Art, frozen=True):
    """A pointing hand, which is mirrored so that it is never upside down."""

    supersampled: ClassVar[bool] = True

    leftward: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(drawing("pointer"), canvas.area, mirrored=self.leftward)


class Mat(Art, frozen=True):
    """Felt in a leather rim, ruled like a globe."""

    def paint(self, canvas: Canvas) -> None:
        rim = canvas.area.inset(2)._replace(height=self.size[1] - 10)
        felt, (x, y) = rim.inset(22), rim.centre
        globe = felt.inset(120)
        meridians = (
            oval(Area.around((x, y), (globe.width * n / 5, globe.height)), None, Line(ICE, 1.2), 0.13)
            for n in range(1, 6)
        )
        parallels = "".join(
            f"M{x - half} {y + step / 5 * globe.height / 2}h{2 * half}"
            for step in range(-4, 5)
            for half in [globe.width / 2 * math.sqrt(1 - (step / 5) ** 2)]
        )
        canvas.draw(
            oval(rim._replace(y=rim.y + 6), "#1a0e0a"),
            oval(rim, downward("#6a3a24", "#3a1c12"), Line(INK)),
            oval(rim.inset(10), None, Line("#d8a868", 1.2), 0.5),
            oval(felt, outward((x - 30, y - 50), felt.width * 0.54, FELT, "#1f545c", DEEP), Line(BRASS, 3)),
            *meridians,
            path(parallels, line=Line(ICE, 1.2), opacity=0.13),
        )


class Thread(Art, frozen=True):
    """A line that runs along to each stop, and then straight up or down to it."""

    stops: tuple[Point, ...]

    def paint(self, canvas: Canvas) -> None:
        steps = "M{} {}".format(*self.stops[0]) + "".join(f"H{x}V{y}" for x, y in self.stops)
        canvas.draw(path(steps, line=Line(INK, 10)), path(steps, line=Line(LIVE, 6)))


def role_card(role: Role, size: Size = CARD) -> RoleCard:
    return RoleCard(size, role)
