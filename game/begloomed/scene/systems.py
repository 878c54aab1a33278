"""Begloomed's own systems. They follow pieces as they move, so the light travels with the hero."""

import math
from collections.abc import Callable

import esper
from msgspec.structs import replace

from game.begloomed.rules.grid import Sight, Square, grid_of
from game.begloomed.scene.art.mat import DIMNESS, Floor, Standing
from game.begloomed.scene.components import Cover, Eye, FloorTile, Intent, Occupant
from game.begloomed.scene.look import SQUARE
from game.table.components import Leaving, Shown, Tween


def _square_under(shown: Shown) -> Square:
    """A figure's centre is above its feet, but by less than half a square and its hop."""
    return int(shown.pose.x // SQUARE[0]), int((shown.pose.y + SQUARE[1] * 0.25) // SQUARE[1])


class SightSystem(esper.Processor):
    """Lights the floor near the hero, and dims and hatches what is out of sight (BG-3)."""

    def __init__(self) -> None:
        self._lit: object = None

    def process(self, _seconds: float) -> None:
        tiles = esper.get_components(Shown, FloorTile)
        for entity, (shown, eye) in esper.get_components(Shown, Eye):
            at, grid = _square_under(shown), grid_of(eye.rows)
            lit = at, eye, [tile.piece.art for _, (tile, _) in tiles]
            if lit == self._lit or at not in grid.steps or esper.has_component(entity, Leaving):
                continue
            self._lit = lit
            for _, (tile, floor) in tiles:
                assert isinstance(tile.piece.art, Floor)
                unseen = grid.sight(at, floor.square) is Sight.BLOCKED
                dimness = 0 if unseen else min(DIMNESS, round(math.dist(at, floor.square)))
                tile.art = replace(tile.piece.art, dimness=dimness, unseen=unseen)
        if not tiles:
            self._lit = None


class CoverSystem(esper.Processor):
    """Fades a wall while something lies behind it."""

    def process(self, _seconds: float) -> None:
        occupied = {_square_under(shown) for _, (shown, _) in esper.get_components(Shown, Occupant)}
        for _, (shown, cover) in esper.get_components(Shown, Cover):
            art, (x, y) = shown.art, cover.square
            if isinstance(art, Standing) and art.see_through != ((x, y - 1) in occupied):
                shown.art = replace(art, see_through=not art.see_through)


class IntentSystem(esper.Processor):
    """Hides forecasts while the room is dealt, and while the cues show what really happens."""

    def __init__(self, cues_playing: Callable[[], bool]) -> None:
        self._cues_playing = cues_playing

    def process(self, _seconds: float) -> None:
        dealing = any(tween.start.opacity == 0 for _, (tween, _) in esper.get_components(Tween, Occupant))
        veil = 0 if dealing or self._cues_playing() else 1
        for _, (shown, _) in esper.get_components(Shown, Intent):
            shown.veil = veil
