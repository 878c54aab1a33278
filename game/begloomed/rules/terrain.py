"""What a square can be (BG-1, BG-63 to BG-67)."""

from enum import IntEnum
from typing import NamedTuple

from game.begloomed.rules.traits import NO_TRAITS, Traits

Square = tuple[int, int]


class Sight(IntEnum):
    CLEAR = 0
    LOW = 1
    HIGH = 2
    BLOCKED = 3


class Ground(NamedTuple):
    kind: str  # Its class in Tiled.
    height: Sight = Sight.CLEAR
    walkable: bool = True
    traits: Traits = NO_TRAITS
    carries: Square | None = None  # The way that it moves whoever ends the round on it.


FLOOR, CRATE, STACK, WALL, CAPACITOR, HOTPLATE = ".", "l", "H", "#", "C", "~"
GROUND = {
    FLOOR: Ground("floor"),
    CRATE: Ground("crate", Sight.LOW, False),
    STACK: Ground("stack", Sight.HIGH, False),
    WALL: Ground("wall", Sight.BLOCKED, False),
    CAPACITOR: Ground("capacitor", Sight.LOW, False, Traits(burst=1, power=5)),
    "G": Ground("glass", Sight.HIGH, False, Traits(fragile=1)),
    "O": Ground("pit", walkable=False, traits=Traits(drop=1)),
    HOTPLATE: Ground("hotplate", traits=Traits(scorch=3)),
    "*": Ground("beacon", traits=Traits(glow=2)),
    "^": Ground("belt-north", carries=(0, -1)),
    ">": Ground("belt-east", carries=(1, 0)),
    "v": Ground("belt-south", carries=(0, 1)),
    "<": Ground("belt-west", carries=(-1, 0)),
}
TERRAIN = {ground.kind: mark for mark, ground in GROUND.items()}
PRINTED = ("floor", "crate", "stack", "wall")
