"""Begloomed's own systems. They follow pieces as they move, so the light travels with the hero."""

import math
from collections.abc import Callable

import esper
from msgspec.structs import replace

from game.begloomed.rules.grid import Sight, Square, grid_of
from game.begloomed.scene.art.mat import DIMNESS, Floor, Standing
from game.begloomed.scene.board.terrain import Terrain
from game.begloomed.scene.components import Cover, Eye, FloorTile, Intent, Occupant
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.scene.style import SQUARE
from game.ui.ecs.components import Leaving, Sprite, Transform, Tween
from game.ui.ecs.scene import Scene
from game.ui.geometry import Camera


def _square_under(transform: Transform) -> Square:
    """A figure's centre is above its feet, but by less than half a square and its hop."""
    return int(transform.pose.x // SQUARE[0]), int((transform.pose.y + SQUARE[1] * 0.25) // SQUARE[1])


class CameraSystem(esper.Processor):
    """In a room that scrolls: follows the hero, and lays the squares that come into view, even in mid-story."""

    def __init__(self, scene: Scene, room_camera: RoomCamera) -> None:
        self._scene, self._room_camera = scene, room_camera
        self._terrain: Terrain | None = None
        self._followed: Square | None = None
        self._laid: set[Square] = set()
        self._shown: Camera | None = None  # The camera that the table was last laid out for.

    def laid(self, terrain: Terrain) -> None:
        self._terrain, self._shown = terrain, self._room_camera.camera
        self._laid |= set(self._room_camera.span.squares)

    def process(self, seconds: float) -> None:
        scene, room_camera = self._scene, self._room_camera
        eyes = esper.get_components(Transform, Eye)
        if not (room_camera.scrolls and eyes and self._terrain):
            return
        for entity, (transform, _) in eyes:
            if not esper.has_component(entity, Leaving) and (at := _square_under(transform)) != self._followed:
                self._followed = at
                room_camera.keep_in_view(at)
        going = room_camera.glide(math.inf if scene.stage.settings.reduced_motion else seconds)
        if room_camera.camera != scene.camera:
            scene.camera = scene.focus.camera = room_camera.camera
            self._lay(self._terrain)
        if not going and room_camera.camera != self._shown:
            scene.refresh()

    def _lay(self, terrain: Terrain) -> None:
        entities, wanted = self._scene.entities, set(self._room_camera.span.squares)
        for square in self._laid - wanted:
            for piece in terrain.at(square) if terrain.holds(square) else ():
                if piece.key in entities.pieces:
                    entities.take(piece.key)
        for piece in (piece for square in wanted for piece in terrain.at(square) if piece.key not in entities.pieces):
            entities.put(piece)
        self._laid = wanted


class SightSystem(esper.Processor):
    """Lights the floor near the hero, and dims and hatches what is out of sight (BG-3)."""

    def __init__(self) -> None:
        self._eye: object = None

    def process(self, _seconds: float) -> None:
        for entity, (transform, eye) in esper.get_components(Transform, Eye):
            at, grid = _square_under(transform), grid_of(eye.rows)
            if at not in grid.steps or esper.has_component(entity, Leaving):
                continue
            moved, self._eye = (at, eye) != self._eye, (at, eye)
            for _, (tile, floor) in esper.get_components(Sprite, FloorTile):
                if isinstance(tile.art, Floor) and (moved or tile.art.dimness is None):
                    unseen = grid.sight(at, floor.square) is Sight.BLOCKED
                    dimness = 0 if unseen else min(DIMNESS, round(math.dist(at, floor.square)))
                    tile.art = replace(tile.art, dimness=dimness, unseen=unseen)


class CoverSystem(esper.Processor):
    """Fades a wall while something lies behind it."""

    def process(self, _seconds: float) -> None:
        occupied = {_square_under(transform) for _, (transform, _) in esper.get_components(Transform, Occupant)}
        for _, (sprite, cover) in esper.get_components(Sprite, Cover):
            art, (x, y) = sprite.art, cover.square
            if isinstance(art, Standing) and art.see_through != ((x, y - 1) in occupied):
                sprite.art = replace(art, see_through=not art.see_through)


class IntentSystem(esper.Processor):
    """Hides forecasts while the room is dealt, and while the cues show what really happens."""

    def __init__(self, cues_playing: Callable[[], bool]) -> None:
        self._cues_playing = cues_playing

    def process(self, _seconds: float) -> None:
        dealing = any(tween.start.opacity == 0 for _, (tween, _) in esper.get_components(Tween, Occupant))
        veil = 0 if dealing or self._cues_playing() else 1
        for _, (sprite, _) in esper.get_components(Sprite, Intent):
            sprite.veil = veil
