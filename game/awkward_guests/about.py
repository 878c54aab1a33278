"""The game's name, and how many it seats."""

from game.engine.about import About

ABOUT = About("awkward-guests", "Awkward Guests", range(1, 9))
