"""The camera over a room. A room that is too big to read whole scrolls and zooms."""

import math

from game.begloomed.presenter.forecast_cache import Span
from game.begloomed.rules.grid import Rows, Square
from game.begloomed.rules.room import Room
from game.begloomed.scene.style import BACK_WALL, HEADER, MAT, RIM, SQUARE, centre
from game.ui.geometry import Area, Camera, Point, between

WINDOW = MAT.part(RIM, RIM + HEADER, MAT.width - 2 * RIM, MAT.height - 2 * RIM - HEADER)
ZOOMS = (0.5, 0.65, 0.8, 1.0)
_SMALLEST_FIT, _LARGEST_FIT = 0.68, 1.14
_NARROWEST = 0.95  # A mat's width to its height, so that the notices fit along its top.
_EASE = 14  # How fast the camera closes on its goal, per second.


def mat_bounds(rows: Rows) -> Area:
    above = BACK_WALL + HEADER
    bounds = Area(0, -above, len(rows[0]) * SQUARE[0], len(rows) * SQUARE[1] + above).inset(-RIM)
    return bounds.inset(min(0, bounds.width - max(660, bounds.height * _NARROWEST)) // 2, 0)


class RoomCamera:
    def __init__(self) -> None:
        self.camera = Camera()
        self.scrolls = False
        self._rows: Rows = ("",)
        self._goal: Point = (0, 0)

    def show(self, room: Room) -> None:
        """Fit the camera to a room. It does nothing if that is the room on show."""
        if room.rows == self._rows:
            return
        self._rows = room.rows
        fitted = Camera.fitting(mat_bounds(room.rows), MAT)
        self.scrolls = fitted.zoom < _SMALLEST_FIT
        if self.scrolls:
            self.camera = Camera(WINDOW, zoom=ZOOMS[2])
            self.look_at(centre(room.hero.at), at_once=True)
        else:  # Wider than the mat, so that its shadow and the figures at its edge are not cut off.
            self.camera = fitted._replace(viewport=MAT.inset(-40), zoom=min(_LARGEST_FIT, fitted.zoom))
            self._goal = fitted.looks_at

    def put_away(self) -> None:
        self._rows = ("",)

    @property
    def seen(self) -> Area:
        """The part of the room that is in view, in the mat's units."""
        return self._seen_from(self.camera.looks_at)

    @property
    def span(self) -> Span:
        """The squares that are in view, and one more row, whose walls stand up into it."""
        width, height = len(self._rows[0]), len(self._rows)
        if not self.scrolls:
            return Span(range(width), range(height))
        seen, (across, down) = self.seen, SQUARE
        return Span(
            range(max(0, int(seen.x // across)), min(width, math.ceil(seen.right / across))),
            range(max(0, int(seen.y // down)), min(height, math.ceil(seen.bottom / down) + 1)),
        )

    def look_at(self, point: Point, at_once: bool = False) -> None:
        if not self.scrolls:
            return
        room = Area(0, -SQUARE[1], len(self._rows[0]) * SQUARE[0], (len(self._rows) + 1) * SQUARE[1]).inset(-RIM)
        (x, y), seen = room.centre, self.seen
        across, down = max(0, room.width - seen.width) / 2, max(0, room.height - seen.height) / 2
        self._goal = min(max(point[0], x - across), x + across), min(max(point[1], y - down), y + down)
        if at_once or math.dist(self._goal, self.camera.looks_at) > seen.width:
            self.camera = self.camera._replace(looks_at=self._goal)

    def keep_in_view(self, square: Square, margin: float = 2) -> None:
        """The view stays still until the square is within `margin` squares of its edge."""
        if not self._seen_from(self._goal).inset(margin * SQUARE[0], margin * SQUARE[1]).holds(centre(square)):
            self.look_at(centre(square))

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
        return Area.around(point, (WINDOW.width / self.camera.zoom, WINDOW.height / self.camera.zoom))
