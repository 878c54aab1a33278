"""Objects that mark a start, a monster or an item."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

from game.begloomed.tiled.files import Fault, Files, beside, class_of, number, whole
from game.begloomed.tiled.layers import TILE_BITS
from game.begloomed.tiled.tilesets import TileArt, Tilesets

SPOTS = ("start", "monster", "item")
_MOST_CORNERS = 32  # Of an outline, enough to find its middle.


class Spots:
    def __init__(self, path: Path, tilesets: Tilesets, files: Files) -> None:
        self._path, self._tilesets, self._files = path, tilesets, files
        self._templates: dict[str, tuple[Element, Tilesets]] = {}

    def spot(self, own: Element) -> tuple[str, float, float] | None:
        """An object's class and its centre, if it is a visible spot."""
        pattern, tilesets = self._template(source) if (source := own.get("template")) else (own, self._tilesets)
        merged = Element("object", pattern.attrib | own.attrib)
        if merged.get("visible") == "0":
            return None
        gid = whole(merged, "gid", 0) & TILE_BITS
        tile = (self._tilesets if "gid" in own.attrib else tilesets).tile(gid) if gid else None
        kind = class_of(own) or class_of(pattern) or (tile and tile.kind) or merged.get("name", "").strip().lower()
        if kind not in SPOTS:
            return None
        outline = next((shape for one in (own, pattern) for shape in one if "points" in shape.attrib), None)
        across, down = _middle_of_box(merged, tile) if outline is None else _middle_of_outline(outline)
        turn = math.radians(number(merged, "rotation", 0))
        return (
            kind,
            number(own, "x", 0) + across * math.cos(turn) - down * math.sin(turn),
            number(own, "y", 0) + across * math.sin(turn) + down * math.cos(turn),
        )

    def _template(self, source: str) -> tuple[Element, Tilesets]:
        """Its tile is numbered by its own tileset, not the map's."""
        if source not in self._templates:
            path = beside(self._path, source)
            try:
                root = self._files.read(path, "template", f"its template {source}")
                if (pattern := root.find("object")) is None:
                    raise Fault(f"its template {source} holds no object")
            except Fault as fault:
                raise Fault(f"{fault}. Selecting the objects and choosing Detach also works") from fault
            self._templates[source] = pattern, self._tilesets.of_template(root, path)
        return self._templates[source]


def _middle_of_box(element: Element, tile: TileArt | None) -> tuple[float, float]:
    """From the point that it turns about. A shape hangs from its top left, and a tile from its tileset's alignment."""
    anchor, (width, height) = (tile.alignment, tile.size) if tile else ("topleft", (0, 0))
    across = (number(element, "width", 0) or width) * (("left" in anchor) - ("right" in anchor)) / 2
    return across, (number(element, "height", 0) or height) * (("top" in anchor) - ("bottom" in anchor)) / 2


def _middle_of_outline(outline: Element) -> tuple[float, float]:
    corners = [
        Element(outline.tag, dict(zip("xy", pair.split(","), strict=False)))
        for pair in outline.attrib["points"].split()[:_MOST_CORNERS]
    ]
    across, down = ([number(corner, axis) for corner in corners] or [0] for axis in "xy")
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
