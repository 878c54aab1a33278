"""A whole room, drawn small."""

import re

from game.begloomed.rules.cards import Plan
from game.begloomed.rules.grid import Rows
from game.begloomed.rules.terrain import CRATE, FLOOR, STACK
from game.begloomed.scene.style import ACID, AMBER, CYAN, NIGHT, PANEL, STEEL, THREAT
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, WHITE
from game.ui.render.shapes import Line, box, moved, oval, path

_INKS = {
    FLOOR: "#35607c",
    CRATE: "#8fa6a8",
    STACK: "#c8742e",
    "^>v<*": "#4a7890",
    "~": "#a04a3a",
    "C": "#e05a30",
    "G": "#9ad8e8",
}
_DOTS = {
    "hero": oval(Area(-7, -7, 14, 14), CYAN, Line(WHITE, 2.5)),
    "enemy": path("M0 -6l6 11h-12Z", THREAT, Line(NIGHT, 1.5)),
    "item": box(Area(-4, -4, 8, 8), ACID, 1, Line(NIGHT, 1.5)),
    "key": path("M0 -8l7 8l-7 8l-7 -8Z", AMBER, Line(NIGHT, 1.5)),
}


def plan_area(rows: Rows, area: Area) -> Area:
    inside = area.inset(10)
    side = min(inside.width / len(rows[0]), inside.height / len(rows))
    return Area.around(area.centre, (side * len(rows[0]), side * len(rows)))


class Overview(Art, frozen=True):
    rows: Rows
    dots: tuple[tuple[str, tuple[int, int]], ...] = ()

    @classmethod
    def of(cls, plan: Plan, size: tuple[float, float]) -> "Overview":
        dots = [("item", at) for at in plan.item_spots] + [("enemy", at) for at in plan.monster_spots]
        return cls(size, plan.rows, (*dots, ("hero", plan.start)))

    def paint(self, canvas: Canvas) -> None:
        plan = plan_area(self.rows, canvas.area)
        side = plan.width / len(self.rows[0])
        markup = [box(canvas.area.inset(1), PANEL, 10, Line(STEEL, 1.5)), box(plan, NIGHT)]
        for mark, ink in _INKS.items():
            runs = ((y, run) for y, row in enumerate(self.rows) for run in re.finditer(f"[{re.escape(mark)}]+", row))
            steps = (
                f"M{plan.x + run.start() * side:.1f} {plan.y + y * side:.1f}h{len(run[0]) * side:.1f}"
                f"v{side + 0.2:.1f}h{-len(run[0]) * side:.1f}Z"
                for y, run in runs
            )
            markup.append(path("".join(steps), ink))
        markup += [
            moved(_DOTS[kind], (plan.x + (x + 0.5) * side, plan.y + (y + 0.5) * side)) for kind, (x, y) in self.dots
        ]
        canvas.draw(*markup)


class Dot(Art, frozen=True):
    """A hero, enemy or item on the overview. Each kind has its own shape."""

    kind: str

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(moved(_DOTS[self.kind], canvas.area.centre))


class Sighted(Art, frozen=True):
    """The part of the room that is on the mat."""

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area.inset(1), CREAM, 3, opacity=0.12), box(canvas.area.inset(1), None, 3, Line(CREAM)))
