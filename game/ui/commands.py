"""What a player can ask for, whether by mouse, keys or controller."""

from enum import Enum, auto
from typing import NamedTuple

from game.ui.geometry import Point


class Command(Enum):
    POINT = auto()
    CLICK = auto()
    DRAG = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CHOOSE = auto()
    BACK = auto()
    TYPE = auto()
    EDIT = auto()  # Its text is a key's job in a field, such as "home" or "paste".
    COMPOSE = auto()
    KEY = auto()  # Any key at all, by name, while one is being bound.

    FULL_SCREEN = auto()
    RULES = auto()
    EXPLAIN = auto()  # The rule for what is pointed at.
    LOG = auto()
    UNDO = auto()
    HINT = auto()
    ACT = auto()  # A game's commonest action.
    END_TURN = auto()
    MEND = auto()
    ABILITY = auto()
    TARGETS = auto()
    TALK = auto()
    PEEK = auto()
    NOTES = auto()
    LEGEND = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    CENTRE = auto()
    SPEECH = auto()
    HEADPHONES = auto()
    REPEAT = auto()
    WHERE = auto()
    READ = auto()
    NEAREST_ENEMY = auto()
    NEAREST_ITEM = auto()
    NEAREST_SAFETY = auto()
    SLOT_1 = auto()
    SLOT_2 = auto()
    SLOT_3 = auto()
    SLOT_4 = auto()
    SLOT_5 = auto()
    SLOT_6 = auto()
    SLOT_7 = auto()
    SLOT_8 = auto()


class Input(NamedTuple):
    command: Command
    at: Point = (0, 0)  # On the table, for the mouse's commands. For a drag, how far it went.
    text: str = ""
    selecting: bool = False
    pad: int | None = None  # The controller that it came from.


SLOTS = tuple(command for command in Command if command.name.startswith("SLOT_"))
TYPING = Command.TYPE, Command.EDIT, Command.COMPOSE
ERASE = Input(Command.EDIT, text="erase")
ARROWS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
