"""Whether a room drawn in Tiled can be played (BG-24), and where a party stands in it (BG-15)."""

from collections.abc import Sequence
from itertools import islice

from game.begloomed.rules.cards import Plan
from game.begloomed.rules.grid import Square, distance, grid_of
from game.engine.match_cache import for_a_match

LARGEST = 64
ROOMY = 12
MONSTER_GAP = 3
ITEM_GAP = 4
FAR_SQUARES = 12


@for_a_match(256)
def start_squares(plan: Plan, heroes: int) -> tuple[Square, ...]:
    """Nearest the start by walking, then lowest, then leftmost (BG-15)."""
    walks = grid_of(plan.rows).walks(plan.start)
    return tuple(sorted(walks, key=lambda square: (walks[square], -square[1], square[0]))[:heroes])


def gap(square: Square, others: Sequence[Square]) -> int:
    return min(distance(square, other) for other in others)


def fault(plan: Plan) -> str | None:
    """The square at fault, why, and what to do about it in Tiled (BG-24)."""
    grid = grid_of(plan.rows)
    if plan.start not in grid.steps:
        return f"the start at {named(plan.start)} is not on floor; move it onto a floor tile"
    walks = grid.walks(plan.start)
    for kind, spots, least in (("monster", plan.monster_spots, MONSTER_GAP), ("item", plan.item_spots, ITEM_GAP)):
        for spot in spots:
            if spot not in walks:
                return (
                    f"the {kind} spot at {named(spot)} cannot be reached from the start;"
                    " move it onto floor, or open a way to it"
                )
            if distance(spot, plan.start) < least:
                return f"the {kind} spot at {named(spot)} is too near the start; move it {least} or more squares away"
    far = sum(distance(square, plan.start) >= ITEM_GAP for square in walks)
    if far < FAR_SQUARES:
        return (
            f"only {far} reachable squares are {ITEM_GAP} or more from the start at {named(plan.start)};"
            f" paint more floor, until there are {FAR_SQUARES}"
        )
    return None


@for_a_match(256)
def suits(plan: Plan, heroes: int) -> bool:
    """Whether a party's start squares leave enough far floor (BG-24)."""
    starts = start_squares(plan, heroes)
    far = (square for square in grid_of(plan.rows).walks(plan.start) if gap(square, starts) >= ITEM_GAP)
    return len(list(islice(far, FAR_SQUARES))) == FAR_SQUARES


def is_big(plan: Plan) -> bool:
    return max(len(plan.rows[0]), len(plan.rows)) > ROOMY


def warning(plan: Plan) -> str | None:
    width, height = len(plan.rows[0]), len(plan.rows)
    if is_big(plan):
        return f"this room is {width}x{height}; rooms over {ROOMY}x{ROOMY} are mostly walking"
    return None


def named(square: Square) -> str:
    return f"({square[0]},{square[1]})"
