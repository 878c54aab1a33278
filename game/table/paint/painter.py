"""Paints art for one window size and text scale, and remembers the results."""

from typing import NamedTuple

import pygame

from game.table.geometry import Lens, Point
from game.table.paint import light
from game.table.paint.canvas import Art, Canvas, Written
from game.table.paint.recent import Recent

# How much the cache may hold. A few rooms of a busy fight need about 13 screenfuls.
SCREENFULS = 16
MOST_PIXELS = 80_000_000
_DIM = "#a8a4b4"


class Sprite(NamedTuple):
    image: pygame.Surface
    corner: Point  # Its top left, in pixels from the art's centre.
    written: tuple[Written, ...] = ()


class Painter:
    def __init__(self, lens: Lens, text_scale: float) -> None:
        self.lens = lens
        self.text_scale = text_scale
        room = min(MOST_PIXELS, SCREENFULS * max(lens.pixels[0] * lens.pixels[1], 1280 * 720))
        self._sprites = Recent[Sprite](room, lambda sprite: sprite.image.width * sprite.image.height)

    def wood(self, lamp: light.Lamp) -> pygame.Surface:
        return self._sprites.get(lamp, lambda: Sprite(light.lit_wood(self.lens, lamp), (0, 0))).image

    def sprite(self, art: Art, zoom: float = 1, angle: float = 0, lift: float = 0, dim: bool = False) -> Sprite:
        """Art at rest: sized, turned, and with its shadow."""

        def make() -> Sprite:
            image, written = self._posed(art, zoom, angle)
            if dim:
                image.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
            return _trimmed(light.shadowed(image, lift, self.lens.scale) if lift else image, written)

        return self._sprites.get((art, zoom, angle, lift, dim), make)

    def glow(self, art: Art, zoom: float, angle: float, colour: str) -> Sprite:
        return self._sprites.get(
            (art, zoom, angle, colour),
            lambda: _trimmed(light.glow(self._posed(art, zoom, angle)[0], colour, self.lens.scale)),
        )

    def _posed(self, art: Art, zoom: float, angle: float) -> tuple[pygame.Surface, tuple[Written, ...]]:
        scale = self.lens.scale
        if not (art.supersampled or angle):
            image, _, written = self._painted(art, scale * zoom)
            return image, written
        image, _, written = self._sprites.get(art, lambda: self._painted(art, 2 * scale))
        if angle:
            image = pygame.transform.rotozoom(image, angle, 1)
        size = max(1, round(image.width * zoom / 2)), max(1, round(image.height * zoom / 2))
        return pygame.transform.smoothscale(image, size), written

    def _painted(self, art: Art, scale: float) -> Sprite:
        width, height = self.lens.pixels
        canvas = Canvas((width / scale, height / scale) if art.fills_window else art.size, scale, self.text_scale)
        art.paint(canvas)
        return Sprite(canvas.surface.convert() if art.opaque else canvas.surface, (0, 0), tuple(canvas.written))


def _trimmed(image: pygame.Surface, written: tuple[Written, ...] = ()) -> Sprite:
    """Clear margins cost as much to draw as ink does."""
    ink = image.get_bounding_rect(2)
    corner = ink.x - image.width / 2, ink.y - image.height / 2
    return Sprite(image if ink.size == image.size else image.subsurface(ink).copy(), corner, written)
