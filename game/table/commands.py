"""The one place where clicks and keys become named commands."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame

from game.table.geometry import Point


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
    ERASE = auto()

    FULL_SCREEN = auto()
    RULES = auto()
    LOG = auto()
    UNDO = auto()
    HINT = auto()
    ACT = auto()  # A game's commonest action.
    END_TURN = auto()
    MEND = auto()
    TARGETS = auto()
    TALK = auto()
    PEEK = auto()
    NOTES = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    CENTRE = auto()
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


SLOTS = tuple(command for command in Command if command.name.startswith("SLOT_"))
ARROWS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
# A held key repeats only these, so that a held Enter chooses once.
_REPEATING = {*ARROWS, Command.NEXT, Command.PREVIOUS, Command.PAGE_UP, Command.PAGE_DOWN}

KEYS = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_TAB: Command.NEXT,
    pygame.K_PAGEUP: Command.PAGE_UP,
    pygame.K_PAGEDOWN: Command.PAGE_DOWN,
    pygame.K_RETURN: Command.CHOOSE,
    pygame.K_KP_ENTER: Command.CHOOSE,
    pygame.K_SPACE: Command.CHOOSE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_F1: Command.RULES,
    pygame.K_l: Command.LOG,
    pygame.K_z: Command.UNDO,
    pygame.K_BACKSPACE: Command.UNDO,
    pygame.K_h: Command.HINT,
    pygame.K_f: Command.ACT,
    pygame.K_e: Command.END_TURN,
    pygame.K_m: Command.MEND,
    pygame.K_t: Command.TARGETS,
    pygame.K_s: Command.TALK,
    pygame.K_p: Command.PEEK,
    pygame.K_n: Command.NOTES,
    pygame.K_i: Command.ZOOM_IN,
    pygame.K_o: Command.ZOOM_OUT,
    pygame.K_c: Command.CENTRE,
    **{pygame.K_1 + place: slot for place, slot in enumerate(SLOTS)},
}
_END_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_SHORT_NAMES = {"return": "Enter", "escape": "Esc"}


@cache
def key_name(command: Command) -> str:
    """The key to print on a button."""
    name = pygame.key.name(next(key for key, bound in KEYS.items() if bound is command))
    return _SHORT_NAMES.get(name, name.upper())


class Controls:
    def __init__(self, to_table: Callable[[Point], Point]) -> None:
        self._to_table = to_table
        self._held: set[int] = set()

    def read(self, event: pygame.Event, typing: bool = False) -> Input | None:
        """While a name is being typed, letters are letters and not shortcuts."""
        match event.type:
            case pygame.TEXTINPUT if typing:
                return Input(Command.TYPE, text=event.text)
            case pygame.KEYDOWN if typing and event.key == pygame.K_BACKSPACE:
                return Input(Command.ERASE)
            case pygame.KEYDOWN if typing and event.key not in _END_TYPING:
                return None
            case pygame.MOUSEMOTION if any(getattr(event, "buttons", ())[1:]):
                (x, y), (left, top) = self._to_table(event.rel), self._to_table((0, 0))
                return Input(Command.DRAG, (x - left, y - top))
            case pygame.MOUSEMOTION:
                return Input(Command.POINT, self._to_table(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Input(Command.CLICK, self._to_table(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                return Input(Command.WHEEL_UP if event.y > 0 else Command.WHEEL_DOWN)
            case pygame.KEYDOWN:
                command, repeated = _command_for(event), event.key in self._held
                self._held.add(event.key)
                return Input(command) if command and (not repeated or command in _REPEATING) else None
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None


def _command_for(event: pygame.Event) -> Command | None:
    command, mod = KEYS.get(event.key), getattr(event, "mod", 0)
    if mod & pygame.KMOD_LALT:
        return Command.FULL_SCREEN if event.key == pygame.K_RETURN else None
    return Command.PREVIOUS if command is Command.NEXT and mod & pygame.KMOD_SHIFT else command
