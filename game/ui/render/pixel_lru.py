"""A cache of pictures that counts pixels, since one board outweighs a hundred icons."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

Made = TypeVar("Made")

# Pictures are made from shared ones, and SDL lets only one thread use a surface at a time.
_MAKING = threading.RLock()


class PixelLru(Generic[Made]):
    def __init__(self, most_pixels: int, pixels_of: Callable[[Made], int]) -> None:
        self._kept: OrderedDict[Hashable, Made] = OrderedDict()
        self._room = most_pixels
        self._pixels_of = pixels_of

    def clear(self) -> None:
        with _MAKING:
            while self._kept:
                self._room += self._pixels_of(self._kept.popitem()[1])

    def find(self, key: Hashable) -> Made | None:
        with suppress(KeyError):
            self._kept.move_to_end(key)
        return self._kept.get(key)

    def get(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """The cached picture, made if it is missing. The least recently used are dropped to make room."""
        if (made := self.find(key)) is not None:
            return made
        with _MAKING:
            if (made := self.find(key)) is None:
                made = self._kept[key] = make()
                self._room -= self._pixels_of(made)
                while self._room < 0:
                    self._room += self._pixels_of(self._kept.popitem(last=False)[1])
        return made
