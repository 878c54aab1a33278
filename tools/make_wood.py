"""Paint the table top, assets/table/wood.jpg. Run as `python -m tools.make_wood`.

The wood is bright and evenly lit, because the game multiplies its lamplight over it and so can only darken.
Arrays are indexed [x, y], as in pygame.surfarray.
"""

import numpy as np
import pygame
from numpy.random import Generator
from numpy.typing import NDArray

from game.storage.paths import ASSETS

Field = NDArray[np.float64]

TARGET = ASSETS / "table/wood.jpg"
SEED = 5
WIDTH, HEIGHT = 3840, 2160
PLANKS = 6
PLANK_HEIGHT = HEIGHT // PLANKS
DARKEST = np.array((70, 34, 18))
LIGHTEST = np.array((214, 140, 80))

X = np.arange(WIDTH, dtype=np.float64)[:, np.newaxis]
Y = np.arange(PLANK_HEIGHT, dtype=np.float64)[np.newaxis, :]


def stretch(values: Field, length: int) -> Field:
    """Resample the first axis to `length`, easing between values so that no creases show."""
    position = np.linspace(0, len(values) - 1, length, endpoint=False)
    index = position.astype(int)
    fraction = (position - index)[:, np.newaxis]
    eased = fraction**2 * (3 - 2 * fraction)
    blended: Field = values[index] * (1 - eased) + values[index + 1] * eased
    return blended


def noise(rng: Generator, along: int, across: int) -> Field:
    """Smooth noise from -0.5 to 0.5, with this many features along and across a plank."""
    grid = rng.uniform(-0.5, 0.5, (across + 1, along + 1))
    return stretch(stretch(grid, PLANK_HEIGHT).T, WIDTH)


def knot(rng: Generator) -> Field:
    """A long, low hill. The growth rings are its contour lines, so they part and close around it."""
    x = rng.uniform(0.05, 0.95) * WIDTH
    y = rng.uniform(0.25, 0.75) * PLANK_HEIGHT
    return 1 / (1 + ((X - x) / rng.uniform(260, 460)) ** 2 + ((Y - y) / rng.uniform(45, 70)) ** 2)


def rings(rng: Generator) -> Field:
    """How dark the growth rings are, from 0 to 1."""
    sweep = 4.5 * noise(rng, 4, 2) + 0.9 * noise(rng, 13, 6)
    fray = 0.16 * noise(rng, 70, 130)
    age = Y * rng.uniform(0.036, 0.052) + sweep + fray + 4.5 * knot(rng)
    season = age % 1
    # A ring darkens slowly through the year and ends sharply.
    return np.minimum(season**3, (1 - season) * 9) * (1 + noise(rng, 9, 7))


def pores(rng: Generator) -> Field:
    """Short dark flecks along the grain, from 0 to 1."""
    return np.clip(noise(rng, 190, 200) - 0.25, 0, None) * 4


def bevel() -> Field:
    """Brightness across a plank: a dark gap, a far edge that catches the light, a near edge in shade."""
    rows = (0, 3, 6, 12, PLANK_HEIGHT - 30, PLANK_HEIGHT - 6, PLANK_HEIGHT - 1)
    brightness = (0.28, 0.34, 1.16, 1.0, 1.0, 0.88, 0.55)
    return np.interp(Y, rows, brightness)


def plank(rng: Generator) -> Field:
    """One plank's red, green and blue."""
    fibres = 0.17 * noise(rng, 20, 130) + 0.09 * noise(rng, 160, 220)
    stain = 0.15 * noise(rng, 3, 8) + rng.uniform(-0.05, 0.05)
    tone = 0.66 + fibres + stain - 0.25 * rings(rng) - 0.11 * pores(rng)
    colour: Field = DARKEST + tone[..., np.newaxis] * (LIGHTEST - DARKEST)
    return colour * bevel()[..., np.newaxis]


def main() -> None:
    rng = np.random.default_rng(SEED)
    pixels = np.concatenate([plank(rng) for _ in range(PLANKS)], axis=1)
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.surfarray.make_surface(pixels.clip(0, 255).astype(np.uint8)), TARGET)


if __name__ == "__main__":
    main()
