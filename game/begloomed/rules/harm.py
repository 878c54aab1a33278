"""Wounds, healing, stuns, arrivals and deaths: what attacks of every kind have in common."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from game.begloomed.rules.cards import EnemyCard
from game.begloomed.rules.events import (
    Arrived,
    Blasted,
    Cause,
    Died,
    EnemyHurt,
    Events,
    HeroHealed,
    HeroHurt,
    Stunned,
    Took,
)
from game.begloomed.rules.grid import COMPASS, Square, beside
from game.begloomed.rules.room import MOST_ENEMIES, Enemy, Room


def hurt_hero(room: Room, seat: int, amount: int, cause: Cause, events: Events) -> None:
    """Damage a hero. The shield absorbs it first (BG-35)."""
    hero = room.heroes[seat]
    absorbed = min(hero.shield, amount)
    hero.shield -= absorbed
    hero.health = max(0, hero.health - amount + absorbed)
    events.append(HeroHurt(seat, amount, hero.health, hero.shield, cause))


def heal_hero(room: Room, seat: int, amount: int, events: Events) -> None:
    """Heal a hero, never past their maximum (BG-28)."""
    hero = room.heroes[seat]
    amount = min(amount, room.max_health(hero) - hero.health)
    if amount > 0:
        hero.health += amount
        events.append(HeroHealed(seat, amount, hero.health))


def hurt_enemy(enemy: Enemy, amount: int, cause: Cause, events: Events) -> None:
    enemy.health = max(0, enemy.health - amount)
    events.append(EnemyHurt(enemy.number, amount, enemy.health, cause))


def stun(enemy: Enemy, events: Events) -> None:
    """Stun an enemy, which also removes its mark (BG-60)."""
    enemy.stunned, enemy.mark = True, ()
    events.append(Stunned(enemy.number))


def blast(room: Room, owner: Enemy, squares: tuple[Square, ...], cause: Cause, events: Events) -> None:
    """Every other creature on the squares is hit, whatever its cover or Armour (BG-60)."""
    amount = owner.card.damage * owner.card.attacks
    events.append(Blasted(owner.number, squares, cause))
    for seat, hero in room.standing:
        if hero.at in squares:
            hurt_hero(room, seat, amount, cause, events)
    for enemy in room.enemies:
        if enemy is not owner and enemy.health > 0 and enemy.at in squares:
            hurt_enemy(enemy, amount, cause, events)


def arrive(
    room: Room, card: EnemyCard, at: Square, how: Literal["dealt", "alarm", "spawned", "waited"], events: Events
) -> Enemy:
    """Add an enemy to the room, with the next number (BG-18)."""
    room.arrived += 1
    enemy = Enemy(room.arrived, card, at, card.health)
    room.enemies.append(enemy)
    events.append(Arrived(enemy.number, card, at, how))
    return enemy


def spawn(room: Room, squares: Collection[Square], events: Events) -> Enemy | None:
    """A Nibbler takes the first of the squares that is open, unless 20 enemies stand (BG-61)."""
    taken = room.taken()
    at = next((square for square in squares if square not in taken), None)
    if at is None or sum(enemy.health > 0 for enemy in room.enemies) >= MOST_ENEMIES:
        return None
    return arrive(room, room.nibbler, at, "spawned", events)


def bury(room: Room, events: Events) -> int:
    """Deaths come in number order, and one may cause the next (BG-35). Returns how many died."""
    deaths = 0
    while dead := next((enemy for enemy in room.enemies if enemy.health == 0), None):
        deaths += 1
        room.enemies = [enemy for enemy in room.enemies if enemy is not dead]
        events.append(Died(dead.number))
        if dead.card.key == "popup":
            blast(room, dead, (dead.at, *(beside(dead.at, way) for way in COMPASS)), "burst", events)
        elif dead.card.key == "worm" and (nibbler := spawn(room, [dead.at], events)):
            stun(nibbler, events)
        elif dead.card.boss and room.boss_key:
            events.append(Took(room.turn, room.boss_key, dead.at))
            room.gear, room.boss_key = replace(room.gear, keys=(*room.gear.keys, room.boss_key)), None
    return deaths
