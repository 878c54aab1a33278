"""What a scene can ask of the loop or the shell. Requests are handled between frames."""

from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from msgspec import Struct

from game.engine.errors import BadFile
from game.engine.seating import Sitting
from game.storage.settings import Settings
from game.ui.geometry import Point


class Request(Struct, frozen=True):
    """`Open` and `Switch`, which carry a scene, are in ecs/scene.py."""


class Close(Request, frozen=True):
    """Close the top scene."""


class Quit(Request, frozen=True):
    pass


class Confirmed(Request, frozen=True):
    """A request to leave a match that is not saved, which the player has agreed to."""

    request: Request


class ChangeSettings(Request, frozen=True):
    settings: Settings


class MovePointer(Request, frozen=True):
    to: Point


class Typing(Request, frozen=True):
    """A field that is being typed into. As a request, it opens keys on the screen for it."""

    key: Hashable
    text: Callable[[], str]
    change: Callable[[str], str | None]  # Takes the whole new text. Returns why it was refused, if it was.
    digits: bool = False


# The rest are for the shell, which a game's scene may not import.


class Pause(Request, frozen=True):
    game: str
    extras: Mapping[str, Callable[[], object]] = {}  # Further items for the menu.
    saved: bool = True


class OpenRules(Request, frozen=True):
    game: str
    rule: str = ""  # Such as "BG-32", or a chapter's title.


class OpenLog(Request, frozen=True):
    lines: tuple[str, ...]


class OpenBox(Request, frozen=True):
    game: str


class Resume(Request, frozen=True):
    path: Path
    refused: Callable[[BadFile], object]


class Guide(Request, frozen=True):
    game: str


class OpenSaves(Request, frozen=True):
    changed: Callable[[], object]


class OpenRecords(Request, frozen=True):
    pass


class OpenSeats(Request, frozen=True):
    """Who plays each seat of the open match, and how a phone joins it."""


class OpenScoreboard(Request, frozen=True):
    pass


class OpenSettings(Request, frozen=True):
    pass


class ToShelf(Request, frozen=True):
    game: str = ""  # A game whose set-up to open there.


class Dropped(Request, frozen=True):
    """A file has been dropped on the window."""

    path: Path


class Rematch(Request, frozen=True):
    game: str
    sitting: Sitting
    options: Mapping[str, str]


class Watch(Request, frozen=True):
    """The replay of a finished match."""

    path: Path


ShellRequest = (
    OpenBox
    | Resume
    | Guide
    | OpenSaves
    | OpenRecords
    | OpenSeats
    | OpenScoreboard
    | Dropped
    | Pause
    | OpenRules
    | OpenLog
    | OpenSettings
    | ToShelf
    | Rematch
    | Watch
)
Leaving = Quit | ToShelf | Dropped | Rematch | Watch
