"""What is drawn over the room before the player commits. It answers only the question at hand (BG-50 to BG-53).

At rest, that is what will hit whom. Over a square, it is what each step costs. Over an enemy, it is that enemy's reach
and the hero's shot. Lines and markings lie under the figures, and numbers lie in a square's bottom strip.
"""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.presenter.words import Intention, intentions
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.abilities import aims
from game.begloomed.rules.actions import Jump, Step, UseAbility
from game.begloomed.rules.damage import farthest
from game.begloomed.rules.events import EnemyMoved, GroundChanged
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.grid import Square, distance
from game.begloomed.rules.room import Enemy, Weapon
from game.begloomed.rules.state import Phase
from game.begloomed.rules.terrain import CAPACITOR, Sight
from game.begloomed.scene.art.marks import Chevron, Marking, SquareMark
from game.begloomed.scene.board import figures
from game.begloomed.scene.components import Intent
from game.begloomed.scene.props import Props
from game.begloomed.scene.squares import Squares
from game.begloomed.scene.style import AMBER, CYAN, PANEL, THREAT, drawing, icon
from game.ui.geometry import Area, Point, between
from game.ui.pieces import Key, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, GLOW
from game.ui.widgets.basic import Picture
from game.ui.widgets.lines import Stroke, line

CROWD = 8
_FORECAST = (Intent(),)


def overlays(props: Props) -> Iterator[Piece]:
    aim, room, squares = props.aim, props.forecasts.room, props.squares
    if props.forecasts.run.phase is Phase.LAYING:
        yield from (_marked(squares, "step", lay.at) for lay in legal.layings(props.forecasts.box, room) if lay.at)
        return
    if len(room.heroes) > 1 and room.hero.health and not any(room.hero.at in enemy.mark for enemy in room.enemies):
        yield _marked(squares, "up", room.hero.at)
    if aim.on_enemy and aim.target and (enemy := room.enemy(aim.target)):
        yield from _free_of_marks(props, "reach", props.forecasts.reach(enemy))
    elif weapon := room.gear.weapon(aim.on_weapon or ""):
        yield from _range(props, weapon)
    else:
        yield from _steps(props)
        yield from _path(props)
    yield from _intents(props)
    if aim.preview and (aim.studies_shot or not (aim.why_not_fire or aim.on_square)):
        targets = filter(None, map(room.enemy, aim.preview.shot.targets))
        yield from (replace(_marked(squares, "target", enemy.at), layer=Layer.LINES) for enemy in targets)
    if aim.preview and aim.studies_shot:
        yield from _shot(props, aim.preview)
        yield from _knock_on(props, aim.preview)
    for deed in props.hint.deeds if props.hint else ():
        if isinstance(deed, Step | Jump):
            yield _marked(squares, "hint", deed.to)
        elif isinstance(deed, UseAbility) and deed.at:
            yield _marked(squares, "hint", deed.at)


def _marked(squares: Squares, marking: Marking, square: Square) -> Piece:
    return _on_mat((marking, square), SquareMark(squares.size, marking), squares.centre(square), Layer.MARKS)


def _free_of_marks(props: Props, marking: Marking, squares: list[Square]) -> Iterator[Piece]:
    """A marked square keeps its own warning, with nothing drawn over it."""
    warned = {square for enemy in props.forecasts.room.enemies for square in enemy.mark}
    return (_marked(props.squares, marking, square) for square in squares if square not in warned)


def _on_mat(key: Key, art: Art, at: Point, layer: Layer) -> Piece:
    return Piece(key, art, at, layer, on_mat=True, parts=_FORECAST)


def _in_strip(key: Key, squares: Squares, art: Art, area: Area) -> Piece:
    return replace(_on_mat(key, art, area.centre, Layer.BADGES), zoom=1 / squares.zoom)


def _line(key: Key, squares: Squares, start: Point, end: Point, stroke: Stroke, colour: str) -> Iterator[Piece]:
    """Its thickness does not change with the camera's zoom."""
    zoom, gaps = squares.zoom, (26 * squares.zoom, 34 * squares.zoom)
    start, end = (start[0] * zoom, start[1] * zoom), (end[0] * zoom, end[1] * zoom)
    for place, (art, (x, y)) in enumerate(line(start, end, stroke, colour, gaps, head=stroke != "dashed")):
        yield replace(_on_mat((key, place), art, (x / zoom, y / zoom), Layer.LINES), zoom=1 / zoom)


def _steps(props: Props) -> Iterator[Piece]:
    """At rest, a step that escapes all harm is ticked. Once a square is pointed at, every step shows its price."""
    aim, forecasts, room, squares = props.aim, props.forecasts, props.forecasts.room, props.squares
    reachable = [move.to for move in (legal.jumps(room) if aim.tool == "goto" else forecasts.steps)]
    pricing = forecasts.fighting and bool(aim.on_square or aim.picks_a_square)
    in_danger = forecasts.fighting and forecasts.round_end().harm_to(room.turn) > 0
    for square in aims(room) if aim.tool == "ability" else reachable:
        future = forecasts.round_end(aim.move_to(square)) if pricing or in_danger else None
        harm = future.harm_to(room.turn) if future else 0
        safe = in_danger and not (harm or pricing or room.unseen)
        yield from _free_of_marks(props, "safe" if safe else "step", [square])
        spot = figures.spot_at(squares, square)
        area = spot.halves[1]
        if future and pricing and square not in room.creatures():
            unsure = room.unseen > 0  # Something in the dark may have a shot at that square.
            free = (
                figures.pill_of(spot, area, "0?", "", CREAM)
                if unsure
                else figures.pill_of(spot, area, "0", "tick", CYAN)
            )
            art = figures.harm_pill(spot, area, harm, future.fatal_to(room.turn)) if harm else free
            yield _in_strip(("price", square), squares, art, area)
    if aim.on_square:
        yield from _free_of_marks(props, "pointed", [aim.on_square])
    if isinstance(aim.move, Step | Jump) and aim.move.to not in room.taken():
        ghost = figures.hero(squares, room, room.turn).art
        yield replace(_on_mat("ghost", ghost, figures.chest(squares, aim.move.to), Layer.STANDING), opacity=0.55)


