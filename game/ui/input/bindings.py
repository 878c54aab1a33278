"""Which key or button gives which command, and the name to print for it."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.ui.commands import SLOTS, Command

# These can be neither moved nor taken, so no binding can lock a player out.
FIXED = {
    "up": Command.UP,
    "down": Command.DOWN,
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "tab": Command.NEXT,
    "page up": Command.PAGE_UP,
    "page down": Command.PAGE_DOWN,
    "return": Command.CHOOSE,
    "enter": Command.CHOOSE,
    "escape": Command.BACK,
    "backspace": Command.UNDO,
    "f11": Command.FULL_SCREEN,
    **{str(number): slot for number, slot in enumerate(SLOTS, 1)},
}
# With Num Lock off, these keys have other names.
_KEYPAD_NAMES = {
    pygame.K_KP_8: "pad up",
    pygame.K_KP_2: "pad down",
    pygame.K_KP_4: "pad left",
    pygame.K_KP_6: "pad right",
    pygame.K_KP_9: "pad page up",
    pygame.K_KP_3: "pad page down",
    pygame.K_KP_7: "pad home",
    pygame.K_KP_1: "pad end",
    pygame.K_KP_5: "pad centre",
}
# The keypad does what its caps say, unless the player binds it to something else.
_KEYPAD = {
    **{name: FIXED[plain] for name in _KEYPAD_NAMES.values() if (plain := name.removeprefix("pad ")) in FIXED},
    **{f"[{number}]": slot for number, slot in enumerate(SLOTS, 1)},
}
# What the settings call each command that can be bound, and its usual key.
USUAL = {
    Command.UP: ("Up", ""),
    Command.DOWN: ("Down", ""),
    Command.LEFT: ("Left", ""),
    Command.RIGHT: ("Right", ""),
    Command.CHOOSE: ("Choose", "space"),
    Command.RULES: ("Rules", "f1"),
    Command.LOG: ("Log", "l"),
    Command.ACT: ("Fire, or act", "f"),
    Command.END_TURN: ("End turn, or pass", "e"),
    Command.UNDO: ("Undo", "z"),
    Command.HINT: ("Hint", "h"),
    Command.MEND: ("Mend", "m"),
    Command.ABILITY: ("Ability", "q"),
    Command.TARGETS: ("Choose targets", "t"),
    Command.ZOOM_IN: ("Zoom in", "i"),
    Command.ZOOM_OUT: ("Zoom out", "o"),
    Command.CENTRE: ("Back to the hero", "c"),
    Command.LEGEND: ("Legend", "k"),
    Command.TALK: ("Talk", "s"),
    Command.PEEK: ("Peek, or hide", "p"),
    Command.NOTES: ("Map, or every round", "n"),
}
SPOKEN = {
    Command.SPEECH: ("Speech on or off", "f2"),
    Command.HEADPHONES: ("I wear headphones", "f3"),
    Command.REPEAT: ("Say it again", "r"),
    Command.WHERE: ("Where I stand", "w"),
    Command.READ: ("Go through it all", "g"),
    Command.NEAREST_ENEMY: ("Nearest enemy", "a"),
    Command.NEAREST_ITEM: ("Nearest item", "d"),
    Command.NEAREST_SAFETY: ("Nearest safe square", "x"),
}
USUAL |= SPOKEN
BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Menu",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
FIXED_BUTTONS = {"menu": Command.BACK} | {name: FIXED[name] for name in ("up", "down", "left", "right")}
USUAL_BUTTONS = {
    Command.CHOOSE: ("Choose", "a"),
    Command.BACK: ("Back", "b"),
    Command.ACT: ("Fire, or act", "x"),
    Command.END_TURN: ("End turn, or pass", "y"),
    Command.PREVIOUS: ("Previous choice", "lb"),
    Command.NEXT: ("Next choice", "rb"),
    Command.UNDO: ("Undo", "ls"),
    Command.HINT: ("Hint", "rs"),
    Command.RULES: ("Rules", "view"),
    **{
        command: (USUAL[command][0], "")
        for command in (Command.ABILITY, Command.MEND, Command.TALK, Command.PEEK, Command.LOG, Command.NOTES)
    },
    **{command: (SPOKEN[command][0], "") for command in (Command.READ, Command.WHERE, Command.HEADPHONES)},
}
_SHORT_NAMES = {"return": "Enter", "escape": "Esc", "backspace": "Bksp"} | {
    name: name.upper() for name in ("lb", "rb", "ls", "rs")
}
_NOT_LATIN = range(0x370, 0x10000)

_legend: dict[Command, str] = {}  # There is one window, and so one legend.


def name_of(event: pygame.Event) -> str:
    """The name of a key, for bindings.

    A Latin letter is named by what it types; digits and other alphabets by position.
    """
    place = getattr(event, "scancode", 0)
    if (
        event.key in _KEYPAD_NAMES and not getattr(event, "mod", 0) & pygame.KMOD_NUM and sys.platform != "darwin"
    ):  # A Mac has no Num Lock.
        return _KEYPAD_NAMES[event.key]
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_9:
        return str(place - pygame.KSCAN_1 + 1)
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and (event.key in _NOT_LATIN or not event.key):
        return chr(ord("a") + place - pygame.KSCAN_A)
    return (pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)).lower()


def printed(key: str) -> str:
    return _SHORT_NAMES.get(key, key.title())


class Device(NamedTuple):
    usual: Mapping[Command, tuple[str, str]]
    fixed: Mapping[str, Command]

    def bound(self, changed: Mapping[str, str]) -> dict[Command, str]:
        """The key of each command. A command whose usual key was given to another has none."""
        chosen = {command: changed[name].lower() for command in self.usual if (name := command.name.lower()) in changed}
        keys = {command: "" if key in chosen.values() else key for command, (_, key) in self.usual.items()} | chosen
        return {command: "" if key in self.fixed else key for command, key in keys.items()}

    def rebound(self, changed: Mapping[str, str], command: Command, key: str) -> dict[str, str]:
        """Bind a key to a command. Whichever command had that key gets this one's old key."""
        keys = self.bound(changed)
        keys = {other: keys[command] if had == key else had for other, had in keys.items()} | {command: key}
        return {other.name.lower(): key for other, key in keys.items() if key != self.usual[other][1]}

    def commands(self, changed: Mapping[str, str]) -> dict[str, Command]:
        return {**{key: command for command, key in self.bound(changed).items() if key}, **self.fixed}


KEYBOARD, CONTROLLER = Device(USUAL, FIXED), Device(USUAL_BUTTONS, FIXED_BUTTONS)


def commands_by_key(changed: Mapping[str, str]) -> dict[str, Command]:
    commands = KEYBOARD.commands(changed)
    return commands | {key: command for key, command in _KEYPAD.items() if key not in commands}


def commands_by_button(changed: Mapping[str, str]) -> dict[str, Command]:
    """By printed name. Bindings that leave no way to choose are ignored, or the player could not mend them."""
    names = {name.lower(): name for name in BUTTON_NAMES.values()}
    commands = {names[key]: command for key, command in CONTROLLER.commands(changed).items() if key in names}
    return commands if Command.CHOOSE in commands.values() else commands_by_button({})


def set_legend(commands: Mapping[str, Command]) -> None:
    _legend.clear()
    _legend.update((command, name) for name, command in reversed(list(commands.items())))


def key_name(command: Command) -> str:
    """The key or button to print, for whichever is in the player's hands. It may have none."""
    return _legend.get(command, "")


def with_key(text: str, command: Command) -> str:
    return f"{text} · {name}" if (name := key_name(command)) else text
