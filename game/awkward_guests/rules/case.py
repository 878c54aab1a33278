"""A case: what really happened, and the cards that tell of it."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, field

from game.awkward_guests.rules.cards import Card, Statement
from game.awkward_guests.rules.setting import SETTINGS, TOWERS, Mystery, Route, Setting
from game.engine.errors import BadSetup

CASE_SEEDS = 10**9
EDITIONS = {1: (TOWERS,), 2: tuple(SETTINGS[key] for key in ("towers", "liner", "theatre"))}  # And their settings.
_CODE = re.compile(r"\s*AG([12])\W+([1-7])\W+([0-9]{1,9})\s*", re.IGNORECASE)


class Level(NamedTuple):
    name: str
    lies: tuple[int, ...]  # How many lies the murderer tells, and then the accomplice if there is one.
    sly: bool
    exact_sightings: int
    traces: tuple[int, int]  # Present, and absent.
    crossed: int
    decoys: int
    hold: int  # Percent.
    par: range
    points: int

    @property
    def has_accomplice(self) -> bool:
        """Whether cases of this level have a second plotter (AG-1)."""
        return len(self.lies) > 1


LEVELS = {
    1: Level("Mild Unease", (4,), False, 6, (2, 1), 2, 0, 80, range(42), 70),
    2: Level("Raised Eyebrows", (3,), False, 3, (1, 2), 1, 1, 80, range(42, 47), 70),
    3: Level("Strained Silence", (2,), True, 0, (1, 1), 1, 1, 70, range(47, 52), 70),
    4: Level("Two’s Company", (4, 3), False, 3, (2, 1), 1, 1, 70, range(52, 57), 75),
    5: Level("Frosty Looks", (3, 3), True, 0, (1, 2), 1, 1, 60, range(57, 61), 75),
    6: Level("Open Scandal", (3, 2), True, 0, (1, 1), 1, 2, 60, range(61, 65), 75),
    7: Level("Social Ruin", (2, 2), True, 0, (1, 1), 1, 3, 60, range(65, 81), 75),
}


class Answer(NamedTuple):
    """An accusation, with its parts in the order that they are written (AG-6)."""

    murderer: str
    motive: str
    weapon: str
    accomplice: str | None = None


class Truth(Struct, frozen=True, forbid_unknown_fields=True):
    plotters: tuple[str, ...]  # The murderer first.
    weapon: str
    route: Route
    rooms: dict[str, str]
    motives: dict[str, str]
    exhibits: tuple[tuple[str, str, int], ...]

    @property
    def answer(self) -> Answer:
        return Answer(self.plotters[0], self.motives[self.plotters[0]], self.weapon, *self.plotters[1:])

    def heads(self, room: str) -> int:
        return list(self.rooms.values()).count(room)

    def bears_out(self, card: Card) -> bool:
        first, *rest = card.args
        match card.kind:
            case "at" | "either":
                return self.rooms[first] in rest
            case "together":
                return self.rooms[first] == self.rooms[rest[0]]
            case "alone":
                return self.heads(self.rooms[first]) == 1
            case "count":
                return self.heads(first) == int(rest[0])
            case "exhibit":
                return (first, rest[0], int(rest[1])) in self.exhibits
            case "deny" | "debunk":
                return all(self.motives[guest] != theme for guest, theme in card.false_motives)
            case "theme":
                return all(self.motives[plotter] != first for plotter in self.plotters)
        return card.allows_route(self.route) and card.allows_weapon(self.weapon)


class Code(NamedTuple):
    """What names a case, such as AG2-3-42 (AG-45)."""

    edition: int
    level: int
    seed: int

    def __str__(self) -> str:
        return f"AG{self.edition}-{self.level}-{self.seed}"

    @property
    def setting(self) -> Setting:
        settings = EDITIONS[self.edition]
        return settings[self.seed % len(settings)]

    @property
    def mystery(self) -> Mystery:
        return Mystery(self.setting, LEVELS[self.level].has_accomplice)


class Case(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    level: int
    seed: int
    par: int
    truth: Truth
    statements: tuple[Statement, ...] = field(name="cards")
    edition: int = 1
    wordings: tuple[int, ...] = ()  # With none, a card's number picks its wording.

    @cached_property
    def code(self) -> Code:
        return Code(self.edition, self.level, self.seed)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Card 1 is the first."""
        worded = zip(self.statements, self.wordings or range(len(self.statements)), strict=True)
        return tuple(Card(one.kind, one.speaker, one.args, self.code.setting.key, wording) for one, wording in worded)

    @property
    def lies(self) -> list[int]:
        return [number for number, card in enumerate(self.cards, 1) if not self.truth.bears_out(card)]


def statements_of(cards: Sequence[Card]) -> tuple[Statement, ...]:
    return tuple(Statement(card.kind, card.speaker, card.args) for card in cards)


def read_code(typed: str) -> Code:
    found = _CODE.fullmatch(typed)
    if not found:
        raise BadSetup(
            f"{typed.strip()!r} is no case code; one is AG1 or AG2, a level from 1 to 7 and a number, as in AG2-3-2041"
        )
    return Code(*map(int, found.groups()))
