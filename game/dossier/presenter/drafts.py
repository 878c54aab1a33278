"""What a person has decided but not yet done, and their own notes."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

Mark = Literal["trust", "suspect"]


class Notes(Struct, frozen=True):
    """A player's own marks on other seats. They are saved with the sitting."""

    marks: dict[int, Mark] = {}

    def with_next_mark(self, seat: int) -> "Notes":
        """A seat's mark goes from none to suspect to trust, and round again."""
        marks = dict(self.marks)
        if (was := marks.pop(seat, None)) != "trust":
            marks[seat] = "trust" if was else "suspect"
        return Notes(marks)


@dataclass
class Draft:
    moment: object  # When this changes, the draft is begun afresh.
    has_begun: bool = False  # They have read their role.
    vote: int | None = None  # A sealed vote, before it is cast.
    pointed: dict[int, int] = field(default_factory=dict)  # Pointed votes by voter, as they are entered.
    sayings: dict[int, bool] = field(default_factory=dict)  # Reports or Answers by seat, before they are said.

    def begin(self) -> None:
        self.has_begun = True

    def vote_for(self, seat: int) -> None:
        self.vote = seat

    def point(self, voter: int, seat: int) -> None:
        self.pointed[voter] = seat

    def take_back(self) -> None:
        self.pointed.popitem()

    def toggle_saying(self, seat: int, yes: bool) -> None:
        if self.sayings.pop(seat, None) != yes:
            self.sayings[seat] = yes
