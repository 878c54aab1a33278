"""Begloomed's own components."""

from dataclasses import dataclass

from game.begloomed.rules.grid import Rows, Square


@dataclass(frozen=True, slots=True)
class Eye:
    """The hero whose lamp lights the floor."""

    rows: Rows


@dataclass(frozen=True, slots=True)
class SightCue:
    """Shown only while its square is out of the hero's sight."""

    square: Square


@dataclass(frozen=True, slots=True)
class Occupant:
    """A creature or an item."""


@dataclass(frozen=True, slots=True)
class Intent:
    """A forecast, which is out of date from the moment that something happens."""
