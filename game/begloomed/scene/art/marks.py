"""Markings on the floor, badges and gauges."""

from typing import Literal

from game.begloomed.scene.style import AMBER, CYAN, NIGHT, PANEL, ROSE, THREAT, icon
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, WHITE, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, halo, moved, oval, path, stitched

Marking = Literal[
    "step", "safe", "pointed", "path", "hint", "reach", "range", "too close", "mark", "unseen", "up", "target"
]
BLAST = "#ff8a30"


class SquareMark(Art, frozen=True):
    """A marking on a floor square. Each kind differs in shape as well as in colour, and has one meaning (BG-51)."""

    marking: Marking

    def paint(self, canvas: Canvas) -> None:
        edge, (x, y) = canvas.area.inset(3), canvas.area.centre
        match self.marking:
            case "step":
                canvas.draw(box(edge.inset(2), None, 7, Line(CYAN, 1.4), opacity=0.75))
            case "safe":
                tick = f"M{x - 7} {y - 1}l5 6l10 -12"
                canvas.draw(
                    box(edge.inset(2), CYAN, 7, opacity=0.18),
                    box(edge.inset(2), None, 7, Line(CYAN, 2)),
                    path(tick, line=Line(NIGHT, 8)),
                    path(tick, line=Line("#c8ffff", 4)),
                )
            case "pointed":
                canvas.draw(box(edge, WHITE, 6, opacity=0.14), box(edge, None, 6, Line(WHITE, 2.5)))
            case "path":
                canvas.draw(oval(Area.around((x, y), (14, 12)), CREAM, Line(NIGHT, 2.5)))
            case "hint":
                canvas.draw(halo(canvas.area, AMBER, 0.7), stitched(edge, 8, Line(AMBER, 3.5), 20, 0.4))
            case "reach":
                canvas.draw(box(edge, THREAT, 5, opacity=0.2), stitched(edge, 4, Line(THREAT, 2.4), 7, 0.05))
            case "range":
                canvas.draw(box(edge, AMBER, 5, opacity=0.14), stitched(edge, 4, Line(AMBER, 1.6), 14, 0.55))
            case "too close":
                canvas.draw(path(f"M{x - 8} {y - 8}l16 16m0 -16l-16 16", line=Line(AMBER, 3.5), opacity=0.9))
            case "mark":
                self._paint_hazard(canvas, edge)
            case "unseen":
                lid = f"M{x - 9} {y - 3}q9 8 18 0M{x} {y + 1}v5M{x - 6} {y}l-3 4M{x + 6} {y}l3 4"
                canvas.draw(path(lid, line=Line("#9a96d8", 1.7), opacity=0.7))
            case "up":
                canvas.draw(box(edge, CYAN, 7, opacity=0.16), box(edge, None, 7, Line("#c8ffff", 2.6)))
            case "target":
                left, top, right, bottom = edge.x + 1, edge.y + 1, edge.right - 1, edge.bottom - 1
                corners = f"M{left} {top + 16}V{top}h16M{right - 16} {top}H{right}v16"
                corners += f"M{right} {bottom - 16}V{bottom}h-16M{left + 16} {bottom}H{left}v-16"
                canvas.draw(path(corners, line=Line(NIGHT, 6.5)), path(corners, line=Line(AMBER, 3.5)))

    def _paint_hazard(self, canvas: Canvas, edge: Area) -> None:
        """A striped border and a corner sign, which nothing that stands on the square can cover."""
        edge = edge.inset(1)
        canvas.draw(
            box(edge, "#ff4a10", 4, opacity=0.38),
            box(edge, None, 4, Line(NIGHT, 7)),
            stitched(edge, 2, Line(BLAST, 5), 15, 0.3),
        )
        canvas.picture(icon("mark"), Area(edge.right - 22, edge.y + 4, 18, 18))


class Chevron(Art, frozen=True):
    """The way that an enemy will step, or be pushed."""

    degrees: float
    colour: str = CREAM

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(
            moved(path("M-7 -10L9 0L-7 10L-2 0Z", self.colour, Line(NIGHT, 2.2)), canvas.area.centre, self.degrees)
        )


class Pill(Art, frozen=True):
    """A number, an icon or both, on a plate. Pink always means damage to a hero."""

    text: str
    icon: str = ""
    colour: str = ROSE

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.draw(box(area.inset(1), downward(lighter(self.colour, 0.2), self.colour), 8, Line(NIGHT)))
        side = area.height - 6
        if self.icon and (not self.text or area.width >= side + 13 * len(self.text) + 8):
            canvas.picture(icon(self.icon), Area(3 if self.text else (area.width - side) / 2, 3, side, side))
            area = Area(side + 2, 0, area.width - side - 5, area.height)
        canvas.text(self.text, area, Type(area.height * 0.76, CREAM if self.colour == PANEL else NIGHT, Face.TECH))


class HealthPlate(Art, frozen=True):
    """A figure's health: the number over a bar, in which what is about to be lost is hollow."""

    health: int
    most: int
    losing: int
    colour: str
    warning: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(box(canvas.area, NIGHT, 6, opacity=0.92))
        digits = 12.5 * len(str(self.health)) + 6
        bar = canvas.area.inset(2, (height - 14) / 2)
        if height >= 22 and width >= digits:
            number = Area(2, 0, digits, height) if width >= digits + 24 else canvas.area
            canvas.text(str(self.health), number, Type(21, CREAM, Face.TECH))
            bar = bar._replace(x=number.right, width=width - number.right - 3)
        if bar.width > 10:
            canvas.show(Gauge(bar.size, self.health, self.most, self.losing, self.colour, self.warning), bar)


class Gauge(Art, frozen=True):
    """Health, as pips. Health about to be lost is hollow."""

    health: int
    most: int
    losing: int
    colour: str
    warning: str

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.area.inset(2.5)
        width = inside.width / self.most
        gap = 2 if width > 7 else 1 if width > 4.5 else -0.3
        kept = max(0, self.health - self.losing)
        full = downward(lighter(self.colour, 0.55), self.colour, darker(self.colour, 0.15))
        markup = [box(canvas.area, NIGHT, 4)]
        for pip in range(self.most):
            area = inside.part(pip * width + gap / 2, 0, width - gap, inside.height)
            if pip < kept:
                markup.append(box(area, full, gap))
            elif pip >= self.health:
                markup.append(box(area, "#2e3552", gap))
            elif gap > 1:
                markup.append(box(area.inset(0.8), None, 1.5, Line(self.warning, 1.8)))
        if gap <= 1 and kept < self.health:
            hollow = inside.part(kept * width, 0, (self.health - kept) * width, inside.height)
            markup.append(box(hollow.inset(0.8), None, 1.5, Line(self.warning, 1.8)))
        canvas.draw(*markup)


class Stat(Art, frozen=True):
    """An icon with a few words or a number after it."""

    icon: str
    text: str
    style: Type = Type(22, CREAM, Face.TECH, "left")

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.picture(icon(self.icon), Area(0, 1, height - 2, height - 2))
        canvas.text(self.text, Area(height + 2, 0, width - height - 2, height), self.style)


class Bar(Art, frozen=True):
    """The gold strip that holds a shot's sum."""

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area, downward("#ffd878", "#f0a020"), 8))
