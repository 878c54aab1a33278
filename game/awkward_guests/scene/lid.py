"""Its box on the shelf."""

from game.awkward_guests.scene.art import Cover, Token
from game.awkward_guests.scene.look import GREEN
from game.table.lid import COVER, Lid

LID = Lid(Cover(COVER), GREEN, "MURDER MYSTERY · 45 MIN", Token((84, 84), "victim"))
