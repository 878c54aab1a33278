"""A hero's attack (BG-29 to BG-35)."""

from collections.abc import Sequence

from game.begloomed.rules.cards import ALL, DamageCard
from game.begloomed.rules.damage import farthest, work_out
from game.begloomed.rules.events import EnemyMoved, Events, Fired
from game.begloomed.rules.grid import Sight, beside, distance, heading
from game.begloomed.rules.harm import bury, heal_hero, hurt_enemy, hurt_hero, stun
from game.begloomed.rules.room import Enemy, Room, Weapon

SLAM = 2


def in_sight(room: Room) -> list[Enemy]:
    at, grid = room.hero.at, room.grid
    return [enemy for enemy in room.enemies if grid.sight(at, enemy.at) is not Sight.BLOCKED]


def swept(room: Room, weapon: Weapon) -> tuple[int, ...]:
    """Every enemy in sight and no farther than the maximum Range (BG-30)."""
    at, reach = room.hero.at, farthest(room.hero, weapon)
    return tuple(enemy.number for enemy in in_sight(room) if distance(at, enemy.at) <= reach)


def fire(room: Room, weapon: Weapon, targets: Sequence[int], card: DamageCard, events: Events) -> None:
    """All hits, then self-damage, then the weapon's text, then deaths (BG-35)."""
    hero = room.hero
    hero.spent += ("attack",)
    hero.fired += (weapon.card.key,)
    hero.broadcast |= weapon.card.targets == ALL
    shots = [(enemy, work_out(room, weapon, enemy, card)) for enemy in room.enemies if enemy.number in targets]
    events.append(Fired(room.turn, weapon.card, card, tuple(enemy.number for enemy, _ in shots)))
    hits, recoil = [], 0
    for enemy, working in shots:
        hit = working.hit
        hurt_enemy(enemy, hit, "shot", events)
        if hit:
            hits.append((enemy, hit))
        if working.too_close:
            recoil = max(recoil, hit)  # A shot that is too close costs the hero its largest hit, once (BG-34).
    if recoil:
        hurt_hero(room, room.turn, recoil, "too close", events)
    for enemy, hit in hits:
        _weapon_text(room, weapon, enemy, hit, events)
    if bury(room, events) and hero.card.key == "collector" and hero.health > 0 and not room.collected:
        room.collected = True
        heal_hero(room, room.turn, 1, events)


def _weapon_text(room: Room, weapon: Weapon, target: Enemy, hit: int, events: Events) -> None:
    match weapon.card.key:
        case "zip-bomb":
            for enemy in room.enemies:
                if enemy is not target and distance(enemy.at, target.at) <= 1:
                    hurt_enemy(enemy, hit, "splash", events)
        case "ejector":
            to = beside(target.at, heading(room.hero.at, target.at))
            if not target.card.boss and to in room.grid.steps[target.at] and to not in room.taken():
                target.at = to
                events.append(EnemyMoved(target.number, to, pushed=True))
            elif target.health:
                hurt_enemy(target, SLAM, "slam", events)
        case "breakpoint" if target.health:
            stun(target, events)
