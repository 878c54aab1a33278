"""Walking distances (BG-2) for when only a few are wanted. Each forecast in a big room needs a fresh set."""

from bisect import bisect_left
from collections.abc import Iterable

Square = tuple[int, int]


def bits_of(squares: Iterable[Square], stride: int) -> int:
    """A set of squares as one number. A stride wider than the room keeps its rows from touching."""
    return sum({1 << y * stride + x for x, y in squares})


class Ripples(dict[Square, int]):
    """A lazy breadth-first search. It adds a whole ring of squares at a time, and goes only as far as it is asked."""

    def __init__(self, floor: int, stride: int, starts: Iterable[Square]) -> None:
        self._floor, self._stride = floor, stride
        self._within = [bits_of(starts, stride)]  # The squares within each number of steps.

    def __missing__(self, square: Square) -> int:
        floor, stride, within = self._floor, self._stride, self._within
        bit = 1 << square[1] * stride + square[0]
        while not (near := within[-1]) & bit:
            across, along = (near << 1 | near >> 1) & floor, (near << stride | near >> stride) & floor
            diagonal = (across << stride | across >> stride | along << 1 | along >> 1) & floor
            if (farther := near | across | along | diagonal) == near:
                raise KeyError(square)
            within.append(farther)
        steps = self[square] = bisect_left(within, 1, key=bit.__and__)
        return steps
