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
from game.table.paint.shapes import Line, box, downward, halo, oval, path

RIM = 20
FIGURE = 140
STANDING = 100, 150  # A tile that stands up from its square.
DIMNESS = 6  # Steps of light, from beside the hero to far away.

_PANELS = ("rack", "screen", "rack", "vent")


class Frame(Art, frozen=True):
    """The mat's border and, given the columns of a room, its back wall with the Firewall."""

    columns: int = 0

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(
            box(canvas.area.inset(1.5), downward("#26324e", "#121828"), 20, Line(NIGHT, 3)),
            box(canvas.area.inset(8), None, 14, Line(STEEL, 1.5, "6 6"), opacity=0.5),
            box(canvas.area.inset(RIM), "#0b1224", 0 if self.columns else 8),
        )
        for column in range(self.columns):
            panel = drawing("mat", _PANELS[column % len(_PANELS)])
            canvas.picture(panel, Area(RIM + column * SQUARE[0], RIM, SQUARE[0], BACK_WALL))
        if self.columns:
            gate = Area.around((self.size[0] / 2, RIM + BACK_WALL / 2), (2 * SQUARE[0], BACK_WALL))
            canvas.draw(halo(gate.inset(-70, -16), "#ff8a30", 0.7), box(gate.inset(-3, 0), NIGHT))
            canvas.picture(drawing("mat", "firewall"), gate)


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

    def paint(self, canvas: Canvas) -> None:
        _paint_tile(canvas, self.tile)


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
        canvas.draw(halo(Area(0, 104, FIGURE, 46), self.colour, 0.55), oval(Area(32, 118, 84, 24), NIGHT, opacity=0.55))
        canvas.picture(self.picture, Area(0, 0, FIGURE, FIGURE), self.mirrored)


class Pickup(Art, frozen=True):
    picture: Path

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(halo(canvas.area, AMBER, 0.6), oval(Area(width / 2 - 26, height - 26, 52, 15), NIGHT, opacity=0.5))
        canvas.picture(self.picture, Area.around((width / 2, height / 2 - 4), (78, 58)))
