"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator

from game.ui.card_table.furniture import MAIN_BUTTON, PROMPT, faces, prompt_panel
from game.ui.commands import SLOTS
from game.ui.geometry import Area, in_a_row
from game.ui.input.bindings import key_name
from game.ui.pieces import Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label
from game.who_is_who.presenter.drafts import Statement
from game.who_is_who.presenter.instructions import warning
from game.who_is_who.scene.art import pip
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import THEME


def prompt_pieces(props: HeistProps) -> Iterator[Piece]:
    presenter = props.presenter
    if presenter.draft.statement:
        yield from prompt_panel(f"{props.heading}\n{props.text}", "", THEME)
        yield from _statement(props, presenter.draft.statement)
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
    choices, step, top = props.choices, min(64, 196 / statement.size), PROMPT.y + 106
    across = min(62, (PROMPT.width - 28) / len(statement.kinds))
    for column, kind in enumerate(statement.kinds):
        x = PROMPT.centre[0] + in_a_row(column, len(statement.kinds), across)
        if props.by_keys and (key := key_name(SLOTS[column])):
            yield label(("key", column), key, Area.around((x, top - 14), (28, 24)), Type(20, CREAM, Face.BOLD))
        for row in range(statement.size):
            id, shortcut = f"state/{row}/{kind or 'none'}", SLOTS[column] if row == statement.cursor else None
            taken = choices.selected(id)
            yield Piece(
                ("say", row, column),
                pip(kind, min(step, across) - 2, "–", ringed=taken),
                (x, top + (row + 0.5) * step),
                zoom=1 if taken else 0.8,
                dim=not taken,
                choice=choices.choosable(id, shortcut=shortcut, repeats=True, tab=1, sound="table/token"),
                tip=Tip("", kind.title() if kind else "No skill: a Blank, or Wanted"),
            )
    if statement.is_claim:
        yield from choices.button("say", MAIN_BUTTON, THEME, 27, tab=2, sound="")
        return
    half = MAIN_BUTTON._replace(width=MAIN_BUTTON.width / 2 - 4)
    yield from choices.button("no-comment", half, THEME, 22, tab=3, sound="")
    yield from choices.button("say", half._replace(x=half.right + 8), THEME, 25, tab=2, sound="")
