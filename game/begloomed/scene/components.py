"""Begloomed's own components."""

from dataclasses import dataclass

from game.begloomed.rules.grid import Rows, Square


@dataclass(frozen=True, slots=True)
class Eye:
    """The hero whose sight lights the floor."""

    rows: Rows


@dataclass(frozen=True, slots=True)
class FloorTile:
    square: Square


@dataclass(frozen=True, slots=True)
class Cover:
    """Something tall enough to hide the square behind it."""

    square: Square


@dataclass(frozen=True, slots=True)
class Occupant:
    """A creature, an item or a marking that must not be hidden."""


@dataclass(frozen=True, slots=True)
class Intent:
    """A forecast, which is out of date from the moment that something happens."""
