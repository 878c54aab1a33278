"""The case board: the evidence on each seat beside the mat, and every round's moves in a ledger."""

from collections.abc import Callable, Iterator, Sequence

from game.dossier.presenter import words
from game.dossier.presenter.evidence import doings, result
from game.dossier.rules.cards import SEATS
from game.dossier.rules.clues import WEIGHTS
from game.dossier.rules.record import Round
from game.dossier.scene.props import SpyProps
from game.dossier.scene.style import CASE_BOARD, THEME
from game.ui.card_table import case_board as shared
from game.ui.card_table.ledger import Cell, Page
from game.ui.commands import Command
from game.ui.pieces import Choosable, Piece

_ROW = 66
_ROUNDS_A_PAGE = 3
_GRAVE = 7


def case_board(props: SpyProps, open_rounds: Callable[[], object]) -> Iterator[Piece]:
    presenter, rounds = props.presenter, Choosable(open_rounds, shortcut=Command.NOTES, tab=7, sound="table/page")
    yield from shared.heading(CASE_BOARD, "Every round", rounds, THEME)
    for seat in range(SEATS):
        weights = {clue: WEIGHTS[clue.kind] for clue in presenter.clues if clue.seat == seat}
        clues = [
            shared.Note(words.clue(clue), "accuse" if weight >= _GRAVE else "found" if weight > 0 else "vouch")
            for clue, weight in weights.items()
        ]
        role = presenter.shown_roles.get(seat, "spymaster" if seat == presenter.board.spymaster else None)
        area = CASE_BOARD.part(12, shared.HEAD + seat * _ROW, CASE_BOARD.width - 30, _ROW)
        yield from shared.entry(props, seat, area, clues, words.role(role) if role else "")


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
