"""The room on its mat: the Tiled floor, the Room cards, and all that stands there."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter.readout import square_id
from game.begloomed.presenter.words import alarm_draws
from game.begloomed.rules.room import KEY_CODES
from game.begloomed.rules.state import Run
from game.begloomed.scene.art.mat import Frame
from game.begloomed.scene.board import figures
from game.begloomed.scene.board.terrain import Terrain
from game.begloomed.scene.props import Props
from game.begloomed.scene.room_camera import mat_bounds
from game.begloomed.scene.style import AMBER, MAT, PANEL, RIM, STEEL, icon
from game.engine.wording import plural
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip


def mat(props: Props, terrain: Terrain) -> Iterator[Piece]:
    aim, room, room_camera = props.aim, props.forecasts.room, props.room_camera
    if room_camera.scrolls:
        frame = Piece("big mat", Frame(MAT.size), MAT.centre, Layer.MAT, lift=7)
    else:
        bounds = mat_bounds(room.rows)
        frame = Piece("mat", Frame(bounds.size, len(room.rows[0])), bounds.centre, Layer.MAT, lift=7, on_mat=True)
    yield frame
    yield from _notices(props.forecasts.run, frame.area(room_camera.camera))

    enemies, items = {enemy.at for enemy in room.enemies}, {item.at for item in room.items}
    # Tab reaches each item, in an order that the camera does not change.
    for square in dict.fromkeys([*(item.at for item in room.items), *room_camera.span.squares]):
        for piece in terrain.at(square):
            if piece.layer is Layer.FLOOR and square not in enemies:
                tab = 1 if square in items else None
                yield replace(
                    piece, choice=Choosable(partial(props.choices.choose, square_id(square)), tab=tab, sound="")
                )
            else:
                yield piece
    yield from map(figures.item, room.items)

    facing = aim.enemy.at if aim.enemy else None
    for seat, hero in enumerate(room.heroes):
        if hero.health or room.lost:
            yield figures.hero(room, seat, facing if seat == room.turn else None)
            yield from figures.hero_badges(room, seat, aim.future.harm_to(seat))
    losses = aim.preview.losses if aim.preview and aim.shows_shot else {}
    for enemy in room.enemies:
        figure, *badges = figures.enemy(room, enemy, losses.get(enemy.number, 0))
        yield replace(figure, choice=props.choices.choosable(f"enemy/{enemy.number}", sound=""))
        yield from badges
        yield from figures.marks(enemy)


def _notices(run: Run, frame: Area) -> Iterator[Piece]:
    """The alarm counter, the key codes and Backups, along the top of the mat (BG-54)."""
    room = run.room
    if not room.alarms:
        alarm = "No alarms left"
    elif room.quiet:
        alarm = f"Alarm in {plural(2 - room.quiet_steps % 2, 'step')} ({room.alarms})"
    else:
        alarm = plural(room.alarms, "alarm")
    alarm_tip = Tip(
        f"Alarms: {room.alarms} left",
        f"While a room is quiet and items remain, every second step draws {alarm_draws(room)} from the alarm pile.",
    )
    wall_tip = Tip("The Firewall", "Three key codes open it, and end the level.")
    backup_tip = Tip("Backups", "From your second defeat in a room, each grants +1 Damage and +5 health there.")
    light = Type(22, CREAM, Face.BOLD)
    chips = (
        (chip(alarm, light, PANEL, AMBER if room.quiet and room.alarms else STEEL, icon("bell")), alarm_tip),
        (chip(f"FIREWALL {len(room.gear.keys)} / {KEY_CODES}", Type(22, AMBER, Face.TECH), "#2a0c10", AMBER), wall_tip),
        (chip(plural(room.backups, "Backup"), light, PANEL, STEEL, icon("backup")), backup_tip)
        if run.mode == "standard"
        else (chip("One life", light, PANEL, STEEL, icon("skull")), Tip("One life", "The first defeat ends the run.")),
    )
    for side, (art, tip) in enumerate(chips, -1):
        x = frame.centre[0] + side * (frame.width / 2 - RIM - 6 - art.size[0] / 2)
        yield Piece(("notice", side), art, (x, frame.y + 25), Layer.FLOOR, tip=tip)
