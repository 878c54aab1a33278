"""The box of Who is Who? on the shelf."""

from game.ui.box_art import COVER, BoxArt
from game.who_is_who.scene.art import Cover, RoleToken
from game.who_is_who.scene.style import BLUE

BOX_ART = BoxArt(Cover(COVER), BLUE, "BLUFF AND BETRAY · 25 MIN", RoleToken((84, 84), "gangster"))
