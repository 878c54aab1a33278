"""A box of the notebook: how its marks are drawn, and what choosing it does."""

from collections.abc import Sequence
from functools import partial

from game.awkward_guests.presenter.notebook import mark_id
from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.deduction.sentences import claim
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.rules.wording import quoted
from game.awkward_guests.scene.art import colour_of, token
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import BLANK, PEN, PENCIL, RULED, THEORY
from game.engine.wording import capitalised
from game.ui.geometry import Area, in_a_row
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK, darker
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, oval, path
from game.ui.widgets.basic import label

HEADING = Type(20, INK, Face.BOLD)
_STROKES = {
    "yes": "M-0.8 0.05Q-0.45 0.3 -0.25 0.75Q0.15 -0.3 0.85 -0.8",
    "no": "M-0.7 -0.75Q0.05 -0.1 0.72 0.72M0.7 -0.72Q-0.1 0 -0.72 0.75",
    "maybe": "M-0.5 -0.45Q-0.4 -0.9 0.05 -0.85Q0.6 -0.75 0.45 -0.3Q0.3 -0.05 0 0.1V0.35M0 0.8V0.84",
}
_SLEUTH = {True: "#1c7a3c", False: "#b02a24"}
_GROUND = {True: "#dcecc0", False: "#dcd0b8", None: BLANK}


def stroke(mark: str | bool, area: Area, colour: str, width: float) -> str:
    (x, y), half = area.centre, min(area.size) / 2
    steps = _STROKES[mark if isinstance(mark, str) else "yes" if mark else "no"]
    return f'<g transform="translate({x} {y}) scale({half})">{path(steps, line=Line(colour, width / half))}</g>'


def paint_ground(canvas: Canvas, settled: bool | None) -> None:
    """What is struck out goes grey, so that what is open stands out."""
    canvas.draw(box(canvas.area.inset(1), _GROUND[settled], 5, Line(RULED, 1.2)))


def paint_marks(canvas: Canvas, marks: Marks, area: Area) -> None:
    """Pen is the player's, a ringed mark the Sleuth's, black the Clerk's, and pencil has its speaker's initial."""
    own, sleuth, ink, pencil, supposed, clash = marks
    side, helper = min(40, area.height - 8), ink if sleuth is None else sleuth
    main = Area.around(area.centre, (side, side))
    if pencil and (own or helper is not None):
        main = main._replace(y=area.y + 2) if area.height > 56 else main._replace(x=area.x + 4)
    if helper is not None:
        spot = Area(area.right - 22, area.y + 3, 19, 19) if own else main.inset(side * 0.08)
        if clash:
            canvas.draw(oval(spot, _SLEUTH[False], Line(INK)))
            canvas.text("!", spot.inset(-3), Type(spot.height * 0.8, BLANK, Face.BLACK))
        elif sleuth is None:
            canvas.draw(stroke(helper, spot.inset(spot.width * 0.12), INK, 3))
        else:
            canvas.draw(
                oval(spot, BLANK, Line(_SLEUTH[helper], 2.2)),
                stroke(helper, spot.inset(spot.width * 0.23), _SLEUTH[helper], 3),
            )
    if own:
        canvas.draw(stroke(own, main, THEORY if supposed else PEN, 4.5))
    alone, shown = not own and helper is None, pencil[: max(1, int(area.width // 38))]
    for place, (guest, true) in enumerate(shown):
        x = area.centre[0] + in_a_row(place, len(shown), 38) if alone or area.height > 56 else area.right - 20
        note = Area.around((x, area.centre[1] if alone or area.height <= 56 else area.bottom - 14), (36, 24))
        canvas.draw(
            box(note, BLANK, 6, Line(colour_of(guest), 1.5)), stroke(true, note.part(19, 5, 14, 14), PENCIL, 2.2)
        )
        canvas.text(guest[0].upper(), note.part(1, 0, 19, 24), Type(20, darker(colour_of(guest), 0.25), Face.BLACK))


class Plain(Art, frozen=True):
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        paint_ground(canvas, self.settled)
        paint_marks(canvas, self.marks, canvas.area)


def box_piece(book: OpenBook, key: Box, area: Area, art: Art | None = None, more: Sequence[str] = ()) -> Piece:
    reading = book.reading
    marks = reading.marks(key)
    asks_why = marks.sleuth is not None and marks.own is None
    choice = book.props.choices.choosable(mark_id(key), repeats=True, tab=7, sound="awkward-guests/pencil")
    if asks_why:
        choice = Choosable(partial(book.ask_why, key), tab=7, sound="awkward-guests/pencil")
    lines = [
        *more,
        *["Cards that you believe clash here."] * marks.clash,
        *map(quoted, reading.cards_on(key)[:4]),
        "Choose it to ask why." if asks_why else "Choose it to mark it.",
    ]
    said = claim(key, True if marks.sleuth is None else marks.sleuth)
    title = f"{capitalised(said)}{'?' if marks.sleuth is None else '.'}"
    return Piece(
        ("box", *key),
        art or Plain(area.size, marks, reading.settled(key)),
        area.centre,
        choice=choice,
        tip=Tip(title, "\n".join(lines)),
    )


def guest_heading(guest: str, row: Area) -> list[Piece]:
    """A face over a name, at the left of a row."""
    side = min(58, row.height - 26)
    return [
        Piece(("row face", guest), token(guest, side), (row.x + 41, row.centre[1] - 12)),
        label(("row name", guest), short_name(guest), Area(row.x - 2, row.centre[1] + side / 2 - 13, 86, 24), HEADING),
    ]
