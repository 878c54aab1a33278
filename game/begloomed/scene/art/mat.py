"""The mat, its tiles, and what stands on them."""

from pathlib import Path
from typing import ClassVar

import pygame

from game.begloomed.rules.cards import Tile
from game.begloomed.scene.look import AMBER, BACK_WALL, CYAN, NIGHT, SQUARE, STEEL, drawing
from game.engine.folders import MAPS
from game.table.geometry import Area
from game.table.paint import rasters
from game.table.paint.canvas import Art, Canvas
from game.table.paint.colours import mix
from game.table.paint.shapes import Line, box, downward, halo, outward, oval, path, stitched

RIM = 20
HEADER = 30  # More rim at the top of a room, for notices that no wall can hide.
FIGURE = 126
STANDING = 100, 150  # A tile that stands up from its square.
DIMNESS = 6  # Steps of light, from beside the hero to far away.

_PANELS = ("rack", "screen", "rack", "vent")


class Frame(Art, frozen=True):
    """The mat's border and, given the columns of a room, its back wall with the Firewall."""

    columns: int = 0

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(
            box(canvas.area.inset(1.5), downward("#26324e", "#121828"), 20, Line(NIGHT, 3)),
            stitched(canvas.area.inset(8), 14, Line(STEEL, 1.5), 12, opacity=0.5),
        )
        if self.columns:
            self._paint_back_wall(canvas, Area(RIM, RIM + HEADER, self.columns * SQUARE[0], BACK_WALL))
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
    dimness: int = 0
    unseen: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill("#0b1224")
        for tile in self.tiles:
            _paint_tile(canvas, tile)
        if self.unseen:
            canvas.tint("#5c4468")
            hatching = "".join(f"M{x} {SQUARE[1]}l{SQUARE[1]} -{SQUARE[1]}" for x in range(-80, SQUARE[0], 20))
            canvas.draw(path(hatching, line=Line("#6a66b8", 1.6), opacity=0.55))
        else:
            share = self.dimness / DIMNESS
            canvas.tint(mix("#ffffff", "#a4a0c8", share))
            canvas.draw(box(canvas.area.inset(2), "#9afcff", 5, opacity=0.2 * max(0, 1 - 1.6 * share) ** 2))


class Standing(Art, frozen=True):
    """A wall, a stack or a crate."""

    tile: Tile
    see_through: bool = False  # Only where it rises over the square behind, so that it still reads as solid.

    def paint(self, canvas: Canvas) -> None:
        _paint_tile(canvas, self.tile)
        if self.see_through:
            top = 0, 0, canvas.surface.width, round((STANDING[1] - SQUARE[1]) * canvas.scale)
            canvas.surface.fill((255, 255, 255, 80), top, pygame.BLEND_RGBA_MULT)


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
    if file.suffix.lower() == ".svg" and part is None:
        return rasters.picture(file, size)
    image = pygame.image.load(file).convert_alpha()
    return image.subsurface(part) if part else image


class Figure(Art, frozen=True):
    """A hero or an enemy, with a pool of its own colour and a shadow at its feet."""

    picture: Path
    colour: str = CYAN
    mirrored: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(halo(Area(0, 92, FIGURE, 44), self.colour, 0.55), oval(Area(28, 106, 76, 22), NIGHT, opacity=0.55))
        canvas.picture(self.picture, Area(0, 0, FIGURE, FIGURE), self.mirrored)


class Pickup(Art, frozen=True):
    picture: Path

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(halo(canvas.area, AMBER, 0.6), oval(Area(width / 2 - 26, height - 26, 52, 15), NIGHT, opacity=0.5))
        canvas.picture(self.picture, Area.around((width / 2, height / 2 - 4), (78, 58)))
