"""The focus as a cursor on the room: which square it is on, and where its keys send it."""

from game.begloomed.bots.hints import Hint
from game.begloomed.presenter import by_ear
from game.begloomed.presenter.aim import Aim
from game.begloomed.rules.actions import Jump, Step, UseAbility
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


def hinted(hint: Hint) -> Key | None:
    """The square that a hint begins with, since a listener cannot see it marked."""
    match hint.deeds[0]:
        case Step(to) | Jump(to) | UseAbility(to) if to:
            return square_key(to)
    return None
