"""Its box on the shelf."""

from game.dossier.scene.art import Cover, Emblem
from game.dossier.scene.look import ALARM
from game.table.lid import COVER, Lid

LID = Lid(Cover(COVER), ALARM, "HIDDEN ROLES · 15 MIN", Emblem((84, 84)))
