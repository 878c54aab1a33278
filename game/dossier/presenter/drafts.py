"""What a person has decided but not yet done."""

from dataclasses import dataclass, field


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
