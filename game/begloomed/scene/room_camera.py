"""The camera over a room. A room that is too big to read whole scrolls and zooms."""

import math

from game.begloomed.rules.grid import Rows, Square
from game.begloomed.rules.room import Room
from game.begloomed.scene.squares import BACK_WALL, HEIGHT, RIM, Span, Squares
from game.ui.geometry import SCREEN, Area, Camera, Point, between

ZOOMS = (0.7, 0.85, 1.0, 1.25)
_NARROWEST, _WIDEST = 72, 140  # Squares, which are 80 high.
_SMALLEST_FIT, _LARGEST_FIT = 1.0, 1.8
_EASE = 14  # How fast the camera closes on its goal, per second.


class RoomCamera:
    def __init__(self) -> None:
        self.camera = Camera()
        self.scrolls = False
        self._size, self._mat = (1, 1), SCREEN
        self._width = 100
        self._goal: Point = (0, 0)
        self._shown = False

    def show(self, room: Room, mat: Area) -> None:
        """Fit the camera to a room. It does nothing if that is the room on show."""
        size = _size_of(room.rows)
        if self._shown and (size, mat) == (self._size, self._mat):
            return
        self._size, self._mat, self._shown = size, mat, True
        tallest = min(_LARGEST_FIT, mat.height / (size[1] * HEIGHT + BACK_WALL + 2 * RIM))
        self._width = min(_WIDEST, max(_NARROWEST, int((mat.width / tallest - 2 * RIM) / size[0])))
        fitted = Camera.fitting(self.bounds, mat)
        self.scrolls = fitted.zoom < _SMALLEST_FIT
        if self.scrolls:
            self._width, self.camera = 100, Camera(mat.part(12, 56, mat.width - 24, mat.height - 68), zoom=ZOOMS[2])
            self.look_at(self.squares.centre(room.hero.at), at_once=True)
        else:  # Wider than the mat, so that its shadow is not cut off.
            self.camera = fitted._replace(viewport=mat.inset(-40), zoom=min(_LARGEST_FIT, fitted.zoom))
            self._goal = fitted.looks_at

    def put_away(self) -> None:
        self._shown = False

    @property
    def squares(self) -> Squares:
        return Squares(self._width, self.camera.zoom)

    @property
    def floor(self) -> Area:
        return Area(0, 0, self._size[0] * self._width, self._size[1] * HEIGHT)

    @property
    def bounds(self) -> Area:
        """The floor, the back wall and the rim."""
        return Area(0, -BACK_WALL, self.floor.width, self.floor.height + BACK_WALL).inset(-RIM)

    @property
    def seen(self) -> Area:
        """The part of the room that is in view, in the mat's units."""
        return self._seen_from(self.camera.looks_at)

    @property
    def span(self) -> Span:
        """The squares that are in view."""
        (columns, rows), seen = self._size, self.seen
        if not self.scrolls:
            return Span(range(columns), range(rows))
        return Span(
            range(max(0, int(seen.x // self._width)), min(columns, math.ceil(seen.right / self._width))),
            range(max(0, int(seen.y // HEIGHT)), min(rows, math.ceil(seen.bottom / HEIGHT))),
        )

    def look_at(self, point: Point, at_once: bool = False) -> None:
        if not self.scrolls:
            return
        room = self.floor.inset(-RIM)
        (x, y), seen = room.centre, self.seen
        across, down = max(0, room.width - seen.width) / 2, max(0, room.height - seen.height) / 2
        self._goal = min(max(point[0], x - across), x + across), min(max(point[1], y - down), y + down)
        if at_once or math.dist(self._goal, self.camera.looks_at) > seen.width:
            self.camera = self.camera._replace(looks_at=self._goal)

    def keep_in_view(self, square: Square, margin: float = 2) -> None:
        """The view stays still until the square is within `margin` squares of its edge."""
        centre = self.squares.centre(square)
        if not self._seen_from(self._goal).inset(margin * self._width, margin * HEIGHT).holds(centre):
            self.look_at(centre)

    def pan(self, by: Point, at_once: bool = False) -> None:
        """Move the view by a distance in design units."""
        self.look_at((self._goal[0] + by[0] / self.camera.zoom, self._goal[1] + by[1] / self.camera.zoom), at_once)

    def next_zoom(self, step: int) -> float | None:
        place = ZOOMS.index(self.camera.zoom) + step if self.scrolls else -1
        return ZOOMS[place] if place in range(len(ZOOMS)) else None

    def zoom(self, step: int) -> None:
        if zoom := self.next_zoom(step):
            self.camera = self.camera._replace(zoom=zoom)
            self.look_at(self._goal, at_once=True)

    def glide(self, seconds: float) -> bool:
        """Move the camera toward its goal. Returns whether it has farther to go."""
        at = between(self.camera.looks_at, self._goal, 1 - math.exp(-_EASE * seconds))
        going = math.dist(at, self._goal) > 3
        self.camera = self.camera._replace(looks_at=at if going else self._goal)
        return going

    def _seen_from(self, point: Point) -> Area:
        viewport, zoom = self.camera.viewport, self.camera.zoom
        return Area.around(point, (viewport.width / zoom, viewport.height / zoom))


def _size_of(rows: Rows) -> tuple[int, int]:
    return len(rows[0]), len(rows)
