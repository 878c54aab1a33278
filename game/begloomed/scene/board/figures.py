"""The pieces that stand on the mat. The layout and the cues both build them here, so they always agree."""

from collections.abc import Iterator

from game.begloomed.rules.grid import Square, beside
from game.begloomed.rules.room import Enemy, Lying, Room
from game.begloomed.scene.art.marks import Gauge, SquareMark
from game.begloomed.scene.art.mat import FIGURE, Figure, Halo, Pickup, Pointer
from game.begloomed.scene.components import Eye, Occupant
from game.begloomed.scene.style import AMBER, CYAN, NIGHT, ON_CHIP, SQUARE, THREAT, centre, icon, picture_of
from game.ui.geometry import Area, Point, shifted
from game.ui.pieces import Entrance, Key, Layer, Piece
from game.ui.render.colours import CREAM, lighter
from game.ui.widgets.basic import Picture, chip

_SIZE = FIGURE, FIGURE + 10
_RISE = 28  # From a square's centre to the centre of the figure on it.
_BODY = Area(-44, -36, 88, 102)


def standing_on(square: Square) -> Point:
    return shifted(centre(square), 0, -_RISE)


def chest(square: Square) -> Point:
    return shifted(centre(square), 0, -22)


def muzzle(square: Square, toward: Square) -> Point:
    return shifted(centre(square), -46 if toward[0] < square[0] else 46, -31)


def hero_key(seat: int) -> Key:
    return "hero", seat


def enemy_key(number: int) -> Key:
    return "enemy", number


def item_key(square: Square) -> Key:
    return "item", square


def hero(room: Room, seat: int, facing: Square | None = None) -> Piece:
    one = room.heroes[seat]
    art = Figure(_SIZE, picture_of(one.card), CYAN, mirrored=facing is not None and facing[0] < one.at[0])
    parts = (Occupant(), Eye(room.rows)) if seat == room.turn else (Occupant(),)
    return Piece(
        hero_key(seat),
        art,
        standing_on(one.at),
        Layer.STANDING,
        zoom=0.86 if len(room.heroes) > 2 else 1,  # So that a huddle can be told apart.
        opacity=1 if one.health else 0.3,
        on_mat=True,
        entrance=Entrance.POP,
        parts=parts,
    )


def hero_badges(room: Room, seat: int, incoming: int = 0) -> Iterator[Piece]:
    """In a party, each hero's health, and a ring and a pointer for the one who is up."""
    one, key = room.heroes[seat], hero_key(seat)
    if len(room.heroes) == 1 or not one.health:
        return
    most = max(one.health, room.max_health(one))
    gauge = Gauge((84, 16), one.health, most, max(0, incoming - one.shield), CYAN, THREAT)
    yield Piece((key, "health"), gauge, (0, 60), Layer.BADGES, on_mat=True, rides=key)
    if seat == room.turn:
        yield Piece((key, "up"), Halo((108, 62)), (0, 36), Layer.MARKS, on_mat=True, rides=key)
    # Otherwise it would lie on that one's face.
    if seat == room.turn and beside(one.at, (0, -1)) not in room.creatures():
        yield Piece((key, "pointer"), Pointer((44, 34)), (0, -70), Layer.EFFECTS, on_mat=True, rides=key)


def enemy_place(room: Room, one: Enemy) -> Point:
    """A boss may share its square, and then the two stand side by side."""
    shared = any(other.at == one.at and other is not one for other in room.enemies)
    return shifted(standing_on(one.at), (-26 if one.card.boss else 30) * shared, -6 * (shared and one.card.boss))


def enemy(room: Room, one: Enemy, losing: int = 0) -> Iterator[Piece]:
    """The figure first, then what rides on it."""
    key, card = enemy_key(one.number), one.card
    art = Figure(_SIZE, picture_of(card), lighter(card.colour, 0.25))
    yield Piece(
        key,
        art,
        enemy_place(room, one),
        Layer.STANDING,
        on_mat=True,
        entrance=Entrance.POP,
        reach=_BODY,
        parts=(Occupant(),),
    )
    gauge = Gauge((min(92, 12 * card.health + 5), 16), one.health, card.health, losing, THREAT, AMBER)
    yield Piece((key, "health"), gauge, (0, 58), Layer.BADGES, on_mat=True, rides=key)
    yield Piece(
        (key, "number"), chip(str(one.number), ON_CHIP, CREAM, NIGHT), (-34, 33), Layer.BADGES, on_mat=True, rides=key
    )
    if one.stunned:
        yield Piece((key, "stun"), Picture((40, 40), icon("stun")), (0, -46), Layer.BADGES, on_mat=True, rides=key)


def enemy_keys(number: int) -> list[Key]:
    key = enemy_key(number)
    return [(key, "health"), (key, "number"), (key, "stun"), key]


def item(lying: Lying) -> Piece:
    at = shifted(centre(lying.at), 0, -4)
    return Piece(
        item_key(lying.at),
        Pickup((104, 92), picture_of(lying.card)),
        at,
        Layer.STANDING,
        on_mat=True,
        entrance=Entrance.DEAL,
        origin=shifted(at, 0, -70),
        parts=(Occupant(),),
    )


def mark_key(number: int, square: Square) -> Key:
    return "mark", number, square


def marks(one: Enemy) -> Iterator[Piece]:
    """The squares that an enemy has marked to blow up (BG-60)."""
    for square in one.mark:
        art = SquareMark(SQUARE, "mark")
        yield Piece(
            mark_key(one.number, square),
            art,
            centre(square),
            Layer.MARKS,
            on_mat=True,
            entrance=Entrance.FADE,
            parts=(Occupant(),),
        )
