"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator

from game.dossier.rules.state import Phase
from game.dossier.scene.props import SpyProps
from game.dossier.scene.style import THEME
from game.ui.card_table import debating
from game.ui.card_table.furniture import ABOVE_MAIN, MAIN_BUTTON, faces, prompt_panel
from game.ui.commands import Command
from game.ui.input.bindings import key_name
from game.ui.pieces import Piece


def prompt_pieces(props: SpyProps) -> Iterator[Piece]:
    presenter, choices, text = props.presenter, props.choices, props.text
    if "back" in choices:
        text += f"\n{key_name(Command.BACK)} takes one back."
    no_button = presenter.movers and presenter.board.phase in (Phase.VOTE, Phase.TIE) and "vote" not in choices
    yield from prompt_panel(
        props.heading, text, THEME, 150 if "hush" in choices or "say-nothing" in choices else 290 if no_button else 184
    )
    if presenter.watching:
        yield from faces([props.players[seat] for seat in props.awaited])
    yield from debating.buttons(props, THEME)
    yield from choices.button("go-on", MAIN_BUTTON, THEME, 27)
    yield from choices.button("pass", MAIN_BUTTON, THEME, 27, shortcut=Command.END_TURN, tab=1)
    yield from choices.button("hush", ABOVE_MAIN, THEME, tab=1)
    yield from choices.button("have-it", MAIN_BUTTON, THEME, 27, tab=1)
    yield from choices.button("say", MAIN_BUTTON, THEME, 27, tab=2)
    yield from choices.button("vote", MAIN_BUTTON, THEME, 27, tab=1, sound="")
    shortcut = None if "ready" in choices and choices["ready"].main else Command.END_TURN
    yield from choices.button("ready", MAIN_BUTTON, THEME, 27, shortcut=shortcut, tab=2)
