"""The room on its mat: the Tiled floor, the Room cards, and all that stands there."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from game.begloomed.rules.cards import Plan, Tile
from game.begloomed.rules.grid import FLOOR, TERRAIN, Rows, Square
from game.begloomed.rules.room import KEY_CODES, Room
from game.begloomed.scene import figures
from game.begloomed.scene.art.mat import HEADER, RIM, STANDING, Floor, Frame, Standing
from game.begloomed.scene.components import Cover, FloorTile
from game.begloomed.scene.look import AMBER, BACK_WALL, MAT, PANEL, SQUARE, STEEL, centre, icon
from game.begloomed.scene.orders import Orders
from game.engine.wording import plural
from game.table.geometry import Area, Camera, shifted
from game.table.paint.colours import CREAM
from game.table.paint.fonts import Face, Type
from game.table.pieces import Choice, Entrance, Key, Layer, Piece, Tip
from game.table.widgets import chip

_KINDS = {mark: kind for kind, mark in TERRAIN.items()}


def square_key(square: Square) -> Key:
    return "square", square


def _bounds(rows: Rows) -> Area:
    above = BACK_WALL + HEADER
    return Area(0, -above, len(rows[0]) * SQUARE[0], len(rows) * SQUARE[1] + above).inset(-RIM)


def camera_for(room: Room) -> Camera:
    """Wider than the mat, so that its shadow and the figures at its edge are not cut off."""
    fitted = Camera.fitting(_bounds(room.rows), MAT)
    return fitted._replace(viewport=MAT.inset(-40))


def mat(orders: Orders) -> Iterator[Piece]:
    aim, outlook = orders.aim, orders.outlook
    room, box = outlook.room, outlook.box
    bounds = _bounds(room.rows)
    yield Piece("mat", Frame(bounds.size, len(room.rows[0])), bounds.centre, Layer.MAT, lift=7, on_mat=True)
    yield from _notices(room, bounds)

    floor, furniture = _terrain(box.mat_for(len(room.heroes)), box.pieces, room.rows)
    enemies, items = {enemy.at for enemy in room.enemies}, {item.at for item in room.items}
    for square, piece in floor:
        choice = Choice(partial(orders.choose_square, square), tab=1 if square in items else None, sound="")
        yield piece if square in enemies else replace(piece, choice=choice)
    yield from furniture
    yield from map(figures.item, room.items)

    facing = aim.enemy.at if aim.enemy else None
    yield from (figures.hero(room, seat, facing) for seat, hero in enumerate(room.heroes) if hero.health or room.lost)
    losses = aim.preview.losses if aim.preview and aim.shows_shot else {}
    for enemy in room.enemies:
        figure, *badges = figures.enemy(room, enemy, losses.get(enemy.number, 0))
        yield replace(figure, choice=Choice(partial(orders.choose_enemy, enemy.number), sound=""))
        yield from badges
        yield from figures.marks(enemy)


@lru_cache(maxsize=2)
def _terrain(plan: Plan, palette: tuple[Tile, ...], rows: Rows) -> tuple[list[tuple[Square, Piece]], list[Piece]]:
    """Flat tiles come from the mat's Tiled file. What stands is the mat's own tile, or a Room card's."""
    flat: dict[Square, list[Tile]] = {}
    upright: dict[tuple[Square | None, str], Tile] = {(None, tile.kind): tile for tile in palette}
    for tile in plan.tiles:
        if tile.kind in ("", "floor"):
            flat.setdefault(tile.at, []).append(replace(tile, at=(0, 0)))
        else:
            upright[tile.at, tile.kind] = replace(tile, at=(0, 0))
    floor, furniture = [], []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            square, kind = (x, y), _KINDS[mark]
            art = Floor(SQUARE, tuple(flat.get(square, ())))
            floor.append(
                (
                    square,
                    Piece(
                        square_key(square), art, centre(square), Layer.FLOOR, on_mat=True, parts=(FloorTile(square),)
                    ),
                )
            )
            if mark != FLOOR:
                tile = upright.get((square, kind)) or upright.get((None, kind)) or Tile((0, 0), "", kind)
                furniture.append(_standing(square, tile))
    return floor, furniture


def _standing(square: Square, tile: Tile) -> Piece:
    at = shifted(centre(square), 0, (SQUARE[1] - STANDING[1]) / 2)
    return Piece(
        ("cover", square),
        Standing(STANDING, tile),
        at,
        Layer.STANDING,
        on_mat=True,
        entrance=Entrance.DEAL,
        origin=shifted(at, 0, -70),
        parts=(Cover(square),) if tile.kind == "wall" else (),
    )


def _notices(room: Room, bounds: Area) -> Iterator[Piece]:
    """BG-54: the alarm counter, the key codes and Backups, along the back wall."""
    if not room.alarms:
        alarm = "No alarms left"
    elif room.quiet:
        alarm = f"{room.alarms} left, {'next step' if room.quiet_steps % 2 else 'in 2 steps'}"
    else:
        alarm = plural(room.alarms, "alarm")
    alarm_tip = Tip(
        f"Alarms: {room.alarms} left",
        "While a room is quiet and items remain, every second step draws a monster from the alarm pile.",
    )
    wall_tip = Tip("The Firewall", "Three key codes open it, and end the level.")
    backup_tip = Tip("Backups", "From your second defeat in a room, each grants +1 Damage and +5 health there.")
    light = Type(20, CREAM, Face.BOLD)
    chips = (
        (chip(alarm, light, PANEL, AMBER if room.quiet and room.alarms else STEEL, icon("bell")), alarm_tip),
        (chip(f"FIREWALL {len(room.gear.keys)} / {KEY_CODES}", Type(20, AMBER, Face.TECH), "#2a0c10", AMBER), wall_tip),
        (chip(plural(room.backups, "Backup"), light, PANEL, STEEL, icon("backup")), backup_tip),
    )
    for side, (art, tip) in enumerate(chips, -1):
        x = bounds.centre[0] + side * (bounds.width / 2 - RIM - 6 - art.size[0] / 2)
        yield Piece(("notice", side), art, (x, bounds.y + 24), Layer.FLOOR, on_mat=True, tip=tip)
