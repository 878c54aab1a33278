"""The People page: what each guest has said, and whether they did it."""

from collections.abc import Iterator

from game.awkward_guests.rules.wording import own_words
from game.awkward_guests.scene.notebook.boxes import HEADING, box_piece, guest_heading
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import PAGE, PENCIL
from game.ui.pieces import Piece
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label

_ROW, _BOX = 92, 110


def page(book: OpenBook) -> Iterator[Piece]:
    reading = book.reading
    parts = ("plotter", "murderer") if reading.accomplice else ("murderer",)
    left = PAGE.width - _BOX * len(parts)
    liars = "the two plotters" if reading.accomplice else "the murderer"
    heading = f"What each guest says. Only {liars} can lie." if reading.clerks else ""
    yield label("says", heading, PAGE.part(94, 0, left - 100, 28), Type(20, INK, Face.BOLD, "left"))
    for column, part in enumerate(parts):
        yield label(("heading", part), part.title(), PAGE.part(left + column * _BOX, 0, _BOX - 4, 28), HEADING)
    for place, guest in enumerate(reading.setting.guests):
        row = PAGE.part(0, 30 + place * _ROW, PAGE.width, _ROW - 4)
        yield from guest_heading(guest, row)
        said = "; ".join(own_words(card) for card in reading.clerks if card.speaker == guest)
        text = f"Says that {said}." if said else ""
        yield label(
            ("said", guest),
            text,
            row.part(94, 2, left - 104, row.height - 4),
            Type(22, INK if reading.is_plotter(guest) is False else PENCIL, align="left"),
        )
        for column, part in enumerate(parts):
            yield box_piece(book, (part, guest), row.part(left + column * _BOX, 0, _BOX - 4, row.height))
