"""The Offers page: the standing policy by which the program offers a person's cards (AG-36)."""

from collections.abc import Iterator, Sequence

from game.awkward_guests.presenter.notebook import CAPS
from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import PAGE
from game.ui.geometry import Area
from game.ui.pieces import Piece
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label
from game.ui.widgets.rows import Tab

_NAMES, _ROW = 190, 50
_LINE = 76


def page(book: OpenBook) -> Iterator[Piece]:
    props, view = book.props, book.props.presenter.view
    assert view.table.mine

    def tab(id: str, area: Area, text: str) -> Piece:
        choice = props.choices.choosable(f"policy/{id}", repeats=True, tab=6, sound="")
        return Piece(
            ("policy", id), Tab(area.size, text, props.choices.selected(f"policy/{id}")), area.centre, choice=choice
        )

    def row(place: int, name: str, count: int) -> tuple[Piece, Sequence[Area]]:
        line, width = PAGE.part(0, place * _ROW, PAGE.width, _ROW - 2), (PAGE.width - _NAMES) / count
        heading = label(("policy", name), name, line._replace(width=_NAMES), Type(22, INK, Face.BOLD, "left"))
        return heading, [line.part(_NAMES + column * width, 0, width - 2, line.height) for column in range(count)]

    heading, areas = row(0, "New cards", 4)
    yield from (heading, tab("offer-new", areas[0], "Offer"), tab("hold-new", areas[1], "Hold"))
    yield tab("spare", areas[2]._replace(width=2 * areas[2].width), "Leave out what they have seen")
    heading, areas = row(1, "Offer at most", len(CAPS))
    yield from (heading, *(tab(f"cap/{cap}", area, str(cap)) for cap, area in zip(CAPS, areas, strict=True)))
    heading, areas = row(2, "Offer to", 4)
    yield heading
    others = [seat for seat in range(len(props.names)) if seat != view.seat]
    for seat, area in zip(others, [*areas, *row(3, "", 4)[1]], strict=False):
        yield tab(f"seat/{seat}", area, props.names[seat])
    held, top = props.as_held(view.table.mine.hand), 4 * _ROW + 4
    height = min(_LINE, (PAGE.height - top) / max(1, -(-len(held) // 2)))
    for place, number in enumerate(held):
        line = PAGE.part(place % 2 * PAGE.width / 2, top + place // 2 * height, PAGE.width / 2 - 104, height - 2)
        card, offers = book.reading.numbered[number], book.reading.notes.policy.offers(number)
        yield Piece(("held", place), ClueLine(line.size, card), line.centre, tip=tip_of(card))
        yield tab(f"card/{number}", Area(line.right, line.y, 100, line.height), "Offer" if offers else "Hold")
