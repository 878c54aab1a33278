"""What follows when an enemy dies, or a boss is half dead (BG-35, BG-76)."""

from msgspec.structs import replace

from game.begloomed.rules.blasts import blast, change_ground
from game.begloomed.rules.damage import is_near
from game.begloomed.rules.events import Died, Events, Took, Transformed
from game.begloomed.rules.grid import Square, around, distance
from game.begloomed.rules.harm import hurt_enemy, ignite, spawn, stun
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import FLOOR, HOTPLATE


def bury(room: Room, events: Events) -> list[Enemy]:
    """Deaths come in number order, and one may cause the next (BG-35). Returns the dead."""
    buried = []
    while dead := next((enemy for enemy in room.enemies if enemy.health == 0), None):
        buried.append(dead)
        room.enemies = [enemy for enemy in room.enemies if enemy is not dead]
        events.append(Died(dead.number))
        _last_act(room, dead, events)
        _aftermath(room, dead, events)
    for enemy in room.enemies if room.boss_key else ():
        if enemy.card.second and 2 * enemy.health <= enemy.card.health:
            enemy.card, enemy.mark, enemy.burn = enemy.card.second, (), 0
            events.append(Transformed(enemy.number, enemy.card))
    return buried


def take_key(room: Room, at: Square, events: Events) -> None:
    if room.boss_key:
        events.append(Took(room.turn, room.boss_key, at))
        room.gear, room.boss_key = replace(room.gear, keys=(*room.gear.keys, room.boss_key)), None


def leave_embers(room: Room, at: Square, events: Events) -> None:
    if room.rows[at[1]][at[0]] == FLOOR:
        change_ground(room, at, HOTPLATE, events)


def _last_act(room: Room, dead: Enemy, events: Events) -> None:
    traits = dead.card.traits
    if dead.card.boss:
        take_key(room, dead.at, events)
    if dead.at not in room.grid.steps:  # It fell into a pit.
        return
    if traits.burst:
        blast(room, dead, around(dead.at), "burst", events)
    for count in range(traits.splits):
        if child := spawn(room, dead, room.grid.steps[dead.at] if count else [dead.at], events):
            stun(child, events)
    if traits.embers:
        leave_embers(room, dead.at, events)


def _aftermath(room: Room, dead: Enemy, events: Events) -> None:
    """What the party's perks make of any death."""
    perks = room.gear.traits
    for enemy in room.enemies if perks.fragments or perks.wildfire else ():
        if enemy.health and perks.fragments and distance(enemy.at, dead.at) <= 1:
            hurt_enemy(enemy, perks.fragments + perks.demolition, "explosion", events)
        if enemy.health and perks.wildfire and dead.burn and is_near(enemy, dead):
            ignite(enemy, dead.burn + 1, events)
