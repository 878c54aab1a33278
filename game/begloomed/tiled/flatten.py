"""Stage one: check a Tiled map, and rewrite it in the one form that pytmx reads rightly.

That form has visible CSV layers in drawing order with no offsets, point objects with a `type`,
and one embedded tileset whose tiles name their image in properties.
"""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.begloomed.rules.plans import LARGEST, named
from game.begloomed.tiled.files import Fault, read_xml, whole
from game.begloomed.tiled.layers import TILE_BITS, Layer, tile_numbers, visible_layers
from game.begloomed.tiled.spots import spot
from game.begloomed.tiled.tilesets import Tilesets

MOST_OBJECTS = 4096
_FLIP_BITS = 0xE000_0000  # Without the bit that only hexagonal maps use.


def flatten(path: Path) -> Element:
    root = read_xml(path, "map", "this file")
    sizes = _checked_sizes(root)
    tilesets = Tilesets(root, path.parent)
    plain = Element("map", {name: str(size) for name, size in sizes.items()})
    if (special := root.find("properties/property[@name='special']")) is not None:
        _add_properties(plain, special=special.get("value", "").strip().lower())
    spots, used = Element("objectgroup", name="spots"), set(tilesets.described)
    for layer in visible_layers(root):
        if layer.element.tag == "layer":
            used.update(_add_tiles(plain, layer, tilesets))
        else:
            _add_spots(spots, layer, tilesets)
    plain.extend([spots, _plain_tileset(sorted(used), tilesets)])
    return plain


def _checked_sizes(root: Element) -> dict[str, int]:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Fault(f"the map is {orientation}; in Map Properties, set Orientation to Orthogonal")
    if root.get("infinite") == "1":
        raise Fault("Lamplight does not read infinite maps; in Map Properties, untick Infinite")
    sizes = {name: whole(root, name, least=1) for name in ("width", "height", "tilewidth", "tileheight")}
    if max(sizes["width"], sizes["height"]) > LARGEST:
        raise Fault(f"the map is {sizes['width']}x{sizes['height']}; use Resize Map to fit it in {LARGEST}x{LARGEST}")
    if sum(1 for _ in root.iter("object")) > MOST_OBJECTS:
        raise Fault(f"the map has over {MOST_OBJECTS} objects; delete some")
    return sizes


def _add_tiles(plain: Element, layer: Layer, tilesets: Tilesets) -> set[int]:
    width, height = whole(plain, "width"), whole(plain, "height")
    numbers = tile_numbers(layer.element, width * height)
    used = {gid & TILE_BITS for gid in numbers} - {0}
    if strays := {gid for gid in used if tilesets.tile(gid) is None}:
        y, x = divmod(next(place for place, gid in enumerate(numbers) if gid & TILE_BITS in strays), width)
        raise Fault(f"the tile at {named((x, y))} is in no tileset; paint it again")
    right, down = (
        round(layer.offset[0] / whole(plain, "tilewidth")),
        round(layer.offset[1] / whole(plain, "tileheight")),
    )
    shifted = [
        numbers[y * width + x] & (TILE_BITS | _FLIP_BITS) if 0 <= x < width and 0 <= y < height else 0
        for y in range(-down, height - down)
        for x in range(-right, width - right)
    ]
    element = SubElement(plain, "layer", name=str(len(plain)), width=str(width), height=str(height))
    SubElement(element, "data", encoding="csv").text = ",".join(map(str, shifted))
    return used


def _add_spots(spots: Element, layer: Layer, tilesets: Tilesets) -> None:
    for element in layer.element.iterfind("object"):
        if found := spot(element, tilesets):
            kind, x, y = found
            SubElement(spots, "object", type=kind, x=str(x + layer.offset[0]), y=str(y + layer.offset[1]))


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
