"""Tilesets, embedded or external, as one list of tiles."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.begloomed.tiled.files import Fault, class_of, read_xml, whole

MOST_TILES = 65_536
LARGEST_IMAGE = 8192


@dataclass(frozen=True, slots=True)
class TileArt:
    kind: str
    image: Path | None
    part: tuple[int, int, int, int] | None
    alignment: str


class Tileset:
    def __init__(self, entry: Element, folder: Path) -> None:
        self.first = whole(entry, "firstgid", least=1)
        if source := entry.get("source"):
            try:
                entry, folder = (
                    read_xml(folder / source, "tileset", f"its tileset {source}"),
                    (folder / source).parent,
                )
            except Fault as fault:
                raise Fault(f"{fault}. Embedding the tileset in the map also works") from fault
        self._element, self._folder = entry, folder
        self._tiles = {whole(tile, "id"): tile for tile in entry.iterfind("tile")}
        self._sheet = entry.find("image")
        name = entry.get("name", "")
        for image in entry.iter("image"):
            if max(whole(image, "width", 0), whole(image, "height", 0)) > LARGEST_IMAGE:
                raise Fault(f"an image of tileset {name!r} is over {LARGEST_IMAGE} px a side; make it smaller")
        if max(len(self._tiles), self._in_sheet()) > MOST_TILES:
            raise Fault(f"tileset {name!r} has over {MOST_TILES} tiles; use a smaller one")

    @property
    def described(self) -> list[int]:
        """The numbers of the tiles that have a class."""
        return [self.first + local for local, tile in self._tiles.items() if class_of(tile)]

    def tile(self, gid: int) -> TileArt | None:
        local = gid - self.first
        tile = self._tiles.get(local)
        if tile is None and local >= self._in_sheet():
            return None
        image = self._sheet if self._sheet is not None or tile is None else tile.find("image")
        source = None if image is None else image.get("source")
        return TileArt(
            "" if tile is None else class_of(tile),
            self._folder / source if source else None,
            None if self._sheet is None else self._part(local),
            self._element.get("objectalignment", "bottomleft").replace("unspecified", "bottomleft"),
        )

    def _fitting(self, side: str) -> int:
        """How many tiles fit along the sheet's width or height."""
        assert self._sheet is not None
        margin, spacing = whole(self._element, "margin", 0), whole(self._element, "spacing", 0)
        tile = whole(self._element, f"tile{side}", least=1)
        return max(0, whole(self._sheet, side, 0) - margin + spacing) // (tile + spacing)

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
    def __init__(self, root: Element, folder: Path) -> None:
        self._sets = sorted((Tileset(entry, folder) for entry in root.iterfind("tileset")), key=lambda one: one.first)

    @property
    def described(self) -> list[int]:
        return [gid for tileset in self._sets for gid in tileset.described]

    def tile(self, gid: int) -> TileArt | None:
        place = bisect_right(self._sets, gid, key=lambda one: one.first)
        return self._sets[place - 1].tile(gid) if place else None
