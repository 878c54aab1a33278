"""Lines, outlines and gauges. Attacks are dotted, moves are solid, and the player's shot is dashed."""

from typing import Literal

from game.begloomed.scene.style import AMBER, CYAN, NIGHT, THREAT, icon
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, WHITE, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, dashes, downward, halo, oval, path, stitched

Marking = Literal["threat", "reach", "mark", "step", "pointed", "path", "hint"]


class SquareMark(Art, frozen=True):
    """A marking on a floor square. Each kind differs in shape as well as in colour (BG-51)."""

    marking: Marking

    def paint(self, canvas: Canvas) -> None:
        edge = canvas.area.inset(4)
        notch = f"M{edge.x} {edge.bottom - 15}v15h15Z"
        match self.marking:
            case "threat":
                canvas.draw(box(edge, THREAT, 5, opacity=0.08), path(notch, THREAT, opacity=0.75))
            case "reach":
                canvas.draw(
                    box(edge, THREAT, 5, opacity=0.17), stitched(edge, 3, Line(THREAT), 8, 0.1), path(notch, THREAT)
                )
            case "mark":
                window = canvas.window(edge)
                stripes = "".join(f"M{x} 0l{edge.height} {edge.height}" for x in range(-72, 96, 24))
                window.draw(
                    box(window.area, "#ff5a1e", opacity=0.3), path(stripes, line=Line("#ff8a30", 8), opacity=0.7)
                )
                canvas.inlay(window, edge, 5)
                canvas.draw(box(edge, None, 5, Line("#ff8a30", 3)))
            case "step":
                canvas.draw(box(edge, CYAN, 6, opacity=0.1), box(edge, None, 6, Line(CYAN, 2), opacity=0.8))
            case "pointed":
                canvas.draw(box(edge, WHITE, 6, opacity=0.16), box(edge, None, 6, Line("#d8ffff", 3.5)))
            case "hint":
                canvas.draw(halo(canvas.area, AMBER, 0.7), stitched(edge, 8, Line(AMBER, 5), 24, 0.4))
            case "path":
                canvas.draw(oval(Area.around(edge.centre, (20, 16)), CREAM, Line(NIGHT, 3)))


class Dashes(Art, frozen=True):
    """One side of a weapon's Range."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(path(dashes((3, 3), (width - 3, height - 3), 20), line=Line(self.colour, 3), opacity=0.9))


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
