"""Tilesets, embedded or external, as one list of tiles."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.begloomed.rules.terrain import TERRAIN
from game.begloomed.tiled.files import Fault, Files, beside, class_of, whole
from game.begloomed.tiled.layers import TILE_BITS

MOST_TILESETS = 64
MOST_TILES = 65_536
LARGEST_IMAGE = 8192


@dataclass(frozen=True, slots=True)
class TileArt:
    kind: str
    image: Path | None
    part: tuple[int, int, int, int] | None
    alignment: str
    size: tuple[int, int]


class Tileset:
    def __init__(self, entry: Element, file: Path) -> None:
        self._element, self._file = entry, file
        self._tiles = {whole(tile, "id"): tile for tile in entry.iterfind("tile")}
        self._sheet = entry.find("image")
        name = entry.get("name", "")
        for image in entry.iter("image"):
            if max(whole(image, "width", 0), whole(image, "height", 0)) > LARGEST_IMAGE:
                raise Fault(f"an image of tileset {name!r} is over {LARGEST_IMAGE} px a side; make it smaller")
        if max(len(self._tiles), self._in_sheet) > MOST_TILES:
            raise Fault(f"tileset {name!r} has over {MOST_TILES} tiles; use a smaller one")

    @cached_property
    def palette(self) -> list[int]:
        """The first tile of each class."""
        classes = {class_of(tile): local for local, tile in sorted(self._tiles.items(), reverse=True)}
        return [local for kind, local in classes.items() if kind in TERRAIN]

    def kind(self, local: int) -> str | None:
        """A tile's class, or None if there is no such tile."""
        if (tile := self._tiles.get(local)) is not None:
            return class_of(tile)
        return "" if local < self._in_sheet else None

    def tile(self, local: int) -> TileArt | None:
        tile, element = self._tiles.get(local), self._element
        if (kind := self.kind(local)) is None:
            return None
        image, part = self._sheet, None
        size = whole(element, "tilewidth", 0), whole(element, "tileheight", 0)
        if image is not None:
            part = self._part(local)
        elif tile is not None and (image := tile.find("image")) is not None:
            size = whole(tile, "width", whole(image, "width", 0)), whole(tile, "height", whole(image, "height", 0))
            part = (whole(tile, "x", 0), whole(tile, "y", 0), *size) if "width" in tile.attrib else None
        source = None if image is None else image.get("source")
        alignment = element.get("objectalignment", "bottomleft").replace("unspecified", "bottomleft")
        return TileArt(kind, beside(self._file, source) if source else None, part, alignment, size)

    def _fitting(self, side: str) -> int:
        """How many tiles fit along the sheet's width or height."""
        assert self._sheet is not None
        margin, spacing = whole(self._element, "margin", 0), whole(self._element, "spacing", 0)
        tile = whole(self._element, f"tile{side}", least=1)
        return max(0, whole(self._sheet, side, 0) - margin + spacing) // (tile + spacing)

    @cached_property
    def _in_sheet(self) -> int:
        if self._sheet is None:
            return 0
        if not self._sheet.get("width"):  # Old files leave the size to the image.
            return MOST_TILES
        return max(whole(self._element, "tilecount", 0), self._fitting("width") * self._fitting("height"))

    def _part(self, local: int) -> tuple[int, int, int, int]:
        element = self._element
        width, height = whole(element, "tilewidth"), whole(element, "tileheight")
        margin, spacing = whole(element, "margin", 0), whole(element, "spacing", 0)
        row, column = divmod(local, whole(element, "columns", 0) or self._fitting("width") or 1)
        return margin + column * (width + spacing), margin + row * (height + spacing), width, height


class Tilesets:
    """The tilesets of one map or template, by the number of their first tile."""

    def __init__(self, root: Element, file: Path, files: Files, known: dict[Element, Tileset] | None = None) -> None:
        self._files, self._known = files, {} if known is None else known
        entries = root.findall("tileset")
        if len(entries) > MOST_TILESETS:
            raise Fault(f"the map has over {MOST_TILESETS} tilesets; remove those that it does not use")
        self._sets = {whole(entry, "firstgid", least=1): self._open(entry, file) for entry in entries}
        self._firsts = sorted(self._sets)

    def of_template(self, root: Element, file: Path) -> "Tilesets":
        return Tilesets(root, file, self._files, self._known)

    def _open(self, entry: Element, file: Path) -> Tileset:
        if source := entry.get("source"):
            file = beside(file, source)
            try:
                entry = self._files.read(file, "tileset", f"its tileset {source}")
            except Fault as fault:
                raise Fault(f"{fault}. Embedding the tileset in the map also works") from fault
        if entry not in self._known:
            self._known[entry] = Tileset(entry, file)
        return self._known[entry]

    @property
    def palette(self) -> list[int]:
        numbers = (first + local for first in self._firsts for local in self._sets[first].palette)
        return [gid for gid in numbers if gid <= TILE_BITS]

    def kind(self, gid: int) -> str | None:
        first = self._first_of(gid)
        return self._sets[first].kind(gid - first) if first else None

    def tile(self, gid: int) -> TileArt | None:
        first = self._first_of(gid)
        return self._sets[first].tile(gid - first) if first else None

    def _first_of(self, gid: int) -> int | None:
        place = bisect_right(self._firsts, gid)
        return self._firsts[place - 1] if place else None
