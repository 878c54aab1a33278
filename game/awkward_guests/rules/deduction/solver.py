"""The exact solver: the answers of every world that fits some cards (AG-39, AG-40).

Sets are integers used as bit sets: one for the 7**6 placements of the guests, one for the 84 pairs of a route and a
weapon, and one for the 18 rumoured motives, three to a guest.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from game.awkward_guests.rules.cards import OF_ROUTES, OF_WEAPONS, RELIABLE, WHEREABOUTS, Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction.knowledge import Fact, Plot
from game.awkward_guests.rules.manor import GUESTS, ROUTES, STARTS, weapons_on
from game.engine.match_cache import for_a_match

_SPEAKERS, _OF_WAYS = (*RELIABLE, *GUESTS), frozenset((*OF_ROUTES, *OF_WEAPONS))
_PLACEMENTS = len(STARTS) ** len(GUESTS)
_ANYWHERE: int = (1 << _PLACEMENTS) - 1
_PAIRS = tuple((route, weapon) for route in ROUTES for weapon in weapons_on(route))
_ANYHOW = (1 << len(_PAIRS)) - 1
_FROM = {room: sum(1 << bit for bit, (route, _) in enumerate(_PAIRS) if route[0] == room) for room in STARTS}
_MOTIVES = tuple((key, theme) for key, guest in GUESTS.items() for theme in guest.motives)
_ANY_MOTIVE = (1 << len(_MOTIVES)) - 1
_OF_GUEST = {guest: 0b111 << 3 * place for place, guest in enumerate(GUESTS)}
_FIRSTS = _ANY_MOTIVE // 0b111  # Each guest's lowest bit.
# What cards say of motives is five such fields side by side: false, no plotter's, and exhibits 1, 2 and 3.
_FIELDS = tuple(range(0, 5 * len(_MOTIVES), len(_MOTIVES)))


class Fit(NamedTuple):
    """A plot that the cards allow, and all that it leaves open."""

    plot: Plot
    pairs: int
    motives: int


@cache
def _at(guest: str, room: str) -> int:
    stride = len(STARTS) ** list(GUESTS).index(guest)
    digit = "".join(("1" if one == room else "0") * stride for one in reversed(STARTS))
    return int(digit * (_PLACEMENTS // len(digit)), 2)


def _only(guests: tuple[str, ...], room: str) -> int:
    """The placements in which exactly these guests were in the room."""
    return reduce(and_, (_at(guest, room) ^ (0 if guest in guests else _ANYWHERE) for guest in GUESTS))


@cache
def _alone(guest: str, room: str) -> int:
    return _only((guest,), room)


@for_a_match()
def placements_of(card: Card) -> int:
    first, *rest = card.args
    match card.kind:
        case "at" | "either":
            return reduce(or_, (_at(first, room) for room in rest))
        case "together":
            return reduce(or_, (_at(first, room) & _at(rest[0], room) for room in STARTS))
        case "alone":
            return reduce(or_, (_alone(first, room) for room in STARTS))
        case "count":
            return reduce(or_, (_only(there, first) for there in combinations(GUESTS, int(rest[0]))))
    return _ANYWHERE


@for_a_match()
def pairs_of(card: Card) -> int:
    fits = (card.allows_route(route) and card.allows_weapon(weapon) for route, weapon in _PAIRS)
    return sum(1 << bit for bit, fit in enumerate(fits) if fit)


def _placed(whereabouts: Iterable[Card], accomplice: bool) -> Iterator[tuple[Plot, int]]:
    """For each plot that the whereabouts cards allow, the placements that fit it."""
    sure, said = _ANYWHERE, dict[str, int]()
    for card in whereabouts:
        if card.reliable:
            sure &= placements_of(card)
        else:
            said[card.speaker] = said.get(card.speaker, _ANYWHERE) & placements_of(card)
    for plotters in combinations(GUESTS, 1 + accomplice):
        placements = sure
        for guest, claim in said.items():
            if guest not in plotters:
                placements &= claim
        if placements:
            yield from ((plot, placements) for plot in dict.fromkeys((plotters, plotters[::-1])))


@for_a_match(512)
def _beginnings(whereabouts: tuple[Card, ...], accomplice: bool) -> dict[Plot, int]:
    """For each plot, the pairs that start where its murderer can have been alone."""
    return {
        plot: sum(_FROM[room] for room in STARTS if placements & _alone(plot[0], room))
        for plot, placements in _placed(whereabouts, accomplice)
    }


@for_a_match()
def _motive_notes(card: Card) -> int:
    if card.kind == "exhibit":
        return 1 << _MOTIVES.index((card.args[0], card.args[1])) << _FIELDS[1 + int(card.args[2])]
    if card.kind == "theme":
        return sum(1 << bit for bit, (_, theme) in enumerate(_MOTIVES) if theme == card.args[0]) << _FIELDS[1]
    return sum(1 << _MOTIVES.index(motive) for motive in card.false_motives)


def _open_motives(notes: int, plot: Plot) -> int:
    """The motives that are still possible under a plot, as bits. It is 0 if some guest is left with none."""
    false, no_plotters, one, two, three = (notes >> field & _ANY_MOTIVE for field in _FIELDS)
    proved = one & two | one & three | two & three  # Any two of a theme's three exhibits prove the motive (AG-5).
    first, second, third = proved & _FIRSTS, proved >> 1 & _FIRSTS, proved >> 2 & _FIRSTS
    false |= first * 0b110 | second * 0b101 | third * 0b011
    false |= no_plotters & (_OF_GUEST[plot[0]] | _OF_GUEST[plot[-1]])
    return 0 if false & false >> 1 & false >> 2 & _FIRSTS else _ANY_MOTIVE ^ false


def fits(cards: Iterable[Card], accomplice: bool) -> list[Fit]:
    whereabouts, ways, notes = list[Card](), dict.fromkeys(_SPEAKERS, _ANYHOW), dict.fromkeys(_SPEAKERS, 0)
    for card in cards:
        if card.kind in WHEREABOUTS:
            whereabouts.append(card)
        elif card.kind in _OF_WAYS:
            ways[card.speaker] &= pairs_of(card)
        else:
            notes[card.speaker] |= _motive_notes(card)
    found = []
    for plot, pairs in _beginnings(tuple(whereabouts), accomplice).items():
        believed = 0
        for speaker in _SPEAKERS:
            if speaker not in plot:
                pairs &= ways[speaker]
                believed |= notes[speaker]
        if pairs and (motives := _open_motives(believed, plot)):
            found.append(Fit(plot, pairs, motives))
    return found


def _motives(bits: int) -> list[tuple[str, str]]:
    return [motive for bit, motive in enumerate(_MOTIVES) if bits >> bit & 1]


@for_a_match(4096)
def weapons_in(pairs: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(weapon for bit, (_, weapon) in enumerate(_PAIRS) if pairs >> bit & 1))


def answers(cards: Iterable[Card], accomplice: bool) -> list[Answer]:
    return [
        Answer(plot[0], motive, weapon, *plot[1:])
        for plot, pairs, motives in fits(cards, accomplice)
        for _, motive in _motives(motives & _OF_GUEST[plot[0]])
        for weapon in weapons_in(pairs)
    ]


def count_answers(cards: Iterable[Card], accomplice: bool) -> int:
    found = fits(cards, accomplice)
    return sum((motives & _OF_GUEST[plot[0]]).bit_count() * len(weapons_in(pairs)) for plot, pairs, motives in found)


def still_open(cards: Sequence[Card], accomplice: bool, rooms: bool = True) -> set[Fact]:
    """Every fact that is true in some fitting world. Working out the guests' `rooms` is the slow part."""
    found = fits(cards, accomplice)
    facts: set[Fact] = {("plot", *fit.plot) for fit in found}
    facts.update(("motive", *motive) for motive in _motives(reduce(or_, (fit.motives for fit in found), 0)))
    pairs = reduce(or_, (fit.pairs for fit in found), 0)
    for bit, (route, weapon) in enumerate(_PAIRS):
        if pairs >> bit & 1:
            facts.update((("route", *route), ("weapon", weapon)))
    if rooms:
        placed, placements = dict(_placed((card for card in cards if card.kind in WHEREABOUTS), accomplice)), 0
        for plot, pairs, _ in found:
            placements |= placed[plot] & reduce(or_, (_alone(plot[0], room) for room in STARTS if pairs & _FROM[room]))
        facts.update(("at", guest, room) for guest in GUESTS for room in STARTS if placements & _at(guest, room))
    return facts
