"""The case board: the evidence on each seat beside the mat, and every round's moves in a ledger."""

from collections.abc import Callable, Iterator, Sequence

from game.dossier.presenter import words
from game.dossier.presenter.evidence import doings, result
from game.dossier.rules.cards import SEATS
from game.dossier.rules.clues import WEIGHTS
from game.dossier.rules.record import Round
from game.dossier.scene.art import icon
from game.dossier.scene.props import SpyProps
from game.dossier.scene.style import CASE_BOARD, THEME, drawing
from game.ui.card_table.ledger import Cell, Page
from game.ui.card_table.seats import Medal
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK, RUBRIC
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, path
from game.ui.widgets.basic import Paper, button, label

_ROW = 66
_ROUNDS_A_PAGE = 3
_GRAVE = 7
_MOST_TOKENS = 4


class Entry(Art, frozen=True):
    """One seat's line: its name, a token for each clue, and the gravest clue in words."""

    face: Medal
    tokens: tuple[str, ...]
    text: str
    grave: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(
            box(canvas.area.inset(1), "#f6eccf", 6), path(f"M4 1H{width - 4}", line=Line("#8a7a5a", 1.2), opacity=0.6)
        )
        canvas.show(self.face, Area(2, 5, *self.face.size))
        canvas.text(self.face.player.name, Area(66, 5, 180, 30), Type(23, INK, Face.BLACK, "left"))
        for place, token in enumerate(self.tokens):
            canvas.picture(drawing(token, "icons"), Area(width - 76 - 30 * place, 6, 28, 28))
        ink = "#a8241a" if self.grave else "#4a3c36"
        canvas.text(
            self.text,
            Area(66, 35, width - 70, height - 39),
            Type(20, ink, Face.BOLD if self.grave else Face.BODY, "left"),
        )


def case_board(props: SpyProps, open_rounds: Callable[[], object]) -> Iterator[Piece]:
    yield Piece("case board", Paper(CASE_BOARD.size), CASE_BOARD.centre, lift=4)
    yield label("case title", "Case board", CASE_BOARD.part(18, 14, 200, 44), Type(28, RUBRIC, Face.HEADING, "left"))
    rounds = Choosable(open_rounds, shortcut=Command.NOTES, tab=7, sound="table/page")
    yield button("rounds", "Every round", CASE_BOARD.part(256, 12, 208, 48), rounds, THEME, 22)
    for seat in range(SEATS):
        yield from _entry(props, seat, CASE_BOARD.part(12, 66 + seat * _ROW, CASE_BOARD.width - 30, _ROW))


def _entry(props: SpyProps, seat: int, area: Area) -> Iterator[Piece]:
    clues = [clue for clue in props.presenter.clues if clue.seat == seat]
    against = [clue for clue in clues if WEIGHTS[clue.kind] > 0]
    text, grave = (words.clue(clues[0]), WEIGHTS[clues[0].kind] >= _GRAVE) if clues else ("Nothing known yet", False)
    if role := props.presenter.shown_roles.get(
        seat, "spymaster" if seat == props.presenter.view.table.board.spymaster else None
    ):
        text, grave = words.role(role), False
    cleared = len(clues) - len(against)
    tokens = ["accuse" if WEIGHTS[clue.kind] >= _GRAVE else "found" for clue in against][: _MOST_TOKENS - bool(cleared)]
    tokens += ["vouch"] * min(cleared, _MOST_TOKENS - len(tokens))
    marking = props.choices.choosable(f"mark/{seat}", repeats=True, tab=7, sound="")
    lines = [*map(words.clue, clues[:8]), *["Choose this line to mark it trusted or suspect."] * bool(marking)]
    yield Piece(
        ("entry", seat),
        Entry(area.size, Medal((56, 56), props.players[seat]), tuple(tokens), text, grave),
        area.centre,
        choice=marking,
        tip=Tip(props.names[seat], "\n".join(lines)) if lines else None,
    )
    if mark := props.presenter.notes.marks.get(seat):
        yield Piece(("mark", seat), icon(mark, 36), (area.right - 22, area.y + 21))


def round_pages(rounds: Sequence[Round], names: Sequence[str]) -> list[Page]:
    """A row for each seat and a column for each round."""
    pages = []
    for end in reversed(range(len(rounds), 0, -_ROUNDS_A_PAGE)):  # So that the last page is full.
        shown = rounds[max(0, end - _ROUNDS_A_PAGE) : end]
        columns: dict[str, float] = {f"Round {now.number}: {result(now, names)}": 1 for now in shown}
        rows = [[Cell(doings(now, seat, names)) for now in shown] for seat in range(SEATS)]
        tab = f"{shown[0].number} to {end}" if len(shown) > 1 else f"Round {end}"
        caption = "Each seat’s move, who traded with it, what it reported, whom it named and how it voted."
        pages.append(Page(tab, "Every round", caption, columns, rows))
    return pages
