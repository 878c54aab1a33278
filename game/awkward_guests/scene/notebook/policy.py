"""The Offers page: the standing policy by which the program offers a person's cards (AG-36)."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.style import PAGE
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Key, Piece
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label
from game.ui.widgets.rows import Tab

if TYPE_CHECKING:
    from game.awkward_guests.scene.notebook.book import Notebook

_CAPS = (2, 3, 4, 6, 9, 12)
_NAMES, _ROW = 190, 48
_LINE = 76


def page(book: "Notebook") -> Iterator[Piece]:
    scene, policy = book.scene, book.reading.notes.policy
    mine, others = scene.view.table.mine, [seat for seat in range(len(scene.names)) if seat != scene.view.seat]
    assert mine

    def tab(key: Key, area: Area, text: str, taken: bool, **change: object) -> Piece:
        choice = Choosable(partial(book.change_policy, **change), repeats=True, tab=6, sound="")
        return Piece(("policy", key), Tab(area.size, text, taken), area.centre, choice=choice)

    def row(place: int, name: str, count: int) -> tuple[Piece, Sequence[Area]]:
        line, width = PAGE.part(0, place * _ROW, PAGE.width, _ROW - 2), (PAGE.width - _NAMES) / count
        heading = label(("policy", name), name, line._replace(width=_NAMES), Type(22, INK, Face.BOLD, "left"))
        return heading, [line.part(_NAMES + column * width, 0, width - 2, line.height) for column in range(count)]

    as_they_are = {card: policy.offers(card) for card in mine.hand}
    heading, areas = row(0, "New cards", 4)
    yield from (
        heading,
        tab("offer new", areas[0], "Offer", policy.offer_new, offer_new=True, marked=as_they_are),
        tab("hold new", areas[1], "Hold", not policy.offer_new, offer_new=False, marked=as_they_are),
    )
    yield tab(
        "spare",
        areas[2]._replace(width=2 * areas[2].width),
        "Leave out what they have seen",
        policy.spare_seen,
        spare_seen=not policy.spare_seen,
    )
    heading, areas = row(1, "Offer at most", len(_CAPS))
    yield from (
        heading,
        *(
            tab(("cap", cap), area, str(cap), cap == policy.cap, cap=cap)
            for cap, area in zip(_CAPS, areas, strict=True)
        ),
    )
    heading, areas = row(2, "Offer to", 4)
    yield heading
    for seat, area in zip(others, [*areas, *row(3, "", 4)[1]], strict=False):
        refused = tuple(sorted({*policy.refused} ^ {seat}))
        yield tab(("seat", seat), area, scene.names[seat], seat not in policy.refused, refused=refused)
    held, top = scene.as_held(mine.hand), 4 * _ROW + 4
    height = min(_LINE, (PAGE.height - top) / max(1, -(-len(held) // 2)))
    for place, number in enumerate(held):
        line, card = (
            PAGE.part(place % 2 * PAGE.width / 2, top + place // 2 * height, PAGE.width / 2 - 104, height - 2),
            book.reading.numbered[number],
        )
        offers = policy.offers(number)
        yield Piece(("held", place), ClueLine(line.size, card), line.centre, tip=tip_of(card))
        yield tab(
            ("card", number),
            Area(line.right, line.y, 100, line.height),
            "Offer" if offers else "Hold",
            offers,
            marked=policy.marked | {number: not offers},
        )
