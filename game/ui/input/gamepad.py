"""Game controllers. SDL gives every make the same buttons."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.commands import ARROWS, Command, Input
from game.ui.input.bindings import BUTTON_NAMES

FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11  # Seconds.
_PUSHED, _RELEASED = 20_000, 12_000  # Of 32,767. The gap keeps a trembling stick from counting twice.
_PAN = 900  # Design units a second.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (Command.PAGE_UP, Command.PAGE_UP),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (Command.PAGE_DOWN, Command.PAGE_DOWN),
}
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY


class Pads:
    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}  # By the button's name.
        self.connected: set[int] = set()
        self._open: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, int], Input] = {}  # By controller and axis.
        self._panning: dict[int, float] = {}
        self._held: Input | None = None
        self._until_repeat = 0.0

    def switch_on(self) -> None:
        """Start watching for controllers. It is called after the first frame, since that can be slow."""
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event, binding: bool = False) -> Input | None:
        pad: int = getattr(event, "instance_id", 0)
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It was unplugged again.
                    opened = controller.Controller(event.device_index)
                    self._open[opened.as_joystick().get_instance_id()] = opened
                    self.connected.update(self._open)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(pad, None)
                self.connected.discard(pad)
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN if name := BUTTON_NAMES.get(event.button):
                self.connected.add(pad)
                if binding:
                    return Input(Command.KEY, text=name.lower(), pad=pad)
                return self._hold(Input(self.commands[name], pad=pad)) if name in self.commands else None
            case pygame.CONTROLLERBUTTONUP if self._held and self._held.pad == pad:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in _RIGHT_STICK:
                self._panning[event.axis] = event.value / 32767 * (abs(event.value) > _RELEASED)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(pad, event.axis, event.value)
        return None

    def held(self, seconds: float) -> Input | None:
        """The commands that held buttons and sticks repeat."""
        across, down = (-_PAN * seconds * self._panning.get(axis, 0) for axis in _RIGHT_STICK)
        if across or down:
            return Input(Command.DRAG, (across, down))
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = NEXT_REPEAT
        return self._held

    def let_go(self) -> None:
        self._held, self._pushed, self._panning = None, {}, {}

    def _tilt(self, pad: int, axis: int, value: int) -> Input | None:
        given = Input(_AXES[axis][value > 0], pad=pad)
        if abs(value) < _RELEASED:
            if self._pushed.pop((pad, axis), None) == self._held:
                self._held = None
        elif abs(value) > _PUSHED and self._pushed.get((pad, axis)) != given:
            self._pushed[pad, axis] = given
            return self._hold(given)
        return None

    def _hold(self, given: Input) -> Input:
        repeats = given.command in (*ARROWS, Command.NEXT, Command.PREVIOUS)
        self._held, self._until_repeat = given if repeats else None, FIRST_REPEAT
        return given
