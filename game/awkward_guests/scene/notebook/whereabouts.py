"""The Whereabouts page: guest by room at the gong, with claims of company and head counts."""

from collections.abc import Iterator

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.rules.wording import quoted
from game.awkward_guests.scene.art import Token
from game.awkward_guests.scene.notebook.boxes import HEADING, box_piece, guest_heading
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import PAGE, PENCIL
from game.ui.pieces import Piece, Tip
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Label, label

_NAMES, _ROOMS = 86, 686
_TOP, _ROW = 86, 76


def page(book: OpenBook) -> Iterator[Piece]:
    clerks, setting, company = book.reading.clerks, book.reading.setting, _NAMES + _ROOMS
    width = _ROOMS / len(setting.starts)
    counts = {card.args[0]: card.args[1] for card in clerks if card.kind == "count"}
    foot = _TOP + _ROW * len(setting.guests)
    for place, room in enumerate(setting.starts):
        column = PAGE.part(_NAMES + place * width, 0, width - 2, PAGE.height)
        yield Piece(("column", room), Token((76, 36), room), (column.centre[0], column.y + 17))
        yield label(("heading", room), short_name(room), column.part(0, 35, column.width, 50), HEADING)
        yield label(
            ("heads", room), counts.get(room, ""), column.part(0, foot, column.width, 40), Type(32, INK, Face.TITLE)
        )
    if clerks:
        yield label("heads", "In all", PAGE.part(0, foot, _NAMES - 4, 40), HEADING)
        yield label("company", "Company\nclaimed", PAGE.part(company, 35, PAGE.width - company, 50), HEADING)
    for place, guest in enumerate(setting.guests):
        row = PAGE.part(0, _TOP + place * _ROW, PAGE.width, _ROW - 2)
        yield from guest_heading(guest, row)
        for across, room in enumerate(setting.starts):
            yield box_piece(book, ("at", guest, room), row.part(_NAMES + across * width, 0, width - 2, row.height))
        for card in (card for card in clerks if card.speaker == guest and card.kind in ("alone", "together")):
            area = row.part(company, 0, row.width - company, row.height).inset(-8)
            art = Label(area.size, _company(card), Type(22, INK if book.reading.believes(card) else PENCIL))
            yield Piece(("company", guest), art, area.centre, tip=Tip("", quoted(card)))


def _company(card: Card) -> str:
    return next((f"with {short_name(guest)}" for guest in card.args if guest != card.speaker), "alone")
