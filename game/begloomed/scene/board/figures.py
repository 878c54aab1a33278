"""The pieces that stand on the mat. The layout and the cues both build them here, so they always agree.

A figure, its number and the strip with its health and intent all stay inside its own square, and none lies over a face.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Enemy, Lying, Room
from game.begloomed.scene.art.marks import HealthPlate, Pill, SquareMark
from game.begloomed.scene.art.mat import Figure, Lamplight, Pickup
from game.begloomed.scene.components import Eye, Intent, Occupant
from game.begloomed.scene.squares import HEIGHT, Squares
from game.begloomed.scene.style import AMBER, CYAN, PANEL, THREAT, icon, picture_of
from game.ui.ecs.components import Breath, Light
from game.ui.geometry import Area, Point, shifted
from game.ui.pieces import Entrance, Key, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, lighter
from game.ui.widgets.basic import Picture

LAMP = Light("#c4b888", (820, 680))
_MARGIN = 5  # The border of a square is left for its warning.
_STRIP, _SLIM_STRIP = 30, 16  # In design units. The slim one has no text, and is for a room that is zoomed out.


class Spot(NamedTuple):
    """One occupant's part of a square."""

    body: Area
    strip: Area
    zoom: float

    def badge(self, key: Key, art: Art, area: Area, rides: Key, *parts: object) -> Piece:
        at = area.centre[0] - self.body.centre[0], area.centre[1] - self.body.centre[1]
        return Piece(key, art, at, Layer.BADGES, zoom=1 / self.zoom, on_mat=True, rides=rides, parts=parts)

    def in_design_units(self, area: Area) -> tuple[int, int]:
        return int(area.width * self.zoom), int(area.height * self.zoom)

    @property
    def halves(self) -> tuple[Area, Area]:
        """The strip's parts for health and for a pill."""
        pill = min(self.strip.width / 2, 66 / self.zoom)
        health = self.strip._replace(width=self.strip.width - pill)
        return health, Area(health.right, health.y, pill, health.height)


def spot_at(squares: Squares, square: Square, place: int = 0, among: int = 1) -> Spot:
    inside = squares.area(square).inset(_MARGIN)
    part = inside.part(place * inside.width / among, 0, inside.width / among, inside.height)
    tall = (_STRIP if squares.zoom >= 1 else _SLIM_STRIP) / squares.zoom
    strip = part.part(0, part.height - tall, part.width, tall)
    side = int(min(part.width, (HEIGHT - tall - _MARGIN) * 1.12))
    return Spot(Area(part.centre[0] - side / 2, strip.y - side * 0.89, side, side), strip, squares.zoom)


def spot_of(squares: Squares, room: Room, one: Enemy | Lying) -> Spot:
    """A boss may share its square with enemies and items, and then they stand side by side."""
    everything: list[Enemy | Lying] = [*room.enemies, *room.items]
    sharing = [other for other in everything if other.at == one.at]
    place = next((place for place, other in enumerate(sharing) if other is one), 0)
    return spot_at(squares, one.at, place, max(1, len(sharing)))


def chest(squares: Squares, square: Square) -> Point:
    return spot_at(squares, square).body.centre


def muzzle(squares: Squares, square: Square, toward: Square) -> Point:
    return shifted(chest(squares, square), -26 if toward[0] < square[0] else 26, 0)


def hero_key(seat: int) -> Key:
    return "hero", seat


def enemy_key(number: int) -> Key:
    return "enemy", number


def item_key(square: Square) -> Key:
    return "item", square


def hero(squares: Squares, room: Room, seat: int, facing: Square | None = None) -> Piece:
    one = room.heroes[seat]
    body = spot_at(squares, one.at).body
    art = Figure(body.size, picture_of(one.card), CYAN, mirrored=facing is not None and facing[0] < one.at[0])
    parts = Occupant(), Breath(seat * 0.37), *((Eye(room.rows), LAMP) if seat == room.turn else ())
    opacity = 1 if one.health else 0.3
    return Piece(
        hero_key(seat),
        art,
        body.centre,
        Layer.STANDING,
        opacity=opacity,
        on_mat=True,
        entrance=Entrance.POP,
        parts=parts,
    )


def hero_badges(squares: Squares, room: Room, seat: int, incoming: int = 0, fatal: bool = False) -> Iterator[Piece]:
    one, key = room.heroes[seat], hero_key(seat)
    if not one.health:
        return
    if seat == room.turn:
        yield Piece((key, "lamp"), Lamplight((250, 210)), (0, 14), Layer.COVER, on_mat=True, rides=key)
    spot, most = spot_at(squares, one.at), max(one.health, room.max_health(one))
    health, pill = spot.halves
    plate = HealthPlate(spot.in_design_units(health), one.health, most, max(0, incoming - one.shield), CYAN, THREAT)
    yield spot.badge((key, "health"), plate, health, key)
    if incoming:
        yield spot.badge((key, "incoming"), harm_pill(spot, pill, incoming, fatal), pill, key, Intent())


