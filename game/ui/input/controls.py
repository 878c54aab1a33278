"""The one place where clicks, keys and buttons become commands."""

import math
from collections.abc import Callable, Mapping

import pygame

from game.ui.commands import ARROWS, Command, Input
from game.ui.geometry import Point
from game.ui.input import bindings
from game.ui.input.gamepad import Pads

# A held key repeats only these, so that a held Enter chooses once.
_REPEATING = {*ARROWS, Command.NEXT, Command.PREVIOUS, Command.PAGE_UP, Command.PAGE_DOWN}
_END_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_EDITS = {
    pygame.K_BACKSPACE: "erase",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
}
_SHORTCUTS = {"a": "all", "c": "copy", "x": "cut", "v": "paste"}
_SWIPE_STEP, _SWIPE_ENDS = 0.15, 0.4  # Seconds.
# A key that is pressed with one of these is meant for the desktop, or is AltGr typing a letter.
_CHORDS = {
    pygame.KMOD_CTRL: (pygame.K_LCTRL, pygame.K_RCTRL),
    pygame.KMOD_ALT | pygame.KMOD_MODE: (pygame.K_LALT, pygame.K_RALT, pygame.K_MODE),
    pygame.KMOD_GUI: (pygame.K_LGUI, pygame.K_RGUI),
}
_BEGIN_SHORTCUTS = (*_CHORDS[pygame.KMOD_ALT | pygame.KMOD_MODE], *_CHORDS[pygame.KMOD_GUI])
_SLIP = 8  # Pixels that the mouse may move without it being meant.


def _physical_key(event: pygame.Event) -> int:
    return int(getattr(event, "scancode", 0) or event.key)


def _edit(event: pygame.Event) -> Input | None:
    mod = getattr(event, "mod", 0)
    is_shortcut = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT  # Ctrl and Alt is AltGr.
    job = _EDITS.get(event.key) or (_SHORTCUTS.get(bindings.name_of(event)) if is_shortcut else None)
    return Input(Command.EDIT, text=job, selecting=bool(mod & pygame.KMOD_SHIFT)) if job else None


class _Wheel:
    """A mouse wheel turns in whole notches. A trackpad sends a stream of fractions, which goes on after the swipe."""

    def __init__(self) -> None:
        self._turned, self._moved_at, self._stepped_at = 0.0, -math.inf, -math.inf

    def turn(self, event: pygame.Event, now: float) -> Input | None:
        across, up = getattr(event, "precise_x", 0), getattr(event, "precise_y", event.y)
        if abs(up) <= abs(across):
            return None
        if up * self._turned < 0 or now - self._moved_at > _SWIPE_ENDS:
            self._turned = 0
        self._turned, self._moved_at = self._turned + up, now
        if abs(self._turned) < 1 or (not float(up).is_integer() and now - self._stepped_at < _SWIPE_STEP):
            return None
        self._turned, self._stepped_at = 0, now
        return Input(Command.WHEEL_UP if up > 0 else Command.WHEEL_DOWN)


class Controls:
    def __init__(self, to_screen: Callable[[Point], Point]) -> None:
        self.pads = Pads()
        self.by_pad = False  # A controller was used last.
        self._to_screen = to_screen
        self._commands: dict[str, Command] = {}
        self._held: set[int] = set()
        self._wheel = _Wheel()
        self._dragged = 0.0

    def bind(self, keys: Mapping[str, str], buttons: Mapping[str, str]) -> None:
        self._commands, self.pads.commands = bindings.commands_by_key(keys), bindings.commands_by_button(buttons)
        bindings.set_legend(
            self.pads.commands if self.by_pad else {bindings.printed(key): one for key, one in self._commands.items()}
        )

    def read(self, event: pygame.Event, now: float, typing: bool = False, binding: bool = False) -> Input | None:
        """The command for an event, if any. While `typing`, letters are text and not shortcuts."""
        if pressed := self.pads.read(event, binding):
            self.by_pad = True
            return pressed
        self.by_pad &= event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        match event.type:
            case pygame.TEXTINPUT if typing:
                return Input(Command.TYPE, text=event.text)
            case pygame.TEXTEDITING if typing:
                return Input(Command.COMPOSE, text=event.text)
            case pygame.KEYDOWN if typing and (edit := _edit(event)):
                return edit
            case pygame.KEYDOWN if not typing or event.key in _END_TYPING:
                return self._key(event, binding)
            case pygame.KEYUP:
                self._held.discard(_physical_key(event))
            case pygame.MOUSEWHEEL:
                return self._wheel.turn(event, now)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.pads.let_go()
        return self._mouse(event)

    def _key(self, event: pygame.Event, binding: bool) -> Input | None:
        name, mod = bindings.name_of(event), getattr(event, "mod", 0)
        key = _physical_key(event)
        command, repeated = self._commands.get(name), key in self._held
        self._held.add(key)
        if repeated and (binding or command not in _REPEATING):
            return None
        if any(mod & held and event.key not in own for held, own in _CHORDS.items()):
            alt_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
            return Input(Command.FULL_SCREEN) if alt_enter else None
        if binding and name and command is not Command.BACK:
            return None if event.key in _BEGIN_SHORTCUTS else Input(Command.KEY, text=name)
        if command is Command.NEXT and mod & pygame.KMOD_SHIFT:
            command = Command.PREVIOUS
        return command and Input(command)

    def _mouse(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION if any(getattr(event, "buttons", ())[1:]):
                self._dragged += pygame.Vector2(event.rel).length()
                (x, y), (left, top) = self._to_screen(event.rel), self._to_screen((0, 0))
                return Input(Command.DRAG, (x - left, y - top))
            case pygame.MOUSEMOTION:
                return Input(Command.POINT, self._to_screen(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                self._dragged = 0
                return Input(Command.CLICK, self._to_screen(event.pos)) if event.button == pygame.BUTTON_LEFT else None
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_RIGHT and self._dragged < _SLIP:
                return Input(Command.EXPLAIN)
        return None
