"""Action cards, characters and jobs, and whether a pile does a job (WW-2 to WW-4, WW-14 to WW-16)."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.match_cache import for_a_match

Skill = Literal["lookout", "shooting", "driving", "negotiation"]
Card = Literal[Skill, "blank", "wanted"]
Character = Literal[Skill, "carl", "karl"]  # A buff's owner goes by its skill. Karl is Carl with a K.
Cards = tuple[Card, ...]

SKILLS: tuple[Skill, ...] = ("lookout", "shooting", "driving", "negotiation")
KINDS: Cards = (*SKILLS, "blank", "wanted")
ASKABLE = KINDS[:-1]
HAND = 3
JOB_HAND = 2


class Job(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    key: str
    name: str
    needs: Cards


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    jobs: tuple[Job, ...]


class Odds(NamedTuple):
    """Everything that affects a job's result, apart from the played cards."""

    needs: Cards
    doubled: Cards = ()
    fixer: bool = False
    hired: Card | None = None


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards. Hands and piles are kept sorted, so that their order tells nothing."""
    return tuple(sorted(cards, key=KINDS.index))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


@for_a_match()
def succeeds(odds: Odds, pile: Cards) -> bool:
    """Buffs double their skill, and the Fixer makes one Blank fill one gap (WW-14 to WW-16, WW-23)."""
    played = (*pile, odds.hired) if odds.hired else pile
    missing = without(odds.needs, (*played, *(card for card in played if card in odds.doubled)))
    return len(missing) <= (odds.fixer and "blank" in pile)
