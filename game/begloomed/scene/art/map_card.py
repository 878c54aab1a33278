"""A Map card: the floor plan that was drawn for it in Tiled, as a blueprint."""

from pathlib import Path
from typing import ClassVar, Literal

from game.begloomed.rules.grid import Rows
from game.begloomed.rules.terrain import CRATE, STACK, WALL
from game.begloomed.scene.style import AMBER, CYAN, NIGHT, icon
from game.ui.geometry import Area, shifted
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, GLOW, lighter, mix
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, halo, moved, oval, path
from game.ui.widgets.cards import paint_blank

SIDE = 150

Standing = Literal["far", "open", "here", "done"]
_INKS = {"far": "#7486b4", "open": AMBER, "here": "#e8fcff", "done": CYAN}
_PAPERS = {"far": "#1a2040", "open": "#2c3450", "here": "#1c4460", "done": "#173a52"}


class MapCardFace(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    rows: Rows
    turns: int = 0
    joined: tuple[int, ...] = ()  # Sides whose hallway leads to another card.
    sealed: tuple[int, ...] = ()  # Sides whose hallway leads nowhere.
    standing: Standing = "far"
    special: str = ""
    emblem: Path | None = None
    caption: str = ""
    threat: int = 0

    def paint(self, canvas: Canvas) -> None:
        ink = _INKS[self.standing]
        face = paint_blank(canvas, GLOW if self.standing == "open" else "#cfd8e0", _PAPERS[self.standing])
        face = face.inset(-5)
        squares = "".join(
            f"M{face.x + n} {face.y}v{face.height}M{face.x} {face.y + n}h{face.width}" for n in range(16, 136, 16)
        )
        window = canvas.window(face)
        canvas.draw(path(squares, line=Line(ink, 0.7), opacity=0.2))
        window.draw(
            moved(self._plan(face.width + 2, ink), window.area.centre, 90 * self.turns), self._doors(window.area, ink)
        )
        canvas.paste(window.surface, face)
        middle = (
            Area.around(shifted(face.centre, 0, -7), (52, 52)) if self.caption else Area.around(face.centre, (66, 66))
        )
        if self.emblem:
            canvas.draw(halo(middle.inset(-14), ink, 0.35))
            canvas.picture(self.emblem, middle.inset(6) if self.standing == "done" else middle.inset(-7))
        if self.caption:
            band = Area.around((face.centre[0], face.bottom - 25), (106, 23))
            canvas.draw(box(band, NIGHT, 7, Line(ink, 1), opacity=0.92))
            canvas.text(self.caption, band.inset(0, -2), Type(20, CREAM, Face.BOLD))
        for skull in range(self.threat):
            canvas.picture(icon("skull"), face.part(4 + 17 * skull, 4, 20, 20))
        if self.special:
            badge = face.part(4, 4, 46, 46) if self.emblem else middle.inset(-2)
            canvas.draw(oval(badge, NIGHT, Line(ink)) if self.emblem else "")
            canvas.picture(icon(self.special), badge.inset(6))

    def _plan(self, side: float, ink: str) -> str:
        """The floor plan. Thick-edged squares are drawn under plain ones, which leaves just the outline."""
        width, height = side / len(self.rows[0]), side / len(self.rows)
        cells = [
            (tile, Area(x * width - side / 2, y * height - side / 2, width, height))
            for y, row in enumerate(self.rows)
            for x, tile in enumerate(row)
            if tile != WALL
        ]
        floor = "".join(
            f"M{cell.x:.1f} {cell.y:.1f}h{width + 0.2:.1f}v{height + 0.2:.1f}h-{width + 0.2:.1f}Z" for _, cell in cells
        )
        cover = [
            box(cell.inset(3 if tile == STACK else 4.5), ink, 2, opacity=0.6)
            for tile, cell in cells
            if tile in (STACK, CRATE)
        ]
        return path(floor, None, Line(ink, 9)) + path(floor, mix("#101c3c", ink, 0.3)) + "".join(cover)

    def _doors(self, area: Area, ink: str) -> str:
        """A bright link where two cards join, and a barred door where a hallway leads nowhere (BG-7)."""
        bar = Area(-17, -area.height / 2 - 1, 34, 15)
        door = box(bar, "#39405e", 3, Line(NIGHT)) + path(
            f"M-10 {bar.y + 12}l6 -8M-2 {bar.y + 12}l6 -8M6 {bar.y + 12}l6 -8", line=Line("#8a94b8")
        )
        link = box(Area(-9, bar.y - 2, 18, 24), lighter(ink, 0.25), 3)
        return "".join(
            moved(door if side in self.sealed else link, area.centre, 90 * side) for side in self.sealed + self.joined
        )
