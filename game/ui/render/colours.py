"""The table's palette, as #rrggbb."""

import pygame

from game.engine.match_cache import for_a_match

INK = "#1c1419"
CREAM = "#f6ead0"
BRASS = "#e2b25a"
GLOW = "#ffd870"
PARCHMENT = "#e6cfa4"
LEATHER = "#43302c"
SLATE = "#261c22"
WHITE = "#ffffff"
BLACK = "#000000"
RUBRIC = "#7a2030"  # Headings on paper.


@for_a_match()
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def darker(colour: str, share: float = 0.3) -> str:
    """A darker shade. Shadows on this table are plum, never grey."""
    return mix(colour, "#1a0c20", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6e0", share)


def starker(colour: str) -> str:
    """Pale ink goes most of the way to white, and dark ink to black. Enough of the hue is left to keep its meaning."""
    return mix(colour, WHITE if pygame.Color(colour).grayscale().r > 128 else BLACK, 0.7)
