"""A room's floor and cover as pieces. Each square is made when it first comes into view."""

from msgspec.structs import replace

from game.begloomed.rules.cards import Plan, Tile
from game.begloomed.rules.grid import COMPASS, Rows, Square, beside, grid_of
from game.begloomed.rules.terrain import FLOOR, GROUND, PRINTED, TERRAIN, Sight
from game.begloomed.scene.art.marks import SquareMark
from game.begloomed.scene.art.mat import Floor, Standing, is_foreign
from game.begloomed.scene.components import SightCue
from game.begloomed.scene.squares import HEIGHT, Squares
from game.engine.match_cache import for_a_match
from game.ui.ecs.components import Light
from game.ui.ecs.lights import lamp
from game.ui.geometry import Area, shifted
from game.ui.pieces import Entrance, Key, Layer, Piece
from game.ui.render.colours import mix

_KINDS = {mark: kind for kind, mark in TERRAIN.items()}
_CLOSED_EYE = SquareMark((26, 20), "unseen")


def square_key(square: Square) -> Key:
    return "square", square


class Terrain:
    def __init__(self, plan: Plan, palette: tuple[Tile, ...], rows: Rows, width: float, dealt: bool) -> None:
        """Cover is `dealt` in one piece at a time, unless it is to scroll into view."""
        self.rows, self._squares = rows, Squares(width)
        self._palette = {tile.kind: tile for tile in palette}
        self._entrance = Entrance.DEAL if dealt else Entrance.AT_ONCE
        self._lights = {(x, y): colour for (x, y), colour in plan.lights if plan.rows[y][x] in (FLOOR, rows[y][x])}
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
        """Our own cover stands on the floor. Another tileset's lies flat, under our mark."""
        mark, at = self.rows[square[1]][square[0]], self._squares.centre(square)
        tiles = [replace(one, at=(0, 0)) for one in self._painted.get(square, ())]
        if not tiles and not self._borders_the_room(square):
            return []
        kind, size = _KINDS[mark], self._squares.size
        own = next((tile for tile in reversed(tiles) if tile.kind == kind), None)
        lies_flat = mark != FLOOR and own is not None and is_foreign(own)
        flat = tuple(
            tile for tile in tiles if tile.kind in ("", "floor") or (is_foreign(tile) and tile.kind in (kind, *PRINTED))
        )
        art = Floor((size[0] + 1, HEIGHT + 1), flat, kind * lies_flat)  # Oversize, so that rounding leaves no seams.
        pieces = [Piece(square_key(square), art, at, Layer.FLOOR, on_mat=True, reach=Area.around((0, 0), size))]
        if GROUND[mark].walkable:
            corner = shifted(at, size[0] / 2 - 17, 14 - HEIGHT / 2)
            pieces.append(
                Piece(("unseen", square), _CLOSED_EYE, corner, Layer.MARKS, on_mat=True, parts=(SightCue(square),))
            )
        if mark != FLOOR and GROUND[mark].height is Sight.CLEAR and not lies_flat:
            art_of_ground = Standing(size, own or Tile((0, 0), "", kind))
            pieces.append(Piece(("ground", square), art_of_ground, at, Layer.COVER, on_mat=True))
        elif mark != FLOOR and not lies_flat:
            cover = Standing(size, own or self._palette.get(kind) or Tile((0, 0), "", kind))
            above = shifted(at, 0, -50)
            pieces.append(
                Piece(("cover", square), cover, at, Layer.COVER, on_mat=True, entrance=self._entrance, origin=above)
            )
        if colour := self._lights.get(square):
            glow = Light(mix("#000000", colour, 0.22), (4 * size[0], 4 * HEIGHT))
            pieces.append(lamp(("light", square), at, glow, on_mat=True))
        return pieces

    def _borders_the_room(self, square: Square) -> bool:
        grid = grid_of(self.rows)
        return any(grid.height_of(beside(square, way)) is not Sight.BLOCKED for way in COMPASS)


terrain_of = for_a_match(2)(Terrain)
