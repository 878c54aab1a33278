"""Image files as surfaces of a wanted size. Slow ones are kept on disk, named by their content."""

import io
import struct
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import pygame

from game.storage.paths import cache_folder, write_whole
from game.ui.render.pixel_lru import PixelLru

Pixels = tuple[int, int]

MOST_ON_DISK = 400_000_000  # Enough for all four games at 3840x2160.
_SIZE = struct.Struct("<II")
_drawings = PixelLru[pygame.Surface](2_000_000, lambda image: image.width * image.height)


def render_svg(markup: bytes, size: Pixels) -> pygame.Surface:
    """Render SVG markup as large as fits the size, in its own proportions."""
    return pygame.image.load_sized_svg(io.BytesIO(markup), (max(1, size[0]), max(1, size[1]))).convert_alpha()


def drawing(markup: bytes, size: Pixels) -> pygame.Surface:
    """Render SVG markup, with a cache. The surface is shared, so do not draw on it."""
    return _drawings.get((markup, size), lambda: render_svg(markup, size))


def picture(path: Path, size: Pixels) -> pygame.Surface:
    """Render an SVG file, with a cache. The surface is shared, so do not draw on it."""

    def make() -> pygame.Surface:
        markup = path.read_bytes()
        return kept(markup + repr(size).encode(), lambda: render_svg(markup, size)).convert_alpha()

    return _drawings.get((path, size), make)


def kept(recipe: bytes, make: Callable[[], pygame.Surface]) -> pygame.Surface:
    """A picture from the disk cache. If its file cannot be read, it is made again."""
    path = cache_folder() / f"{blake2b(recipe, digest_size=16).hexdigest()}.rgba"
    with suppress(OSError, ValueError, struct.error, pygame.error):
        data = memoryview(path.read_bytes())
        return pygame.image.frombuffer(data[_SIZE.size :], _SIZE.unpack_from(data), "RGBA")
    surface = make()
    with suppress(OSError):
        write_whole(path, _SIZE.pack(*surface.size) + pygame.image.tobytes(surface, "RGBA"))
    return surface


def forget() -> None:
    _drawings.clear()


def trim_disk() -> None:
    """Delete the oldest cached files once there are too many. Each window size has its own."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in cache_folder().glob("*.rgba")]
        total = 0
        for stat, path in sorted(files, key=lambda file: -file[0].st_mtime):
            total += stat.st_size
            if total > MOST_ON_DISK:
                path.unlink()
