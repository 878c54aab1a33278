"""What is known of a game before its rules are loaded."""

from typing import NamedTuple


class About(NamedTuple):
    name: str  # On the command line, and in saves.
    title: str
    players: range
