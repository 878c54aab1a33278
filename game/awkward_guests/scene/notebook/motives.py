"""The Motives page: each guest's three rumours, with a pip for each exhibit."""

from collections.abc import Iterator

from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules.setting import ALL_GUESTS
from game.awkward_guests.rules.wording import quoted
from game.awkward_guests.scene.art import colour_of, icon
from game.awkward_guests.scene.notebook.boxes import box_piece, guest_heading, paint_ground, paint_marks
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import BLANK, OXBLOOD, PAGE, PENCIL, RULED
from game.ui.geometry import Area
from game.ui.pieces import Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK, darker
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, oval

_NAMES, _ROW = 86, 97


class Motive(Art, frozen=True):
    guest: str
    theme: str
    pips: tuple[str, ...]  # The guest who spoke of each exhibit, or "ink" if it is believed.
    no_plotters: bool
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        paint_ground(canvas, self.settled)
        canvas.show(icon(self.theme, 32), Area(4, 5, 32, 32))
        canvas.text(self.theme.title(), Area(38, 6, 86, 30), Type(21, INK, Face.BLACK, "left"))
        for place, speaker in enumerate(self.pips):
            pip = Area(124 + place * 27, 9, 25, 25)
            if speaker in ALL_GUESTS:
                canvas.draw(oval(pip, BLANK, Line(colour_of(speaker), 2)))
                canvas.text(speaker[0].upper(), pip, Type(20, darker(colour_of(speaker), 0.25), Face.BLACK))
            else:
                canvas.draw(oval(pip.inset(2), INK if speaker else None, Line(INK if speaker else RULED, 1.5)))
        rumour, colour = (
            ("No plotter’s motive", OXBLOOD)
            if self.no_plotters
            else (ALL_GUESTS[self.guest].motives[self.theme], PENCIL)
        )
        canvas.text(rumour, Area(7, 38, width - 66, height - 42), Type(20, colour, align="left"))
        paint_marks(canvas, self.marks, Area(width - 60, 4, 56, height - 8))


def page(book: OpenBook) -> Iterator[Piece]:
    reading, width = book.reading, (PAGE.width - _NAMES) / 3
    for place, (key, guest) in enumerate(reading.setting.guests.items()):
        row = PAGE.part(0, place * _ROW, PAGE.width, _ROW - 3)
        yield from guest_heading(key, row)
        for column, theme in enumerate(guest.motives):
            box, area = ("motive", key, theme), row.part(_NAMES + column * width, 0, width - 3, row.height)
            exhibits = [card for card in reading.clerks if card.kind == "exhibit" and card.args[:2] == box[1:]]
            speakers = {
                card.args[2]: "ink" if reading.believes(card) else card.speaker
                for card in sorted(exhibits, key=reading.believes)
            }
            ruled_out = [card for card in reading.clerks if card.kind == "theme" and card.args[0] == theme]
            pips = tuple(speakers.get(number, "") for number in "123")
            art = Motive(area.size, key, theme, pips, bool(ruled_out), reading.marks(box), reading.settled(box))
            yield box_piece(
                book, box, area, art, ["Two true exhibits prove a motive.", *map(quoted, exhibits + ruled_out)]
            )
