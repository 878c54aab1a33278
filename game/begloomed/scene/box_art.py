"""Begloomed's box on the shelf."""

from game.begloomed.scene.art import cards
from game.begloomed.scene.style import drawing
from game.ui.box_art import COVER, BoxArt

BOX_ART = BoxArt(
    cards.Cover(COVER),
    "#2a2a6a",
    "DUNGEON CRAWL · 20 MIN",
    cards.Portrait((84, 84), drawing("enemies", "nibbler"), "#5a1e6a", 1.1),
)
