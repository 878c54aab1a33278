"""Stage two: read a flattened map through pytmx, into plain data."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pytmx

from game.begloomed.rules.cards import Tile
from game.begloomed.rules.grid import Rows, Square
from game.begloomed.rules.plans import named
from game.begloomed.rules.terrain import TERRAIN, WALL
from game.begloomed.tiled.files import Fault
from game.begloomed.tiled.flatten import NOTES, flatten
from game.engine.wording import either
from game.storage.paths import MAPS


@dataclass(frozen=True, slots=True)
class Drawing:
    rows: Rows
    tiles: tuple[Tile, ...]  # In drawing order.
    spots: list[tuple[str, Square]]
    lights: dict[Square, str]
    palette: tuple[Tile, ...]  # The first tile of each class in its tilesets.
    notes: dict[str, str]
    oversights: list[str]  # Remarks on objects that were left out.
    hidden_tiles: str  # The name of a tile layer that is hidden, if one is.


def read_drawing(path: Path) -> Drawing:
    tiled = pytmx.TiledMap()
    tiled.filename = str(path)
    tiled.parse_xml(flatten(path))
    looks = {gid: _look(tiled, gid, flags) for gid, flags in filter(None, tiled.imagemap.values())}
    tiles = tuple(
        Tile((x, y), *looks[gid])
        for layer in tiled.visible_layers
        if isinstance(layer, pytmx.TiledTileLayer)
        for x, y, gid in layer.iter_data()
        if gid
    )
    in_order = (looks[gid] for gid in sorted(looks, key=tiled.tiledgidmap.get, reverse=True))
    palette = {kind: Tile((0, 0), image, kind, 0, part) for image, kind, _, part in in_order if kind in TERRAIN}
    spots = [(spot.type, (int(spot.x), int(spot.y))) for spot in tiled.objects]
    lights = {(int(spot.x), int(spot.y)): spot.name for spot in tiled.objects if spot.type == "light"}
    rows = _rows(tiles, tiled.width, tiled.height)
    notes = {name: " ".join((tiled.properties.get(f"note_{name}") or "").split()) for name in NOTES}
    oversights, hidden_tiles = (tiled.properties.get(name) or "" for name in ("oversights", "hidden_tiles"))
    return Drawing(rows, tiles, spots, lights, tuple(palette.values()), notes, oversights.splitlines(), hidden_tiles)


def _look(tiled: Any, gid: int, flags: Any) -> tuple[str, str, int, Any]:
    properties = tiled.get_tile_properties_by_gid(gid)
    flips = 4 * flags.flipped_horizontally + 2 * flags.flipped_vertically + flags.flipped_diagonally
    part = tuple(map(int, properties["part"].split(","))) if properties["part"] else None
    return _portable(properties["picture"] or ""), properties["kind"] or "", flips, part


def _portable(image: str) -> str:
    """An image's path as a save stores it.

    Our own images are relative to maps/, so that a save finds them on any computer.
    """
    path = Path(os.path.normpath(Path(image).absolute()))
    ours = next((tail for depth in (2, 3) if (tail := "/".join(path.parts[-depth:])) in _our_tiles()), None)
    return image and (ours or path.as_posix())


@cache
def _our_tiles() -> set[str]:
    return {path.relative_to(MAPS).as_posix() for path in (MAPS / "tiles").rglob("*.svg")}


def _rows(tiles: tuple[Tile, ...], width: int, height: int) -> Rows:
    """In each square the topmost tile that has a class decides. A square with no tile is wall."""
    terrain = {tile.at: TERRAIN[tile.kind] for tile in tiles if tile.kind}
    if bare := next((tile for tile in tiles if tile.at not in terrain), None):
        raise Fault(
            f"the square {named(bare.at)} has only tiles with no class;"
            f" in the tileset, set one's class to {either(list(TERRAIN))}"
        )
    return tuple("".join(terrain.get((x, y), WALL) for x in range(width)) for y in range(height))
