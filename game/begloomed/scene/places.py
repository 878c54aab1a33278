"""Where things lie on a crawl's screen: the room in the middle, and a column of panels on each side of it."""

from functools import cache
from typing import NamedTuple

from game.ui.geometry import SCREEN, Area

_WIDEST = 2560  # Beyond 21:9, the columns would be too far from the room to read together with it.


class Places(NamedTuple):
    mat: Area
    heading: Area
    hero: Area
    roster: Area  # The party's tiles, the perks and a big room's overview come off its top.
    guide: Area
    knobs: Area
    deck: Area
    weapons: Area  # The hero's ability comes off its foot.
    pack: Area
    buttons: Area


@cache
def places_for(window_width: float) -> Places:
    width = min(_WIDEST, window_width)
    column = 344 + round((width - SCREEN.width) * 0.1)
    left = Area(SCREEN.centre[0] - width / 2 + 10, 0, column, SCREEN.height)
    right = left._replace(x=SCREEN.width - left.right)
    return Places(
        mat=Area(left.right + 8, 8, right.x - left.right - 16, 1064),
        heading=left.part(4, 6, column - 8, 76),
        hero=left.part(0, 86, column, 150),
        roster=left.part(0, 242, column, 524),
        guide=left.part(0, 772, column, 300),
        knobs=right.part(0, 10, column, 56),
        deck=right.part(0, 74, column, 52),
        weapons=right.part(0, 132, column, 580),
        pack=right.part(0, 716, column, 96),
        buttons=right.part(0, 820, column, 252),
    )
