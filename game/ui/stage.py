"""What every scene is given, and the requests by which it reaches beyond itself."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.seating import Sitting
from game.engine.worker import Worker
from game.storage.settings import Settings
from game.ui.devices.frame_budget import FrameBudget
from game.ui.devices.speaker import Speaker
from game.ui.geometry import Point

if TYPE_CHECKING:
    from game.ui.ecs.scene import Scene
    from game.ui.match.dressing import Director


class Open(Struct, frozen=True):
    scene: "Scene"


class Switch(Struct, frozen=True):
    """Close every scene, and open this one."""

    scene: "Scene"
    director: "Director | None" = None


class Close(Struct, frozen=True):
    """Close the top scene."""


class Quit(Struct, frozen=True):
    pass


class Confirmed(Struct, frozen=True):
    """A request to leave a match that is not saved, which the player has agreed to."""

    request: "Leaving"


class ChangeSettings(Struct, frozen=True):
    settings: Settings


class MovePointer(Struct, frozen=True):
    to: Point


class Typing(Struct, frozen=True):
    """A field that is being typed into. As a request, it opens keys on the screen for it."""

    key: Hashable
    text: Callable[[], str]
    typist: Callable[[str, bool], str | None]  # Takes letters, or an erasure. Returns why it left them out, if it did.
    digits: bool = False


# The rest are for the shell, which a game's scene may not import.


class Pause(Struct, frozen=True):
    game: str
    extras: Mapping[str, Callable[[], object]] = {}  # Further items for the menu.
    saved: bool = True


class OpenRules(Struct, frozen=True):
    game: str
    rule: str = ""  # Such as "BG-32", or a chapter's title.


class OpenLog(Struct, frozen=True):
    lines: tuple[str, ...]


class OpenSettings(Struct, frozen=True):
    pass


class ToShelf(Struct, frozen=True):
    game: str = ""  # A game whose set-up to open there.


class Dropped(Struct, frozen=True):
    """A file has been dropped on the window."""

    path: Path


class Rematch(Struct, frozen=True):
    game: str
    sitting: Sitting
    options: Mapping[str, str]


class Watch(Struct, frozen=True):
    """The replay of a finished match."""

    path: Path


ShellRequest = Dropped | Pause | OpenRules | OpenLog | OpenSettings | ToShelf | Rematch | Watch
Leaving = Quit | ToShelf | Dropped | Rematch | Watch
Request = Open | Switch | Close | Quit | Confirmed | ChangeSettings | MovePointer | Typing | ShellRequest


@dataclass(slots=True)
class Stage:
    settings: Settings
    worker: Worker
    budget: FrameBudget
    speaker: Speaker = field(default_factory=Speaker)
    requests: deque[Request] = field(default_factory=deque)
    chores: dict[str, Callable[[], bool]] = field(default_factory=dict)  # Each is called once a frame, until False.
    director: "Director | None" = None  # Of the match on the table, if it is guided or replayed.
    bad_saves: set[Path] = field(default_factory=set)  # They crashed or would not open, so Continue skips them.
    private_look: bool = False  # One person has the screen to themselves, so nothing may sound.
    by_pad: bool = False  # A controller was used last.
    now: float = 0  # Seconds since the window opened.

    @property
    def text_scale(self) -> float:
        return self.settings.text_size / 100

    def post(self, *requests: Request) -> None:
        """They are handled between frames, when no world's systems are running."""
        self.requests.extend(requests)

    def add_chore(self, name: str, chore: Callable[[], bool]) -> None:
        """Background work that outlives a scene. With no worker to hand it to, it is not worth a frame's time."""
        if not self.worker.inline:
            self.chores[name] = chore

    def play(self, sound: str) -> None:
        if sound and not self.private_look:
            self.speaker.play(sound, self.now)
