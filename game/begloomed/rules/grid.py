"""Squares, steps and sight (BG-1 to BG-4)."""

from collections.abc import Iterator
from functools import cached_property

from game.begloomed.rules.ripples import Ripples, bits_of
from game.begloomed.rules.terrain import GROUND, WALL, Ground, Sight
from game.begloomed.rules.traits import NO_TRAITS
from game.engine.match_cache import for_a_match

Square = tuple[int, int]
Rows = tuple[str, ...]

COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
FAR = 10_000  # The walking distance to a square that cannot be reached.
_RIPPLES = 64
_REMEMBERED = 30_000  # How many lines of sight to cache. A big room has millions.


def distance(a: Square, b: Square) -> int:
    """A diagonal counts as one (BG-2)."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def heading(a: Square, b: Square) -> Square:
    """(sign dx, sign dy) from a to b."""
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def beside(square: Square, way: Square) -> Square:
    return square[0] + way[0], square[1] + way[1]


class Grid:
    """A room's terrain, which remembers the lines and walks that it has worked out."""

    def __init__(self, rows: Rows) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self._grounds = {(x, y): GROUND[mark] for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self._heights = {square: ground.height for square, ground in self._grounds.items()}
        self.floor = [square for square, ground in self._grounds.items() if ground.walkable]
        # The squares that do something. Most rooms have none, and then the rules for them are skipped.
        self.active = {at: one for at, one in self._grounds.items() if one.carries or one.traits is not NO_TRAITS}
        self.steps = _steps(self.floor)
        self._sights: dict[tuple[Square, Square], Sight] = {}
        self._ripples: dict[tuple[Square, ...], Ripples] = {}
        self._walks: dict[tuple[Square, ...], dict[Square, int]] = {}

    @property
    def squares(self) -> list[Square]:
        return list(self._heights)

    def floor_within(self, centre: Square, reach: int) -> list[Square]:
        across, down = (range(at - reach, at + reach + 1) for at in centre)
        return [(x, y) for y in down for x in across if (x, y) in self.steps]

    def ground(self, square: Square) -> Ground:
        return self._grounds.get(square) or GROUND[WALL]

    def height_of(self, square: Square) -> Sight:
        """How high the thing on a square is. Outside the room counts as wall (BG-1)."""
        return self._heights.get(square, Sight.BLOCKED)

    def sight(self, a: Square, b: Square) -> Sight:
        """The highest thing that the line crosses (BG-4)."""
        verdict = self._sights.get((a, b))
        if verdict is None:
            if len(self._sights) > _REMEMBERED:
                self._sights.clear()
            verdict = self._sights[a, b] = max(map(self.height_of, self.crossed(a, b)), default=Sight.CLEAR)
        return verdict

    def cover(self, a: Square, b: Square) -> Square | None:
        """The square that decides the verdict, unless the line is clear."""
        highest = max(self.crossed(a, b), key=self.height_of, default=None)
        return highest if highest and self.height_of(highest) else None

    def crossed(self, a: Square, b: Square) -> Iterator[Square]:
        """The squares between two centres (BG-4). Through a corner, only the lower side counts."""
        (x, y), (step_x, step_y) = a, heading(a, b)
        across, down = abs(b[0] - x), abs(b[1] - y)
        gone_across = gone_down = 0
        while (x, y) != b:
            turn = (2 * gone_across + 1) * down - (2 * gone_down + 1) * across
            if turn == 0:
                yield min((x + step_x, y), (x, y + step_y), key=self.height_of)
            if turn <= 0:
                x, gone_across = x + step_x, gone_across + 1
            if turn >= 0:
                y, gone_down = y + step_y, gone_down + 1
            if (x, y) != b:
                yield x, y

    def walks(self, *starts: Square) -> dict[Square, int]:
        """The walking distance from the nearest start to all that can be reached, nearest first (BG-2)."""
        walks = self._walks.get(starts)
        if walks is None:
            if len(self._walks) * len(self.floor) > 4 * _REMEMBERED:
                self._walks.clear()
            walks = self._walks[starts] = self._flood(starts)
        return walks

    def ripples(self, *starts: Square) -> Ripples:
        """The same distances as `walks`, worked out as each is asked for."""
        if starts not in self._ripples:
            if len(self._ripples) > _RIPPLES:
                self._ripples.clear()
            self._ripples[starts] = Ripples(self._floor_bits, self.width + 1, starts)
        return self._ripples[starts]

    @cached_property
    def _floor_bits(self) -> int:
        return bits_of(self.floor, self.width + 1)

    def _flood(self, starts: tuple[Square, ...]) -> dict[Square, int]:
        """Breadth-first search. It works on the squares' numbers, which is three times as fast as on pairs."""
        numbers, steps = self._numbered
        queue, away = [numbers[start] for start in dict.fromkeys(starts)], [-1] * len(steps)
        for start in queue:
            away[start] = 0
        for square in queue:
            for step in steps[square]:
                if away[step] < 0:
                    away[step] = away[square] + 1
                    queue.append(step)
        return dict(zip(map(self.floor.__getitem__, queue), map(away.__getitem__, queue), strict=True))

    @cached_property
    def _numbered(self) -> tuple[dict[Square, int], list[list[int]]]:
        numbers = {square: number for number, square in enumerate(self.floor)}
        return numbers, [[numbers[step] for step in self.steps[square]] for square in self.floor]


def _steps(floor: list[Square]) -> dict[Square, tuple[Square, ...]]:
    """In compass order (BG-2). A diagonal needs floor on at least one side of it."""
    free = set(floor)
    return {
        (x, y): tuple(
            (x + dx, y + dy)
            for dx, dy in COMPASS
            if (x + dx, y + dy) in free and ((x + dx, y) in free or (x, y + dy) in free)
        )
        for x, y in floor
    }


@for_a_match(32)
def grid_of(rows: Rows) -> Grid:
    return Grid(rows)


def in_one_piece(floor: set[Square]) -> bool:
    """Whether all the floor is connected.

    It empties the set. Straight steps are enough, since a diagonal needs floor beside it (BG-2).
    """
    reached = [floor.pop()]
    for x, y in reached:
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square in floor:
                floor.remove(square)
                reached.append(square)
    return not floor


def around(square: Square) -> tuple[Square, ...]:
    """A square and the eight beside it."""
    return square, *(beside(square, way) for way in COMPASS)


def painted(rows: Rows, square: Square, mark: str) -> Rows:
    x, y = square
    return (*rows[:y], rows[y][:x] + mark + rows[y][x + 1 :], *rows[y + 1 :])
