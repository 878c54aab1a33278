"""A room's squares in words, and the squares that a listener's cursor jumps to."""

import dataclasses
from collections.abc import Iterable, Sequence

from game.begloomed.presenter.advice import advice, price
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.readout import shot
from game.begloomed.presenter.words import intentions
from game.begloomed.rules.enemies import threat
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Room
from game.begloomed.rules.terrain import Sight
from game.engine.wording import capitalised, listed, plural


def bearing(room: Room, square: Square) -> str:
    """From the hero."""
    across, down = square[0] - room.hero.at[0], square[1] - room.hero.at[1]
    ways = (across, "right", "left"), (down, "down", "up")
    return ", ".join(f"{abs(far)} {more if far > 0 else less}" for far, more, less in ways if far) or "Here"


def dangers(aim: Aim, square: Square) -> list[str]:
    """What could hit a square from where it stands now."""
    room = aim.forecasts.room
    able = (one for one in room.enemies if threat(room, one, square) and square in aim.forecasts.reach(one))
    marked = any(square in enemy.mark for enemy in room.enemies)
    return [*(f"{one.card.name} {one.number}" for one in able), *["a mark"] * marked]


def square_words(aim: Aim, square: Square, names: Sequence[str]) -> list[str]:
    """What it holds, where it is, whether it is in sight, and what would hit it."""
    room, where = aim.forecasts.room, bearing(aim.forecasts.room, square)
    if enemy := next((one for one in room.enemies if one.at == square), None):
        plan, preview = intentions(aim.future.events, names).get(enemy.number), aim.preview
        fire = shot(preview, enemy)[1] if preview and aim.shows_shot else aim.why_not_shown or ""
        return [
            f"{enemy.card.name} {enemy.number}, health {enemy.health}",
            where,
            capitalised(plan.text) if plan else "",
            fire,
        ]
    if square == room.hero.at:
        return ["You", price(aim, "here")]
    if (seat := next((seat for seat, hero in room.standing if hero.at == square), None)) is not None:
        return [f"{names[seat]}, health {room.heroes[seat].health}", where]
    ground, item = room.grid.ground(square), room.item_at(square)
    sight = {Sight.BLOCKED: "Out of sight"}.get(room.grid.sight(room.hero.at, square), "In sight")
    if not ground.walkable:
        return [capitalised(ground.kind), where]
    there = dataclasses.replace(aim, on_square=square)
    hit_by = f"In reach of {listed(threats)}" if (threats := dangers(aim, square)) else ""
    way = price(there, "here") if there.move else plural(len(there.path), "step") if there.path else "No way there"
    more = advice(there).text.partition("\n")[0] if item or ground.kind != "floor" else ""
    return [item.card.name if item else capitalised(ground.kind), where, sight, hit_by, way, more]


def nearest(aim: Aim, squares: Iterable[Square], after: Square | None) -> Square | None:
    """The nearest to the hero, or the next nearest if the cursor is on one of them."""
    x, y = aim.forecasts.room.hero.at
    ranked = sorted(squares, key=lambda square: (max(abs(square[0] - x), abs(square[1] - y)), square))
    return ranked[(ranked.index(after) + 1) % len(ranked) if after in ranked else 0] if ranked else None


def safe_squares(aim: Aim) -> list[Square]:
    """Those a step away on which the round would end with no harm. Failing that, any that is out of reach now."""
    forecasts, room = aim.forecasts, aim.forecasts.room
    unharmed = [step.to for step in forecasts.steps if not forecasts.round_end(step).harm_to(room.turn)]
    taken = {one.at for one in room.enemies} | {one.at for one in room.heroes}
    return unharmed or [square for square in room.grid.steps if square not in taken and not dangers(aim, square)]
