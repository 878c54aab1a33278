"""Solo offers as the player sees them (AG-13).

Backs and prices are clues, so only one question between purchases shows them. The rules let any question be asked,
since saved matches hold such actions.
"""

from itertools import takewhile
from typing import NamedTuple

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.state import Back, Table
from game.engine.contract import View

_PRICE_RANGES = {1: "1–3", 2: "2–6", 3: "2–8"}


class ShownLot(NamedTuple):
    price: str  # In points.
    backs: tuple[Back | None, ...]  # None is a plain back.

    @property
    def label(self) -> str:
        if len(self.backs) == 1:
            return f"Buy for {self.price}"
        return f"Buy {len(self.backs)} for {self.price} points"


def are_sealed(view: View[Table]) -> bool:
    """Whether the question on the table is any but the first since a purchase."""
    since = takewhile(lambda event: not isinstance(event, ev.Bought), reversed(view.events))
    questions = [set(event.subjects) for event in since if isinstance(event, ev.Inquired)]
    return bool(questions) and questions[0] != questions[-1]


def shown(view: View[Table]) -> list[ShownLot]:
    lots = view.table.board.lots
    if lots and are_sealed(view):
        return [ShownLot(_PRICE_RANGES[len(lot.backs)], (None,) * len(lot.backs)) for lot in lots]
    return [ShownLot(str(lot.price), lot.backs) for lot in lots]


def spent_subjects(view: View[Table]) -> tuple[str, ...]:
    """Those whose cards have all been read. That a subject never had any is not given away (AG-11)."""
    read = {subject for card in view.table.cards.values() for subject in card.subjects}
    return tuple(subject for subject in view.table.board.exhausted if subject in read)
