"""A player's own marks on other seats. They are saved with the sitting."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.referee.presenter import Effect, Offer, offer

Mark = Literal["trust", "suspect"]


class Marks(Struct, frozen=True):
    marks: dict[int, Mark] = {}
    guesses: tuple[int, ...] = ()  # Whom they named as the traitors, as they were voted out (DO-25).

    def with_next_mark(self, seat: int) -> "Marks":
        """A seat's mark goes from none to suspect to trust, and round again."""
        marks = dict(self.marks)
        if (was := marks.pop(seat, None)) != "trust":
            marks[seat] = "trust" if was else "suspect"
        return replace(self, marks=marks)

    def with_guess(self, seat: int, most: int) -> "Marks":
        others = tuple(other for other in self.guesses if other != seat)
        return replace(self, guesses=others if seat in self.guesses else (*others, seat)[-most:])


def mark_offers(notes: Marks, names: Sequence[str], seats: Iterable[int]) -> Iterator[Offer]:
    for seat in seats:
        label = f"Change your mark on {names[seat]}, now {notes.marks.get(seat, 'none')}"
        yield offer(f"mark/{seat}", label, Effect(notes=notes.with_next_mark(seat)))
