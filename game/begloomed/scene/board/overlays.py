"""What is drawn over the room before the player commits: threats, steps, paths, intents and the shot."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.forecast_cache import Span
from game.begloomed.presenter.words import intentions, spread
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Jump, Step
from game.begloomed.rules.damage import farthest
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.grid import Sight, Square
from game.begloomed.rules.room import Room
from game.begloomed.scene.art.marks import Dashes, Marking, SquareMark
from game.begloomed.scene.board import figures
from game.begloomed.scene.components import Intent, Occupant
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, CYAN, NIGHT, ON_CHIP, ROSE, SQUARE, THREAT, centre, drawing, icon
from game.ui.geometry import Point, shifted
from game.ui.pieces import Key, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, GLOW
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Label, Picture, chip
from game.ui.widgets.lines import Stroke, line

CROWD = 8
_FORECAST = (Intent(),)
_IN_THE_OPEN = (Intent(), Occupant())  # A wall in front of it fades.
_MARKS = {marking: SquareMark(SQUARE, marking) for marking in get_args(Marking)}


def overlays(props: Props) -> Iterator[Piece]:
    aim, span = props.aim, props.room_camera.span
    yield from _threats(aim, span)
    yield from _moves(aim)
    yield from _path(aim)
    yield from _intents(aim, props.names)
    if aim.preview and aim.shows_shot:
        yield from _range(aim.forecasts.room, aim.preview)
        yield from _shot(aim, aim.preview)
    if aim.preview and (aim.shows_shot or not aim.why_not_fire):
        yield from _reticles(aim.forecasts.room, aim.preview)
    for deed in props.hint.deeds if props.hint else ():
        if isinstance(deed, Step | Jump):
            yield _marked("hint", deed.to)


def _marked(marking: Marking, square: Square, parts: tuple[object, ...] = _FORECAST) -> Piece:
    return Piece((marking, square), _MARKS[marking], centre(square), Layer.MARKS, on_mat=True, parts=parts)


def _badge(key: Key, art: Art, at: Point, layer: Layer = Layer.BADGES) -> Piece:
    return Piece(key, art, at, layer, on_mat=True, parts=_FORECAST)


def _line(key: Key, start: Point, end: Point, stroke: Stroke, colour: str, gaps: Point) -> Iterator[Piece]:
    for place, (art, at) in enumerate(line(start, end, stroke, colour, gaps, head=stroke != "dashed")):
        yield _badge((key, place), art, at, Layer.LINES)


def _threats(aim: Aim, span: Span) -> Iterator[Piece]:
    """The squares that enemies would attack (BG-51)."""
    if aim.on_enemy and aim.target and (enemy := aim.forecasts.room.enemy(aim.target)):
        yield from (_marked("reach", square) for square in aim.forecasts.reach(enemy))
    else:
        yield from (_marked("threat", square, ()) for square in sorted(aim.forecasts.threatened(span)))


def _moves(aim: Aim) -> Iterator[Piece]:
    """Each square that the hero can step to shows the price of ending the round there (BG-51)."""
    forecasts, room = aim.forecasts, aim.forecasts.room
    moves: list[Step] | list[Jump] = legal.jumps(room) if aim.tool == "goto" else forecasts.steps
    for move in moves:
        yield _marked("step", move.to, _IN_THE_OPEN)
        if forecasts.fighting and not aim.on_enemy:
            future = forecasts.round_end(move)
            harm = future.harm_to(room.turn)
            if future.fatal_to(room.turn):
                art = chip(str(harm), ON_CHIP, THREAT, NIGHT, icon("skull"))
            else:
                art = (
                    chip(f"−{harm}", ON_CHIP, ROSE, NIGHT)
                    if harm
                    else chip("0", Type(20, CYAN, Face.TECH), "#12384a", "#12384a")
                )
            yield _badge(("price", move.to), art, shifted(centre(move.to), 46 - art.size[0] / 2, -21))
    if aim.on_square:
        yield _marked("pointed", aim.on_square, _IN_THE_OPEN)
    if isinstance(aim.move, Step | Jump):
        ghost = figures.hero(room, room.turn)
        yield replace(_badge("ghost", ghost.art, figures.standing_on(aim.move.to), Layer.STANDING), opacity=0.55)


def _path(aim: Aim) -> Iterator[Piece]:
    """A bell on each step that would draw a monster (BG-53)."""
    room = aim.forecasts.room
    if not aim.forecasts.steps:
        return
    ringing = forecast.bells(room, aim.path)
    for square in aim.path:
        if square in ringing:
            yield _badge(("bell", square), Picture((44, 44), icon("bell")), centre(square))
        elif len(aim.path) > 1:
            yield replace(_marked("path", square, _IN_THE_OPEN), layer=Layer.LINES)


def _intents(aim: Aim, names: Sequence[str]) -> Iterator[Piece]:
    """Each enemy's intent (BG-50). In a crowd, lines go only to the hero who is up, or from the enemy pointed at."""
    room = aim.forecasts.room
    hero = aim.move.to if isinstance(aim.move, Step | Jump) else room.hero.at
    for number, intention in intentions(aim.future.events, names).items():
        enemy = room.enemy(number)
        if enemy is None:
            continue
        key, corner = ("intent", number), shifted(figures.enemy_place(room, enemy), 0, -44)
        if intention.step:
            yield from _line(key, centre(enemy.at), centre(intention.step), "solid", CREAM, (44, -4))
        elif intention.victim is not None:
            victim = hero if intention.victim == room.turn else room.heroes[intention.victim].at
            if len(room.enemies) <= CROWD or intention.victim == room.turn or (aim.on_enemy and aim.target == number):
                yield from _line(key, figures.chest(enemy.at), figures.chest(victim), "dotted", THREAT, (40, 58))
            art = chip(str(intention.harm), ON_CHIP, ROSE, NIGHT, icon(intention.icon))
            yield _badge((key, "harm"), art, shifted(corner, 52 - art.size[0] / 2, 4))
        elif intention.icon != "stun":
            yield _badge((key, "icon"), Picture((36, 36), icon(intention.icon)), shifted(corner, 34, 0))


