"""Its box on the shelf."""

from game.table.lid import COVER, Lid
from game.who_is_who.scene.art import Cover, RoleToken
from game.who_is_who.scene.look import BLUE

LID = Lid(Cover(COVER), BLUE, "BLUFF AND BETRAY · 25 MIN", RoleToken((84, 84), "gangster"))
