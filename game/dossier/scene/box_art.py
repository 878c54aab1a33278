"""Dossier's box on the shelf."""

from game.dossier.scene.art import Cover, Emblem
from game.dossier.scene.style import ALARM
from game.ui.box_art import COVER, BoxArt

BOX_ART = BoxArt(Cover(COVER), ALARM, "HIDDEN ROLES · 15 MIN", Emblem((84, 84)))
