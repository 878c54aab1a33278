"""The exact solver: the answers of every world that fits some cards (AG-39, AG-40).

Sets are integers used as bit sets: one for the placements of the guests, such as 7**6, one for the pairs of a route and
a weapon, and one for the 18 rumoured motives, three to a guest.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from game.awkward_guests.rules.cards import OF_ROUTES, OF_WEAPONS, RELIABLE, WHEREABOUTS, Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction.knowledge import Fact, Plot
from game.awkward_guests.rules.setting import SETTINGS, Mystery, Setting
from game.engine.match_cache import for_a_match

_OF_WAYS = frozenset((*OF_ROUTES, *OF_WEAPONS))
_RUMOURS = 18
_ANY_MOTIVE = (1 << _RUMOURS) - 1
_FIRSTS = _ANY_MOTIVE // 0b111  # Each guest's lowest bit.
# What cards say of motives is five such fields side by side: false, no plotter's, and exhibits 1, 2 and 3.
_FIELDS = tuple(range(0, 5 * _RUMOURS, _RUMOURS))


class Fit(NamedTuple):
    """A plot that the cards allow, and all that it leaves open."""

    plot: Plot
    pairs: int
    motives: int


class _Bits:
    """What each bit stands for in one setting."""

    def __init__(self, setting: Setting) -> None:
        self.guests, self.starts = guests, starts = tuple(setting.guests), setting.starts
        self.anywhere: int = (1 << len(starts) ** len(guests)) - 1
        self.at = {(guest, room): self._placing(guest, room) for guest in guests for room in starts}
        self.alone = {(guest, room): self.only((guest,), room) for guest, room in self.at}
        self.pairs = tuple((route, weapon) for route in setting.routes for weapon in setting.weapons_on(route))
        self.anyhow = (1 << len(self.pairs)) - 1
        self.starting = {
            room: sum(1 << bit for bit, (route, _) in enumerate(self.pairs) if route[0] == room) for room in starts
        }
        self.motives = tuple((key, theme) for key, guest in setting.guests.items() for theme in guest.motives)
        self.of_guest = {guest: 0b111 << 3 * place for place, guest in enumerate(guests)}

    def _placing(self, guest: str, room: str) -> int:
        stride = len(self.starts) ** self.guests.index(guest)
        digit = "".join(("1" if one == room else "0") * stride for one in reversed(self.starts))
        return int(digit * (self.anywhere.bit_length() // len(digit)), 2)

    def only(self, guests: tuple[str, ...], room: str) -> int:
        """The placements in which exactly these guests were in the room."""
        return reduce(and_, (self.at[one, room] ^ (0 if one in guests else self.anywhere) for one in self.guests))

    def motives_in(self, bits: int) -> list[tuple[str, str]]:
        return [motive for bit, motive in enumerate(self.motives) if bits >> bit & 1]


@for_a_match()
def _bits(setting: Setting) -> _Bits:
    return _Bits(setting)


@for_a_match(1024)
def placements_of(card: Card) -> int:
    (first, *rest), bits = card.args, _bits(SETTINGS[card.setting])
    match card.kind:
        case "at" | "either":
            return reduce(or_, (bits.at[first, room] for room in rest))
        case "together":
            return reduce(or_, (bits.at[first, room] & bits.at[rest[0], room] for room in bits.starts))
        case "alone":
            return reduce(or_, (bits.alone[first, room] for room in bits.starts))
        case "count":
            return reduce(or_, (bits.only(there, first) for there in combinations(bits.guests, int(rest[0]))))
    return bits.anywhere


@for_a_match(4096)
def pairs_of(card: Card) -> int:
    pairs = _bits(SETTINGS[card.setting]).pairs
    fits = (card.allows_route(route) and card.allows_weapon(weapon) for route, weapon in pairs)
    return sum(1 << bit for bit, fit in enumerate(fits) if fit)


def clash(one: Card, other: Card) -> bool:
    """Whether two cards cannot both be true. It takes three to clash over a motive."""
    if one.kind in WHEREABOUTS and other.kind in WHEREABOUTS:
        return not placements_of(one) & placements_of(other)
    return not pairs_of(one) & pairs_of(other)


def _placed(whereabouts: Iterable[Card], mystery: Mystery) -> Iterator[tuple[Plot, int]]:
    """For each plot that the whereabouts cards allow, the placements that fit it."""
    bits = _bits(mystery.setting)
    sure, said = bits.anywhere, dict[str, int]()
    for card in whereabouts:
        if card.reliable:
            sure &= placements_of(card)
        else:
            said[card.speaker] = said.get(card.speaker, bits.anywhere) & placements_of(card)
    for plotters in combinations(bits.guests, 1 + mystery.accomplice):
        placements = sure
        for guest, claim in said.items():
            if guest not in plotters:
                placements &= claim
        if placements:
            yield from ((plot, placements) for plot in dict.fromkeys((plotters, plotters[::-1])))


@for_a_match(512)
def _beginnings(whereabouts: tuple[Card, ...], mystery: Mystery) -> dict[Plot, int]:
    """For each plot, the pairs that start where its murderer can have been alone."""
    bits = _bits(mystery.setting)
    return {
        plot: sum(bits.starting[room] for room in bits.starts if placements & bits.alone[plot[0], room])
        for plot, placements in _placed(whereabouts, mystery)
    }


@for_a_match(4096)
def _motive_notes(card: Card) -> int:
    motives = _bits(SETTINGS[card.setting]).motives
    if card.kind == "exhibit":
        return 1 << motives.index((card.args[0], card.args[1])) << _FIELDS[1 + int(card.args[2])]
    if card.kind == "theme":
        return sum(1 << bit for bit, (_, theme) in enumerate(motives) if theme == card.args[0]) << _FIELDS[1]
    return sum(1 << motives.index(motive) for motive in card.false_motives)


@for_a_match(4096)
def _open_motives(notes: int, of_plotters: int) -> int:
    """The motives that are still possible under a plot, as bits. It is 0 if some guest is left with none."""
    false, no_plotters, one, two, three = [notes >> field & _ANY_MOTIVE for field in _FIELDS]
    proved = one & two | one & three | two & three  # Any two of a theme's three exhibits prove the motive (AG-5).
    first, second, third = proved & _FIRSTS, proved >> 1 & _FIRSTS, proved >> 2 & _FIRSTS
    false |= first * 0b110 | second * 0b101 | third * 0b011
    false |= no_plotters & of_plotters
    return 0 if false & false >> 1 & false >> 2 & _FIRSTS else _ANY_MOTIVE ^ false


def fits(cards: Iterable[Card], mystery: Mystery) -> list[Fit]:
    bits = _bits(mystery.setting)
    speakers = *RELIABLE, *bits.guests
    whereabouts, ways, notes = list[Card](), dict.fromkeys(speakers, bits.anyhow), dict.fromkeys(speakers, 0)
    for card in cards:
        if card.kind in WHEREABOUTS:
            whereabouts.append(card)
        elif card.kind in _OF_WAYS:
            ways[card.speaker] &= pairs_of(card)
        else:
            notes[card.speaker] |= _motive_notes(card)
    found = []
    for plot, pairs in _beginnings(tuple(whereabouts), mystery).items():
        believed = 0
        for speaker in speakers:
            if speaker not in plot:
                pairs &= ways[speaker]
                believed |= notes[speaker]
        if pairs and (motives := _open_motives(believed, bits.of_guest[plot[0]] | bits.of_guest[plot[-1]])):
            found.append(Fit(plot, pairs, motives))
    return found


@for_a_match(4096)
def weapons_in(pairs: int, setting: Setting) -> tuple[str, ...]:
    return tuple(dict.fromkeys(weapon for bit, (_, weapon) in enumerate(_bits(setting).pairs) if pairs >> bit & 1))


def answers(cards: Iterable[Card], mystery: Mystery) -> list[Answer]:
    bits = _bits(mystery.setting)
    return [
        Answer(plot[0], motive, weapon, *plot[1:])
        for plot, pairs, motives in fits(cards, mystery)
        for _, motive in bits.motives_in(motives & bits.of_guest[plot[0]])
        for weapon in weapons_in(pairs, mystery.setting)
    ]


def count_answers(cards: Iterable[Card], mystery: Mystery) -> int:
    of_guest = _bits(mystery.setting).of_guest
    return sum(
        (motives & of_guest[plot[0]]).bit_count() * len(weapons_in(pairs, mystery.setting))
        for plot, pairs, motives in fits(cards, mystery)
    )


def still_open(cards: Sequence[Card], mystery: Mystery, rooms: bool = True) -> set[Fact]:
    """Every fact that is true in some fitting world. Working out the guests' `rooms` is the slow part."""
    found, bits = fits(cards, mystery), _bits(mystery.setting)
    facts: set[Fact] = {("plot", *fit.plot) for fit in found}
    facts.update(("motive", *motive) for motive in bits.motives_in(reduce(or_, (fit.motives for fit in found), 0)))
    pairs = reduce(or_, (fit.pairs for fit in found), 0)
    for bit, (route, weapon) in enumerate(bits.pairs):
        if pairs >> bit & 1:
            facts.update((("route", *route), ("weapon", weapon)))
    if rooms:
        placed, placements = dict(_placed((card for card in cards if card.kind in WHEREABOUTS), mystery)), 0
        for plot, pairs, _ in found:
            starts = (bits.alone[plot[0], room] for room in bits.starts if pairs & bits.starting[room])
            placements |= placed[plot] & reduce(or_, starts)
        facts.update(("at", *place) for place, there in bits.at.items() if placements & there)
    return facts
