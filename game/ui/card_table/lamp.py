"""The lamp over a card table. It follows public facts only, since everyone can see where it shines."""

from collections.abc import Iterable, Iterator
from enum import Enum

from msgspec.structs import replace

from game.ui.ecs.components import Darkness, Light
from game.ui.ecs.lights import lamp
from game.ui.geometry import SCREEN, Area, Point
from game.ui.pieces import Layer, Piece

_POOL = Light("#887e68", (1300, 1100))
_READING = "#787060"


class Mood(Enum):
    """The size of the lamp's pool, how bright it is, and how bright the room round it is."""

    OPEN = 1.0, 1.0, 1.0
    TENSE = 0.62, 1.0, 0.3
    DIPPED = 0.8, 0.5, 0.35


def pool(at: Point, mood: Mood) -> Piece:
    zoom, brightness, _ = mood.value
    return replace(lamp("lamp", at, _POOL), zoom=zoom, opacity=brightness)


def lamplight(visible: Area, at: Point, mood: Mood, to_read: Iterable[Area]) -> Iterator[Piece]:
    """Whatever the lamp does, the areas `to_read` keep their light."""
    yield lamp("darkness", SCREEN.centre, Darkness("#988a90", Layer.EFFECTS))
    yield replace(
        lamp("room light", SCREEN.centre, Light("#403c30", visible.inset(-60).size, even=True)), opacity=mood.value[2]
    )
    yield pool(at, mood)
    for area in to_read:
        yield lamp(("reading light", area), area.centre, Light(_READING, area.inset(-34).size, even=True))