def _range(room: Room, preview: Preview) -> Iterator[Piece]:
    """The far edge of the weapon's Range, and the near edge inside which it hurts its user."""
    weapon, (x, y), grid = preview.shot.weapon, room.hero.at, room.grid
    for reach, colour in ((farthest(room.hero, weapon), CYAN), (weapon.card.nearest - 1, AMBER)):
        left, right = max(0, x - reach), min(grid.width, x + reach + 1)
        top, bottom = max(0, y - reach), min(grid.height, y + reach + 1)
        across, down = (
            Dashes(((right - left) * SQUARE[0], 6), colour),
            Dashes((6, (bottom - top) * SQUARE[1]), colour),
        )
        middle = (left + right) / 2 * SQUARE[0], (top + bottom) / 2 * SQUARE[1]
        sides: list[tuple[Art, Point]] = [
            (across, (middle[0], row * SQUARE[1])) for row in (top, bottom) if 0 < row < grid.height
        ]
        sides += [(down, (column * SQUARE[0], middle[1])) for column in (left, right) if 0 < column < grid.width]
        for side, (art, at) in enumerate(sides if reach else ()):
            yield _badge(("range", colour, side), art, at, Layer.MARKS)


def _reticles(room: Room, preview: Preview) -> Iterator[Piece]:
    reticle = Picture((112, 112), drawing("effects", "reticle"))
    for enemy in filter(None, map(room.enemy, preview.shot.targets)):
        yield _badge(("reticle", enemy.number), reticle, shifted(figures.enemy_place(room, enemy), 0, 12), Layer.LINES)


def _shot(aim: Aim, preview: Preview) -> Iterator[Piece]:
    """The line, the cover that counts, and the hit (BG-52)."""
    room = aim.forecasts.room
    at, enemies = room.hero.at, list(filter(None, map(room.enemy, preview.shot.targets)))
    target = enemies[0]
    for enemy in enemies:
        yield from _line(
            ("aim", enemy.number), figures.muzzle(at, target.at), figures.chest(enemy.at), "dashed", GLOW, (0, 44)
        )
    if cover := room.grid.cover(at, target.at):
        effect = "−1" if room.grid.height_of(cover) is Sight.LOW else "÷2"
        yield _badge("cover", chip(effect, ON_CHIP, AMBER, NIGHT), shifted(centre(cover), -26, 2))
        yield replace(_marked("hint", cover), key="cover square")
    if aim.on_enemy:
        hit = Label((170, 64), spread(preview.hits, "-"), Type(38, AMBER, Face.TECH, outline=NIGHT))
        yield _badge("hit", hit, shifted(figures.enemy_place(room, target), 0, -70), Layer.EFFECTS)
