"""The mat, its tiles, and what stands on them."""

import struct
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import pygame

from game.begloomed.rules.cards import Tile
from game.begloomed.scene.style import AMBER, BACK_WALL, CYAN, HEADER, NIGHT, RIM, SQUARE, STEEL, drawing
from game.begloomed.tiled.tilesets import LARGEST_IMAGE
from game.engine.match_cache import for_a_match
from game.storage.paths import MAPS
from game.ui.geometry import Area
from game.ui.render import raster_cache
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import mix
from game.ui.render.shapes import Line, box, downward, halo, outward, oval, path, stitched

FIGURE = 126
STANDING = 100, 150  # A tile that stands up from its square.
DIMNESS = 6  # Steps of light, from beside the hero to far away.

_PANELS = ("rack", "screen", "rack", "vent")
_MARKS = {"wall": "#c8d4ea", "stack": "#e8903e", "crate": "#8fc6b8"}
_SUNK = {"wall": -3, "stack": 2, "crate": 6}  # Lower cover leaves the top of its picture empty.


class Frame(Art, frozen=True):
    """The mat's border and, given the columns of a room, its back wall with the Firewall."""

    columns: int = 0

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(
            box(canvas.area.inset(1.5), downward("#26324e", "#121828"), 20, Line(NIGHT, 3)),
            stitched(canvas.area.inset(8), 14, Line(STEEL, 1.5), 12, opacity=0.5),
        )
        if width := self.columns * SQUARE[0]:
            self._paint_back_wall(canvas, Area((self.size[0] - width) / 2, RIM + HEADER, width, BACK_WALL))
        else:
            self._paint_blueprint(canvas, canvas.area.inset(RIM))

    def _paint_back_wall(self, canvas: Canvas, wall: Area) -> None:
        canvas.draw(box(wall._replace(height=self.size[1] - RIM - wall.y), "#0b1224"))
        for column in range(self.columns):
            panel = drawing("mat", _PANELS[column % len(_PANELS)])
            canvas.picture(panel, wall.part(column * SQUARE[0], 0, SQUARE[0], BACK_WALL))
        gate = Area.around(wall.centre, (2 * SQUARE[0], BACK_WALL))
        canvas.draw(halo(gate.inset(-70, -16), "#ff8a30", 0.7), box(gate.inset(-3, 0), NIGHT))
        canvas.picture(drawing("mat", "firewall"), gate)

    def _paint_blueprint(self, canvas: Canvas, sheet: Area) -> None:
        down = "".join(f"M{x} {sheet.y}v{sheet.height}" for x in range(int(sheet.x) + 14, int(sheet.right), 28))
        across = "".join(f"M{sheet.x} {y}h{sheet.width}" for y in range(int(sheet.y) + 8, int(sheet.bottom), 28))
        canvas.draw(
            box(sheet, outward(sheet.centre, sheet.width * 0.66, "#1c5068", "#14304e", "#0b1224"), 8, Line(NIGHT)),
            path(down + across, line=Line(CYAN, 1), opacity=0.09),
        )


class Floor(Art, frozen=True):
    """One square's flat tiles, as Tiled stacked them."""

    opaque: ClassVar[bool] = True

    tiles: tuple[Tile, ...]
    dimness: int | None = None  # Until the sight system has lit it.
    unseen: bool = False
    cover: str = ""  # The wall, stack or crate that a flat tile stands for.

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill("#0b1224")
        for tile in self.tiles:
            _paint_tile(canvas, tile)
        if self.cover:
            self._paint_mark(canvas)
        if self.unseen:
            canvas.tint("#5c4468")
            hatching = "".join(f"M{x} {SQUARE[1]}l{SQUARE[1]} -{SQUARE[1]}" for x in range(-80, SQUARE[0], 20))
            canvas.draw(path(hatching, line=Line("#6a66b8", 1.6), opacity=0.55))
        else:
            share = (self.dimness or 0) / DIMNESS
            canvas.tint(mix("#ffffff", "#a4a0c8", share))
            canvas.draw(box(canvas.area.inset(2), "#9afcff", 5, opacity=0.2 * max(0, 1 - 1.6 * share) ** 2))

    def _paint_mark(self, canvas: Canvas) -> None:
        """Whatever another tileset shows, what counts as cover is plain to see."""
        edge, badge = canvas.area.inset(3), Area.around(canvas.area.centre, (46, 56))
        canvas.draw(box(edge, None, 4, Line(NIGHT, 6)), box(edge, None, 4, Line(_MARKS[self.cover], 3)))
        canvas.draw(box(badge, NIGHT, 8, opacity=0.7))
        canvas.picture(MAPS / f"tiles/{self.cover}.svg", badge.inset(3)._replace(y=badge.y - _SUNK[self.cover]))


class Standing(Art, frozen=True):
    """A wall, a stack or a crate."""

    tile: Tile
    see_through: bool = False  # Only where it rises over the square behind, so that it still reads as solid.

    def paint(self, canvas: Canvas) -> None:
        _paint_tile(canvas, self.tile)
        if self.see_through:
            top = 0, 0, canvas.surface.width, round((STANDING[1] - SQUARE[1]) * canvas.scale)
            canvas.surface.fill((255, 255, 255, 80), top, pygame.BLEND_RGBA_MULT)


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
        return raster_cache.picture(file, size)
    if (image := _sheet(file)) is None:
        raise OSError(f"{file} cannot be shown")
    return image.subsurface(part) if part else image


class Figure(Art, frozen=True):
    """A hero or an enemy, with a pool of its own colour and a shadow at its feet."""

    picture: Path
    colour: str = CYAN
    mirrored: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(halo(Area(0, 92, FIGURE, 44), self.colour, 0.55), oval(Area(28, 106, 76, 22), NIGHT, opacity=0.55))
        canvas.picture(self.picture, Area(0, 0, FIGURE, FIGURE), self.mirrored)


class Halo(Art, frozen=True):
    """Round the feet of the hero who is up."""

    def paint(self, canvas: Canvas) -> None:
        ring = canvas.area.inset(5)
        canvas.draw(
            oval(ring, AMBER, opacity=0.3), oval(ring, None, Line(NIGHT, 8)), oval(ring, None, Line(AMBER, 4.5))
        )


class Pointer(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.draw(path("M5 5h34l-17 24Z", downward("#fff0b0", AMBER), Line(NIGHT, 4)))


class Pickup(Art, frozen=True):
    picture: Path

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(halo(canvas.area, AMBER, 0.6), oval(Area(width / 2 - 26, height - 26, 52, 15), NIGHT, opacity=0.5))
        canvas.picture(self.picture, Area.around((width / 2, height / 2 - 4), (78, 58)))
