"""Asking about two subjects: what is on offer in solo play, and what is sensible to ask."""

from collections.abc import Iterable, Mapping, Sequence

from game.awkward_guests.rules.cards import Card, matches, worth
from game.awkward_guests.rules.deduction.knowledge import Fact
from game.awkward_guests.rules.setting import VICTIM, Setting
from game.engine.rng import Stream

_LOTS = (slice(0, 1), slice(1, 3), slice(3, 6))
_FEW_WEAPONS = 4


def lots(unread: Mapping[int, Card], subjects: Sequence[str]) -> list[list[int]]:
    """The cards that are for sale about two subjects, best matches first, grouped into lots (AG-12)."""
    ranked = sorted((-len(found), number) for number, card in unread.items() if (found := matches(card, subjects)))
    return [[number for _, number in ranked[lot]] for lot in _LOTS if ranked[lot]]


def price(cards: Sequence[Card]) -> int:
    """A lot's price: its cards' value, less 1 for a lot of three (AG-13)."""
    return worth(cards) - (len(cards) == 3)


def exhausted(setting: Setting, unread: Iterable[Card]) -> tuple[str, ...]:
    """The subjects that no unread card is about (AG-11)."""
    left = {subject for card in unread for subject in card.subjects}
    return tuple(subject for subject in setting.subjects if subject not in left)


def sensible(
    setting: Setting, still_open: set[Fact], read: Iterable[Card], asked: Mapping[str, int], chance: Stream
) -> list[str]:
    """Every subject, best first (AG-53). Scores are whole tenths, since par must be the same on every machine."""
    plots = [fact[1:] for fact in still_open if fact[0] == "plot"]
    murderers, weapons = {plot[0] for plot in plots}, [fact[1] for fact in still_open if fact[0] == "weapon"]
    scores = dict.fromkeys(setting.subjects, 1)
    if len(plots) > 1:
        plotters = {guest for plot in plots for guest in plot}
        scores |= dict.fromkeys(plotters, 31)
        for card in read:
            if card.kind == "at" and card.speaker in plotters:
                scores[card.args[1]] += 10
    if len(murderers) == 1:
        (murderer,) = murderers
        scores[murderer] += 60 * (sum(fact[:2] == ("motive", murderer) for fact in still_open) > 1)
        scores[murderer] += 10 * (len(weapons) > 1)
    if len(weapons) > 1:
        scores[setting.scene] += 30
        scores[VICTIM] += 20
        for room in {setting.weapons[weapon].room for weapon in weapons}:
            scores[room] += 30 if len(weapons) <= _FEW_WEAPONS else 10
    drawn = {one: scores[one] * (10_000 + chance.below(5_000)) // (2 + asked.get(one, 0)) for one in setting.subjects}
    return sorted(setting.subjects, key=lambda subject: -drawn[subject])
