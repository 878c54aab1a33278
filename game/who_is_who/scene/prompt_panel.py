"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator

from game.ui.card_table import debating
from game.ui.card_table.furniture import ABOVE_MAIN, MAIN_BUTTON, faces, prompt_panel
from game.ui.pieces import Piece
from game.who_is_who.presenter.drafts import Statement
from game.who_is_who.presenter.instructions import warning
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import THEME


def prompt_pieces(props: HeistProps) -> Iterator[Piece]:
    presenter = props.presenter
    if presenter.draft.statement:
        yield from _statement(props, presenter.draft.statement)
        return
    if "go-on" in props.choices:
        yield from prompt_panel(props.heading, props.text, THEME, 218)
        yield from props.choices.button("go-on", MAIN_BUTTON, THEME, 27)
        return
    if "say-nothing" in props.choices:
        yield from prompt_panel(props.heading, props.text, THEME, 150)
        yield from debating.buttons(props, THEME)
        return
    warned = bool(warning(presenter.board)) and warning(presenter.board) in props.text  # It takes the faces' place.
    yield from prompt_panel(
        props.heading, props.text, THEME, 218 if "send" in props.choices else 290 if warned else 184
    )
    yield from props.choices.button("send", MAIN_BUTTON, THEME, 27, tab=3)
    watching = presenter.acting is None and not (presenter.looking or presenter.blamed or presenter.ended)
    if (watching or presenter.acting is not None) and not (warned or "send" in props.choices):
        yield from faces([props.players[seat] for seat in props.awaited])


def _statement(props: HeistProps, statement: Statement) -> Iterator[Piece]:
    """Tab reaches the button first once the form is whole."""
    yield from prompt_panel(props.heading, props.text, THEME, 150)
    yield from props.choices.button("say", MAIN_BUTTON, THEME, 27, tab=2 if statement.why_not else -1, sound="")
    yield from props.choices.button("no-comment", ABOVE_MAIN, THEME, 22, tab=3, sound="")
    yield from props.choices.button("back", ABOVE_MAIN, THEME, 22, tab=3, sound="")
