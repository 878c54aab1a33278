"""Awkward Guests' box on the shelf."""

from game.awkward_guests.scene.art import Cover, Token
from game.awkward_guests.scene.style import GREEN
from game.ui.box_art import COVER, BoxArt

BOX_ART = BoxArt(Cover(COVER), GREEN, "MURDER MYSTERY · 45 MIN", Token((84, 84), "victim"))
