import pygame
from hypothesis import example, given
from hypothesis import strategies as st

from game.ui.render import patches

SPANS = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 5)), min_size=1, max_size=3)
RECTS = st.builds(pygame.Rect, *[st.integers(0, 9)] * 4)


def pixels(*rects):
    return {(x, y) for rect in rects for x in range(rect.left, rect.right) for y in range(rect.top, rect.bottom)}


@given(st.lists(RECTS, max_size=8))
def test_merging_leaves_out_nothing_that_is_dirty(dirty):
    assert pixels(*dirty) <= pixels(*patches.merged(dirty))


@given(SPANS, SPANS, st.integers(0, 9), RECTS)
@example([(0, 2), (2, 2)], [(0, 2), (2, 2)], 3, pygame.Rect(0, 0, 9, 9))
@example([(0, 2), (3, 2)], [(0, 2)], 9, pygame.Rect(0, 0, 9, 9))
def test_the_backdrop_is_left_out_only_under_tiles(columns, rows, missing, patch):
    tiles = [pygame.Rect(x, y, width, height) for x, width in columns for y, height in rows]
    del tiles[missing : missing + 1]
    assert pixels(patch) - pixels(*tiles) <= pixels(*patches.around(patches.paved(tiles), patch)) <= pixels(patch)


def test_a_whole_floor_is_one_rectangle():
    tiles = [pygame.Rect(x, y, 11, 11) for x in (0, 10, 20) for y in (5, 15)]
    assert patches.paved(tiles) == pygame.Rect(0, 5, 31, 21)
