"""Creatures that are moved against their will: pushes, pulls, slams and falls (BG-35, BG-65, BG-69)."""

from typing import Literal

from game.begloomed.rules.blasts import blast, smash
from game.begloomed.rules.events import EnemyMoved, Events, Stepped
from game.begloomed.rules.grid import Square, beside
from game.begloomed.rules.harm import hurt_enemy, stun
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.traits import Traits

SLAM = 2


def shift_enemy(room: Room, enemy: Enemy, way: Square, events: Events) -> bool:
    """Move an enemy one square, into a pit if that is what is there. Returns whether it moved."""
    to, traits = beside(enemy.at, way), enemy.card.traits
    if enemy.card.boss or traits.heavy or enemy.at not in room.grid.steps:
        return False
    falls = room.grid.ground(to).traits.drop and not traits.flying and enemy.health
    if not falls and (to not in room.grid.steps[enemy.at] or to in room.taken()):
        return False
    enemy.at = to
    events.append(EnemyMoved(enemy.number, to, pushed=True))
    if falls:
        hurt_enemy(enemy, enemy.health, "fall", events)
    return True


def shift_hero(room: Room, seat: int, way: Square, how: Literal["pulled", "pushed", "carried"], events: Events) -> bool:
    """Move a hero one square, if it is open. A hero never falls. Returns whether they moved."""
    hero = room.heroes[seat]
    to = beside(hero.at, way)
    if to not in room.grid.steps[hero.at] or to in room.taken():
        return False
    hero.at = to
    events.append(Stepped(seat, to, how))
    return True


def push(room: Room, enemy: Enemy, way: Square, traits: Traits, events: Events) -> None:
    """An enemy that cannot go all the way slams. `traits` are the pusher's."""
    if not all(shift_enemy(room, enemy, way, events) for _ in range(1 + traits.long_push)) and enemy.health:
        _slam(room, enemy, beside(enemy.at, way), traits, events)
    for owner in room.enemies if traits.tripwire else ():
        if owner.mark and (owner is enemy or enemy.at in owner.mark):
            squares, owner.mark = owner.mark, ()
            blast(room, owner, (*squares, enemy.at), "mark", events, turned=True)


def _slam(room: Room, enemy: Enemy, into: Square, traits: Traits, events: Events) -> None:
    other = room.enemy_at(into) if traits.domino else None
    for hurt in filter(None, (enemy, other)):
        hurt_enemy(hurt, SLAM + traits.slam + traits.domino, "slam", events)
        if traits.slam_stuns and hurt.health:
            stun(hurt, events)
    smash(room, [into], events)
