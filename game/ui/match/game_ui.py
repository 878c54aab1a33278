"""What a game gives the shell: its set-up, its rulebook and its scene."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from game.engine.contract import AnyRules
from game.engine.seating import Sitting
from game.storage import records
from game.storage.host import Host
from game.storage.settings import Settings
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.match.match_scene import MatchScene
from game.ui.match.tutorial import Lesson
from game.ui.pieces import Piece
from game.ui.render.canvas import Art
from game.ui.stage import Stage

FORM = Area(620, 24, 1270, 1036)  # The part of set-up beside the box.

# A scene that gets a match ready and then switches to it, from the sitting, every option, and any seed.
Start = Callable[[Stage, Sitting, Mapping[str, str], int | None], Scene]


class Offer(Struct, frozen=True):
    """An option that set-up shows to these players."""

    value: str
    help: str = ""
    implied: bool = False  # It is their default on the command line too.
    values: Sequence[str] = ()  # Those to show, if not all.
    shown: bool = True  # Otherwise it follows from who sits where, and set-up does not ask.


def next_challenge(rules: type[AnyRules]) -> str:
    """The first challenge on each side that has yet to be met."""
    won, lines = records.titles_won(rules.name), dict[str, str]()
    for side, title, text in rules.challenges:
        if title not in won:
            lines.setdefault(side, f"With the {side}: {text[0].lower()}{text[1:]}")
    return " ".join(["Challenges.", *lines.values()]) if lines else ""


class Form(Protocol):
    """What set-up asks, and the answers so far."""

    @property
    def sitting(self) -> Sitting: ...
    @property
    def options(self) -> Mapping[str, str]: ...
    @property
    def seed(self) -> int | None: ...
    def layout(self) -> Iterable[Piece]: ...
    def update(self) -> None: ...
    def remembered(self, settings: Settings) -> Settings:
        """The settings, updated with what the next set-up should begin from."""


class GameUi(Struct, frozen=True):
    blurb: str
    credit: str
    rulebook: Path
    usual_seats: str
    gallery: Callable[[], Sequence[tuple[str, Sequence[Art]]]]  # Every card, by kind, for the rulebook.
    scene: Callable[[Stage, Host], MatchScene[Any]]
    lesson: Lesson
    form: Callable[[Scene], Form] | None = None  # None makes one from its seats and options.
    offers: Callable[[Sitting], Mapping[str, Offer]] | None = None  # None offers every option as it is.
    starts: Mapping[str, Start] | None = None  # By button, the usual one first. None deals at once.
    opened: Callable[[Stage], None] | None = None  # Called when the game's box is opened.
    best_scores: Callable[[], Mapping[str, Sequence[tuple[str, int]]]] | None = (
        None  # The best scores by league, for a game that keeps them outside the records.
    )
    check_content: Callable[[Any], None] | None = None  # Raises ValueError for a save's cards that it cannot show.
    dropped: Callable[[Stage, Path], Scene] | None = None  # Opens a file that is dropped on the window.

    def implied(self, sitting: Sitting) -> dict[str, str]:
        """The options that these players get unless they ask for others."""
        offers = self.offers(sitting) if self.offers else {}
        return {key: offer.value for key, offer in offers.items() if offer.implied}
