"""Plays the real loop by posting real pygame events."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.engine.worker import Worker
from game.shell import shell, starting
from game.shell.shelf import Shelf
from game.storage.host import Host
from game.ui.devices.window import Window
from game.ui.ecs.scene import Scene
from game.ui.geometry import Point
from game.ui.input.press_guard import RHYTHM
from game.ui.pieces import Key, Piece

FRAME = 1 / 60
KEYS = [*map(ord, "12345678acdefghilmnoprstwxz \t\r\b\x1b"), pygame.K_F1, pygame.K_PAGEUP, pygame.K_PAGEDOWN]
KEYS += pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT
_PATIENCE = 2000  # Frames.
_BUTTONS = {
    pygame.K_RETURN: pygame.CONTROLLER_BUTTON_A,
    pygame.K_ESCAPE: pygame.CONTROLLER_BUTTON_B,
    pygame.K_TAB: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    pygame.K_UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    pygame.K_DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    pygame.K_LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    pygame.K_RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
_ARROWS = {(1, 0): pygame.K_RIGHT, (-1, 0): pygame.K_LEFT, (0, 1): pygame.K_DOWN, (0, -1): pygame.K_UP}
_MOST_PRESSES = 60


class Driver:
    def __init__(self, size: tuple[int, int], host: Host | None = None, real: bool = False) -> None:
        """`real` has the worker process and the sliced frames of the program. Tests do without, to be repeatable."""
        first = partial(starting.match_scene, host) if host else Shelf
        self.loop = shell.start(Window(size), Worker(inline=not real), first, sliced=real)
        self.step: Callable[[float], bool] = self.frame  # The benchmark puts a stopwatch here.
        self.seconds = FRAME
        self.by_pad = False  # Then each key that is pressed is the controller's button for it.
        pygame.event.clear()
        self.settle()

    @property
    def scene(self) -> Scene:
        return self.loop.scene

    def piece(self, key: Key) -> Piece:
        return self.scene.entities.pieces[key]

    def has(self, key: Key) -> bool:
        return key in self.scene.entities.pieces

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def frame(self, seconds: float) -> bool:
        busy = self.loop.frame(seconds)
        self.breathe()
        return busy

    def breathe(self) -> None:
        """Sleep between frames, as the program does, so that the painter thread can run."""
        if self.loop.stage.budget.painting:
            time.sleep(FRAME * 0.7)

    def settle(self) -> None:
        """Run until the table is still."""
        for _ in range(_PATIENCE):
            if not self.step(self.seconds):
                return
        raise TimeoutError("the table never comes to rest")

    def wait(self, seconds: float) -> None:
        self.step(seconds)
        self.settle()

    def take_in_changes(self) -> None:
        """Pause as a person would, when a button has just changed its meaning."""
        if self.scene.input.guard.is_up(self.loop.stage.now):
            self.wait(RHYTHM)

    def pixel(self, key: Key) -> Point:
        x, y = self.loop.painter.lens.to_pixels(self.piece(key).area(self.scene.camera).centre)
        return x / self.loop.window.zoom, y / self.loop.window.zoom

    def point(self, key: Key) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.pixel(key))
        self.settle()

    def click(self, key: Key) -> None:
        """Click a piece. It waits first, so that this and an earlier click are no double click."""
        at = self.pixel(key)
        self.post(pygame.MOUSEMOTION, pos=at)
        self.wait(0.35)
        self.take_in_changes()
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        self.settle()

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.take_in_changes()
            self._strike(key, mod)
            self.settle()

    def _strike(self, key: int, mod: int = 0) -> None:
        if self.by_pad:
            self._tap(_BUTTONS[key])
        else:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=mod)

    def _tap(self, button: int) -> None:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, button=button, instance_id=0)

    def push(self, *buttons: int) -> None:
        for button in buttons:
            self.take_in_changes()
            self._tap(button)
            self.settle()

    def tab_to(self, key: Key) -> None:
        """The presses that the pieces' order calls for go in one frame, since a layout for each is slow."""
        focus = self.scene.focus
        stops = focus.tab_stops
        if key in stops and focus.key != key:
            self.take_in_changes()
            here = stops.index(focus.key) if focus.key in stops else -1
            for _ in range((stops.index(key) - here - 1) % len(stops)):
                self._strike(pygame.K_TAB)
            self.press(pygame.K_TAB)
        for _ in range(len(focus.pieces) + 1):
            if focus.key == key and focus.by_keys:
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab does not reach {key}")

    def enter_on(self, key: Key) -> None:
        """Choose a piece with only Tab, the arrows and Enter."""
        choice = self.piece(key).choice
        assert choice
        self._arrow_to(key) if choice.tab is None else self.tab_to(key)
        self.press(pygame.K_RETURN)

    def _arrow_to(self, key: Key) -> None:
        focus = self.scene.focus
        if focus.key is None:
            self.press(pygame.K_UP)
        been: list[Key] = []
        for _ in range(_MOST_PRESSES):
            if focus.key == key:
                return
            across, down = pygame.Vector2(self.pixel(key)) - self.pixel(focus.key)
            # If the focus has been here before, try the other axis.
            sideways = (abs(across) > abs(down)) != been.count(focus.key) % 2
            been.append(focus.key)
            self.press(_ARROWS[(1 if across > 0 else -1, 0) if sideways else (0, 1 if down > 0 else -1)])
        raise AssertionError(f"the arrows do not reach {key}")

    def save_picture(self, path: Path) -> None:
        pygame.image.save(self.loop.window.surface, path)

    def close(self) -> None:
        self.loop.shut()
