"""Dealing a Descent's room, and its alarm (BG-77)."""

from msgspec.structs import replace

from game.begloomed.rules import items
from game.begloomed.rules.abilities import takes_a_capacitor
from game.begloomed.rules.cards import Box, ItemCard, goes_in_pack
from game.begloomed.rules.dealing import bring_in, pile, places
from game.begloomed.rules.descent.monsters import Muster
from game.begloomed.rules.events import Events
from game.begloomed.rules.grid import distance, painted
from game.begloomed.rules.harm import arrive
from game.begloomed.rules.plans import ITEM_GAP, MONSTER_GAP, gap, start_squares
from game.begloomed.rules.room import MOST_ENEMIES, PACK_SIZE, Lying, Room
from game.begloomed.rules.state import State, Visit
from game.begloomed.rules.terrain import CAPACITOR
from game.engine.rng import Stream

ALARM_STEPS = 4


def deal_site(box: Box, state: State, muster: Muster, number: int) -> Visit:
    run, level, gear = state.run, state.run.level, state.run.room.gear
    assert run.descent
    site, chance = run.descent.sites[number], Stream(state.hidden.seed, level.number, number, "site")
    assert site.plan is not None
    plan = box.rooms[site.plan]
    room = Room(plan.rows, start_squares(plan, muster.heroes), [], gear, run.room.nibbler, plan=site.plan)
    room.descent, room.dark = True, muster.sector.dark
    room.alarm_every = max(1, ALARM_STEPS + gear.traits.alarm_steps)
    if number in level.key_rooms:
        room.boss_key = box.key_codes[level.key_rooms.index(number)]
    if site.kind != "boss":
        squares = places(room, plan.item_spots, plan.monster_spots, ITEM_GAP, chance)
        loot = _loot(muster, level.number * 100 + number, chance)
        room.items, room.wave = tuple(map(Lying, squares, loot)), muster.wave(chance)
    squares = places(room, plan.monster_spots, (), MONSTER_GAP, chance)
    if site.kind == "boss":
        squares.sort(key=lambda square: square not in plan.monster_spots[:1])
    for at, card in zip(squares[:MOST_ENEMIES], site.monsters, strict=False):
        arrive(room, card, at, "dealt", [])
    _prepare(room, chance)
    return Visit(room, room.wave[:1])


def _loot(muster: Muster, copy: int, chance: Stream) -> list[ItemCard]:
    money, *others = muster.cards.loot
    return [money, replace(chance.pick(pile(others)), copy=copy)]


def _prepare(room: Room, chance: Stream) -> None:
    """What the party's perks do before the first round."""
    perks = room.gear.traits
    nearest = sorted((one for one in room.enemies if not one.card.boss), key=lambda one: gap(one.at, room.starts))
    for enemy in nearest[: perks.head_start]:
        enemy.stunned = True
    for enemy in sorted(room.enemies, key=lambda one: -one.health)[: perks.sapper]:
        near = sorted(chance.shuffled(room.grid.steps[enemy.at]), key=lambda at: distance(at, room.starts[0]))
        if at := next((at for at in near if gap(at, room.starts) > 1 and takes_a_capacitor(room, at)), None):
            room.rows = painted(room.rows, at, CAPACITOR)


def bring_wave(state: State, events: Events) -> None:
    room = state.run.room
    wave, room.wave = room.wave, ()
    for card in wave:
        bring_in(state, card, "alarm", events)


def sweep_up(room: Room, events: Events) -> None:
    """Once the wave is beaten, all that is left is taken, unless it needs a place in a full pack."""
    for item in sorted(room.items, key=lambda item: bool(item.card.traits.power)):  # An Overclock asks a question.
        if not (goes_in_pack(item.card) and len(room.gear.pack) >= PACK_SIZE):
            items.take(room, item, events)
    room.items = ()
