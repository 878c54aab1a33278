"""Finding one's way in a room that scrolls: a plan of it all, and the buttons that move the view."""

from collections.abc import Iterator
from functools import partial

from game.begloomed.rules.cards import is_key_code
from game.begloomed.scene.art.overview import Dot, Overview, Sighted, plan_area
from game.begloomed.scene.props import Props
from game.begloomed.scene.squares import HEIGHT
from game.ui.commands import Command
from game.ui.geometry import Area, Point
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.widgets.basic import knob

_ZOOMS = (("zoom-in", 1, Command.ZOOM_IN, "Zoom in"), ("zoom-out", -1, Command.ZOOM_OUT, "Zoom out"))


def scrolling(props: Props, area: Area) -> Iterator[Piece]:
    yield from _overview(props, area)
    yield from _knobs(props)


def _overview(props: Props, area: Area) -> Iterator[Piece]:
    room, room_camera, focus = props.forecasts.room, props.room_camera, props.focus
    plan = plan_area(room.rows, area)
    across, down = plan.width / len(room.rows[0]) / props.squares.width, plan.height / len(room.rows) / HEIGHT

    def on_plan(point: Point) -> Point:
        return plan.x + point[0] * across, plan.y + point[1] * down

    def look_there() -> None:
        x, y = plan.centre if focus.by_keys or not focus.pointer else focus.pointer
        room_camera.look_at(((x - plan.x) / across, (y - plan.y) / down))

    choice = Choosable(look_there, repeats=True, tab=None, sound="table/tick")
    tip = Tip("The whole room", "Click to look there. Dragging with the right button also moves the view.")
    yield Piece("overview", Overview(area.size, room.rows), area.centre, lift=3, choice=choice, tip=tip)
    seen = room_camera.seen
    (left, top), (right, bottom) = on_plan((seen.x, seen.y)), on_plan((seen.right, seen.bottom))
    left, top, right, bottom = max(left, plan.x), max(top, plan.y), min(right, plan.right), min(bottom, plan.bottom)
    sighted = Area(left, top, round(right - left) + 4, round(bottom - top) + 4)
    yield Piece("in view", Sighted(sighted.size), sighted.centre, Layer.CARDS)
    dots = [("key" if is_key_code(item.card) else "item", item.at) for item in room.items]
    dots += [("enemy", enemy.at) for enemy in room.enemies] + [("hero", hero.at) for _, hero in room.standing]
    for kind, square in dict.fromkeys(dots):
        yield Piece(("dot", kind, square), Dot((18, 18), kind), on_plan(props.squares.centre(square)), Layer.CARDS)


def _knobs(props: Props) -> Iterator[Piece]:
    room_camera, x, y = props.room_camera, props.places.mat.centre[0] - 56, props.places.mat.y + 28
    for place, (icon, step, command, words) in enumerate(_ZOOMS):
        why_not = None if room_camera.next_zoom(step) else "It goes no farther."
        choice = Choosable(partial(room_camera.zoom, step), why_not, command, repeats=True, tab=8, sound="table/tick")
        yield knob(icon, icon, (x + 56 * place, y), choice, Tip("", with_key(words, command)))
    home = Choosable(
        partial(room_camera.look_at, props.squares.centre(props.forecasts.room.hero.at)), None, Command.CENTRE, tab=8
    )
    yield knob("centre", "centre", (x + 112, y), home, Tip("", with_key("Back to the hero", Command.CENTRE)))
