"""The buttons. Each keeps its place, and the gold one is the likeliest next thing to do."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.bots.chores import wanted_item
from game.begloomed.rules.actions import EndTurn, Enter, Flee, Leave
from game.begloomed.rules.state import Phase
from game.begloomed.scene.hud.level_map import next_door
from game.begloomed.scene.orders import Orders
from game.begloomed.scene.style import BUTTONS, THEME
from game.ui.commands import Command
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.widgets.basic import button

_FIRST = BUTTONS._replace(height=76)
_SECOND = BUTTONS.part(0, 82, BUTTONS.width, 60)
_HALF = BUTTONS.width / 2 - 3
_TIPS = {
    "Flee": "From the start square, as a round begins: the enemies act once more, and you go back.",
    "Concede": "Give up this try, and start the room again.",
}


def buttons(orders: Orders) -> Iterator[Piece]:
    forecasts, scene = orders.forecasts, orders.scene
    phase = forecasts.run.phase
    if phase is Phase.MAP:
        yield _first("GO IN", orders.doing(Enter(next_door(orders.aim))), forecasts.waiting, gold=True)
    elif phase is Phase.ROOM:
        yield from _in_a_fight(orders) if forecasts.fighting else _in_quiet(orders)

    no_hint = forecasts.waiting if phase in (Phase.ROOM, Phase.MAP) else "No hint is needed."
    small = {
        "Undo": Choosable(scene.undo, scene.why_not_undo, Command.UNDO, repeats=True, tab=6, sound="table/undo"),
        "Hint": Choosable(orders.ask_for_hint, no_hint, Command.HINT, tab=6),
    }
    if forecasts.fighting and scene.sitting.people:
        small["Flee"] = Choosable(orders.flee, forecasts.why_not(Flee()), tab=7)
        small["Concede"] = Choosable(orders.concede, tab=7)
    top = 148 if phase is Phase.ROOM else 84
    for place, (text, choice) in enumerate(small.items()):
        area = BUTTONS.part(place % 2 * (_HALF + 6), top + place // 2 * 54, _HALF, 50)
        piece = button(text, text, area, choice, THEME, 21)
        yield replace(piece, tip=Tip(text, _TIPS[text])) if text in _TIPS else piece


def _first(text: str, act: Callable[[], object], why_not: str | None, gold: bool) -> Piece:
    return button(
        "first", text, _FIRST, Choosable(act, why_not, Command.ACT, main=gold, tab=4, sound="", meaning=text), THEME, 34
    )


def _second(text: str, act: Callable[[], object], why_not: str | None, gold: bool) -> Piece:
    return button(
        "second", text, _SECOND, Choosable(act, why_not, Command.END_TURN, main=gold, tab=5, meaning=text), THEME, 25
    )


def _in_a_fight(orders: Orders) -> Iterator[Piece]:
    forecasts, why_not = orders.forecasts, orders.aim.why_not_fire
    long_shot = bool(orders.aim.preview and orders.aim.preview.is_long_shot)
    spent = (bool(why_not) or long_shot) and not forecasts.steps and not forecasts.can_hurt
    yield _first("FIRE", orders.fire, why_not, gold=not spent and not long_shot)
    yield _second(
        f"End {'round' if forecasts.room.is_last_turn else 'turn'}",
        orders.end_round,
        forecasts.why_not(EndTurn()),
        gold=spent and not forecasts.waiting,
    )


def _in_quiet(orders: Orders) -> Iterator[Piece]:
    forecasts, room = orders.forecasts, orders.forecasts.room
    item = wanted_item(room)
    if not room.alarms:
        yield _first("TAKE ALL", orders.take_all, forecasts.waiting, gold=True)
    elif item:
        yield _first("FETCH", partial(orders.choose_square, item.at), forecasts.waiting, gold=True)
    else:
        yield _first(
            "FETCH", orders.take_all, "Nothing here looks worth its alarms. You may still walk to it.", gold=False
        )
    yield _second("Leave room", orders.leave, forecasts.why_not(Leave()), gold=bool(room.alarms) and not item)
