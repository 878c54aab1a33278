"""Tile layers: which are visible, where they lie, and what they hold."""

import base64
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.begloomed.tiled.files import Fault, number

MOST_LAYERS = 64
TILE_BITS = 0x0FFF_FFFF  # The four bits above these are flips.


class Layer(NamedTuple):
    element: Element
    offset: tuple[float, float]  # In pixels, its groups' included.


def visible_layers(root: Element) -> list[Layer]:
    """Bottom first."""
    if sum(element.tag in ("layer", "objectgroup", "group") for element in root.iter()) > MOST_LAYERS + sum(
        1 for _ in root.iterfind("tileset/tile/objectgroup")
    ):
        raise Fault(f"the map has over {MOST_LAYERS} layers; merge some")
    return list(_walk(root, 0, 0))


def _walk(group: Element, x: float, y: float) -> Iterator[Layer]:
    for element in group:
        if element.tag in ("layer", "objectgroup", "group") and element.get("visible") != "0":
            offset = x + number(element, "offsetx", 0), y + number(element, "offsety", 0)
            yield from _walk(element, *offset) if element.tag == "group" else [Layer(element, offset)]


def tile_numbers(layer: Element, count: int) -> list[int]:
    damaged = Fault(f"layer {layer.get('name', '')!r} is damaged; save the map again in Tiled")
    data = layer.find("data")
    try:
        numbers = [] if data is None else _decode(data, count)
    except (ValueError, zlib.error, struct.error) as error:
        raise damaged from error
    if len(numbers) != count or not all(0 <= gid < 2**32 for gid in numbers):
        raise damaged
    return numbers


def _decode(data: Element, count: int) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression")
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in data]
    if encoding == "csv":
        return [int(cell) for cell in (data.text or "").split(",", count)]
    if encoding != "base64" or compression not in (None, "", "zlib", "gzip"):
        raise Fault(
            f"Lamplight does not read {compression or encoding} layers; in Map Properties, set Tile Layer Format to CSV"
        )
    packed = base64.b64decode(data.text or "")
    if compression:
        # Inflate one byte more than the map needs, and no further.
        packed = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 1)
    return list(struct.unpack(f"<{count}I", packed))
