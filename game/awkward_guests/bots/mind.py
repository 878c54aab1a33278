"""What a bot makes of the cards that it has read."""

from collections import Counter
from functools import cached_property

from game.awkward_guests.rules import asking
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction import reasoner, solver
from game.awkward_guests.rules.deduction.knowledge import Fact
from game.awkward_guests.rules.setting import Mystery
from game.awkward_guests.rules.state import Table
from game.engine.contract import View
from game.engine.match_cache import for_a_match
from game.engine.rng import Stream


@for_a_match(32)
def _worked_out(cards: tuple[Card, ...], mystery: Mystery, strength: str) -> tuple[set[Fact], list[Answer]]:
    """What the cards leave open. It is cached, since each step of a choice asks again."""
    if strength == "hard":
        return solver.still_open(cards, mystery, rooms=False), solver.answers(cards, mystery)
    sheet = reasoner.reason(cards, mystery, dabbling=strength == "easy")
    return sheet.facts, reasoner.answers(sheet)


class Mind:
    def __init__(self, view: View[Table], strength: str, seed: int) -> None:
        assert view.seat is not None and view.table.mine
        self.view, self.seat, self.board, self.mine = view, view.seat, view.table.board, view.table.mine
        self.strength, self._seed = strength, seed
        # Seeded so that every step of one choice gets the same random numbers.
        self.dice = Stream(seed, self.seat, len(view.events))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the bot remembers. An Easy bot overlooks one card in four."""
        if self.strength != "easy":
            return tuple(self.view.table.cards.values())
        glance, noticed = Stream(self._seed, self.seat, "glance"), set[int]()
        for event in self.view.events:
            if isinstance(event, ev.Eliminated | ev.Reshuffled) or (
                isinstance(event, ev.Received) and event.seat == self.seat
            ):
                noticed.update(card for card in event.cards if glance.below(4))
        return tuple(card for number, card in self.view.table.cards.items() if number in noticed)

    @property
    def answers(self) -> list[Answer]:
        """The answers that the bot cannot rule out, and has not tried."""
        return [
            one for one in _worked_out(self.cards, self.board.mystery, self.strength)[1] if one not in self.mine.tried
        ]

    def subjects(self) -> list[str]:
        """The subjects to ask about, best first (AG-53)."""
        if self.strength == "easy":
            ranked = self.dice.shuffled(self.board.setting.subjects)
        else:
            inquiries = (one for one in self.view.events if isinstance(one, ev.Inquired) and one.seat == self.seat)
            asked = Counter(subject for inquiry in inquiries for subject in inquiry.subjects)
            still_open = _worked_out(self.cards, self.board.mystery, self.strength)[0]
            ranked = asking.sensible(self.board.setting, still_open, self.cards, asked, self.dice)
        return sorted(ranked, key=self.board.exhausted.__contains__)[: self.board.pointers]
