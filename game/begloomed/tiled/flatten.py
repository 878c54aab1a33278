"""Stage one: check a Tiled map, and rewrite it in the one form that pytmx reads rightly.

That form has visible CSV layers in drawing order with no offsets, tiles of one pixel, point objects with a `type`,
and one embedded tileset whose tiles name their image in properties.
"""

import math
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.begloomed.rules.grid import Square
from game.begloomed.rules.plans import LARGEST, named
from game.begloomed.tiled.files import Fault, Files, whole
from game.begloomed.tiled.layers import MOST_LAYERS, TILE_BITS, Layer, chunk_size, painted, visible_layers
from game.begloomed.tiled.spots import Spots
from game.begloomed.tiled.tilesets import Tilesets

Size = tuple[int, int]

MOST_OBJECTS = 4096
_MOST_KINDS = 2 * LARGEST**2
_MOST_IN_CHUNKS = MOST_LAYERS * (LARGEST + 16) ** 2  # Tiled's chunks are 16 squares a side, and may hang over.
_HEXAGONAL = 0x1000_0000  # A flip that means nothing on squares.


def flatten(path: Path) -> Element:
    files = Files()
    root = files.read(path, "map", "this file")
    tile_size, size = _checked_sizes(root)
    layers, tilesets = visible_layers(root), Tilesets(root, path, files)
    paintings = [_painting(layer, size, tile_size) for layer in layers if layer.element.tag == "layer"]
    (left, top), (width, height) = ((0, 0), size) if size else _cropped(paintings)
    plain = Element("map", width=str(width), height=str(height), tilewidth="1", tileheight="1")
    if (special := root.find("properties/property[@name='special']")) is not None:
        _add_properties(plain, special=special.get("value", "").strip().lower())
    used = set(tilesets.palette)
    for painting in paintings:
        numbers = [painting.get((left + x, top + y), 0) & ~_HEXAGONAL for y in range(height) for x in range(width)]
        used |= _known(numbers, width, tilesets, used)
        element = SubElement(plain, "layer", name=str(len(plain)), width=str(width), height=str(height))
        SubElement(element, "data", encoding="csv").text = ",".join(map(str, numbers))
    spots, finder = SubElement(plain, "objectgroup", name="spots"), Spots(path, tilesets, files)
    for layer in layers:
        for kind, x, y in filter(None, map(finder.spot, layer.element.iterfind("object"))):
            across, down = (x + layer.offset[0]) // tile_size[0] - left, (y + layer.offset[1]) // tile_size[1] - top
            SubElement(spots, "object", type=kind, x=str(across), y=str(down))
    plain.append(_plain_tileset(sorted(used), tilesets))
    return plain


def _checked_sizes(root: Element) -> tuple[Size, Size | None]:
    """Of a tile, and of the map unless it is infinite."""
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Fault(f"the map is {orientation}; in Map Properties, set Orientation to Orthogonal")
    if sum(1 for _ in root.iter("object")) > MOST_OBJECTS:
        raise Fault(f"the map has over {MOST_OBJECTS} objects; delete some")
    tile_size = whole(root, "tilewidth", least=1), whole(root, "tileheight", least=1)
    if root.get("infinite") == "1":
        if sum(math.prod(chunk_size(chunk)) for chunk in root.iter("chunk")) > _MOST_IN_CHUNKS:
            raise Fault(f"the map is painted far beyond {LARGEST}x{LARGEST} squares; erase some")
        return tile_size, None
    width, height = whole(root, "width", least=1), whole(root, "height", least=1)
    if max(width, height) > LARGEST:
        raise Fault(f"the map is {width}x{height}; use Resize Map to fit it in {LARGEST}x{LARGEST}")
    return tile_size, (width, height)


def _painting(layer: Layer, size: Size | None, tile_size: Size) -> dict[Square, int]:
    right, down = (math.floor(offset / side + 0.5) for offset, side in zip(layer.offset, tile_size, strict=True))
    tiles = painted(layer.element, size)
    return {(x + right, y + down): gid for (x, y), gid in tiles.items()} if right or down else tiles


def _cropped(paintings: list[dict[Square, int]]) -> tuple[Square, Size]:
    """The corner and the size of what is painted on an infinite map."""
    squares = set[Square]().union(*paintings)
    if not squares:
        raise Fault("nothing is painted on a visible layer; paint some floor")
    columns, rows = zip(*squares, strict=True)
    width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    if max(width, height) > LARGEST:
        raise Fault(f"what is painted spans {width}x{height}; erase some, to fit it in {LARGEST}x{LARGEST}")
    return (min(columns), min(rows)), (width, height)


def _known(numbers: list[int], width: int, tilesets: Tilesets, checked: set[int]) -> set[int]:
    new = {gid & TILE_BITS for gid in set(numbers)} - checked - {0}
    if len(checked) + len(new) > _MOST_KINDS:
        raise Fault(f"the map uses over {_MOST_KINDS} different tiles; use fewer")
    if strays := {gid for gid in new if tilesets.tile(gid) is None}:
        y, x = divmod(next(place for place, gid in enumerate(numbers) if gid & TILE_BITS in strays), width)
        raise Fault(f"the tile at {named((x, y))} is in no tileset; paint it again")
    return new


def _plain_tileset(numbers: list[int], tilesets: Tilesets) -> Element:
    tileset = Element("tileset", firstgid="1", name="tiles", tilewidth="1", tileheight="1")
    for gid in numbers:
        if tile := tilesets.tile(gid):
            part = ",".join(map(str, tile.part or ()))
            element = SubElement(tileset, "tile", id=str(gid - 1))
            _add_properties(element, kind=tile.kind, picture=str(tile.image or ""), part=part)
    return tileset


def _add_properties(element: Element, **values: str) -> None:
    properties = SubElement(element, "properties")
    for name, value in values.items():
        SubElement(properties, "property", name=name, value=value)
