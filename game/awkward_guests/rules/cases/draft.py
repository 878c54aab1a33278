"""Fills a deck's slots with legal cards, and repairs the deck until the case is sound (AG-48, AG-49)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import prod
from operator import and_

from game.awkward_guests.rules.cards import DECK, OF_WEAPONS, WHEREABOUTS, Card
from game.awkward_guests.rules.case import Truth
from game.awkward_guests.rules.cases.editions import FirstEdition
from game.awkward_guests.rules.cases.slots import draw_slots
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.setting import Mystery
from game.engine.rng import Stream

_DRAWS = 20
_SPLITS, _PARTS = 4, 5
_UNSOLVED_ALLOWED = 3
_REDRAWS, _MENDS = 300, 150


class Draft:
    def __init__(self, mystery: Mystery, edition: FirstEdition, truth: Truth, chance: Stream) -> None:
        self._mystery, self._level, self._truth, self._chance = mystery, edition.level, truth, chance
        self._slots = draw_slots(mystery.setting, edition, truth, chance)
        self._lies = {card for slot in self._slots if not truth.bears_out(slot[0]) for card in slot}
        self.cards: list[Card] = []

    def fill(self) -> bool:
        for slot in self._slots:
            draws = (self._chance.pick(slot) for _ in range(_DRAWS))
            if (card := next((card for card in draws if self._legal(card, self.cards)), None)) is None:
                return False
            self.cards.append(card)
        return True

    def _legal(self, card: Card, others: Sequence[Card]) -> bool:
        if card in others:
            return False
        plotters = self._truth.plotters
        if self._level.sly and card.reliable:
            if any(solver.clash(card, one) for one in others if one in self._lies):
                return False
        elif self._level.sly and card in self._lies and any(solver.clash(card, one) for one in others if one.reliable):
            return False
        if card.kind not in OF_WEAPONS or card.speaker in plotters:
            return True
        told = (one for one in (card, *others) if one.kind in OF_WEAPONS and one.speaker not in plotters)
        return (
            len(solver.weapons_in(reduce(and_, map(solver.pairs_of, told)), self._mystery.setting)) > self._level.decoys
        )

    def answers(self, slots: Iterable[int]) -> int:
        return solver.count_answers([self.cards[slot] for slot in slots], self._mystery)

    def is_sound(self) -> bool:
        """Whether the deck has exactly one answer, and no single whereabouts card gives the plotters away."""
        if self.answers(range(DECK)) > 1:
            return False
        decks = ([one for one in self.cards if one is not card] for card in self.cards if card.kind in WHEREABOUTS)
        return all(len(solver.fits(deck, self._mystery)) == 1 for deck in decks)

    def repair(self) -> None:
        chance, samples = self._chance, []
        for _ in range(_SPLITS):
            order = chance.shuffled(range(DECK))
            samples += [sorted(slot for at, slot in enumerate(order) if at % _PARTS != part) for part in range(_PARTS)]
        self._redraw(samples, _UNSOLVED_ALLOWED, _REDRAWS)

    def weak_spots(self) -> Iterator[list[int]]:
        """Each deck that lacks one card and has several answers."""
        decks = ([slot for slot in range(DECK) if slot != lost] for lost in range(DECK))
        return (deck for deck in decks if self.answers(deck) > 1)

    def mend(self) -> None:
        """Redraw cards so that none is indispensable. That is quicker than drafting until none happens to be."""
        self._redraw([list(range(DECK))], 0, _MENDS)
        if self.answers(range(DECK)) == 1:
            self._redraw(list(self.weak_spots()), 0, _MENDS)

    def _redraw(self, samples: list[list[int]], allowed: int, tries: int) -> None:
        """Swap cards for ones that leave these part decks fewer answers, until only the `allowed` are unsolved."""
        chance, counts = self._chance, list(map(self.answers, samples))
        for _ in range(tries):
            unsolved = [place for place, count in enumerate(counts) if count > 1]
            if len(unsolved) <= allowed:
                return
            target = chance.pick(unsolved)
            slot = chance.pick([slot for slot in samples[target] if len(self._slots[slot]) > 1])
            old, new = self.cards[slot], chance.pick(self._slots[slot])
            if new == old or not self._legal(new, [card for card in self.cards if card is not old]):
                continue
            self.cards[slot] = new
            if self.answers(samples[target]) < counts[target]:
                after = [
                    self.answers(one) if slot in one else count for one, count in zip(samples, counts, strict=True)
                ]
                if prod(after) < prod(counts):
                    counts = after
                    continue
            self.cards[slot] = old
