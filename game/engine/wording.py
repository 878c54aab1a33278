"""Small English helpers that every game needs."""

from collections.abc import Sequence


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def either(words: Sequence[str]) -> str:
    return listed(words, "or")


def capitalised(words: str) -> str:
    """Upper-case the first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def sentence(clause: str) -> str:
    return f"{capitalised(clause)}."
