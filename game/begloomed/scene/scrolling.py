"""Finding one's way in a room that scrolls: a plan of it all, and the buttons that move the view."""

from collections.abc import Iterator
from functools import partial

from game.begloomed.rules.cards import is_key_code
from game.begloomed.scene.art.overview import Dot, Overview, Sighted, plan_area
from game.begloomed.scene.look import SMALL_MAP, SQUARE, centre
from game.begloomed.scene.orders import Orders
from game.begloomed.scene.viewpoint import WINDOW
from game.table.commands import Command
from game.table.geometry import Area, Point
from game.table.keys import with_key
from game.table.pieces import Choice, Layer, Piece, Tip
from game.table.widgets import knob

_ZOOMS = (("zoom-in", 1, Command.ZOOM_IN, "Zoom in"), ("zoom-out", -1, Command.ZOOM_OUT, "Zoom out"))


def scrolling(orders: Orders) -> Iterator[Piece]:
    if orders.scene.viewpoint.scrolls:
        yield from _overview(orders)
        yield from _knobs(orders)


def _overview(orders: Orders) -> Iterator[Piece]:
    """It takes the place of the level's small map."""
    room, viewpoint, focus = orders.outlook.room, orders.scene.viewpoint, orders.scene.focus
    plan = plan_area(room.rows, SMALL_MAP)
    across, down = plan.width / len(room.rows[0]) / SQUARE[0], plan.height / len(room.rows) / SQUARE[1]

    def on_plan(point: Point) -> Point:
        return plan.x + point[0] * across, plan.y + point[1] * down

    def look_there() -> None:
        x, y = plan.centre if focus.by_keys or not focus.pointer else focus.pointer
        viewpoint.look_at(((x - plan.x) / across, (y - plan.y) / down))

    choice = Choice(look_there, repeats=True, tab=None, sound="table/tick")
    tip = Tip("The whole room", "Click to look there. Dragging with the right button also moves the view.")
    yield Piece("overview", Overview(SMALL_MAP.size, room.rows), SMALL_MAP.centre, lift=3, choice=choice, tip=tip)
    seen = viewpoint.seen
    (left, top), (right, bottom) = on_plan((seen.x, seen.y)), on_plan((seen.right, seen.bottom))
    left, top, right, bottom = max(left, plan.x), max(top, plan.y), min(right, plan.right), min(bottom, plan.bottom)
    sighted = Area(left, top, round(right - left) + 4, round(bottom - top) + 4)
    yield Piece("in view", Sighted(sighted.size), sighted.centre, Layer.CARDS)
    dots = [("key" if is_key_code(item.card) else "item", item.at) for item in room.items]
    dots += [("enemy", enemy.at) for enemy in room.enemies] + [("hero", hero.at) for _, hero in room.standing]
    for kind, square in dict.fromkeys(dots):
        yield Piece(("dot", kind, square), Dot((18, 18), kind), on_plan(centre(square)), Layer.CARDS)


def _knobs(orders: Orders) -> Iterator[Piece]:
    viewpoint, x, y = orders.scene.viewpoint, WINDOW.right - 34, WINDOW.y + 34
    for place, (icon, step, command, words) in enumerate(_ZOOMS):
        why_not = None if viewpoint.next_zoom(step) else "It goes no farther."
        choice = Choice(partial(viewpoint.zoom, step), why_not, command, repeats=True, tab=8, sound="table/tick")
        yield knob(icon, icon, (x, y + 56 * place), choice, Tip("", with_key(words, command)))
    home = Choice(partial(viewpoint.look_at, centre(orders.outlook.room.hero.at)), None, Command.CENTRE, tab=8)
    yield knob("centre", "centre", (x, y + 112), home, Tip("", with_key("Back to the hero", Command.CENTRE)))
