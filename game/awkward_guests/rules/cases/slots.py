"""The 70 slots of a deck (AG-47). Each is a list of the cards that may fill it."""

from functools import cache
from itertools import combinations

from game.awkward_guests.rules.cards import Card, Kind
from game.awkward_guests.rules.case import Level, Truth
from game.awkward_guests.rules.cases.truth import NUMBERS, draw_covers
from game.awkward_guests.rules.manor import DOORS, EXHIBITS, GUESTS, SORTS, STARTS, TRACES, WAYS, WEAPONS
from game.engine.rng import Stream

Slot = list[Card]

_REMARKS: tuple[Kind, ...] = ("deny", "deny", "shut", "shut", "in_place", "in_place")
_SPOKEN = 4  # By each guest: a room, company, an exhibit and a remark.


def draw_slots(level: Level, truth: Truth, chance: Stream) -> list[Slot]:
    """Choose the candidate cards for every slot.

    The guests' come first, so that reliable cards can contradict their lies.
    """
    ring = chance.shuffled(GUESTS)
    false = {key: chance.shuffled(t for t in guest.motives if t != truth.motives[key]) for key, guest in GUESTS.items()}
    shown = {guest: _exhibits_on(guest, false[guest], truth, chance) for guest in GUESTS}
    covers, remarks = draw_covers(truth, chance), chance.shuffled(_REMARKS)
    lies = {
        plotter: _lying_slots(count, place == 0, chance)
        for place, (plotter, count) in enumerate(zip(truth.plotters, level.lies, strict=True))
    }
    slots: list[Slot] = []
    for place, guest in enumerate(ring):
        about, lying = ring[place - 1], lies.get(guest, [])
        cover = covers.get(guest, guest)
        slots += [
            [Card("at", guest, (guest, truth.rooms[cover if 0 in lying else guest]))],
            _company(guest, truth, cover if 1 in lying else None),
            _gossip(guest, shown[about][0], false[about] if 2 in lying else [], truth),
            _those(truth, _remarks(guest, remarks[place]), true=3 not in lying),
        ]
    slots += ([Card("exhibit", "police", args)] for guest in GUESTS for args in shown[guest][1:])
    for place, guest in enumerate(ring):
        pair = sorted([(guest, false[guest][0]), (ring[place - 1], false[ring[place - 1]][1])])
        slots.append([Card("debunk", "police", (*pair[0], *pair[1]))])
    themes = _those(truth, [Card("theme", "police", (theme,)) for theme in EXHIBITS])
    slots += ([card] for card in chance.shuffled(themes)[:2])
    exact = chance.shuffled(GUESTS)[: level.exact_sightings]
    slots += (_those(truth, _sightings(guest, guest in exact)) for guest in GUESTS)
    return slots + [slot for count, cards in _findings(level) for slot in [_those(truth, cards)] * count]


def _those(truth: Truth, cards: list[Card], true: bool = True) -> Slot:
    return [card for card in cards if truth.bears_out(card) == true]


def _lying_slots(count: int, murderer: bool, chance: Stream) -> list[int]:
    first = [0] * murderer
    return (first + chance.shuffled(range(len(first), _SPOKEN)))[:count]


def _exhibits_on(guest: str, false: list[str], truth: Truth, chance: Stream) -> list[tuple[str, ...]]:
    theme = chance.pick(false)
    true = chance.shuffled(one for one in truth.exhibits if one[:2] == (guest, truth.motives[guest]))[:2]
    idle = [one for one in truth.exhibits if one[:2] == (guest, theme)]
    return chance.shuffled((guest, theme, str(number)) for _, theme, number in (*true, *idle))


def _company(guest: str, truth: Truth, cover: str | None) -> Slot:
    mates = [cover] if cover else [one for one in GUESTS if one != guest and truth.rooms[one] == truth.rooms[guest]]
    return [Card("together", guest, tuple(sorted((guest, mate)))) for mate in mates] or [Card("alone", guest, (guest,))]


def _gossip(speaker: str, exhibit: tuple[str, ...], invented: list[str], truth: Truth) -> Slot:
    """The cards with which a guest may mention an exhibit.

    A lie names one that does not exist, in an `invented` theme.
    """
    if not invented:
        return [Card("exhibit", speaker, exhibit)]
    cards = [Card("exhibit", speaker, (exhibit[0], theme, str(number))) for theme in invented for number in NUMBERS]
    return _those(truth, cards, true=False)


@cache
def _remarks(guest: str, kind: Kind) -> list[Card]:
    if kind == "deny":
        return [Card(kind, guest, (guest, theme)) for theme in GUESTS[guest].motives]
    return [Card(kind, guest, args) for args in (DOORS if kind == "shut" else [(weapon,) for weapon in WEAPONS])]


@cache
def _sightings(guest: str, exact: bool) -> list[Card]:
    if exact:
        return [Card("at", "staff", (guest, room)) for room in STARTS]
    return [Card("either", "staff", (guest, *rooms)) for rooms in combinations(sorted(STARTS), 2)]


@cache
def _findings(level: Level) -> list[tuple[int, list[Card]]]:
    """The other reliable slots: how many there are of each kind, and all that such a card could say."""
    present, absent = level.traces
    return [
        (4, [Card("count", "staff", (room, str(heads))) for room in STARTS for heads in range(4)]),
        (present, [Card("trace", "forensics", (trace, "present")) for trace in TRACES]),
        (absent, [Card("trace", "forensics", (trace, "absent")) for trace in TRACES]),
        (3, [Card("not_class", "forensics", (sort,)) for sort in SORTS]),
        (3, [Card("in_place", "staff", pair) for pair in combinations(sorted(WEAPONS), 2)]),
        (level.crossed, [Card("crossed", "police", (room,)) for room in WAYS]),
        (3 - level.crossed, [Card("quiet", "police", (room,)) for room in WAYS]),
        (7 - present - absent, [Card("shut", "staff", door) for door in DOORS]),
    ]
