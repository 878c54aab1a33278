"""A case: what really happened, and the cards that tell of it."""

import re
from typing import NamedTuple

from msgspec import Struct

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.manor import Route
from game.engine.errors import BadSetup

CASE_SEEDS = 10**9
_CODE = re.compile(r"\s*AG1\W+([1-7])\W+([0-9]{1,9})\s*", re.IGNORECASE)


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


class Case(Struct, frozen=True, forbid_unknown_fields=True):
    level: int
    seed: int
    par: int
    truth: Truth
    cards: tuple[Card, ...]  # Card 1 is the first.

    @property
    def code(self) -> str:
        return code_of(self.level, self.seed)

    @property
    def lies(self) -> list[int]:
        return [number for number, card in enumerate(self.cards, 1) if not self.truth.bears_out(card)]


def code_of(level: int, seed: int) -> str:
    """The code that names a case, such as AG1-3-42 (AG-45)."""
    return f"AG1-{level}-{seed}"


def read_code(typed: str) -> tuple[int, int]:
    """Parse a case code into its level and seed."""
    found = _CODE.fullmatch(typed)
    if not found:
        raise BadSetup(
            f"{typed.strip()!r} is no case code; one is AG1, a level from 1 to 7 and a number, as in AG1-3-2041"
        )
    return int(found[1]), int(found[2])
