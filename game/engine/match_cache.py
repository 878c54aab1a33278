"""Caches that are emptied when a match leaves the screen."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

Work = TypeVar("Work", bound=Callable[..., object])

_forgetters: list[Callable[[], None]] = []


def for_a_match(most: int | None = None) -> Callable[[Work], Work]:
    """Like `lru_cache`. Give a size where the arguments are endless, since a simulation never calls `forget`."""

    def remembering(work: Work) -> Work:
        cached = lru_cache(most)(work)
        _forgetters.append(cached.cache_clear)
        return cast(Work, cached)

    return remembering


def forget() -> None:
    for forgetter in _forgetters:
        forgetter()
