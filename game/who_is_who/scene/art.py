"""Who is Who?'s cards, tokens and board."""

from typing import ClassVar

from game.ui.geometry import Area, Size, in_a_row
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, WHITE, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, outward, oval, path, stitched
from game.ui.widgets.cards import paint_blank, spotlight
from game.who_is_who.rules.cards import Job
from game.who_is_who.scene.style import BLUE, COLOURS, DONE, FAILED, YELLOW, drawing

FULL = 212, 300


class Pip(Art, frozen=True):
    """A card or a character, as a round token. With no name it stands for "anything", or for nothing."""

    name: str | None
    text: str = ""
    ringed: bool = False

    def paint(self, canvas: Canvas) -> None:
        colour = COLOURS.get(self.name or "", "#4a4450")
        disc = canvas.area.inset(1.5)
        canvas.draw(
            oval(disc, outward(disc.centre, disc.width * 0.6, lighter(colour, 0.35), darker(colour, 0.15)), Line(INK))
        )
        if self.ringed:
            canvas.draw(oval(disc.inset(2), None, Line(WHITE, 5)))
        if self.name:
            canvas.picture(drawing(self.name), canvas.area.inset(self.size[0] * 0.13))
        else:
            canvas.text(self.text, canvas.area.inset(4), Type(26, CREAM, Face.BLACK))


def pip(name: str | None, side: float = 44, text: str = "?", ringed: bool = False) -> Pip:
    return Pip((side, side), name, "" if name else text, ringed)


class ActionCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    card: str

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        named = self.size[0] > 110
        area = face._replace(height=face.height - 46 * named)
        window = spotlight(canvas, area, COLOURS[self.card])
        window.picture(drawing(self.card), window.area.inset(area.width * 0.07))
        canvas.inlay(window, area, 8)
        if named:
            canvas.text(self.card.upper(), Area(face.x, area.bottom + 4, face.width, 40), Type(26, INK, Face.SLANTED))


class JobCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    job: Job

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, BLUE)
        canvas.text(self.job.name, face.part(3, 2, face.width - 6, 50), Type(23, WHITE, Face.SLANTED, shadow=1))
        side = min(52, (face.width - 16) / len(self.job.needs) - 2)
        tray = Area(face.x + 4, face.bottom - side - 12, face.width - 8, side + 8)
        _paint_scene(canvas, self.job, Area(tray.x, face.y + 54, tray.width, tray.y - face.y - 58))
        canvas.draw(box(tray, CREAM, 8))
        for place, skill in enumerate(self.job.needs):
            x = tray.centre[0] + in_a_row(place, len(self.job.needs), side + 2)
            canvas.show(pip(skill, side), Area.around((x, tray.centre[1]), (side, side)))


class FinishedJob(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    job: Job
    success: bool | None  # None for a job that was discarded.

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, BLUE)
        if self.success is None:
            _paint_scene(canvas, self.job, face)
            return
        _paint_scene(canvas, self.job, face, lighter(DONE if self.success else FAILED, 0.45))
        canvas.picture(drawing("done" if self.success else "failed"), Area.around(face.centre, (56, 56)))


def _paint_scene(canvas: Canvas, job: Job, area: Area, tint: str = WHITE) -> None:
    """The picture fills the area, and is cropped to it."""
    window, zoom = canvas.window(area), max(area.width / 240, area.height / 180) * 1.02
    window.picture(drawing(job.key, "jobs"), Area.around(window.area.centre, (240 * zoom, 180 * zoom)))
    window.tint(tint)
    canvas.inlay(window, area, 6)


class Back(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    colour: str = BLUE

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, self.colour)
        window = canvas.window(face)
        lattice = "".join(f"M{x} 0l200 200M{x} 0l-200 200" for x in range(-200, 400, 16))
        window.draw(path(lattice, line=Line(lighter(self.colour), 1.5), opacity=0.35))
        window.picture(drawing("back"), Area.around(window.area.centre, (min(face.size) * 0.72,) * 2))
        canvas.inlay(window, face, 7)


class RoleToken(Art, frozen=True):
    """Both roles' tokens are as bright as each other, so that the glow on a face gives nothing away."""

    supersampled: ClassVar[bool] = True

    role: str

    def paint(self, canvas: Canvas) -> None:
        rim = downward(lighter(BRASS, 0.5), BRASS, darker(BRASS, 0.5), slant=50)
        canvas.draw(
            oval(canvas.area.inset(2), rim, Line(INK)),
            oval(canvas.area.inset(self.size[0] * 0.09), downward(lighter(BLUE), BLUE), Line(INK)),
        )
        canvas.picture(drawing(self.role), canvas.area.inset(self.size[0] * 0.16))


class Baize(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        streets = "".join(
            f"M{20 + n * 97 % (width - 40)} 14L{20 + n * 233 % (width - 40)} {height - 20}" for n in range(1, 16)
        )
        top = Area(1, 1, width - 2, height - 8)
        canvas.draw(
            box(Area(1, 7, width - 2, height - 8), "#a89878", 16, Line(INK)),
            box(top, outward(top.centre, width * 0.6, lighter(BLUE, 0.06), darker(BLUE, 0.45)), 16, Line(INK)),
            path(streets, line=Line(WHITE, 2), opacity=0.04),
            box(top.inset(8), None, 10, Line(YELLOW), opacity=0.85),
        )


class Space(Art, frozen=True):
    text: str = ""

    def paint(self, canvas: Canvas) -> None:
        edge = canvas.area.inset(3)
        canvas.draw(box(edge, "#0c1c38", 9, opacity=0.6), stitched(edge, 9, Line("#8ab0d8", 1.6), 11, opacity=0.7))
        number = self.text.isdecimal()
        canvas.text(
            self.text, edge.inset(1), Type(38, "#7a9cc8", Face.SLANTED) if number else Type(20, YELLOW, Face.BODY)
        )


def action_card(card: str, size: Size = FULL) -> ActionCard:
    return ActionCard(size, card)
