"""The one source of chance: SplitMix64, in integers, so that a seed deals the same everywhere."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from numbers import Integral
from typing import TypeVar

from game.engine.errors import BadSetup

T = TypeVar("T")

SEEDS = 1 << 64
_MASK = SEEDS - 1


class Stream:
    """Random numbers for one purpose. Streams with different names never disturb each other."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, *purpose: str | int) -> None:
        name = "/".join(map(str, (seed, *purpose)))
        self._state = int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), "big")

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1. The bias is under limit / 2**64."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        pile = list(cards)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def is_whole_number(value: object) -> bool:
    """NumPy's integers count, and True and False do not."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def checked_seed(seed: int | None) -> int:
    """The seed itself, or a fresh one, short enough to read out, for None."""
    if seed is None:
        return secrets.randbelow(10**9)
    if not is_whole_number(seed) or not 0 <= seed < SEEDS:
        raise BadSetup(f"a seed is a whole number from 0 to {SEEDS - 1}, not {seed!r}")
    return int(seed)


def seed_for(seed: int, *purpose: str | int) -> int:
    return Stream(seed, *purpose).below(SEEDS)
