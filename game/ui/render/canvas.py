"""A surface that is addressed in design units."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, NamedTuple

import pygame
from msgspec import Struct

from game.ui.geometry import Area, Size
from game.ui.render import raster_cache, shapes
from game.ui.render.colours import INK, WHITE, starker
from game.ui.render.font import Font
from game.ui.render.fonts import LEADING, Type, fit

_ACROSS = {"left": 0, "centre": 0.5, "right": 1}
_SHADOW, _SELECTED = "#120a08", "#a8ccf4"


class Art(Struct, frozen=True, cache_hash=True):
    """A picture as plain data. Equal art is painted once, and cached."""

    # Painted at up to twice the size, so that it stays clean when it is turned or lifted.
    supersampled: ClassVar[bool] = False
    # Its bitmap is cached on disk. This is for the shelf, so that the program starts at once.
    kept_on_disk: ClassVar[bool] = False
    opaque: ClassVar[bool] = False
    blank: ClassVar[bool] = False  # It draws nothing. Its piece is there for its components.

    size: Size

    def paint(self, canvas: "Canvas") -> None:
        raise NotImplementedError


class Written(NamedTuple):
    """Where text landed, so that tests can find any that is cut or overlaps."""

    text: str
    area: Area
    cut: bool


class Caret(NamedTuple):
    """Where typing goes, in code points. What lies between `at` and `anchor` is selected."""

    at: int
    anchor: int
    composing: str = ""  # What an input method has yet to settle.


class Canvas:
    def __init__(self, size: Size, scale: float, text_scale: float = 1, high_contrast: bool = False) -> None:
        self.area = Area(0, 0, *size)
        self.scale = scale
        self.text_scale, self.high_contrast = text_scale, high_contrast
        self.surface = pygame.Surface(self._pixels(size), pygame.SRCALPHA)
        self.written: list[Written] = []

    def draw(self, *markup: str) -> None:
        width, height = self.surface.size
        view = f"0 0 {width / self.scale} {height / self.scale}"
        svg = f'<svg width="{width}" height="{height}" viewBox="{view}">{"".join(markup)}</svg>'
        self.surface.blit(raster_cache.drawing(svg.encode(), (width, height)))

    def picture(self, path: Path, area: Area, mirrored: bool = False) -> None:
        """Draw an SVG file, as large as fits, in the middle of the area."""
        image = raster_cache.picture(path, self._pixels(area.size))
        self.paste(pygame.transform.flip(image, True, False) if mirrored else image, area)

    def stretch(self, path: Path, area: Area) -> None:
        """Draw an SVG file, stretched to fill the area."""
        width, height = self._pixels(area.size)
        self.paste(pygame.transform.smoothscale(raster_cache.picture(path, (width, width)), (width + 1, height)), area)

    def fill(self, area: Area, colour: str) -> None:
        """A plain rectangle. For a large one, this is far quicker than SVG."""
        self.surface.fill(colour, self._rect(area))

    def outline(self, area: Area, colour: str, width: float) -> None:
        pygame.draw.rect(self.surface, colour, self._rect(area), max(1, round(width * self.scale)))

    def _rect(self, area: Area) -> pygame.Rect:
        return pygame.Rect((round(area.x * self.scale), round(area.y * self.scale)), self._pixels(area.size))

    def paste(self, image: pygame.Surface, area: Area) -> None:
        x, y = area.centre
        self.surface.blit(image, (round(x * self.scale - image.width / 2), round(y * self.scale - image.height / 2)))

    def show(self, art: Art, area: Area) -> None:
        """Paint other art into an area of this canvas."""
        window = self.window(area)
        art.paint(window)
        self.paste(window.surface, area)
        self.written += [one._replace(area=area.part(*one.area)) for one in window.written if one.text]

    def window(self, area: Area) -> "Canvas":
        """A canvas for one part of this, to be put back with `inlay`."""
        return Canvas(area.size, self.scale, self.text_scale, self.high_contrast)

    @contextmanager
    def widened(self, ends: float) -> Iterator["Canvas"]:
        """A narrow canvas, whose middle is then stretched across this one. SDL is slow to fill a wide shape."""
        slim = Canvas((min(self.area.width, 2 * ends), self.area.height), self.scale)
        yield slim
        (width, height), half = self.surface.size, slim.surface.width // 2
        middle = slim.surface.subsurface((half, 0, 1, height))
        self.surface.blit(slim.surface, (0, 0), (0, 0, half, height))
        self.surface.blit(pygame.transform.scale(middle, (max(0, width - slim.surface.width), height)), (half, 0))
        self.surface.blit(slim.surface, (width - slim.surface.width + half, 0), (half, 0, half + 1, height))

    def inlay(self, window: "Canvas", area: Area, corner: float) -> None:
        """Paste a window back, with round corners. SDL's SVG has no clipping, so a mask is used."""
        mask = self.window(area)
        mask.draw(shapes.box(mask.area, WHITE, corner))
        window.surface.blit(mask.surface, special_flags=pygame.BLEND_RGBA_MULT)
        self.paste(window.surface, area)

    def tint(self, colour: str) -> None:
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

    def text(self, text: str, area: Area, style: Type, caret: Caret | None = None) -> None:
        scale, start = self.scale, 0
        if caret and caret.composing:  # It is shown as a selection, until it is settled.
            text, caret = (
                text[: caret.at] + caret.composing + text[caret.at :],
                Caret(caret.at + len(caret.composing), caret.at),
            )
        font, pixels, lines, cut = fit(text, style, (area.width * scale, area.height * scale), scale, self.text_scale)
        leading = pixels * LEADING
        middle = area.y * scale + leading / 2 if style.top else area.centre[1] * scale - leading * (len(lines) - 1) / 2
        for line in lines:
            width = font.width(line)
            x = round(area.x * scale + (area.width * scale - width) * _ACROSS[style.align])
            if caret:
                start = max(start, text.find(line, start))
                self._caret(
                    line, font, pygame.Rect(x, middle - leading / 2, 0, leading), caret.at - start, caret.anchor - start
                )
                start += len(line)
            self._letter(line, font, (x, round(middle + pixels * 0.33)), style)
            ink = Area(x / scale, (middle - pixels * 0.4) / scale, width / scale, pixels * 0.8 / scale)
            self.written.append(Written(line, ink, cut))
            middle += leading

    def _caret(self, line: str, font: Font, left: pygame.Rect, at: int, anchor: int) -> None:
        selected = range(max(0, min(at, anchor)), min(len(line), max(at, anchor)) + 1)
        if edges := [font.offset(line, place) for place in selected]:
            self.surface.fill(_SELECTED, (left.x + min(edges), left.y, max(edges) - min(edges), left.height))
        if 0 <= at <= len(line):
            self.surface.fill(INK, (left.x + font.offset(line, at), left.y, max(2, 2.5 * self.scale), left.height))

    def _letter(self, line: str, font: Font, baseline: tuple[int, int], style: Type) -> None:
        image, ascent = font.render(line, starker(style.colour) if self.high_contrast else style.colour)
        x, y = baseline[0], baseline[1] - ascent
        if style.shadow or style.outline:
            dark, _ = font.render(line, style.outline or _SHADOW)
            for depth in range(1, round(style.shadow * self.scale) + 1):
                self.surface.blit(dark, (x + depth * 0.4, y + depth))
            reach = max(2, style.size / 14) * self.scale
            for step in range(16 if style.outline else 0):
                turn = step * math.tau / 16
                self.surface.blit(dark, (round(x + reach * math.cos(turn)), round(y + reach * math.sin(turn))))
        self.surface.blit(image, (x, y))

    def _pixels(self, size: Size) -> tuple[int, int]:
        return max(1, math.ceil(size[0] * self.scale - 0.01)), max(1, math.ceil(size[1] * self.scale - 0.01))
