"""All that the shelf needs of a game, so that it is drawn before the rest has loaded."""

from typing import NamedTuple

from game.ui.render.canvas import Art

COVER = 376, 480


class BoxArt(NamedTuple):
    cover: Art
    colour: str
    genre: str  # On the side of the box.
    emblem: Art  # A small square, for Continue.
