"""Fills a deck's slots with legal cards, and repairs the deck until the case is sound (AG-48, AG-49)."""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import and_

from game.awkward_guests.rules.cards import DECK, OF_WEAPONS, WHEREABOUTS, Card
from game.awkward_guests.rules.case import Level, Truth
from game.awkward_guests.rules.cases.slots import draw_slots
from game.awkward_guests.rules.deduction import solver
from game.engine.rng import Stream

_DRAWS = 20
_SPLITS, _PARTS = 4, 5
_UNSOLVED_ALLOWED = 3
_REDRAWS = 300


class Draft:
    def __init__(self, level: Level, truth: Truth, chance: Stream) -> None:
        self._level, self._truth, self._chance = level, truth, chance
        self._slots = draw_slots(level, truth, chance)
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
            if any(_clash(card, one) for one in others if one in self._lies):
                return False
        elif self._level.sly and card in self._lies and any(_clash(card, one) for one in others if one.reliable):
            return False
        if card.kind not in OF_WEAPONS or card.speaker in plotters:
            return True
        told = (one for one in (card, *others) if one.kind in OF_WEAPONS and one.speaker not in plotters)
        return len(solver.weapons_in(reduce(and_, map(solver.pairs_of, told)))) > self._level.decoys

    def answers(self, slots: Iterable[int]) -> int:
        return solver.count_answers([self.cards[slot] for slot in slots], self._level.has_accomplice)

    def is_sound(self) -> bool:
        """Whether the deck has exactly one answer, and no single whereabouts card gives the plotters away."""
        if self.answers(range(DECK)) > 1:
            return False
        decks = ([one for one in self.cards if one is not card] for card in self.cards if card.kind in WHEREABOUTS)
        return all(len(solver.fits(deck, self._level.has_accomplice)) == 1 for deck in decks)

    def repair(self) -> None:
        chance, samples = self._chance, []
        for _ in range(_SPLITS):
            order = chance.shuffled(range(DECK))
            samples += [sorted(slot for at, slot in enumerate(order) if at % _PARTS != part) for part in range(_PARTS)]
        counts = list(map(self.answers, samples))
        for _ in range(_REDRAWS):
            unsolved = [place for place, count in enumerate(counts) if count > 1]
            if len(unsolved) <= _UNSOLVED_ALLOWED:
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


def _clash(one: Card, other: Card) -> bool:
    if one.kind in WHEREABOUTS and other.kind in WHEREABOUTS:
        return not solver.placements_of(one) & solver.placements_of(other)
    return not solver.pairs_of(one) & solver.pairs_of(other)
