"""A cache of pictures that counts pixels, since one backdrop outweighs a hundred icons."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Made = TypeVar("Made")


class Recent(Generic[Made]):
    def __init__(self, most_pixels: int, pixels_of: Callable[[Made], int]) -> None:
        self._kept: OrderedDict[Hashable, Made] = OrderedDict()
        self._room = most_pixels
        self._pixels_of = pixels_of

    def get(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Makes what it lacks, and forgets what has gone longest unused."""
        made = self._kept.get(key)
        if made is not None:
            self._kept.move_to_end(key)
            return made
        made = self._kept[key] = make()
        self._room -= self._pixels_of(made)
        while self._room < 0:
            self._room += self._pixels_of(self._kept.popitem(last=False)[1])
        return made
