"""Stage one: check a Tiled map, and rewrite it in the one form that pytmx reads rightly.

That form has visible CSV layers in drawing order with no offsets, tiles of one pixel, point objects with a `type`,
and one embedded tileset whose tiles name their image in properties.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import repeat
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.begloomed.rules.grid import Square
from game.begloomed.rules.plans import LARGEST, named
from game.begloomed.rules.terrain import TERRAIN
from game.begloomed.tiled.files import Fault, Files, whole
from game.begloomed.tiled.layers import MOST_LAYERS, TILE_BITS, Layer, all_layers, chunk_size, painted
from game.begloomed.tiled.objects import Objects
from game.begloomed.tiled.tilesets import Tilesets
from game.engine.wording import either

Size = tuple[int, int]

MOST_OBJECTS = 4096
_MOST_KINDS = 2 * LARGEST**2
_MOST_IN_CHUNKS = MOST_LAYERS * (LARGEST + 16) ** 2  # Tiled's chunks are 16 squares a side, and may hang over.
NOTES = ("special", "name", "idea", "boss")  # The map's properties that mean something.
DEEPEST = 6  # Tiles kept in one square.
_HEXAGONAL = 0x1000_0000  # A flip that means nothing on squares.


def flatten(path: Path) -> Element:
    files = Files()
    root = files.read(path, "map", "this file")
    tile_size, size = _checked_sizes(root)
    every_layer, tilesets = all_layers(root), Tilesets(root, path, files)
    layers, objects = [one for one in every_layer if one.hidden_by is None], Objects(path, tilesets, files, tile_size)
    paintings = [
        _painting(layer, size, tile_size) if layer.element.tag == "layer" else objects.terrain(layer)
        for layer in layers
    ]
    paintings = list(filter(None, paintings))
    hidden = [one.hidden_by for one in every_layer if one.hidden_by is not None and one.element.tag == "layer"]
    (left, top), (width, height) = ((0, 0), size) if size else _cropped(paintings)
    plain = Element("map", width=str(width), height=str(height), tilewidth="1", tileheight="1")
    oversights = "\n".join(objects.oversights(every_layer))
    _add_properties(plain, **_notes(root), oversights=oversights, hidden_tiles="".join(hidden[:1]))
    squares = [(left + x, top + y) for y in range(height) for x in range(width)]
    sheets = [[gid & ~_HEXAGONAL for gid in map(painting.get, squares, repeat(0))] for painting in paintings]
    kinds: dict[int, str] = {}
    for numbers in sheets:
        kinds |= _kinds(numbers, width, tilesets, kinds)
    used = set(tilesets.palette)
    for sheet in _thinned(sheets, kinds):
        used |= {gid & TILE_BITS for gid in set(sheet) if gid}
        element = SubElement(plain, "layer", name=str(len(plain)), width=str(width), height=str(height))
        SubElement(element, "data", encoding="csv").text = ",".join(map(str, sheet))
    spots = SubElement(plain, "objectgroup", name="spots")
    for layer in layers:
        for kind, (x, y), colour in objects.spots(layer):
            SubElement(spots, "object", type=kind, name=colour, x=str(x - left), y=str(y - top))
    plain.append(_plain_tileset(sorted(used), tilesets))
    return plain


def _checked_sizes(root: Element) -> tuple[Size, Size | None]:
    """The size of a tile, and the size of the map unless it is infinite."""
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


def _notes(root: Element) -> dict[str, str]:
    """The map's properties, renamed because pytmx reserves some of their names."""
    found = {one.get("name", "").strip().lower(): one for one in root.iterfind("properties/property")}
    return {f"note_{name}": found[name].get("value") or found[name].text or "" for name in NOTES if name in found}


def _kinds(numbers: list[int], width: int, tilesets: Tilesets, checked: dict[int, str]) -> dict[int, str]:
    """The class of each tile that has not been met before."""
    new = {gid & TILE_BITS for gid in set(numbers)} - checked.keys() - {0}
    if len(checked) + len(new) > _MOST_KINDS:
        raise Fault(f"the map uses over {_MOST_KINDS} different tiles; use fewer")
    kinds = {gid: kind for gid in new if (kind := tilesets.kind(gid)) is not None}
    if wrong := {gid for gid in new if kinds.get(gid) not in ("", *TERRAIN)}:
        place, gid = next((place, gid & TILE_BITS) for place, gid in enumerate(numbers) if gid & TILE_BITS in wrong)
        cause = "is in no tileset; paint it again"
        if gid in kinds:
            cause = f"has the class {kinds[gid]!r}; in its tileset, set it to {either(list(TERRAIN))}"
        raise Fault(f"the tile at {named((place % width, place // width))} {cause}")
    return kinds


def _thinned(sheets: list[list[int]], kinds: dict[int, str]) -> Iterable[Sequence[int]]:
    """Keep only each square's top few tiles, and the one that decides its terrain. The rest would only cost time."""
    if len(sheets) <= DEEPEST:
        return sheets
    piles = []
    for square in zip(*sheets, strict=True):
        pile = list(filter(None, square))
        kept = pile[-DEEPEST:]
        if not any(kinds[gid & TILE_BITS] for gid in kept):
            kept[:1] = next(([gid] for gid in reversed(pile) if kinds[gid & TILE_BITS]), kept[:1])
        piles.append(kept + [0] * (DEEPEST - len(kept)))
    return zip(*piles, strict=True)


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
