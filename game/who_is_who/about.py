"""The game's name, and how many it seats."""

from game.engine.about import About

ABOUT = About("who-is-who", "Who is Who?", range(3, 7))
