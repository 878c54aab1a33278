"""What a finished race offers to the evening's awards."""

from collections.abc import Iterator, Sequence

from game.awkward_guests.presenter import words
from game.awkward_guests.rules import events as ev
from game.engine.contract import Event
from game.storage.evening import Feat


def feats(events: Sequence[Event], names: Sequence[str]) -> Iterator[Feat]:
    round = 0
    for event in events:
        match event:
            case ev.RoundBegan(number):
                round = number
            case ev.Tried(seat, _, True):
                yield Feat("Finest deduction", names[seat], -round, f"solved the case in round {round}")
            case ev.Tried(seat, answer, False):
                yield Feat("Wildest theory", names[seat], -round, f"was sure that it was {words.answer(answer)}")
