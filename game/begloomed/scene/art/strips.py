"""Cards lying on their sides, for the column beside the room."""

from pathlib import Path

from game.begloomed.scene.art.cards import BORDERS, Badge
from game.begloomed.scene.style import ACID, MIST, NIGHT, icon
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, GLOW, INK, WHITE, darker, lighter
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, downward
from game.ui.widgets.cards import spotlight


class Strip(Art, frozen=True):
    kind: str
    name: str
    picture: Path
    colour: str
    badges: tuple[Badge, ...] = ()
    text: str = ""
    boosted: bool = False  # Its last badge is above the printed number.
    chosen: bool = False
    shortcut: str = ""

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        face, border = Area(4, 4, width - 8, height - 10), GLOW if self.chosen else BORDERS[self.kind]
        with canvas.widened(ends=16) as slim:
            slim.draw(
                box(slim.area.part(1, 3, slim.area.width - 2, height - 4), darker(border, 0.45), 11, Line(INK, 1.5)),
                box(slim.area.part(1, 1, slim.area.width - 2, height - 4), border, 11, Line(INK, 1.5)),
                box(face._replace(width=slim.area.width - 8), downward(darker(self.colour, 0.5), "#121a30"), 8),
            )
        window = face._replace(width=min(112, face.height * 1.45))
        _paint_picture(canvas, window, self.picture, self.colour, self.shortcut)
        words = Area(window.right + 8, face.y + 1, face.right - window.right - 12, face.height - 2)
        has_text = words.height >= 80 and measure(self.text, Type(20))[0] <= words.width
        line = words.height / (3 if has_text else 2)
        canvas.text(self.name.upper(), words._replace(height=line), Type(21, WHITE, Face.TECH, "left", shadow=1))
        if has_text:
            canvas.text(self.text, words.part(0, line, words.width, line), Type(20, MIST, align="left"))
        x, y = words.x, words.bottom - line / 2
        for place, (name, number) in enumerate(self.badges):
            colour = ACID if self.boosted and place == len(self.badges) - 1 else CREAM
            canvas.picture(icon(name), Area(x, y - 11, 22, 22))
            style = Type(21, colour, Face.TECH, "left")
            span = measure(number, style)[0] + 2
            canvas.text(number, Area(x + 24, y - 14, span, 28), style)
            x += span + 30


class Tile(Art, frozen=True):
    """A small card that is all picture, with its name if there is room."""

    name: str
    picture: Path
    colour: str
    chosen: bool = False
    shortcut: str = ""

    def paint(self, canvas: Canvas) -> None:
        border = GLOW if self.chosen else BORDERS["item"]
        canvas.draw(box(canvas.area.inset(1), downward(lighter(border), darker(border, 0.2)), 11, Line(INK, 1.5)))
        face = canvas.area.inset(4)
        if measure(self.name, Type(20))[0] <= face.width:
            face = face._replace(height=face.height - 24)
            canvas.text(self.name, Area(face.x, face.bottom, face.width, 26), Type(20, INK, Face.BOLD))
        _paint_picture(canvas, face, self.picture, self.colour, self.shortcut)


def _paint_picture(canvas: Canvas, area: Area, picture: Path, colour: str, shortcut: str) -> None:
    window = spotlight(canvas, area, colour)
    window.picture(picture, window.area.inset(2))
    canvas.inlay(window, area, 7)
    if shortcut:
        cap = area.part(2, 2, max(24, measure(shortcut, Type(20))[0] + 6), 24)
        canvas.draw(box(cap, NIGHT, 6, opacity=0.8))
        canvas.text(shortcut, cap, Type(20, CREAM, Face.BOLD))
