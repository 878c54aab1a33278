"""A room as text, for `lamplight check-map`."""

from game.begloomed.rules.cards import Plan
from game.begloomed.rules.grid import Rows, Square, grid_of, painted
from game.begloomed.rules.plans import named
from game.engine.errors import BadSetup

_VERDICTS = ".-=x"  # Clear, low, high, blocked.


def with_spots(plan: Plan) -> Rows:
    rows = plan.rows
    for mark, squares in (("m", plan.monster_spots), ("i", plan.item_spots), ("@", [plan.start])):
        for square in squares:
            rows = painted(rows, square, mark)
    return rows


def seen_from(plan: Plan, eye: Square) -> Rows:
    """The room's rows, with each floor square marked by how well it is seen from `eye` (BG-4)."""
    grid, rows = grid_of(plan.rows), plan.rows
    if eye not in grid.steps:
        raise BadSetup(f"{named(eye)} is not a floor square of this {grid.width}x{grid.height} room")
    for square in grid.floor:
        rows = painted(rows, square, _VERDICTS[grid.sight(eye, square)])
    return painted(rows, eye, "@")
