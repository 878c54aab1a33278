"""The room on its mat: the Tiled floor, the Room cards, its lights, and all that stands there."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter.doors import head_count
from game.begloomed.presenter.readout import square_id
from game.begloomed.presenter.words import alarm_draws
from game.begloomed.rules.cards import Sector
from game.begloomed.rules.room import Room
from game.begloomed.rules.round_end import OVERLOAD_AFTER
from game.begloomed.rules.state import Phase, Run
from game.begloomed.scene.art.mat import BackWall, Frame, Rim, back_wall
from game.begloomed.scene.board import figures
from game.begloomed.scene.board.debris import debris
from game.begloomed.scene.board.terrain import Terrain
from game.begloomed.scene.props import Props
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.scene.squares import BACK_WALL, HEIGHT, RIM
from game.begloomed.scene.style import AMBER, PANEL, STEEL, THREAT, drawing, icon, tile
from game.engine.wording import plural
from game.ui.ecs.components import Darkness, Light
from game.ui.ecs.lights import lamp
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.colours import CREAM, mix
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Chip, chip

UNLIT = "#4a4670"
_ON_CHIP = Type(22, CREAM, Face.BOLD)
_WARNING = 6  # Rounds before an overload.


def mat(props: Props, terrain: Terrain) -> Iterator[Piece]:
    room, room_camera = props.forecasts.room, props.room_camera
    sector = props.presenter.view.table.sector
    frame, floor = props.places.mat, room_camera.floor
    if room_camera.scrolls:
        yield Piece("big mat", Frame(frame.size), frame.centre, Layer.MAT)
    else:
        yield from _walls(room_camera, len(room.rows[0]), sector)
        (left, top), zoom = room_camera.camera.to_screen((0, -BACK_WALL)), room_camera.camera.zoom
        frame = Area(left, top + BACK_WALL * zoom / 2 - 28, floor.width * zoom, 56)
    yield from _notices(props.forecasts.run, frame)
    yield lamp(
        ("darkness", floor.size),
        floor.centre,
        Darkness(sector.shade if sector and not (room.dark and room.quiet) else UNLIT, Layer.MARKS, floor.size),
        on_mat=True,
    )
    yield from _squares(props, terrain)
    yield from debris(props.squares, props.presenter.view.events)
    yield from (figures.item(props.squares, room, lying) for lying in room.items)
    yield from _creatures(props)


def _walls(room_camera: RoomCamera, columns: int, sector: Sector | None) -> Iterator[Piece]:
    """The rim, and the back wall, whose screens and Firewall light the first row."""
    bounds, width = room_camera.bounds, room_camera.squares.width
    wall = Area(0, -BACK_WALL, room_camera.floor.width, BACK_WALL)
    sides = [bounds._replace(x=x, width=RIM + 1) for x in (bounds.x, bounds.right - RIM - 1)]
    sides += [bounds._replace(y=y, height=RIM + 1) for y in (bounds.y, bounds.bottom - RIM - 1)]
    for place, side in enumerate(sides):
        yield Piece(("rim", place), Rim(side.size), side.centre, Layer.MAT, on_mat=True)
    panels = back_wall(columns)
    ours = (tile(f"{sector.key}/panel-{1 + column % 2}") for column in range(columns) if sector)
    art = BackWall(wall.size, tuple(ours) or tuple(drawing("mat", name) for name in panels))
    yield Piece("mat", art, wall.centre, Layer.MAT, on_mat=True)
    dark = sector and sector.dark
    for column in (column for column, name in enumerate(panels) if name == "screen" and not dark):
        glow = Light(mix("#000000", sector.colour, 0.25) if sector else "#004a48", (2.4 * width, 2.4 * HEIGHT))
        yield lamp(("screen", column, width), ((column + 0.5) * width, 0), glow, on_mat=True)
    if not dark:
        yield lamp(("firewall", wall.width), (wall.centre[0], 0), Light("#7a2a00", (420, 220)), on_mat=True)


def _squares(props: Props, terrain: Terrain) -> Iterator[Piece]:
    room = props.forecasts.room
    enemies, items = {enemy.at for enemy in room.enemies}, [item.at for item in room.items]
    # Tab reaches each item, in an order that the camera does not change.
    for square in dict.fromkeys([*items, *props.room_camera.span.squares]):
        for piece in terrain.at(square):
            if piece.layer is Layer.FLOOR and square not in enemies:
                go = partial(props.choices.choose, square_id(square))
                yield replace(piece, choice=Choosable(go, tab=1 if square in items else None, sound=""))
            else:
                yield piece


def _creatures(props: Props) -> Iterator[Piece]:
    aim, room, squares = props.aim, props.forecasts.room, props.squares
    facing = aim.enemy.at if aim.enemy else None
    for seat, hero in enumerate(room.heroes):
        if hero.health or room.lost:
            yield figures.hero(squares, room, seat, facing if seat == room.turn else None)
            future = props.forecasts.round_end() if aim.on_square and aim.move and seat == room.turn else aim.future
            incoming = future.harm_to(seat) * props.forecasts.fighting
            yield from figures.hero_badges(squares, room, seat, incoming, future.fatal_to(seat))
    losses = aim.preview.losses if aim.preview and aim.studies_shot else {}
    for enemy in room.enemies:
        figure, *badges = figures.enemy(squares, room, enemy, losses.get(enemy.number, 0))
        yield replace(figure, choice=props.choices.choosable(f"enemy/{enemy.number}", sound=""))
        yield from badges
        yield from figures.marks(squares, enemy)


def _notices(run: Run, frame: Area) -> Iterator[Piece]:
    """The alarm counter and Backups, at the two ends of the back wall (BG-54)."""
    chips = _descent_chips(run.room) if run.descent else _crawl_chips(run)
    for side, art, tip in chips if run.phase is not Phase.LAYING else ():
        x = frame.centre[0] + side * (frame.width / 2 - 14 - art.size[0] / 2)
        yield Piece(("notice", side), art, (x, frame.y + 28), tip=tip)


def _descent_chips(room: Room) -> list[tuple[int, Chip, Tip]]:
    chips = []
    if room.wave:
        steps = plural(room.alarm_every - room.quiet_steps, "step")
        text = f"Alarm in {steps}" if room.quiet else f"Alarm {steps} after the fight"
        tip = Tip(
            "The alarm",
            f"It brings one wave: {head_count(room.wave)}.\nLeave before it rings, or beat it and take everything.",
        )
        chips.append((-1, chip(text, _ON_CHIP, PANEL, AMBER if room.quiet else STEEL, icon("bell")), tip))
    if not room.quiet:
        late = room.round > OVERLOAD_AFTER - _WARNING
        text = f"Round {room.round}" + f" of {OVERLOAD_AFTER}" * late + f" · {room.unseen} unseen" * bool(room.unseen)
        tip = Tip("Rounds", f"After round {OVERLOAD_AFTER} the room overloads, and hurts you more each round.")
        chips.append(
            (1, chip(text, _ON_CHIP, PANEL, THREAT if late else STEEL, icon("dark" if room.unseen else "wait")), tip)
        )
    return chips


def _crawl_chips(run: Run) -> list[tuple[int, Chip, Tip]]:
    room = run.room
    if run.printed:
        alarm = f"Alarm in {plural(2 - room.quiet_steps % 2, 'step')}" if room.quiet else "Endless alarms"
    elif not room.alarms:
        alarm = "No alarms left"
    elif room.quiet:
        alarm = f"Alarm in {plural(2 - room.quiet_steps % 2, 'step')} ({room.alarms})"
    else:
        alarm = plural(room.alarms, "alarm")
    alarm_tip = Tip(
        "Alarms" if run.printed else f"Alarms: {room.alarms} left",
        f"While a room is quiet and items remain, every second step draws {alarm_draws(room)} from the alarm pile.",
    )
    chips = [
        (-1, chip(alarm, _ON_CHIP, PANEL, AMBER if room.quiet and room.alarms else STEEL, icon("bell")), alarm_tip)
    ]
    if run.mode != "standard":
        tip = Tip("One life", "The first defeat ends the run.")
        chips.append((1, chip("One life", _ON_CHIP, PANEL, STEEL, icon("skull")), tip))
    elif room.backups:
        tip = Tip("Backups", "From your second defeat in a room, each grants +1 Damage and +5 health there.")
        chips.append((1, chip(plural(room.backups, "Backup"), _ON_CHIP, PANEL, STEEL, icon("backup")), tip))
    return chips
