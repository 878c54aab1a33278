"""A small tile for one hero of a party."""

from pathlib import Path

from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.art.marks import Gauge
from game.begloomed.scene.style import AMBER, CYAN, PANEL, STEEL, THREAT, icon
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, lighter
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, downward, path

_BADGES = {"done": "tick", "fallen": "skull"}
_NAME = Type(20, CREAM, Face.BOLD, "left")


class PartyTile(Art, frozen=True):
    picture: Path
    colour: str
    name: str
    health: int
    most: int
    losing: int
    standing: str  # up, waiting, done or fallen.

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        up = self.standing == "up"
        edge = Line(AMBER, 3.5) if up else Line(STEEL, 1.2)
        canvas.draw(box(canvas.area.inset(2), downward(lighter(PANEL, 0.08), PANEL), 9, edge))
        face = Area(5, 5, min(38, width - 38), 36)
        canvas.show(Portrait(face.size, self.picture, self.colour, 1.9), face)
        gauge = Area(6, height - 18, width - 12, 13)
        canvas.show(Gauge(gauge.size, self.health, self.most, self.losing, CYAN, THREAT), gauge)
        ink = CYAN if 3 * self.health > self.most else THREAT
        canvas.text(str(self.health), Area(width - 34, 8, 29, 34), Type(22, ink, Face.TECH, "right"))
        if measure(self.name, _NAME)[0] < width - 86:
            canvas.text(self.name, Area(49, 8, width - 86, 34), _NAME)
        if up:
            canvas.draw(path(f"M{width / 2 - 9} 1h18l-9 11Z", AMBER))
        elif self.standing in _BADGES:
            canvas.tint("#9a94a8")
            canvas.picture(icon(_BADGES[self.standing]), face.part(12, 12, 28, 28))
