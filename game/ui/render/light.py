"""The lamp: its pool on the wood, and the shadows and glows of what lies there."""

import math
from typing import NamedTuple

import pygame

from game.storage.paths import ASSETS
from game.ui.geometry import Lens, Point, Size
from game.ui.render import raster_cache

_WOOD = ASSETS / "table/wood.jpg"
_WARM = pygame.Color(255, 250, 238)
_DUSK = pygame.Color(58, 46, 58)
_SAMPLES = 64, 36
_FINE = 20_000  # Pixels.


class Lamp(NamedTuple):
    over: Point = (940, 470)
    reach: Size = (1250, 820)


def lit_wood(lens: Lens, lamp: Lamp) -> pygame.Surface:
    stamp = _WOOD.stat()
    recipe = repr((stamp.st_size, stamp.st_mtime_ns, lens, lamp, _WARM, _DUSK)).encode()
    return raster_cache.kept(recipe, lambda: _lit_wood(lens, lamp)).convert()


def _lit_wood(lens: Lens, lamp: Lamp) -> pygame.Surface:
    planks = pygame.image.load(_WOOD).convert()
    crop = pygame.Rect((0, 0), lens.pixels).fit(planks.get_rect()).clip(planks.get_rect())
    wood = pygame.transform.smoothscale(planks.subsurface(crop), lens.pixels)
    pool = pygame.Surface(_SAMPLES)
    for column in range(_SAMPLES[0]):
        for row in range(_SAMPLES[1]):
            x, y = lens.to_screen((column / (_SAMPLES[0] - 1) * wood.width, row / (_SAMPLES[1] - 1) * wood.height))
            away = math.hypot((x - lamp.over[0]) / lamp.reach[0], (y - lamp.over[1]) / lamp.reach[1])
            pool.set_at((column, row), _DUSK.lerp(_WARM, math.exp(-1.5 * away**2.7)))
    wood.blit(pygame.transform.smoothscale(pool.convert(), lens.pixels), special_flags=pygame.BLEND_RGB_MULT)
    return wood


def shadowed(image: pygame.Surface, lift: float, scale: float) -> pygame.Surface:
    """A soft shadow that grows with lift, and a contact shadow. Both fall down and to the right."""
    blur = round((8 + lift) * scale)
    margin = blur * 2 + round(lift * 1.3 * scale) + 4
    whole = pygame.Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    for spread, strength, (across, down) in ((blur, 150, (lift * 0.6, lift * 1.3 + 2)), (2, 130, (1, 2))):
        shadow = _blurred(image, spread, strength)
        whole.blit(shadow, shadow.get_rect(center=whole.get_rect().center).move(across * scale, down * scale))
    whole.blit(image, (margin, margin))
    return whole


def glow(image: pygame.Surface, colour: str, scale: float) -> pygame.Surface:
    halo = _blurred(image, round(18 * scale), 255)
    halo.fill((*pygame.Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    halo.blit(halo.copy())
    return halo


def _blurred(image: pygame.Surface, blur: int, strength: int) -> pygame.Surface:
    """A blurred silhouette. It is blurred at a small size, since at full size one card would cost more than a frame."""
    shrink, margin = max(2, blur // 3), blur * 2 + 2
    outline = pygame.Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    outline.blit(image, (margin, margin))
    small = pygame.transform.smoothscale(outline, (outline.width // shrink + 1, outline.height // shrink + 1))
    small.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
    # The Gaussian blur holds the GIL, which would stall a frame, so large images get the box blur.
    if blur > 2 and small.width * small.height > _FINE:
        small = pygame.transform.box_blur(small, max(1, blur // shrink))
    elif blur > 2:
        small = pygame.transform.gaussian_blur(small, max(1, blur // shrink))
    return pygame.transform.smoothscale(small, outline.size)
