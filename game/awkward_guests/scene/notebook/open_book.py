"""What a page of the notebook is drawn from."""

from collections.abc import Callable
from dataclasses import dataclass

from game.awkward_guests.presenter.notes import Reading
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.scene.props import CaseProps
from game.ui.render.canvas import Caret


@dataclass(slots=True)
class Bookmark:
    """Where the notebook is open. It belongs to the screen, which keeps one for each person."""

    page: str
    subject: str = ""  # These two filter the Cards page.
    voice: str = ""
    leaf: int = 0

    def open_at(self, page: str) -> None:
        self.page = page

    def by_subject(self, subject: str) -> None:
        self.subject, self.leaf = "" if subject == self.subject else subject, 0

    def by_voice(self, voice: str) -> None:
        self.voice, self.leaf = voice, 0

    def turn_to(self, leaf: int) -> None:
        self.leaf = leaf


@dataclass(frozen=True, slots=True)
class OpenBook:
    props: CaseProps
    reading: Reading
    bookmark: Bookmark
    caret: Caret | None  # In the Notes page's box.
    start_typing: Callable[[], object]
    ask_why: Callable[[Box], object]
