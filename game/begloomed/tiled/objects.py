"""Tiled's objects: spots for a start, a monster or an item, and terrain that was placed instead of painted."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.begloomed.rules.grid import Square
from game.begloomed.rules.plans import LARGEST
from game.begloomed.rules.terrain import TERRAIN
from game.begloomed.tiled.files import Fault, Files, beside, class_of, number, whole
from game.begloomed.tiled.layers import TILE_BITS, Layer
from game.begloomed.tiled.tilesets import TileArt, Tilesets
from game.engine.wording import either

SPOTS = ("start", "monster", "item", "light")
_WARM = "#ffc878"
_MOST_CORNERS = 32  # Points of an outline to read, which is enough to find its middle.
_MOST_SQUARES = 8 * LARGEST**2  # The most squares that all of a map's terrain objects may cover together.

Point = tuple[float, float]


class _Object(NamedTuple):
    """An object with its template filled in."""

    kind: str
    element: Element
    shape: Element | None  # A point, a polygon and so on. None is a rectangle or a tile.
    tile: TileArt | None
    gid: int  # Its tile's number in the map, or 0.
    colour: str


class Objects:
    def __init__(self, path: Path, tilesets: Tilesets, files: Files, square_size: tuple[int, int]) -> None:
        self._path, self._tilesets, self._files, self._square_size = path, tilesets, files, square_size
        self._templates: dict[str, tuple[Element, Tilesets]] = {}
        self._squares_left = _MOST_SQUARES

    def spots(self, layer: Layer) -> Iterator[tuple[str, Square, str]]:
        """Each visible spot's class, the square that holds its centre, and a light's colour."""
        for one in self._visible(layer):
            if one.kind in SPOTS:
                yield one.kind, self._square(_placed(one.element, _middle(one), layer)), one.colour

    def terrain(self, layer: Layer) -> dict[Square, int]:
        """The tiles that a layer's floors, walls, stacks and crates would be, had they been painted."""
        painted: dict[Square, int] = {}
        for one in self._visible(layer):
            if one.kind in TERRAIN:
                painted |= dict.fromkeys(self._footprint(one, layer), self._tile_for(one))
        return painted

    def oversights(self, layers: list[Layer]) -> list[str]:
        """Remarks on objects that are left out, though they look meant to count."""
        shown, unknown, hidden = set[str](), Counter[str](), dict[str, str]()
        for layer in layers:
            for own in layer.element.iterfind("object"):
                with suppress(Fault):  # In a hidden layer, which may hold anything.
                    one = self._filled_in(own, layer)
                    if layer.hidden_by is not None:
                        hidden[one.kind] = f"on the hidden layer {layer.hidden_by!r}; show that layer"
                    elif one.element.get("visible") == "0":
                        hidden[one.kind] = "hidden; show it in the Objects panel"
                    elif one.kind in (*SPOTS, *TERRAIN):
                        shown.add(one.kind)
                    elif class_of(one.element) or (one.shape is not None and one.shape.tag == "point"):
                        unknown[one.kind] += 1
        remarks = [f"the {kind} spot is {hidden[kind]}" for kind in SPOTS if kind in hidden and kind not in shown]
        for kind, count in unknown.most_common(3):
            which = f"of class {kind!r}" if kind else "with no class"
            remarks.append(f"objects {which} are ignored ({count} of them); a spot's class is {either(SPOTS)}")
        return remarks

    def _visible(self, layer: Layer) -> Iterator[_Object]:
        objects = (self._filled_in(own, layer) for own in layer.element.iterfind("object"))
        return (one for one in objects if one.element.get("visible") != "0")

    def _filled_in(self, own: Element, layer: Layer) -> _Object:
        pattern, tilesets = self._template(source) if (source := own.get("template")) else (own, self._tilesets)
        merged = Element("object", pattern.attrib | own.attrib)
        gid = whole(merged, "gid", 0)
        tile = (self._tilesets if "gid" in own.attrib else tilesets).tile(gid & TILE_BITS) if gid & TILE_BITS else None
        shape = next((part for one in (own, pattern) for part in one if part.tag != "properties"), None)
        kind = _singular(class_of(own) or class_of(pattern) or (tile.kind if tile else ""))
        if not kind:
            name = _singular(merged.get("name", ""))
            by_layer = _singular(class_of(layer.element) or layer.element.get("name", ""))
            is_label = shape is not None and shape.tag == "text"
            kind = name if name in SPOTS else by_layer if by_layer in SPOTS and not (name or tile or is_label) else ""
        return _Object(
            kind,
            merged,
            shape,
            tile,
            gid if "gid" in own.attrib else 0,
            _colour(own, pattern) if kind == "light" else "",
        )

    def _tile_for(self, one: _Object) -> int:
        if one.gid and one.tile and one.tile.kind == one.kind:
            return one.gid
        for gid in self._tilesets.palette:
            if self._tilesets.kind(gid) == one.kind:
                return gid
        raise Fault(f"an object's class is {one.kind}, but no tile's is; in the tileset, give a tile that class")

    def _footprint(self, one: _Object, layer: Layer) -> list[Square]:
        """The squares whose centres it covers, or else the one under its middle."""
        if one.shape is not None and "points" in one.shape.attrib:
            raise Fault(f"a {one.kind} is drawn as a polygon; paint it with tiles, or use rectangles")
        (across, down), (width, height) = _middle(one), _size(one)
        if one.tile and all(one.tile.size):  # A tall tile stands on the square at its foot.
            square_height = one.tile.size[0] * self._square_size[1] / self._square_size[0]
            overhang = max(0, min(one.tile.size[1] - square_height, height - self._square_size[1]))
            down, height = down + overhang / 2, height - overhang
        middle = _placed(one.element, (across, down), layer)
        turn = math.radians(number(one.element, "rotation", 0))
        cos, sin = math.cos(turn), math.sin(turn)
        reach = (abs(width * cos) + abs(height * sin)) / 2, (abs(width * sin) + abs(height * cos)) / 2
        (left, top), (right, bottom) = (
            self._square((middle[0] + side * reach[0], middle[1] + side * reach[1])) for side in (-1, 1)
        )
        self._squares_left -= (right - left + 1) * (bottom - top + 1)
        if self._squares_left < 0:
            raise Fault("its floor and wall objects cover far too much; paint them with tiles instead")

        def covers(square: Square) -> bool:
            x, y = ((square[axis] + 0.5) * self._square_size[axis] - middle[axis] for axis in (0, 1))
            return abs(x * cos + y * sin) < width / 2 and abs(y * cos - x * sin) < height / 2

        near = [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
        return list(filter(covers, near)) or [self._square(middle)]

    def _square(self, point: Point) -> Square:
        return int(point[0] // self._square_size[0]), int(point[1] // self._square_size[1])

    def _template(self, source: str) -> tuple[Element, Tilesets]:
        """A template's object. Its tile is numbered by the template's own tileset, not by the map's."""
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


def _colour(*elements: Element) -> str:
    """A light's first colour property, which Tiled writes as #aarrggbb."""
    values = (one.get("value", "") for element in elements for one in element.iterfind("properties/property"))
    colours = (value for value in values if re.fullmatch("#([0-9a-fA-F]{2}){3,4}", value))
    return "#" + next(colours, _WARM)[-6:].lower()


def _singular(typed: str) -> str:
    word = typed.strip().lower()
    return word.removesuffix("s") if word.removesuffix("s") in (*SPOTS, *TERRAIN) else word


def _placed(element: Element, offset: Point, layer: Layer) -> Point:
    """Where on the map a point of an object lies, given its offset from the point that the object turns about."""
    (across, down), turn = offset, math.radians(number(element, "rotation", 0))
    return (
        layer.offset[0] + number(element, "x", 0) + across * math.cos(turn) - down * math.sin(turn),
        layer.offset[1] + number(element, "y", 0) + across * math.sin(turn) + down * math.cos(turn),
    )


def _size(one: _Object) -> Point:
    width, height = one.tile.size if one.tile else (0, 0)
    return abs(number(one.element, "width", 0) or width), abs(number(one.element, "height", 0) or height)


def _middle(one: _Object) -> Point:
    """Its centre's offset. A shape hangs from its top left, and a tile from its tileset's alignment."""
    if one.shape is not None and "points" in one.shape.attrib:
        return _middle_of_outline(one.shape)
    anchor, (width, height) = one.tile.alignment if one.tile else "topleft", _size(one)
    return width * (("left" in anchor) - ("right" in anchor)) / 2, height * (
        ("top" in anchor) - ("bottom" in anchor)
    ) / 2


def _middle_of_outline(outline: Element) -> tuple[float, float]:
    corners = [
        Element(outline.tag, dict(zip("xy", pair.split(","), strict=False)))
        for pair in outline.attrib["points"].split()[:_MOST_CORNERS]
    ]
    across, down = ([number(corner, axis) for corner in corners] or [0] for axis in "xy")
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
