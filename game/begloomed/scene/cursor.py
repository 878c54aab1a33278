"""The focus as a cursor on the room: which square it is on, and where its keys send it."""

from collections.abc import Iterable

from game.begloomed.bots.hints import Hint
from game.begloomed.presenter import by_ear
from game.begloomed.presenter.aim import Aim
from game.begloomed.rules.actions import EndTurn, Heal, Interrupt, Jump, Step, UseAbility
from game.begloomed.rules.grid import Square
from game.begloomed.scene.board.terrain import square_key
from game.ui.commands import Command
from game.ui.pieces import Key

LACKS = {
    Command.NEAREST_ENEMY: "No enemy is to be seen.",
    Command.NEAREST_ITEM: "No item is to be seen.",
    Command.NEAREST_SAFETY: "No square is safe.",
}


def square_of(key: Key | None, aim: Aim) -> Square | None:
    match key:
        case ("square", (int(x), int(y))):
            return x, y
        case ("enemy", int(number)) if enemy := aim.forecasts.room.enemy(number):
            return enemy.at
    return None


def jump(command: Command, key: Key | None, aim: Aim) -> Key | None:
    room, here = aim.forecasts.room, square_of(key, aim)
    if command is Command.NEAREST_ENEMY:
        enemies = {enemy.at: enemy.number for enemy in room.enemies}
        return (square := by_ear.nearest(aim, enemies, here)) and ("enemy", enemies[square])
    squares = [item.at for item in room.items] if command is Command.NEAREST_ITEM else by_ear.safe_squares(aim)
    return (square := by_ear.nearest(aim, squares, here)) and square_key(square)


def hinted(hint: Hint, keys: Iterable[Key]) -> Key | None:
    """The square or the button that a hint begins with, since a listener cannot see it. A shot is aimed already."""
    match deed := hint.deeds[0]:
        case Step(to) | Jump(to) | UseAbility(to) if to:
            return square_key(to)
        case UseAbility():
            return "ability"
        case EndTurn():
            return "second"
        case Heal() | Interrupt():
            card = deed.card if isinstance(deed, Heal) else "interrupt"
            return next((key for key in keys if isinstance(key, tuple) and key[:2] == ("action", card)), None)
    return None
