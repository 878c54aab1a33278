"""Wounds, healing, stuns and arrivals: what attacks of every kind have in common."""

from collections.abc import Collection
from typing import Literal

from game.begloomed.rules.cards import EnemyCard
from game.begloomed.rules.events import (
    Arrived,
    Cause,
    EnemyHealed,
    EnemyHurt,
    Events,
    HeroHealed,
    HeroHurt,
    Ignited,
    Shielded,
    Stunned,
)
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import MOST_ENEMIES, MOST_SHIELD, Enemy, Room

MOST_BURN = 6


def hurt_hero(room: Room, seat: int, amount: int, cause: Cause, events: Events, shred: bool = False) -> None:
    """Damage a hero. The shield absorbs it first (BG-35)."""
    hero = room.heroes[seat]
    absorbed = 0 if shred else min(hero.shield, amount)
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


def shield_hero(room: Room, seat: int, amount: int, events: Events) -> None:
    hero = room.heroes[seat]
    hero.shield = min(MOST_SHIELD, hero.shield + amount)
    events.append(Shielded(seat, hero.shield))


def heal_enemy(enemy: Enemy, amount: int, events: Events) -> None:
    if amount := min(amount, enemy.card.health - enemy.health):
        enemy.health += amount
        events.append(EnemyHealed(enemy.number, amount, enemy.health))


def ignite(enemy: Enemy, burn: int, events: Events) -> None:
    """Burn adds up, to a limit (BG-68)."""
    enemy.burn = min(MOST_BURN, enemy.burn + burn)
    events.append(Ignited(enemy.number, enemy.burn))


def hurt_enemy(enemy: Enemy, amount: int, cause: Cause, events: Events) -> None:
    enemy.health = max(0, enemy.health - amount)
    events.append(EnemyHurt(enemy.number, amount, enemy.health, cause))


def stun(enemy: Enemy, events: Events) -> None:
    """Stun an enemy, which also removes its mark (BG-60)."""
    enemy.stunned, enemy.mark = True, ()
    events.append(Stunned(enemy.number))


def arrive(
    room: Room, card: EnemyCard, at: Square, how: Literal["dealt", "alarm", "spawned", "waited"], events: Events
) -> Enemy:
    """Add an enemy to the room, with the next number (BG-18)."""
    room.arrived += 1
    enemy = Enemy(room.arrived, card, at, card.health)
    room.enemies.append(enemy)
    events.append(Arrived(enemy.number, card, at, how))
    return enemy


def spawn(room: Room, parent: Enemy, squares: Collection[Square], events: Events) -> Enemy | None:
    """One of an enemy's brood takes the first of the squares that is open, unless 20 enemies stand (BG-61)."""
    taken = room.taken()
    at = next((square for square in squares if square not in taken and square in room.grid.steps), None)
    if at is None or sum(enemy.health > 0 for enemy in room.enemies) >= MOST_ENEMIES:
        return None
    return arrive(room, parent.card.brood or room.nibbler, at, "spawned", events)