def _path(props: Props) -> Iterator[Piece]:
    """A walk, with a bell on each step that would draw a monster (BG-53)."""
    path, squares = props.aim.path if props.forecasts.steps else [], props.squares
    ringing = forecast.bells(props.forecasts.room, path)
    for square in path:
        if square in ringing:
            area = figures.spot_at(squares, square).halves[1]
            bell = Picture((area.height, area.height), icon("bell"))
            yield _on_mat(("bell", square), bell, area.centre, Layer.BADGES)
        if len(path) > 1:
            yield replace(_marked(squares, "path", square), layer=Layer.LINES)


def _intents(props: Props) -> Iterator[Piece]:
    """In a crowd, lines go only to the hero who is up. Over an enemy, only that enemy has a line."""
    aim, room, squares = props.aim, props.forecasts.room, props.squares
    hero = forecast.after(room, aim.move).room.hero.at if aim.move and props.forecasts.fighting else room.hero.at
    for number, intention in intentions(aim.future.events, props.names).items():
        if (enemy := room.enemy(number)) is None:
            continue
        yield _intent_pill(props, enemy, intention)
        if aim.on_enemy and aim.target != number:
            continue
        if intention.step and intention.step != enemy.at:
            start, end = squares.centre(enemy.at), squares.centre(intention.step)
            art = Chevron((26, 26), _degrees(start, end))
            yield _on_mat(
                ("moves", number), art, between(start, end, 1 - 0.34 / distance(enemy.at, intention.step)), Layer.LINES
            )
        if intention.victim is not None and (len(room.enemies) <= CROWD or intention.victim == room.turn):
            victim = hero if intention.victim == room.turn else room.heroes[intention.victim].at
            start, end = figures.spot_of(squares, room, enemy).body.centre, figures.chest(squares, victim)
            yield from _line(("intent", number), squares, start, end, "dotted", THREAT)


def _intent_pill(props: Props, enemy: Enemy, intention: Intention) -> Piece:
    spot, key = figures.spot_of(props.squares, props.forecasts.room, enemy), figures.enemy_key(enemy.number)
    area = spot.halves[1]
    if intention.harm:
        art = figures.pill_of(spot, area, str(intention.harm), intention.icon)
    else:
        area = area._replace(width=min(area.width, area.height * 1.1))
        art = figures.pill_of(spot, area, "", intention.icon, PANEL)
    return spot.badge((key, "intent"), art, area, key, Intent())


def _range(props: Props, weapon: Weapon) -> Iterator[Piece]:
    """The squares in sight that a weapon reaches, and those that are so close that it hurts its user."""
    room = props.forecasts.room
    at, grid = room.hero.at, room.grid
    near = grid.floor_within(at, farthest(room, weapon))
    seen = [square for square in near if square != at and grid.sight(at, square) is not Sight.BLOCKED]
    close = [square for square in seen if distance(at, square) < weapon.card.nearest]
    yield from _free_of_marks(props, "range", [square for square in seen if square not in close])
    yield from _free_of_marks(props, "too close", close)


def _knock_on(props: Props, preview: Preview) -> Iterator[Piece]:
    """Where the shot would move enemies, and what terrain it would blow up, on the usual card."""
    room, squares = props.forecasts.room, props.squares
    for place, event in enumerate(forecast.after_shot(room, preview.shot, preview.usual).events):
        if isinstance(event, EnemyMoved) and event.pushed and (enemy := room.enemy(event.enemy)):
            art = Chevron((26, 26), _degrees(squares.centre(enemy.at), end := squares.centre(event.to)), AMBER)
            yield _on_mat(("shoved", place), art, end, Layer.LINES)
        elif isinstance(event, GroundChanged) and event.was == CAPACITOR:
            sign = Picture((54, 54), drawing("effects", "blast"))
            yield _on_mat(("blows", event.at), sign, squares.centre(event.at), Layer.LINES)


def _degrees(start: Point, end: Point) -> int:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))


def _shot(props: Props, preview: Preview) -> Iterator[Piece]:
    """The line of the shot, and the cover that counts (BG-52)."""
    room, squares = props.forecasts.room, props.squares
    at, enemies = room.hero.at, list(filter(None, map(room.enemy, preview.shot.targets)))
    for enemy in enemies:
        start, end = figures.chest(squares, at), figures.spot_of(squares, room, enemy).body.centre
        yield from _line(("aim", enemy.number), squares, start, end, "dashed", GLOW)
    if (cover := room.grid.cover(at, enemies[0].at)) and not room.shot_traits(preview.shot.weapon).curve:
        spot = figures.spot_at(squares, cover)
        effect, area = "−1" if room.grid.height_of(cover) is Sight.LOW else "÷2", spot.halves[1]
        yield _in_strip("cover", squares, figures.pill_of(spot, area, effect, "", AMBER), area)
