"""The game's name, and how many it seats."""

from game.engine.about import About

ABOUT = About("dossier", "Dossier", range(8, 9))
