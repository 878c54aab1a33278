"""Where a case happens: a plan, a cast and weapons, read from assets/. Ids are unique across all settings."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.storage.paths import ASSETS

Door = tuple[str, str]
Route = tuple[str, ...]

VICTIM = "victim"  # As a subject, in every setting.
PLAN_WIDTH = 960

# The order of these is part of every case code.
EXHIBITS = {
    "money": ("a final demand", "a pawn ticket", "a practised signature"),
    "love": ("a torn photograph", "a returned ring", "a dreadful sonnet"),
    "revenge": ("a list with one name", "a wax doll", "a dartboard portrait"),
    "secret": ("a blackmail note", "a half-burnt file", "a receipt for silence"),
    "pride": ("a cruel cartoon", "an unsent challenge", "a stamped-on hat"),
    "envy": ("a defaced rosette", "a bitter diary", "a scrapbook of grudges"),
}
SORTS = ("blunt", "sharp", "cord", "shot", "poison")  # The classes of weapon.
TRACES = ("dust", "damp", "oil", "fluff", "scent")


class Named(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    short: str


class Person(Named, frozen=True):
    id: str


class Guest(Named, frozen=True):
    pronoun: Literal["he", "she"]
    colour: str
    motives: dict[str, str]  # The rumour of each theme.


class Room(Named, frozen=True):
    row: int
    left: int  # Of PLAN_WIDTH.
    width: int
    leads_to: tuple[str, ...]  # Each door leads one row up, towards the body.


class Weapon(Named, frozen=True):
    room: str
    sort: str
    traces: tuple[str, str]


class Household(NamedTuple):
    victim: Person
    police: Person
    forensics: Person
    watcher: Person  # These three are the staff.
    keeper: Person
    runner: Person


@dataclass(frozen=True, eq=False)
class Setting:
    key: str
    name: str
    ground: str  # The colour round the plan.
    household: Household
    rooms: dict[str, Room]
    guests: dict[str, Guest]
    weapons: dict[str, Weapon]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return setting_named, (self.key,)

    @property
    def folder(self) -> Path:
        return _folder(self.key)

    @cached_property
    def scene(self) -> str:
        return next(key for key, room in self.rooms.items() if not room.row)

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        """What an inquiry can be about (AG-8)."""
        return *self.guests, VICTIM, *self.rooms

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        return tuple((key, above) for key, room in self.rooms.items() for above in room.leads_to)

    @cached_property
    def starts(self) -> tuple[str, ...]:
        """Where guests were at the gong (AG-3)."""
        return tuple(key for key, room in self.rooms.items() if room.row >= 2)

    @cached_property
    def ways(self) -> tuple[str, ...]:
        return tuple(key for key in self.rooms if key != self.scene)

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        """Every way from a starting room to the body (AG-4)."""
        return tuple(route for start in self.starts for route in self._routes_from(start))

    def _routes_from(self, room: str) -> list[Route]:
        onward = (rest for above in self.rooms[room].leads_to for rest in self._routes_from(above))
        return [(room, *rest) for rest in onward] or [(room,)]

    def weapons_on(self, route: Route) -> list[str]:
        return [key for key, weapon in self.weapons.items() if weapon.room in route]

    def id_of(self, subject: str) -> str:
        return self.household.victim.id if subject == VICTIM else subject


def _folder(key: str) -> Path:
    return ASSETS / "awkward-guests" / "settings" / key


def _read(key: str) -> Setting:
    fields = msgspec.toml.decode((_folder(key) / "setting.toml").read_bytes())
    household = [fields["household"][role] for role in Household._fields]
    return msgspec.convert(fields | {"key": key, "household": household}, Setting)


def setting_named(key: str) -> Setting:
    return SETTINGS[key]


SETTINGS = {key: _read(key) for key in ("towers", "liner", "theatre")}
TOWERS = SETTINGS["towers"]

# These hold every setting's, to look up by id.
ALL_GUESTS = {key: guest for one in SETTINGS.values() for key, guest in one.guests.items()}
ALL_ROOMS = {key: room for one in SETTINGS.values() for key, room in one.rooms.items()}
ALL_WEAPONS = {key: weapon for one in SETTINGS.values() for key, weapon in one.weapons.items()}
ALL_PEOPLE = ALL_GUESTS | {person.id: person for one in SETTINGS.values() for person in one.household}
_NAMED = ALL_PEOPLE | ALL_ROOMS | ALL_WEAPONS
HOMES = {
    key: one
    for one in SETTINGS.values()
    for key in (*one.guests, *one.rooms, *one.weapons, *(person.id for person in one.household))
}


class Mystery(NamedTuple):
    """What a detective knows before reading any card."""

    setting: Setting
    accomplice: bool


def short_name(key: str) -> str:
    return _NAMED[key].short


def full_name(key: str) -> str:
    return _NAMED[key].name


def uses(route: Route, door: Door) -> bool:
    return door[0] in route and door[1] in route
