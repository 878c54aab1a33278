"""Which key or button gives which command, and the name to print for it."""

import sys
from collections.abc import Mapping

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
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("A", Command.CHOOSE),
    pygame.CONTROLLER_BUTTON_B: ("B", Command.BACK),
    pygame.CONTROLLER_BUTTON_X: ("X", Command.ACT),
    pygame.CONTROLLER_BUTTON_Y: ("Y", Command.END_TURN),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", Command.PREVIOUS),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", Command.NEXT),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: ("LS", Command.UNDO),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("RS", Command.HINT),
    pygame.CONTROLLER_BUTTON_BACK: ("View", Command.RULES),
    pygame.CONTROLLER_BUTTON_START: ("Menu", Command.BACK),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("Up", Command.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("Down", Command.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("Left", Command.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("Right", Command.RIGHT),
}
_SHORT_NAMES = {"return": "Enter", "escape": "Esc", "backspace": "Bksp"}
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


def bound(changed: Mapping[str, str]) -> dict[Command, str]:
    """The key of each command. A command whose usual key was given to another has none."""
    chosen = {command: changed[name].lower() for command in USUAL if (name := command.name.lower()) in changed}
    keys = {command: "" if key in chosen.values() else key for command, (_, key) in USUAL.items()} | chosen
    return {command: "" if key in FIXED else key for command, key in keys.items()}


def rebound(changed: Mapping[str, str], command: Command, key: str) -> dict[str, str]:
    """Bind a key to a command. Whichever command had that key gets this one's old key."""
    keys = bound(changed)
    keys = {other: keys[command] if had == key else had for other, had in keys.items()} | {command: key}
    return {other.name.lower(): key for other, key in keys.items() if key != USUAL[other][1]}


def commands_by_key(changed: Mapping[str, str]) -> dict[str, Command]:
    commands = {key: command for command, key in bound(changed).items() if key} | FIXED
    return commands | {key: command for key, command in _KEYPAD.items() if key not in commands}


def set_legend(changed: Mapping[str, str], by_pad: bool) -> None:
    names = BUTTONS.values() if by_pad else [(printed(key), one) for key, one in commands_by_key(changed).items()]
    _legend.clear()
    _legend.update((command, name) for name, command in reversed(list(names)))


def key_name(command: Command) -> str:
    """The key or button to print, for whichever is in the player's hands. It may have none."""
    return _legend.get(command, "")


def with_key(text: str, command: Command) -> str:
    return f"{text} · {name}" if (name := key_name(command)) else text
