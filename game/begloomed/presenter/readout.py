"""A crawl as plain cards and a grid, for a client that does not draw the room."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.presenter.words import intentions, spread
from game.begloomed.rules.damage import farthest, strength
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import TERRAIN
from game.referee.prompt import Card, Cell, Grid, Row

_KINDS = {mark: kind for kind, mark in TERRAIN.items()}


def square_id(square: Square) -> str:
    return f"square/{square[0]}/{square[1]}"


def square_named(id: str, room: Room) -> Square | None:
    """The inverse of `square_id`. None unless the room has that square."""
    found = re.fullmatch(r"square/([0-9]{1,3})/([0-9]{1,3})", id)
    if found and int(found[1]) < room.grid.width and int(found[2]) < room.grid.height:
        return int(found[1]), int(found[2])
    return None


def shot(preview: Preview, enemy: Enemy) -> tuple[str, str]:
    weapon, kills = preview.shot.weapon.card.name, round(100 * preview.kills / preview.cards)
    return f"Shot at {enemy.card.name} {enemy.number}", f"{weapon} hits for {spread(preview.hits)}. Kills {kills}%."


def cards(aim: Aim, names: Sequence[str], may_choose: bool) -> Iterator[Card]:
    room, plans = aim.forecasts.room, intentions(aim.future.events, names)
    for seat, hero in enumerate(room.heroes):
        yield Card(names[seat], f"Health {hero.health} of {room.max_health(hero)}. Shield {hero.shield}.")
    for enemy in room.enemies if aim.forecasts.fighting else ():
        plan = f" {plans[enemy.number].text}." if enemy.number in plans else ""
        choice = f"aim/{enemy.number}" if may_choose else None
        yield Card(f"{enemy.card.name} {enemy.number}", f"Health {enemy.health}.{plan}", choice)
    for weapon in room.gear.weapons:
        text = f"Damage {strength(room, weapon)}. Range {weapon.card.nearest} to {farthest(room, weapon)}."
        yield Card(weapon.card.name, text, f"weapon/{weapon.card.key}" if may_choose else None)
    if ability := room.hero.card.ability:
        yield Card(ability.name, ability.text, "ability" if may_choose else None)
    yield from (Card(card.name, card.text) for card in room.gear.perks)
    for card in room.gear.pack:
        yield Card(card.name, card.text, f"use/{card.key}" if may_choose else None)


def room_grid(forecasts: ForecastCache, names: Sequence[str], may_move: bool) -> Grid:
    room, things = forecasts.room, defaultdict[Square, list[str]](list)
    for seat, hero in room.standing:
        things[hero.at].append(names[seat])
    for enemy in room.enemies:
        things[enemy.at].append(f"{enemy.card.name} {enemy.number}")
        for square in enemy.mark:
            things[square].append("mark")
    for square, ground in room.grid.active.items():
        things[square].append(ground.kind)
    for item in room.items:
        things[item.at].append(item.card.name)

    def cell(square: Square, mark: str) -> Cell:
        choice = square_id(square) if may_move and square in room.grid.steps else None
        return Cell(", ".join(things.get(square) or [_KINDS[mark]]), choice)

    rows = (
        Row(str(y + 1), tuple(cell((x, y), mark) for x, mark in enumerate(marks))) for y, marks in enumerate(room.rows)
    )
    return Grid("The room", tuple(str(x + 1) for x in range(room.grid.width)), tuple(rows))
