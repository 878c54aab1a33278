"""The cards of a case: who speaks, what each is worth, and what it is about (AG-7, AG-8)."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.awkward_guests.rules.setting import ALL_WEAPONS, SETTINGS, TOWERS, VICTIM, Route, uses
from game.engine.match_cache import for_a_match

Kind = Literal[
    "at", "either", "together", "alone", "count",
    "exhibit", "deny", "debunk", "theme",
    "shut", "quiet", "crossed",
    "in_place", "not_class", "trace",
]  # fmt: skip

DECK = 70
WHEREABOUTS: tuple[Kind, ...] = ("at", "either", "together", "alone", "count")
OF_ROUTES: tuple[Kind, ...] = ("shut", "quiet", "crossed")
OF_WEAPONS: tuple[Kind, ...] = ("in_place", "not_class", "trace")
RELIABLE = ("police", "forensics", "staff")  # Speakers who never lie (AG-2).
_VALUES: dict[Kind, int] = {"either": 2, "together": 2, "count": 2, "debunk": 2, "theme": 3, "quiet": 2, "crossed": 3}


class Statement(Struct, frozen=True, cache_hash=True, array_like=True):
    """A card as a save holds it.

    `args` are flat, such as ("pew", "boots", "scullery") or ("oil", "absent"). cases/export.py names them.
    """

    kind: Kind
    speaker: str
    args: tuple[str, ...]


class Card(Statement, frozen=True):
    setting: str = TOWERS.key
    wording: int = 0  # Which of its speaker's lines it is in.

    @property
    def reliable(self) -> bool:
        return self.speaker in RELIABLE

    @property
    def voice(self) -> str:
        """The kind of speaker, which a solo offer shows."""
        return self.speaker if self.reliable else "guest"

    @property
    def value(self) -> int:
        if self.kind == "at":
            return 2 + self.reliable
        if self.kind == "in_place":
            return len(self.args)
        return 2 + (self.args[1] == "present") if self.kind == "trace" else _VALUES.get(self.kind, 1)

    @property
    def subjects(self) -> tuple[str, ...]:
        return _subjects(self)

    @property
    def false_motives(self) -> list[tuple[str, str]]:
        """The guests and themes that it calls false."""
        return list(zip(self.args[::2], self.args[1::2], strict=True)) if self.kind in ("deny", "debunk") else []

    def allows_route(self, route: Route) -> bool:
        if self.kind == "shut":
            return not uses(route, (self.args[0], self.args[1]))
        return self.kind not in OF_ROUTES or (self.args[0] in route) == (self.kind == "crossed")

    def allows_weapon(self, weapon: str) -> bool:
        if self.kind == "trace":
            return (self.args[0] in ALL_WEAPONS[weapon].traces) == (self.args[1] == "present")
        if self.kind == "not_class":
            return ALL_WEAPONS[weapon].sort != self.args[0]
        return self.kind != "in_place" or weapon not in self.args


@for_a_match(4096)
def _subjects(card: Card) -> tuple[str, ...]:
    setting = SETTINGS[card.setting]
    match card.kind:
        case "theme":
            about = [key for key, guest in setting.guests.items() if card.args[0] in guest.motives]
        case "in_place":
            about = [ALL_WEAPONS[weapon].room for weapon in card.args]
        case "not_class":
            about = [VICTIM]
        case "trace":
            about = [setting.scene]
        case _:
            about = [arg for arg in card.args if arg in setting.subjects]
    return tuple(sorted({*about, *[card.speaker] * (not card.reliable)}))


def worth(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def matches(card: Card, subjects: Iterable[str]) -> tuple[str, ...]:
    return tuple(subject for subject in subjects if subject in card.subjects)
