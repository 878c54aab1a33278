"""Objects that mark a start, a monster or an item."""

import math
from xml.etree.ElementTree import Element

from game.begloomed.tiled.files import Fault, class_of, number, whole
from game.begloomed.tiled.layers import TILE_BITS
from game.begloomed.tiled.tilesets import TileArt, Tilesets

SPOTS = ("start", "monster", "item")


def spot(element: Element, tilesets: Tilesets) -> tuple[str, float, float] | None:
    """An object's class and its centre, if it is a visible spot."""
    if element.get("visible") == "0":
        return None
    if template := element.get("template"):
        raise Fault(f"Lamplight does not read templates such as {template}; select the objects and choose Detach")
    gid = whole(element, "gid", 0) & TILE_BITS
    tile = tilesets.tile(gid) if gid else None
    kind = class_of(element) or (tile and tile.kind) or element.get("name", "").strip().lower()
    return (kind, *_centre(element, tile)) if kind in SPOTS else None


def _centre(element: Element, tile: TileArt | None) -> tuple[float, float]:
    """A shape hangs from its top left, and a tile from its tileset's alignment. Both turn about that point."""
    anchor = tile.alignment if tile else "topleft"
    across = number(element, "width", 0) * (("left" in anchor) - ("right" in anchor)) / 2
    down = number(element, "height", 0) * (("top" in anchor) - ("bottom" in anchor)) / 2
    turn = math.radians(number(element, "rotation", 0))
    return (
        number(element, "x", 0) + across * math.cos(turn) - down * math.sin(turn),
        number(element, "y", 0) + across * math.sin(turn) + down * math.cos(turn),
    )
