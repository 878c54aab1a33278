"""The Notes page: a free text box, and a key to the marks."""

from collections.abc import Iterator

from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.scene.notebook.boxes import Plain
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import BLANK, PAGE, PEN, PENCIL, RULED
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.canvas import Art, Canvas, Caret
from game.ui.render.colours import GLOW, INK
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box
from game.ui.widgets.basic import label

_BOX = PAGE.part(0, 0, PAGE.width, 356)
_KEY = (
    (Marks(own="no"), "Your own mark. Choose a box to go round no, yes, maybe and blank."),
    (Marks(ink=False), "The Clerk’s copy of a card that is always true, or of a cleared guest’s."),
    (Marks(ink=False, clash=True), "Two cards in ink disagree, so someone whom you cleared is lying."),
    (Marks(pencil=(("pew", True),)), "A guest’s word, with their initial. It holds only if they are innocent."),
    (Marks(sleuth=True), "The Sleuth’s finding. Choose it to ask why."),
)


class Jotter(Art, frozen=True):
    text: str
    caret: Caret | None

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area.inset(2), BLANK, 6, Line(GLOW, 4) if self.caret else Line(RULED, 1.5)))
        text = self.text if self.caret else self.text or "Choose this box to write in it."
        canvas.text(
            text,
            canvas.area.inset(16, 10),
            Type(40, PEN if self.text or self.caret else PENCIL, Face.HAND, "left", top=True),
            self.caret,
        )


def has_room_for(text: str) -> bool:
    return measure(text, Type(24, face=Face.BOLD), _BOX.width - 40)[1] < _BOX.height - 50


def page(book: OpenBook) -> Iterator[Piece]:
    yield Piece(
        "jotter",
        Jotter(_BOX.size, book.reading.notes.text, book.caret),
        _BOX.centre,
        choice=Choosable(book.start_typing, tab=6),
    )
    for place, (marks, text) in enumerate(_KEY):
        row = Area(PAGE.x, _BOX.bottom + 8 + place * 44, PAGE.width, 42)
        yield Piece(("key", place), Plain((70, 42), marks, None), (row.x + 36, row.centre[1]))
        yield label(
            ("key", place, "words"), text, row.part(84, 0, row.width - 84, row.height), Type(22, INK, align="left")
        )
