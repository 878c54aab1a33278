"""A room's floor and cover as pieces. Each square is made when it first comes into view."""

from msgspec.structs import replace

from game.begloomed.rules.cards import Plan, Tile
from game.begloomed.rules.grid import COMPASS, FLOOR, TERRAIN, Rows, Sight, Square, beside, grid_of
from game.begloomed.scene.art.mat import STANDING, Floor, Standing, is_foreign
from game.begloomed.scene.components import Cover, FloorTile
from game.begloomed.scene.style import SQUARE, centre
from game.engine.match_cache import for_a_match
from game.ui.geometry import shifted
from game.ui.pieces import Entrance, Key, Layer, Piece

_KINDS = {mark: kind for kind, mark in TERRAIN.items()}


def square_key(square: Square) -> Key:
    return "square", square


class Terrain:
    def __init__(self, plan: Plan, palette: tuple[Tile, ...], rows: Rows, dealt: bool) -> None:
        """Cover is `dealt` in one piece at a time, unless it is to scroll into view."""
        self.rows = rows
        self._palette = {tile.kind: tile for tile in palette}
        self._entrance = Entrance.DEAL if dealt else Entrance.AT_ONCE
        self._painted: dict[Square, list[Tile]] = {}
        for tile in plan.tiles:
            self._painted.setdefault(tile.at, []).append(tile)
        self._made: dict[Square, list[Piece]] = {}

    def holds(self, square: Square) -> bool:
        return square in self._made

    def at(self, square: Square) -> list[Piece]:
        """The floor first, and then what stands on it."""
        if square not in self._made:
            self._made[square] = self._make(square)
        return self._made[square]

    def _make(self, square: Square) -> list[Piece]:
        """Our own cover stands up. Another tileset's lies flat, under our mark."""
        mark, tiles = (
            self.rows[square[1]][square[0]],
            [replace(one, at=(0, 0)) for one in self._painted.get(square, ())],
        )
        if not tiles and not self._borders_the_room(square):
            return []
        kind = _KINDS[mark]
        own = next((tile for tile in reversed(tiles) if tile.kind == kind), None)
        lies_flat = mark != FLOOR and own is not None and is_foreign(own)
        flat = tuple(tile for tile in tiles if tile.kind in ("", "floor") or is_foreign(tile))
        art = Floor(SQUARE, flat, cover=kind * lies_flat)
        floor = Piece(square_key(square), art, centre(square), Layer.FLOOR, on_mat=True, parts=(FloorTile(square),))
        if mark == FLOOR or lies_flat:
            return [floor]
        return [floor, self._standing(square, own or self._palette.get(kind) or Tile((0, 0), "", kind))]

    def _borders_the_room(self, square: Square) -> bool:
        grid = grid_of(self.rows)
        return any(grid.height_of(beside(square, way)) is not Sight.BLOCKED for way in COMPASS)

    def _standing(self, square: Square, tile: Tile) -> Piece:
        at = shifted(centre(square), 0, (SQUARE[1] - STANDING[1]) / 2)
        return Piece(
            ("cover", square),
            Standing(STANDING, tile),
            at,
            Layer.STANDING,
            on_mat=True,
            entrance=self._entrance,
            origin=shifted(at, 0, -70),
            parts=(Cover(square),) if tile.kind == "wall" else (),
        )


terrain_of = for_a_match(2)(Terrain)
