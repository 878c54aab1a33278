"""A crawl as plain cards and a grid, for a client that does not draw the room."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.words import intentions, spread
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.damage import farthest, strength
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import TERRAIN
from game.engine.wording import capitalised
from game.referee.presenter import Section
from game.referee.prompt import Card, Cell, Grid, Row

_PARTY = "Party"
SECTIONS = (
    Section("", ("pick/", "boost/", "grab/", "discard/", "patient/")),
    Section("Rooms", ("enter/",), folded=True),
    Section("Look at a room", ("door/",), folded=True),
    Section("Fire at", ("enemy/", "targets"), folded=True),
    Section("More", ("use/mend", "undo", "hint", "hand-over/", "flee", "concede", "retire"), folded=True),
)
_GROUND_ART = {"floor": "", **{kind: f"begloomed/icons/{kind}" for kind in ("crate", "stack", "wall")}}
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
    room, plans, fighting = aim.forecasts.room, intentions(aim.future.events, names), aim.forecasts.fighting
    for enemy in room.enemies if fighting else ():
        plan = f" {capitalised(plans[enemy.number].text)}." if enemy.number in plans else ""
        text, choice = f"Health {enemy.health}.{plan}", f"aim/{enemy.number}" if may_choose else None
        yield Card(f"{enemy.card.name} {enemy.number}", text, choice, f"begloomed/enemies/{enemy.card.key}")
    for weapon in room.gear.weapons:
        key, reach = weapon.card.key, f"Range {weapon.card.nearest} to {farthest(room, weapon)}."
        text, choice = f"Damage {strength(room, weapon)}. {reach}", f"weapon/{key}" if may_choose else None
        yield Card(weapon.card.name, text, choice, f"begloomed/weapons/{key}", page="" if fighting else _PARTY)
    if ability := room.hero.card.ability:
        yield Card(ability.name, ability.text, "ability" if may_choose else None, f"begloomed/abilities/{ability.key}")
    for card in room.gear.pack:
        yield Card(card.name, card.text, f"use/{card.key}" if may_choose else None, f"begloomed/items/{card.key}")
    for seat, hero in enumerate(room.heroes):
        text = f"Health {hero.health} of {room.max_health(hero)}. Shield {hero.shield}."
        yield Card(names[seat], text, art=f"begloomed/heroes/{hero.card.key}", page=_PARTY)
    yield from (Card(one.name, one.text, art=f"begloomed/perks/{one.key}", page=_PARTY) for one in room.gear.perks)


def room_grid(aim: Aim, names: Sequence[str], may_move: bool) -> Grid:
    """Choosing an enemy aims at it, and choosing it again fires."""
    room, things = aim.forecasts.room, dict[Square, Cell]()
    marked = {square for enemy in room.enemies for square in enemy.mark}
    for item in room.items:
        folder = "weapons" if isinstance(item.card, WeaponCard) else "items"
        things[item.at] = Cell(item.card.name, art=f"begloomed/{folder}/{item.card.key}")
    for seat, hero in room.standing:
        tone = "up" if seat == room.turn else ""
        things[hero.at] = Cell(names[seat], None, str(hero.health), f"begloomed/heroes/{hero.card.key}", tone)
    for enemy in room.enemies:
        number, art = enemy.number, f"begloomed/enemies/{enemy.card.key}"
        is_target = aim.enemy is not None and number == aim.enemy.number
        verb = "enemy" if is_target or aim.tool in ("targets", "ability") else "aim"
        choice, tone = f"{verb}/{number}" if may_move else None, "target" if is_target else ""
        things[enemy.at] = Cell(f"{enemy.card.name} {number}", choice, str(enemy.health), art, tone)

    def cell(square: Square, mark: str) -> Cell:
        kind = _KINDS[mark]
        thing = things.get(square) or Cell(kind, art=_GROUND_ART.get(kind, f"maps/tiles/{kind}"), tone=kind)
        step = square_id(square) if may_move and (square in room.grid.steps or aim.picks_a_square) else None
        text = ", ".join(dict.fromkeys([thing.text, *[kind] * (kind != "floor"), *["marked"] * (square in marked)]))
        return replace(thing, text=text, choice=thing.choice or step, tone="mark" if square in marked else thing.tone)

    rows = (
        Row(str(y + 1), tuple(cell((x, y), mark) for x, mark in enumerate(marks))) for y, marks in enumerate(room.rows)
    )
    return Grid("The room", tuple(str(x + 1) for x in range(room.grid.width)), tuple(rows), "room")
