"""A hand-made room as a card, and the back of a card that has not been met."""

from typing import ClassVar

from game.begloomed.rules.cards import Plan
from game.begloomed.scene.art.cards import BORDERS, FULL
from game.begloomed.scene.art.overview import Overview
from game.begloomed.scene.style import CYAN, MIST, STEEL
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import WHITE
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import rays
from game.ui.widgets.cards import paint_blank


class RoomCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    name: str
    plan: Overview
    caption: str

    @classmethod
    def of(cls, plan: Plan) -> "RoomCard":
        caption = f"{plan.boss.replace('-', ' ').title()}’s arena" if plan.boss else ""
        return cls(FULL, plan.name, Overview.of(plan, (190, 180)), caption or f"{len(plan.rows[0])} × {len(plan.rows)}")

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, BORDERS["room"], "#16203a")
        canvas.text(self.name, face.part(4, 2, face.width - 8, 54), Type(23, WHITE, Face.TECH, shadow=1))
        canvas.show(self.plan, face.part(4, 58, *self.plan.size))
        canvas.text(self.caption, face.part(4, 242, face.width - 8, 36), Type(20, MIST))


class Unmet(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, "#5a6688", "#111830")
        window = canvas.window(face)
        window.draw(rays(window.area.centre, 300, CYAN, 0.05))
        canvas.inlay(window, face, 8)
        canvas.text("?", face, Type(110, STEEL, Face.TECH, shadow=3))
