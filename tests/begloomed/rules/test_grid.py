from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import IllegalAction
from game.begloomed.rules.actions import Attack, Step
from game.begloomed.rules.grid import Grid, distance, grid_of
from game.begloomed.rules.terrain import Sight
from tests.begloomed.staging import do, healths, staged

rooms = st.integers(2, 7).flatmap(
    lambda width: st.lists(st.text("....lH#", min_size=width, max_size=width), min_size=2, max_size=7)
)


@pytest.mark.parametrize("square", [(1, 0), (0, 1), (1, 1), (-1, 0)])
def test_bg1_only_floor_can_be_stood_on_and_outside_is_wall(square):
    with pytest.raises(IllegalAction, match="Only floor"):
        staged("@#1 Hl.", ["dummy"]).apply(Step(square))


def test_bg2_a_diagonal_is_one_square_but_cannot_squeeze_between_two_obstacles():
    assert distance((0, 0), (3, -2)) == 3
    assert Grid(("...", "...", "...")).steps[1, 1] == ((1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0))
    assert (1, 1) in Grid((".#", "..")).steps[0, 0]
    assert Grid((".#", "l.")).steps[0, 0] == ()
    assert Grid((".#.", ".#.", "...")).walks((0, 0))[2, 0] == 4


def test_bg3_only_a_wall_stops_a_shot():
    match = staged("@a12 #... 3...", ["dummy"] * 3, ["patch"])
    do(match, Attack("ping", 2))
    assert healths(match) == [30, 27, 30]
    with pytest.raises(IllegalAction, match="A wall hides Dummy 3"):
        match.apply(Attack("ping", 3))


@pytest.mark.parametrize(
    ("picture", "verdict"),
    [
        ("A.#.B .....", "blocked"),
        ("AllB. .....", "low"),
        ("AlH.B .....", "high"),
        ("A#... .B...", "clear"),
        ("A#... #B...", "blocked"),
        ("A#... lB...", "low"),
        ("A#... ..B..", "blocked"),
        ("A.... .H.B.", "clear"),
        ("A#... ...B.", "blocked"),
        ("A.#.. .#.B.", "blocked"),
    ],
)
def test_bg4_the_ten_sight_pictures(picture, verdict):
    rows = picture.split()
    grid = Grid(tuple(row.replace("A", ".").replace("B", ".") for row in rows))
    b = next((row.index("B"), y) for y, row in enumerate(rows) if "B" in row)
    assert grid.sight((0, 0), b) is grid.sight(b, (0, 0)) is Sight[verdict.upper()]


@given(rooms)
def test_bg4_sight_is_the_same_both_ways(rows):
    grid = Grid(tuple(rows))
    assert all(grid.sight(a, b) is grid.sight(b, a) for a in grid.floor for b in grid.floor)


@given(rooms, st.data())
def test_bg4_sight_agrees_with_exact_geometry(rows, data):
    grid = Grid(tuple(rows))
    a, b = (data.draw(st.sampled_from(grid.squares)) for _ in "ab")
    stops, height = 4 * max(1, abs(a[0] - b[0])) * max(1, abs(a[1] - b[1])), 0
    for stop in range(stops + 1):
        x, y = (start + Fraction(1, 2) + Fraction(stop, stops) * (end - start) for start, end in zip(a, b, strict=True))
        if x.denominator == y.denominator == 1:
            rising = (b[0] - a[0]) * (b[1] - a[1]) < 0
            sides = ((x - 1, y - 1), (x, y)) if rising else ((x - 1, y), (x, y - 1))
            height = max(height, min(map(grid.height_of, sides)))
        elif x.denominator > 1 and y.denominator > 1 and (square := (int(x), int(y))) not in (a, b):
            height = max(height, grid.height_of(square))
    assert grid.sight(a, b) == height


@given(st.lists(st.text("...#l", min_size=6, max_size=6), min_size=1, max_size=6), st.integers(0, 99))
def test_bg2_ripples_give_the_same_distances_as_walking(rows, start):
    grid = grid_of(("......", *rows))
    starts = grid.floor[start % len(grid.floor)], grid.floor[0]
    walks, ripples = grid.walks(*starts), grid.ripples(*starts)
    assert {square: ripples[square] for square in reversed(walks)} == walks
    for cut_off in set(grid.floor) - set(walks):
        with pytest.raises(KeyError):
            ripples[cut_off]
