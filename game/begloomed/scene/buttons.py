"""The buttons. The gold one is always the likeliest next thing to do."""

from collections.abc import Callable, Iterator
from functools import partial

from game.begloomed.bots.chores import wanted_item
from game.begloomed.rules.actions import Concede, EndTurn, Enter, Flee, Leave
from game.begloomed.rules.state import Phase
from game.begloomed.scene.level_map import next_door
from game.begloomed.scene.look import BUTTONS, THEME
from game.begloomed.scene.orders import Orders
from game.table.commands import Command
from game.table.pieces import Choice, Piece
from game.table.widgets import button

Order = tuple[str, Callable[[], object], str | None]  # Its words, what it does, and why it cannot.

_MAIN = BUTTONS._replace(height=80)
_SECOND = BUTTONS.part(0, 86, BUTTONS.width, 56)
_HALF = BUTTONS.width / 2 - 3


def buttons(orders: Orders) -> Iterator[Piece]:
    outlook, scene = orders.outlook, orders.scene
    phase = outlook.run.phase
    if phase is Phase.MAP:
        yield _main(("ENTER", orders.doing(Enter(next_door(orders.aim))), None))
    elif phase is Phase.ROOM:
        main, second = _in_a_fight(orders) if outlook.fighting else _in_quiet(orders)
        yield _main(main)
        text, act, why_not = second
        yield button("second", text, _SECOND, Choice(act, why_not, Command.END_TURN, tab=5), THEME, 22)

    in_room = phase is Phase.ROOM
    small = [
        ("Undo", Choice(scene.undo, scene.why_not_undo, Command.UNDO, repeats=True, tab=6, sound="table/undo")),
        (
            "Hint",
            Choice(
                orders.ask_for_hint,
                None if in_room or phase is Phase.MAP else "No hint is needed.",
                Command.HINT,
                tab=6,
            ),
        ),
    ]
    if in_room:
        small.append(("Flee", Choice(orders.flee, outlook.why_not(Flee()), tab=7)))
        small.append(("Concede", Choice(orders.concede, outlook.why_not(Concede()), tab=7)))
    for place, (text, choice) in enumerate(small):
        area = BUTTONS.part(place % 2 * (_HALF + 6), (148 if in_room else 88) + place // 2 * 54, _HALF, 50)
        yield button(text, text, area, choice, THEME, 21)


def _main(order: Order) -> Piece:
    text, act, why_not = order
    return button("main", text, _MAIN, Choice(act, why_not, Command.MAIN, main=True, tab=4, sound=""), THEME, 34)


def _in_a_fight(orders: Orders) -> tuple[Order, Order]:
    outlook = orders.outlook
    end: Order = "End round", orders.end_round, outlook.why_not(EndTurn())
    if orders.aim.why_not_fire and not outlook.steps and orders.aim.tool != "targets" and not outlook.can_hurt:
        return ("END ROUND", *end[1:]), end
    return ("FIRE", orders.fire, orders.aim.why_not_fire), end


def _in_quiet(orders: Orders) -> tuple[Order, Order]:
    outlook, room = orders.outlook, orders.outlook.room
    leave: Order = "Leave room", orders.doing(Leave()), outlook.why_not(Leave())
    if not room.alarms:
        return ("TAKE ALL", orders.take_all, None), leave
    if item := wanted_item(room):
        return ("FETCH", partial(orders.choose_square, item.at), None), leave
    return ("LEAVE", *leave[1:]), leave
