"""The game's name, and how many it seats."""

from game.engine.about import About

ABOUT = About("begloomed", "Begloomed", range(1, 11))
