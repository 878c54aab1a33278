"""The services that every scene is given: settings, sound, the worker, the time, and a queue of requests."""

import math
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.engine.worker import Worker
from game.storage.settings import Settings
from game.ui.devices.frame_budget import FrameBudget
from game.ui.devices.speaker import Speaker
from game.ui.devices.voice import Voice
from game.ui.geometry import SCREEN, Area
from game.ui.requests import Request

if TYPE_CHECKING:
    from game.phones.phones import Phones


@dataclass(slots=True)
class Stage:
    settings: Settings
    worker: Worker
    budget: FrameBudget
    speaker: Speaker = field(default_factory=Speaker)
    voice: Voice = field(default_factory=Voice)
    requests: deque[Request] = field(default_factory=deque)
    chores: dict[str, Callable[[], bool]] = field(default_factory=dict)  # Each is called once a frame, until False.
    bad_saves: set[Path] = field(default_factory=set)  # They crashed or would not open, so Continue skips them.
    phones: "Phones | None" = None  # None until someone asks for a phone seat.
    private_look: bool = False  # One person has the screen to themselves, so nothing may sound.
    by_pad: bool = False  # A controller was used last.
    pads: Collection[int] = ()  # The controllers that are plugged in.
    now: float = 0  # Seconds since the window opened.
    last_input: float = -math.inf
    visible: Area = SCREEN  # The whole table, in design units.
    in_view: Area | None = None  # The part of it that the window shows, if it is enlarged.

    @property
    def text_scale(self) -> float:
        """How far text grows within its own box. Where the table is enlarged, it grows with that instead."""
        return 1 if self.settings.text_scrolls else self.settings.text_size / 100

    @property
    def lively(self) -> bool:
        """Whether to show motion that is only decoration, such as breathing and sparks."""
        return bool(self.settings.animation_speed) and not self.settings.reduced_motion

    def with_phones(self) -> "Phones":
        from game.phones.phones import Phones  # A launch with no phones must not wait for the server's libraries.

        # Any event cuts the wait for the next frame short.
        self.phones = self.phones or Phones(lambda: pygame.event.post(pygame.Event(pygame.USEREVENT)))
        return self.phones

    def post(self, *requests: Request) -> None:
        """Queue requests. They are handled between frames, when no system is running."""
        self.requests.extend(requests)

    def add_chore(self, name: str, chore: Callable[[], bool]) -> None:
        """Add background work that outlives a scene. It is skipped if there is no worker process to do it."""
        if not self.worker.inline:
            self.chores[name] = chore

    def play(self, sound: str) -> None:
        if sound and not self.private_look:
            self.speaker.play(sound, self.now)
