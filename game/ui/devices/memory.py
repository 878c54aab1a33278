"""Giving freed memory back to the system. glibc alone keeps it until it is asked; elsewhere these do nothing."""

import ctypes
from contextlib import suppress

_ARENA_MAX = -8


def use_one_heap() -> None:
    """Make glibc use one heap. Otherwise the painter thread gets its own, which `trim` cannot shrink."""
    _ask_glibc("mallopt", _ARENA_MAX, 1)


def trim() -> None:
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    with suppress(AttributeError, OSError, TypeError):
        getattr(ctypes.CDLL(None), function)(*arguments)
