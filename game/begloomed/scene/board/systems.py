"""Begloomed's own systems. They follow pieces as they move, so the light travels with the hero."""

import math
from collections.abc import Callable
from functools import lru_cache

import esper

from game.begloomed.rules.grid import Rows, Square, grid_of
from game.begloomed.rules.terrain import Sight
from game.begloomed.scene.board.figures import chest
from game.begloomed.scene.board.terrain import Terrain
from game.begloomed.scene.components import Eye, Intent, Occupant, SightCue
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.scene.squares import HEIGHT, Span, Squares
from game.ui.ecs.components import Leaving, Shadows, Sprite, Transform, Tween
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, Camera

# The share of the lamp that gets into a shadow. A square that is in sight must still look lit there.
_SHADE = {Sight.HIGH: 0.66, Sight.BLOCKED: 0.56}
_SHADOWS_WITHIN = 7  # Squares.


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
            if (
                not esper.has_component(entity, Leaving)
                and (at := room_camera.squares.under(transform.pose[:2])) != self._followed
            ):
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
    """Has the hero's lamp light exactly the squares in sight (BG-4). In mid-step, it blends the two squares' sight."""

    def __init__(self, room_camera: RoomCamera) -> None:
        self._room_camera = room_camera
        self._lit_for: object = None

    def process(self, _seconds: float) -> None:
        squares, span, cues = self._room_camera.squares, self._room_camera.span, esper.get_components(Sprite, SightCue)
        for entity, (transform, eye) in esper.get_components(Transform, Eye):
            wanted = entity, transform.pose[:2], eye, squares, span, len(cues)
            if esper.has_component(entity, Leaving) or (
                wanted == self._lit_for and esper.has_component(entity, Shadows)
            ):
                continue
            self._lit_for, shares = wanted, dict[Square, float]()
            eyes = _eyes(squares, transform, eye.rows)
            for at, weight in eyes.items():
                for square in _in_sight(eye.rows, at, span):
                    shares[square] = shares.get(square, 0) + weight
            reached = tuple((squares.area(square), min(1, share)) for square, share in shares.items())
            esper.add_component(entity, Shadows(reached, _obstacles(eye.rows, next(iter(eyes)), squares)))
            for _, (sprite, cue) in cues:
                sprite.veil = 1 - round(min(1, shares.get(cue.square, 0)))


def _eyes(squares: Squares, transform: Transform, rows: Rows) -> dict[Square, float]:
    """The floor squares that a figure is between, and how near it is to each."""
    left, top = chest(squares, (0, 0))
    x, y = round((transform.pose.x - left) / squares.width, 2), round((transform.pose.y - top) / HEIGHT, 2)
    near = {(column, row) for column in (math.floor(x), math.ceil(x)) for row in (math.floor(y), math.ceil(y))}
    weights = {at: (1 - abs(at[0] - x)) * (1 - abs(at[1] - y)) for at in sorted(near) if at in grid_of(rows).steps}
    total = sum(weights.values())
    return {at: weight / total for at, weight in weights.items()} or {squares.under(transform.goal[:2]): 1}


@lru_cache(maxsize=8)
def _in_sight(rows: Rows, eye: Square, span: Span) -> list[Square]:
    grid = grid_of(rows)
    return [square for square in span.squares if grid.sight(eye, square) is not Sight.BLOCKED]


@lru_cache(maxsize=4)
def _obstacles(rows: Rows, eye: Square, squares: Squares) -> tuple[tuple[Area, float], ...]:
    grid = grid_of(rows)
    columns, lines = (range(max(0, at - _SHADOWS_WITHIN), at + _SHADOWS_WITHIN + 1) for at in eye)
    near = [square for square in Span(columns, lines).squares if square[0] < grid.width and square[1] < grid.height]
    return tuple(
        (squares.area(square).inset(4 if height is Sight.BLOCKED else 14, 4), share)
        for height, share in _SHADE.items()
        for square in near
        if grid.height_of(square) is height and grid.sight(eye, square) is not Sight.BLOCKED
    )


class IntentSystem(esper.Processor):
    """Hides forecasts while the room is dealt, and while the cues show what really happens."""

    def __init__(self, cues_playing: Callable[[], bool]) -> None:
        self._cues_playing = cues_playing

    def process(self, _seconds: float) -> None:
        dealing = any(tween.start.opacity == 0 for _, (tween, _) in esper.get_components(Tween, Occupant))
        veil = 0 if dealing or self._cues_playing() else 1
        for _, (sprite, _) in esper.get_components(Sprite, Intent):
            sprite.veil = veil
