"""The buttons. Each keeps its place, and the gold one is the likeliest next thing to do."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.rules.state import Phase
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import BUTTONS, THEME
from game.ui.commands import Command
from game.ui.match.choices import Choices
from game.ui.pieces import Piece, Tip
from game.ui.widgets.basic import button

_FIRST = BUTTONS._replace(height=76)
_SECOND = BUTTONS.part(0, 82, BUTTONS.width, 60)
_HALF = BUTTONS.width / 2 - 3
_TIPS = {
    "Flee": "From the start square, as a round begins: the enemies act once more, and you go back.",
    "Concede": "Give up this try, and start the room again.",
}


def buttons(props: Props) -> Iterator[Piece]:
    choices, aim = props.choices, props.aim
    for id in ("go-in", "loot"):
        yield from _first(choices, id)
    yield from (
        _first(choices, "fire", why_not=aim.why_not_fire, main=aim.next_step == "fire") if "fire" in choices else ()
    )
    yield from _second(choices, "leave")
    yield from _second(choices, "end-turn", main=aim.next_step == "end") if "end-turn" in choices else ()

    small = {
        "Undo": choices.choosable("undo", shortcut=Command.UNDO, repeats=True, tab=6, sound="table/undo"),
        "Hint": choices.choosable("hint", shortcut=Command.HINT, tab=6),
    }
    if props.presenter.company.people:
        small |= {"Flee": choices.choosable("flee", tab=7), "Concede": choices.choosable("concede", tab=7)}
    top = 148 if props.forecasts.run.phase is Phase.ROOM else 84
    for place, (text, choice) in enumerate(small.items()):
        if choice:
            area = BUTTONS.part(place % 2 * (_HALF + 6), top + place // 2 * 54, _HALF, 50)
            piece = button(text, text, area, choice, THEME, 21)
            yield replace(piece, tip=Tip(text, _TIPS[text])) if text in _TIPS else piece


def _first(choices: Choices, id: str, **how: object) -> Iterator[Piece]:
    if choice := choices.choosable(id, shortcut=Command.ACT, tab=4, sound="", **how):
        text = choices[id].label.upper()
        yield button("first", text, _FIRST, replace(choice, meaning=text), THEME, 34)


def _second(choices: Choices, id: str, **how: object) -> Iterator[Piece]:
    if choice := choices.choosable(id, shortcut=Command.END_TURN, tab=5, **how):
        text = choices[id].label
        yield button("second", text, _SECOND, replace(choice, meaning=text), THEME, 25)
