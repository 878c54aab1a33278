"""The Weapons page: a row for each class, with each weapon's traces, under what forensics has found."""

from collections.abc import Iterator

from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import ALL_WEAPONS, SORTS, short_name
from game.awkward_guests.rules.wording import SORT_WORDS
from game.awkward_guests.scene.art import icon
from game.awkward_guests.scene.notebook.boxes import HEADING, box_piece, paint_ground, paint_marks
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import PAGE, PENCIL
from game.ui.geometry import Area
from game.ui.pieces import Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label

_NAMES, _TOP, _ROW, _ACROSS = 72, 44, 108, 4


def nature_of(weapon: str) -> str:
    facts = ALL_WEAPONS[weapon]
    return "It is {}, leaves {} and {}, and lies in the {}.".format(
        SORT_WORDS[facts.sort], *facts.traces, short_name(facts.room)
    )


class WeaponBox(Art, frozen=True):
    weapon: str
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        width, struck = self.size[0], self.settled is False
        paint_ground(canvas, self.settled)
        pictures = canvas.window(canvas.area)
        pictures.show(icon(self.weapon, 68), Area(6, 32, 68, 68))
        for place, trace in enumerate(ALL_WEAPONS[self.weapon].traces):
            spot = Area(width - 122 + 60 * place, 30, 58, 48)
            pictures.show(icon(trace, 48), Area.around(spot.centre, (48, 48)))
            canvas.text(trace, Area(spot.x, spot.bottom - 1, spot.width, 24), Type(20, PENCIL))
        pictures.surface.set_alpha(90 if struck else 255)
        canvas.paste(pictures.surface, canvas.area)
        canvas.text(
            short_name(self.weapon), Area(8, 3, width - 16, 27), Type(22, PENCIL if struck else INK, Face.BLACK, "left")
        )
        paint_marks(canvas, self.marks, Area(2, 34, 78, 66))


def page(book: OpenBook) -> Iterator[Piece]:
    reading, width = book.reading, (PAGE.width - _NAMES) / _ACROSS
    yield from _findings([card for card in reading.clerks if card.kind == "trace"])
    for down, sort in enumerate(SORTS):
        row = PAGE.part(0, _TOP + down * _ROW, PAGE.width, _ROW - 3)
        yield Piece(("sort", sort), icon(sort, 52), (row.x + _NAMES / 2 - 2, row.y + 38))
        yield label(("sort name", sort), sort.title(), row.part(-4, 68, _NAMES + 2, 26), HEADING)
        for across, weapon in enumerate(key for key, one in reading.setting.weapons.items() if one.sort == sort):
            key, area = ("weapon", weapon), row.part(_NAMES + across * width, 0, width - 3, row.height)
            art = WeaponBox(area.size, weapon, reading.marks(key), reading.settled(key))
            yield box_piece(book, key, area, art, [nature_of(weapon)])


def _findings(traces: list[Card]) -> Iterator[Piece]:
    if not traces:
        text = "Each weapon leaves two traces at the scene."
        yield label("no traces", text, PAGE.part(_NAMES, 0, PAGE.width - _NAMES, 40), Type(22, PENCIL, align="left"))
    for place, (trace, found) in enumerate(card.args for card in traces):
        line = PAGE.part(_NAMES + place * 207, 0, 204, 40)
        yield Piece(("trace", place), icon(trace, 38), (line.x + 22, line.centre[1]))
        text = f"Left {'no ' * (found == 'absent')}{trace}"
        yield label(("trace", place, "words"), text, line.part(46, 0, 156, 40), Type(24, INK, Face.BOLD, "left"))
