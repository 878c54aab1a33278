"""Tile layers: which are visible, where they lie, and what they hold."""

import base64
import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.begloomed.rules.grid import Square
from game.begloomed.tiled.files import Fault, number, whole

MOST_LAYERS = 64
TILE_BITS = 0x0FFF_FFFF  # The four bits above these are flips.
_ZSTD_WINDOW = 1 << 24


class Layer(NamedTuple):
    element: Element
    offset: tuple[float, float]  # In pixels, its groups' included.
    hidden_by: str | None  # The name of the layer or group that is hidden, if one is.


def all_layers(root: Element) -> list[Layer]:
    """Every layer, bottom first, with groups flattened."""
    if sum(element.tag in ("layer", "objectgroup", "group") for element in root.iter()) > MOST_LAYERS + sum(
        1 for _ in root.iterfind("tileset/tile/objectgroup")
    ):
        raise Fault(f"the map has over {MOST_LAYERS} layers; merge some")
    return list(_walk(root, 0, 0, None))


def _walk(group: Element, x: float, y: float, hidden_by: str | None) -> Iterator[Layer]:
    for element in group:
        if element.tag in ("layer", "objectgroup", "group"):
            hidden = element.get("name", "") if element.get("visible") == "0" else hidden_by
            offset = x + number(element, "offsetx", 0), y + number(element, "offsety", 0)
            yield from _walk(element, *offset, hidden) if element.tag == "group" else [Layer(element, offset, hidden)]


def painted(layer: Element, size: tuple[int, int] | None) -> dict[Square, int]:
    """Each square that has a tile. With no size the map is infinite, and its layers are in chunks."""
    data = layer.find("data")
    if data is None:
        raise _damaged(layer)
    if size:
        return _tiles(layer, data, data, (0, 0), size)
    tiles: dict[Square, int] = {}
    for chunk in data.iterfind("chunk"):
        corner = whole(chunk, "x", least=-math.inf), whole(chunk, "y", least=-math.inf)
        tiles |= _tiles(layer, data, chunk, corner, chunk_size(chunk))
    return tiles


def chunk_size(chunk: Element) -> tuple[int, int]:
    return whole(chunk, "width", least=1), whole(chunk, "height", least=1)


def _damaged(layer: Element) -> Fault:
    return Fault(f"layer {layer.get('name', '')!r} is damaged; save the map again in Tiled")


def _tiles(layer: Element, data: Element, part: Element, corner: Square, size: tuple[int, int]) -> dict[Square, int]:
    width, height = size
    try:
        numbers = _decode(data, part, width * height)
    except (ValueError, zlib.error, zstandard.ZstdError, struct.error) as error:
        raise _damaged(layer) from error
    if len(numbers) != width * height or min(numbers) < 0 or max(numbers) >= 2**32:
        raise _damaged(layer)
    return {square: gid for square, gid in zip(_squares(corner, size), numbers, strict=True) if gid & TILE_BITS}


@lru_cache(1)  # Cached, since every layer of a finite map has the same squares.
def _squares(corner: Square, size: tuple[int, int]) -> list[Square]:
    return [(corner[0] + x, corner[1] + y) for y in range(size[1]) for x in range(size[0])]


def _decode(data: Element, part: Element, count: int) -> Sequence[int]:
    """Compressed data is inflated to one byte more than it should hold, and no further."""
    encoding, compression = data.get("encoding"), data.get("compression")
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in part]
    if encoding == "csv":
        return list(map(int, (part.text or "").split(",", count)))
    if encoding != "base64" or compression not in (None, "", "zlib", "gzip", "zstd"):
        form = compression if encoding == "base64" else encoding
        raise Fault(f"Lamplight does not read {form!r} layers; in Map Properties, set Tile Layer Format to CSV")
    packed = base64.b64decode(part.text or "")
    if compression == "zstd":
        packed = zstandard.ZstdDecompressor(max_window_size=_ZSTD_WINDOW).stream_reader(packed).read(4 * count + 1)
    elif compression:
        packed = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 1)
    return struct.unpack(f"<{count}I", packed)
