"""Paints art for one window size and text scale, and remembers the results."""

from typing import NamedTuple

import pygame

from game.storage.paths import program_stamp
from game.ui.geometry import Lens, Point
from game.ui.render import light, raster_cache
from game.ui.render.canvas import Art, Canvas, Written
from game.ui.render.pixel_lru import PixelLru

# How much the cache may hold. The busiest table shows about four screenfuls.
SCREENFULS = 5
MOST_PIXELS = 80_000_000
_DIM = "#a8a4b4"


class Bitmap(NamedTuple):
    image: pygame.Surface
    corner: Point  # Its top left, in pixels from the art's centre.
    written: tuple[Written, ...] = ()


class Painter:
    def __init__(self, lens: Lens, text_scale: float, high_contrast: bool = False) -> None:
        self.lens = lens
        self.text_scale, self.high_contrast = text_scale, high_contrast
        room = min(MOST_PIXELS, SCREENFULS * max(lens.pixels[0] * lens.pixels[1], 1280 * 720))
        self._sprites = PixelLru[Bitmap](room, lambda sprite: sprite.image.width * sprite.image.height)
        self._wood: tuple[light.Lamp, pygame.Surface] | None = None

    def wood(self, lamp: light.Lamp) -> pygame.Surface:
        """The lit table top, or plain black. It is cached apart from the sprites, which would push it out."""
        if self._wood is None or self._wood[0] != lamp:
            self._wood = (
                lamp,
                pygame.Surface(self.lens.pixels) if self.high_contrast else light.lit_wood(self.lens, lamp),
            )
        return self._wood[1]

    def forget(self) -> None:
        self._sprites.clear()
        raster_cache.forget()

    def holds(self, art: Art, zoom: float, angle: float, lift: float, dim: bool, glow: str) -> bool:
        find = self._sprites.find
        return bool(find((art, zoom, angle, lift, dim)) and (not glow or find((art, zoom, angle, glow))))

    def sprite(self, art: Art, zoom: float = 1, angle: float = 0, lift: float = 0, dim: bool = False) -> Bitmap:
        """Art at rest: sized, turned, and with its shadow."""
        key = art, zoom, angle, lift, dim

        def rested() -> tuple[pygame.Surface, tuple[Written, ...]]:
            image, written = self._posed(art, zoom, angle)
            if dim:
                image.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
            return light.shadowed(image, lift, self.lens.scale) if lift else image, written

        def make() -> Bitmap:
            if not art.kept_on_disk:
                return _trimmed(*rested())
            recipe = repr((key, self.lens.scale, self.text_scale, self.high_contrast, program_stamp())).encode()
            return _trimmed(raster_cache.kept(recipe, lambda: rested()[0]).convert_alpha())

        return self._sprites.get(key, make)

    def writing_on(self, art: Art) -> tuple[Written, ...]:
        return self.sprite(art).written

    def glow(self, art: Art, zoom: float, angle: float, colour: str) -> Bitmap:
        return self._sprites.get(
            (art, zoom, angle, colour),
            lambda: _trimmed(light.glow(self._posed(art, zoom, angle)[0], colour, self.lens.scale)),
        )

    def _posed(self, art: Art, zoom: float, angle: float) -> tuple[pygame.Surface, tuple[Written, ...]]:
        scale = self.lens.scale
        if not (art.supersampled or angle):
            image, _, written = self._painted(art, scale * zoom)
            return image, written
        finer = min(2, max(1.1, 1.5 / scale))  # The pixels of a large window are fine enough already.
        image, _, written = self._sprites.get(art, lambda: self._painted(art, finer * scale))
        if angle:
            image = pygame.transform.rotozoom(image, angle, 1)
        size = max(1, round(image.width * zoom / finer)), max(1, round(image.height * zoom / finer))
        return pygame.transform.smoothscale(image, size), written

    def _painted(self, art: Art, scale: float) -> Bitmap:
        canvas = Canvas(art.size, scale, self.text_scale, self.high_contrast)
        art.paint(canvas)
        return Bitmap(canvas.surface.convert() if art.opaque else canvas.surface, (0, 0), tuple(canvas.written))


def _trimmed(image: pygame.Surface, written: tuple[Written, ...] = ()) -> Bitmap:
    """Crop an image's transparent margins, which cost as much to draw as its ink."""
    ink = image.get_bounding_rect(2)
    corner = ink.x - image.width / 2, ink.y - image.height / 2
    return Bitmap(image if ink.size == image.size else image.subsurface(ink).copy(), corner, written)
