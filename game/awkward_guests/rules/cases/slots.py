"""The 70 slots of a deck (AG-47). Each is a list of the cards that may fill it."""

from collections.abc import Collection, Iterable
from itertools import combinations

from game.awkward_guests.rules.cards import Card, Kind
from game.awkward_guests.rules.case import Level, Truth
from game.awkward_guests.rules.cases.editions import FirstEdition, SecondEdition, Topic
from game.awkward_guests.rules.cases.truth import NUMBERS, draw_covers
from game.awkward_guests.rules.setting import EXHIBITS, SORTS, TRACES, Setting
from game.engine.match_cache import for_a_match
from game.engine.rng import Stream

Slot = list[Card]
Args = tuple[str, ...]

_REMARKS: tuple[Kind, ...] = ("deny", "deny", "shut", "shut", "in_place", "in_place")


def _cards(setting: Setting, kind: Kind, speaker: str, choices: Iterable[Args]) -> Slot:
    return [Card(kind, speaker, args, setting.key) for args in choices]


def draw_slots(setting: Setting, edition: FirstEdition, truth: Truth, chance: Stream) -> list[Slot]:
    """Choose the candidate cards for every slot.

    The guests' come first, so that reliable cards can contradict their lies.
    """
    guests, level = setting.guests, edition.level
    ring = chance.shuffled(guests)
    false = {key: chance.shuffled(t for t in guest.motives if t != truth.motives[key]) for key, guest in guests.items()}
    shown = {guest: _exhibits_on(guest, false[guest], truth, chance) for guest in guests}
    covers, remarks = draw_covers(truth, chance), chance.shuffled(_REMARKS)
    lies = {plotter: edition.lies(place == 0, chance) for place, plotter in enumerate(truth.plotters)}
    slots: list[Slot] = []
    for place, guest in enumerate(ring):
        about, lying = ring[place - 1], lies.get(guest, [])
        loose = isinstance(edition, SecondEdition) and not {"room", "company"} <= set(lying)
        slots += [
            *_alibi(setting, guest, truth, lying, None if loose else covers.get(guest)),
            _gossip(setting, guest, shown[about][0], false[about] if "gossip" in lying else [], truth),
            _those(truth, _remarks(setting, guest, remarks[place]), true="remark" not in lying),
        ]
    slots += (_cards(setting, "exhibit", "police", [args]) for guest in guests for args in shown[guest][1:])
    for place, guest in enumerate(ring):
        pair = sorted([(guest, false[guest][0]), (ring[place - 1], false[ring[place - 1]][1])])
        slots.append(_cards(setting, "debunk", "police", [(*pair[0], *pair[1])]))
    themes = _those(truth, _cards(setting, "theme", "police", zip(EXHIBITS, strict=True)))
    slots += ([card] for card in chance.shuffled(themes)[:2])
    exact = chance.shuffled(guests)[: level.exact_sightings]
    slots += (_those(truth, _sightings(setting, guest, guest in exact)) for guest in guests)
    return slots + [slot for count, cards in _findings(setting, level) for slot in [_those(truth, cards)] * count]


def _those(truth: Truth, cards: list[Card], true: bool = True) -> Slot:
    return [card for card in cards if truth.bears_out(card) == true]


def _exhibits_on(guest: str, false: list[str], truth: Truth, chance: Stream) -> list[Args]:
    theme = chance.pick(false)
    true = chance.shuffled(one for one in truth.exhibits if one[:2] == (guest, truth.motives[guest]))[:2]
    idle = [one for one in truth.exhibits if one[:2] == (guest, theme)]
    return chance.shuffled((guest, theme, str(number)) for _, theme, number in (*true, *idle))


def _alibi(setting: Setting, guest: str, truth: Truth, lying: Collection[Topic], cover: str | None) -> list[Slot]:
    """A guest's room and company. A liar with a `cover` claims that guest's, and any other may claim anything false."""
    rooms = [truth.rooms[cover]] if cover and "room" in lying else setting.starts
    mates = [cover] if cover and "company" in lying else [one for one in setting.guests if one != guest]
    company = _cards(setting, "together", guest, (tuple(sorted((guest, mate))) for mate in mates))
    company += _cards(setting, "alone", guest, [] if mates == [cover] else [(guest,)])
    return [
        _those(truth, _cards(setting, "at", guest, ((guest, room) for room in rooms)), true="room" not in lying),
        _those(truth, company, true="company" not in lying),
    ]


def _gossip(setting: Setting, speaker: str, exhibit: Args, invented: list[str], truth: Truth) -> Slot:
    """The cards with which a guest may mention an exhibit.

    A lie names one that does not exist, in an `invented` theme.
    """
    if not invented:
        return _cards(setting, "exhibit", speaker, [exhibit])
    named = ((exhibit[0], theme, str(number)) for theme in invented for number in NUMBERS)
    return _those(truth, _cards(setting, "exhibit", speaker, named), true=False)


@for_a_match()
def _remarks(setting: Setting, guest: str, kind: Kind) -> list[Card]:
    if kind == "deny":
        return _cards(setting, kind, guest, ((guest, theme) for theme in setting.guests[guest].motives))
    return _cards(setting, kind, guest, setting.doors if kind == "shut" else zip(setting.weapons, strict=True))


@for_a_match()
def _sightings(setting: Setting, guest: str, exact: bool) -> list[Card]:
    if exact:
        return _cards(setting, "at", "staff", ((guest, room) for room in setting.starts))
    return _cards(setting, "either", "staff", ((guest, *rooms) for rooms in combinations(sorted(setting.starts), 2)))


@for_a_match()
def _findings(setting: Setting, level: Level) -> list[tuple[int, list[Card]]]:
    """The other reliable slots: how many there are of each kind, and all that such a card could say."""
    (present, absent), ways = level.traces, [(room,) for room in setting.ways]
    kinds: list[tuple[int, Kind, str, Iterable[Args]]] = [
        (4, "count", "staff", ((room, str(heads)) for room in setting.starts for heads in range(4))),
        (present, "trace", "forensics", ((trace, "present") for trace in TRACES)),
        (absent, "trace", "forensics", ((trace, "absent") for trace in TRACES)),
        (3, "not_class", "forensics", zip(SORTS, strict=True)),
        (3, "in_place", "staff", combinations(sorted(setting.weapons), 2)),
        (level.crossed, "crossed", "police", ways),
        (3 - level.crossed, "quiet", "police", ways),
        (7 - present - absent, "shut", "staff", setting.doors),
    ]
    return [(count, _cards(setting, kind, speaker, choices)) for count, kind, speaker, choices in kinds]