def harm_pill(spot: Spot, area: Area, harm: int, fatal: bool) -> Pill:
    return pill_of(spot, area, f"−{harm}", "skull" * fatal, *[THREAT] * fatal)


def pill_of(spot: Spot, area: Area, text: str, icon: str, *colour: str) -> Pill:
    """Where its text would not fit, it keeps only an icon."""
    width, height = spot.in_design_units(area)
    fits = height >= 26 and width >= 13 * len(text) + 4
    return Pill((width, height), text * fits, icon if fits or icon else "attack", *colour)


def enemy(squares: Squares, room: Room, one: Enemy, losing: int = 0) -> Iterator[Piece]:
    """The figure first, then what rides on it."""
    key, card, spot = enemy_key(one.number), one.card, spot_of(squares, room, one)
    body, (health, _) = spot.body, spot.halves
    part = Area(spot.strip.x - 3, squares.area(one.at).y, spot.strip.width + 6, HEIGHT)
    yield Piece(
        key,
        Figure(body.size, picture_of(card), AMBER if card.elite else lighter(card.colour, 0.25)),
        body.centre,
        Layer.STANDING,
        on_mat=True,
        entrance=Entrance.POP,
        reach=part._replace(x=part.x - body.centre[0], y=part.y - body.centre[1]),
        parts=(Occupant(), Breath(one.number * 0.29)),
    )
    plate = HealthPlate(spot.in_design_units(health), one.health, card.health, losing, THREAT, AMBER)
    yield spot.badge((key, "health"), plate, health, key)
    tag = Area(spot.strip.x, part.y + _MARGIN, (16 + 11 * len(str(one.number))) / spot.zoom, 27 / spot.zoom)
    if tag.right <= face(body).x and spot.zoom >= 1:
        yield spot.badge((key, "number"), Pill(spot.in_design_units(tag), str(one.number), "", CREAM), tag, key)
    yield from _conditions(spot, one, part.y + _MARGIN)


def _conditions(spot: Spot, one: Enemy, top: float) -> Iterator[Piece]:
    """Small signs down the two sides of a figure. The top right corner is left for a mark's sign."""
    key, side = enemy_key(one.number), 28 / spot.zoom
    left = Area(spot.strip.x, top + side, side, side)
    right = Area(spot.strip.right - 1.6 * side, top + side, 1.6 * side, side)
    if left.right > face(spot.body).x or right.x < face(spot.body).right or left.bottom > spot.strip.y + 1:
        return
    if one.card.elite or one.exposed:
        sign = Picture(spot.in_design_units(left), icon("exposed" if one.exposed else "elite"))
        yield spot.badge((key, "sign"), sign, left, key)
    if one.burn:
        yield spot.badge((key, "burn"), Pill(spot.in_design_units(right), str(one.burn), "burn", PANEL), right, key)


def face(body: Area) -> Area:
    """The part of a figure that nothing may cover."""
    return Area(body.x + body.width * 0.25, body.y + body.height * 0.1, body.width * 0.5, body.height * 0.6)


def enemy_keys(number: int) -> list[Key]:
    key = enemy_key(number)
    return [(key, "health"), (key, "number"), (key, "intent"), (key, "sign"), (key, "burn"), key]


def item(squares: Squares, room: Room, lying: Lying) -> Piece:
    spot = spot_of(squares, room, lying)
    width = min(spot.strip.width, 68)
    area = Area(spot.body.centre[0] - width / 2, spot.strip.y - spot.body.height * 0.82, width, spot.body.height * 0.8)
    return Piece(
        item_key(lying.at),
        Pickup(area.size, picture_of(lying.card)),
        area.centre,
        Layer.STANDING,
        on_mat=True,
        entrance=Entrance.DEAL,
        origin=shifted(area.centre, 0, -50),
        parts=(Occupant(),),
    )


def mark_key(number: int, square: Square) -> Key:
    return "mark", number, square


def marks(squares: Squares, one: Enemy) -> Iterator[Piece]:
    """The squares that an enemy has marked to blow up (BG-60)."""
    art, glow = SquareMark(squares.size, "mark"), Light("#602400", (2.6 * squares.width, 2.6 * HEIGHT))
    for square in one.mark:
        key, at = mark_key(one.number, square), squares.centre(square)
        yield Piece(key, art, at, Layer.MARKS, on_mat=True, entrance=Entrance.FADE, parts=(glow,))
