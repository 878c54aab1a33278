"""The mat, its tiles, and what stands on them."""

import struct
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import pygame

from game.begloomed.rules.cards import Tile
from game.begloomed.scene.style import AMBER, CYAN, NIGHT, STEEL, drawing
from game.begloomed.tiled.tilesets import LARGEST_IMAGE
from game.engine.match_cache import for_a_match
from game.storage.paths import MAPS
from game.ui.geometry import Area
from game.ui.render import raster_cache
from game.ui.render.canvas import Art, Canvas
from game.ui.render.shapes import Line, box, halo, oval

_PANELS = ("rack", "screen", "rack", "vent")
_MARKS = {"wall": "#c8d4ea", "stack": "#e8903e", "crate": "#8fc6b8"}


def back_wall(columns: int) -> list[str]:
    """The picture on the back wall behind each column of a room."""
    return [_PANELS[column % len(_PANELS)] for column in range(columns)]


class Frame(Art, frozen=True):
    """The border of a mat that holds a map, or a room that scrolls."""

    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        sheet = canvas.area.inset(12)
        canvas.surface.fill("#18203a")
        canvas.fill(sheet, "#10243c")
        for x in range(int(sheet.x) + 14, int(sheet.right), 28):
            canvas.fill(Area(x, sheet.y, 1, sheet.height), "#16354c")
        for y in range(int(sheet.y) + 8, int(sheet.bottom), 28):
            canvas.fill(Area(sheet.x, y, sheet.width, 1), "#16354c")
        canvas.outline(canvas.area, NIGHT, 3)
        canvas.outline(sheet, STEEL, 1.5)


class BackWall(Art, frozen=True):
    """A room's back wall, with the Firewall in the middle of it."""

    opaque: ClassVar[bool] = True

    panels: tuple[Path, ...]

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size[0] / len(self.panels), self.size[1]
        for column, panel in enumerate(self.panels):
            canvas.stretch(panel, Area(column * width, 0, width, height))
        gate = Area.around(canvas.area.centre, (min(190, self.size[0] / 3), height))
        canvas.draw(halo(gate.inset(-70, -16), "#ff8a30", 0.7), box(gate.inset(-3, 0), NIGHT))
        canvas.stretch(drawing("mat", "firewall"), gate)


class Rim(Art, frozen=True):
    """One side of a room's mat."""

    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill(NIGHT)
        canvas.fill(canvas.area.inset(1.5), "#33436a")


class Floor(Art, frozen=True):
    """One square's flat tiles, as Tiled stacked them."""

    opaque: ClassVar[bool] = True

    tiles: tuple[Tile, ...]
    cover: str = ""  # The wall, stack or crate that a flat tile stands for.

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill("#0b1224")
        for tile in self.tiles:
            _paint_tile(canvas, tile)
        if self.cover:
            self._paint_mark(canvas)

    def _paint_mark(self, canvas: Canvas) -> None:
        """Whatever another tileset shows, what counts as cover is plain to see."""
        edge, badge = canvas.area.inset(3), Area.around(canvas.area.centre, (56, 48))
        canvas.draw(box(edge, None, 4, Line(NIGHT, 6)), box(edge, None, 4, Line(_MARKS.get(self.cover, STEEL), 3)))
        canvas.draw(box(badge, NIGHT, 8, opacity=0.7))
        canvas.show(Standing(badge.inset(4).size, Tile((0, 0), "", self.cover)), badge.inset(4))


class Standing(Art, frozen=True):
    """A wall, a stack or a crate. It stays inside its own square, so it hides nothing."""

    tile: Tile

    def paint(self, canvas: Canvas) -> None:
        _paint_tile(canvas, self.tile)


def is_foreign(tile: Tile) -> bool:
    """Whether it is another tileset's, with a picture that can be shown."""
    return bool(tile.image) and not tile.image.startswith("tiles/") and _sheet(MAPS / tile.image) is not None


@for_a_match(16)
def _sheet(file: Path) -> pygame.Surface | None:
    with suppress(OSError, ValueError, pygame.error):
        if _is_local(file) and max(_declared_size(file)) <= LARGEST_IMAGE:
            return pygame.image.load(file).convert_alpha()
    return None


def _is_local(file: Path) -> bool:
    """Whether a path is on this computer. A stranger's save may name a network path, which Windows would fetch."""
    return (file.is_relative_to(MAPS) or not file.as_posix().startswith("//")) and file.is_file()


def _declared_size(file: Path) -> tuple[int, ...]:
    """The size in a PNG's header. A small file can unpack to gigabytes, whatever its tileset says."""
    with file.open("rb") as opened:
        head = opened.read(24)
    return struct.unpack(">II", head[16:]) if head.startswith(b"\x89PNG") and len(head) == 24 else (0,)


def _paint_tile(canvas: Canvas, tile: Tile) -> None:
    """A save outlives its map's files, so a picture that has gone is drawn with ours."""
    size = canvas.surface.size
    try:
        image = _image(MAPS / tile.image, tile.part, size)
    except (OSError, ValueError, pygame.error):
        if not tile.kind:
            return
        image = _image(MAPS / f"tiles/{tile.kind.replace('floor', 'floor-plain')}.svg", None, size)
    if tile.flips & 1:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    image = pygame.transform.flip(image, bool(tile.flips & 4), bool(tile.flips & 2))
    canvas.surface.blit(image if image.size == size else pygame.transform.smoothscale(image, size))


def _image(file: Path, part: tuple[int, int, int, int] | None, size: tuple[int, int]) -> pygame.Surface:
    if file.suffix.lower() == ".svg" and part is None and _is_local(file):
        return _foot_of(raster_cache.picture(file, (size[0], size[0] * 2)))
    if (image := _sheet(file)) is None:
        raise OSError(f"{file} cannot be shown")
    return image.subsurface(part) if part else image


def _foot_of(image: pygame.Surface) -> pygame.Surface:
    """Our tileset's cover is 100 by 150, as Tiled rooms expect, with its picture in the bottom 80."""
    if abs(image.height - image.width * 1.5) > 1:
        return image
    height = round(image.width * 0.8)
    return image.subsurface(0, image.height - height, image.width, height)


class Figure(Art, frozen=True):
    """A hero or an enemy, with a pool of its own colour and a shadow at its feet."""

    picture: Path
    colour: str = CYAN
    mirrored: bool = False

    def paint(self, canvas: Canvas) -> None:
        side = self.size[0]
        canvas.draw(
            halo(Area(0, side * 0.68, side, side * 0.32), self.colour, 0.55),
            oval(Area(side * 0.22, side * 0.8, side * 0.56, side * 0.16), NIGHT, opacity=0.55),
        )
        canvas.picture(self.picture, canvas.area, self.mirrored)


class Lamplight(Art, frozen=True):
    """The warmth at a hero's feet. The light map can only darken, so it cannot turn a blue floor warm."""

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(halo(canvas.area, "#ffd890", 0.42))


class Pickup(Art, frozen=True):
    picture: Path

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        shadow = Area(width * 0.25, height * 0.76, width * 0.5, height * 0.16)
        canvas.draw(halo(canvas.area, AMBER, 0.6), oval(shadow, NIGHT, opacity=0.5))
        canvas.picture(self.picture, canvas.area.inset(width * 0.06, height * 0.1))
