"""The rectangles of a frame that have to be redrawn."""

from itertools import pairwise

import pygame

LARGE = 0.1  # Of the screen. A change this large is worked out in one frame, and drawn in the next.
_PATCH_COST = 8000  # One more patch takes as long as this many pixels.


def merged(dirty: list[pygame.Rect]) -> list[pygame.Rect]:
    """Merge rectangles that overlap, unless drawing both is less work than drawing all that lies round them."""
    patches: list[pygame.Rect] = []
    for rect in sorted(dirty, key=area, reverse=True):
        for place in reversed(rect.collidelistall(patches)):
            both = rect.union(patches[place])
            if area(both) <= area(rect) + area(patches[place]) + _PATCH_COST:
                rect = both
                del patches[place]
        patches.append(rect)
    return patches


def area(rect: pygame.Rect) -> int:
    return rect.width * rect.height


def paved(tiles: list[pygame.Rect]) -> pygame.Rect:
    """The rectangle that tiles cover, if they lie in a whole grid with no gaps. Otherwise an empty one."""
    places = {((tile.left, tile.right), (tile.top, tile.bottom)) for tile in tiles if tile}
    columns, rows = (sorted({place[axis] for place in places}) for axis in (0, 1))
    touch = all(after[0] <= before[1] for spans in (columns, rows) for before, after in pairwise(spans))
    if not places or not touch or len(places) != len(columns) * len(rows):
        return pygame.Rect()
    return pygame.Rect(columns[0][0], rows[0][0], columns[-1][1] - columns[0][0], rows[-1][1] - rows[0][0])


def around(hole: pygame.Rect, patch: pygame.Rect) -> list[pygame.Rect]:
    """What is left of a patch without the hole."""
    if not (hole := hole.clip(patch)):
        return [patch]
    sides = (
        pygame.Rect(patch.left, patch.top, patch.width, hole.top - patch.top),
        pygame.Rect(patch.left, hole.bottom, patch.width, patch.bottom - hole.bottom),
        pygame.Rect(patch.left, hole.top, hole.left - patch.left, hole.height),
        pygame.Rect(hole.right, hole.top, patch.right - hole.right, hole.height),
    )
    return [side for side in sides if side]
