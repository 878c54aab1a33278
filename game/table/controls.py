"""The one place where clicks, keys and buttons become commands."""

from collections.abc import Callable, Mapping

import pygame

from game.table import keys
from game.table.commands import ARROWS, Command, Input
from game.table.geometry import Point
from game.table.pad import Pads

# A held key repeats only these, so that a held Enter chooses once.
_REPEATING = {*ARROWS, Command.NEXT, Command.PREVIOUS, Command.PAGE_UP, Command.PAGE_DOWN}
_END_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_SLIP = 8  # Pixels that the mouse may move without it being meant.


class Controls:
    def __init__(self, to_table: Callable[[Point], Point]) -> None:
        self.pads = Pads()
        self.by_pad = False  # A controller was used last.
        self._to_table = to_table
        self._commands: dict[str, Command] = {}
        self._held: set[str] = set()
        self._dragged = 0.0

    def bind(self, changed: Mapping[str, str]) -> None:
        self._commands = keys.commands_by_key(changed)
        keys.set_legend(changed, self.by_pad)

    def read(self, event: pygame.Event, typing: bool = False, binding: bool = False) -> Input | None:
        """While a name is being typed, letters are letters and not shortcuts."""
        if command := self.pads.read(event):
            self.by_pad = True
            return Input(command)
        self.by_pad &= event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        match event.type:
            case pygame.TEXTINPUT if typing:
                return Input(Command.TYPE, text=event.text)
            case pygame.KEYDOWN if typing and event.key == pygame.K_BACKSPACE:
                return Input(Command.ERASE)
            case pygame.KEYDOWN if not typing or event.key in _END_TYPING:
                return self._key(event, binding)
            case pygame.KEYUP:
                self._held.discard(keys.name_of(event))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.pads.let_go()
        return self._mouse(event)

    def _key(self, event: pygame.Event, binding: bool) -> Input | None:
        name, mod = keys.name_of(event), getattr(event, "mod", 0)
        command, repeated = self._commands.get(name), name in self._held
        self._held.add(name)
        if repeated and (binding or command not in _REPEATING):
            return None
        if binding and name and command is not Command.BACK:
            return Input(Command.KEY, text=name)
        if mod & pygame.KMOD_LALT:
            command = Command.FULL_SCREEN if event.key == pygame.K_RETURN else None
        elif command is Command.NEXT and mod & pygame.KMOD_SHIFT:
            command = Command.PREVIOUS
        return command and Input(command)

    def _mouse(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION if any(getattr(event, "buttons", ())[1:]):
                self._dragged += pygame.Vector2(event.rel).length()
                (x, y), (left, top) = self._to_table(event.rel), self._to_table((0, 0))
                return Input(Command.DRAG, (x - left, y - top))
            case pygame.MOUSEMOTION:
                return Input(Command.POINT, self._to_table(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                self._dragged = 0
                return Input(Command.CLICK, self._to_table(event.pos)) if event.button == pygame.BUTTON_LEFT else None
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_RIGHT and self._dragged < _SLIP:
                return Input(Command.EXPLAIN)
            case pygame.MOUSEWHEEL if event.y:
                return Input(Command.WHEEL_UP if event.y > 0 else Command.WHEEL_DOWN)
        return None
