"""The buttons. Each keeps its place, and the gold one is the likeliest next thing to do."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.rules.state import Phase
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import THEME
from game.ui.commands import Command
from game.ui.pieces import Piece, Tip
from game.ui.widgets.basic import button

_TIPS = {
    "Flee": "From the start square, as a round begins: the enemies act once more, and you go back.",
    "Concede": "Give up this try, and start the room again.",
}


def buttons(props: Props) -> Iterator[Piece]:
    choices, aim, area = props.choices, props.aim, props.places.buttons
    yield from _first(props, "go-in")
    yield from _first(props, "scatter")
    yield from _first(props, "loot")
    yield from _second(props, "leave")
    if "fire" in choices:  # What is being pointed at can change these two.
        yield from _first(props, "fire", why_not=aim.why_not_fire, main=aim.next_step == "fire")
        yield from _second(props, "end-turn", main=aim.next_step == "end")
    small = {
        "Undo": choices.choosable("undo", shortcut=Command.UNDO, repeats=True, tab=6, sound="table/undo"),
        "Hint": choices.choosable("hint", shortcut=Command.HINT, tab=6),
    }
    if props.presenter.company.people:
        small |= {"Flee": choices.choosable("flee", tab=7), "Concede": choices.choosable("concede", tab=7)}
    top, half = 148 if props.forecasts.run.phase is Phase.ROOM else 84, area.width / 2 - 3
    for place, (text, choice) in enumerate(small.items()):
        if choice:
            piece = button(
                text, text, area.part(place % 2 * (half + 6), top + place // 2 * 53, half, 50), choice, THEME, 21
            )
            yield replace(piece, tip=Tip(text, _TIPS[text])) if text in _TIPS else piece


def _first(props: Props, id: str, **how: object) -> Iterator[Piece]:
    if choice := props.choices.choosable(id, shortcut=Command.ACT, tab=4, sound="", **how):
        text = props.choices[id].label.upper()
        yield button("first", text, props.places.buttons._replace(height=76), replace(choice, meaning=text), THEME, 34)


def _second(props: Props, id: str, **how: object) -> Iterator[Piece]:
    """Its meaning changes when a round ends by itself, so that a press meant for that round cannot end the next."""
    if choice := props.choices.choosable(id, shortcut=Command.END_TURN, tab=5, **how):
        text, area = props.choices[id].label, props.places.buttons
        choice = replace(choice, meaning=f"{text} {props.rounds_ended_unasked}")
        yield button("second", text, area.part(0, 82, area.width, 60), choice, THEME, 25)
