"""A hero's attack (BG-29 to BG-35)."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.begloomed.rules.blasts import jolt, shoot_over
from game.begloomed.rules.cards import ALL, CRITICAL, DamageCard
from game.begloomed.rules.damage import farthest, work_out
from game.begloomed.rules.deaths import bury
from game.begloomed.rules.events import EnemyMoved, Events, Exposed, Fired, Refunded
from game.begloomed.rules.grid import Square, beside, distance, heading
from game.begloomed.rules.harm import heal_hero, hurt_enemy, hurt_hero, ignite, shield_hero, stun
from game.begloomed.rules.room import Enemy, Room, Weapon
from game.begloomed.rules.shoves import push
from game.begloomed.rules.terrain import Sight
from game.begloomed.rules.traits import Traits

PIERCE, ARC, BLINK = 3, 3, 2  # Squares.


class _Hit(NamedTuple):
    enemy: Enemy
    at: Square  # Where it stood when it was hit.
    amount: int
    spare: int  # More than it had Health.
    covered: bool


def in_sight(room: Room) -> list[Enemy]:
    at, grid = room.hero.at, room.grid
    return [enemy for enemy in room.enemies if grid.sight(at, enemy.at) is not Sight.BLOCKED]


def swept(room: Room, weapon: Weapon) -> tuple[int, ...]:
    """Every enemy in sight and no farther than the maximum Range (BG-30)."""
    at, reach = room.hero.at, farthest(room, weapon)
    return tuple(enemy.number for enemy in in_sight(room) if distance(at, enemy.at) <= reach)


def fire(room: Room, weapon: Weapon, targets: Sequence[int], card: DamageCard, events: Events) -> None:
    """All hits, then self-damage, then the weapon's text, then deaths (BG-35)."""
    hero, traits = room.hero, room.shot_traits(weapon)
    shots = [(enemy, work_out(room, weapon, enemy, card)) for enemy in room.enemies if enemy.number in targets]
    events.append(Fired(room.turn, weapon.card, CRITICAL if hero.sure else card, tuple(e.number for e, _ in shots)))
    hero.spent += ("attack",)
    hero.fired += (weapon.card.key,)
    hero.broadcast |= weapon.card.targets == ALL
    hero.sure = False
    hits, recoil = [], 0
    for enemy, working in shots:
        amount = working.hit
        if amount:
            covered = room.grid.sight(hero.at, enemy.at) is not Sight.CLEAR
            hits.append(_Hit(enemy, enemy.at, amount, max(0, amount - enemy.health), covered))
        enemy.exposed = 0
        hurt_enemy(enemy, amount, "shot", events)
        if working.too_close:
            recoil = max(recoil, amount)  # A shot that is too close costs the hero its largest hit, once (BG-34).
    if recoil:
        hurt_hero(room, room.turn, recoil, "too close", events)
    lines = [enemy.at for enemy, _ in shots]
    for hit in hits:
        _spread(room, traits, hit, events)
        afflict(room, hit.enemy, traits, events)
        jolt(room, hit.at, events)
        _chain(room, traits, hit, events)
        _react(room, hit.enemy, events)
    for end in lines:
        shoot_over(room, hero.at, end, events)
    _reward(room, traits, hits, bury(room, events), events)


def afflict(room: Room, enemy: Enemy, traits: Traits, events: Events) -> None:
    """What the traits of a hero's weapon or ability do to an enemy that it has reached."""
    way = heading(room.hero.at, enemy.at)
    if traits.push:
        push(room, enemy, way, traits, events)
    elif traits.pull and enemy.health:
        push(room, enemy, (-way[0], -way[1]), traits, events)
    if 0 < enemy.health <= traits.execute:
        hurt_enemy(enemy, enemy.health, "execute", events)
    if enemy.health and traits.stun:
        stun(enemy, events)
    if enemy.health and traits.burn:
        ignite(enemy, traits.burn, events)
    if enemy.health and traits.expose:
        enemy.exposed = traits.expose
        events.append(Exposed(enemy.number))


def _spread(room: Room, traits: Traits, hit: _Hit, events: Events) -> None:
    """The damage that a hit does to other enemies."""
    for enemy in room.enemies if traits.splash else ():
        if enemy is not hit.enemy and distance(enemy.at, hit.at) <= 1:
            hurt_enemy(enemy, hit.amount, "splash", events)
    at, way = hit.at, heading(room.hero.at, hit.at)
    for _ in range(PIERCE if traits.pierce else 0):
        if room.grid.height_of(at := beside(at, way)) is Sight.BLOCKED:
            break
        if behind := room.enemy_at(at):
            hurt_enemy(behind, hit.amount, "pierce", events)
    if (arc := traits.arc + traits.carom * hit.covered) and (other := _nearest_other(room, hit.enemy)):
        hurt_enemy(other, arc, "arc", events)


def _chain(room: Room, traits: Traits, hit: _Hit, events: Events) -> None:
    last, spare = hit.enemy, hit.spare
    while not last.health and (amount := traits.chain + spare * bool(traits.overkill)):
        if (other := _nearest_other(room, last)) is None:
            return
        last, spare = other, max(0, amount - other.health)
        hurt_enemy(other, amount, "arc", events)


def _nearest_other(room: Room, enemy: Enemy) -> Enemy | None:
    near = (one for one in room.enemies if one is not enemy and one.health and distance(one.at, enemy.at) <= ARC)
    return min(near, key=lambda one: distance(one.at, enemy.at), default=None)


def _react(room: Room, enemy: Enemy, events: Events) -> None:
    """What an enemy that was shot does about it, if it lives."""
    traits, hero = enemy.card.traits, room.hero
    if not enemy.health:
        return
    if traits.thorns and hero.health:
        hurt_hero(room, room.turn, traits.thorns, "thorns", events)
    if traits.enrage:
        enemy.card = replace(enemy.card, damage=enemy.card.damage + traits.enrage)
    if traits.blink and not enemy.stunned:
        taken, walks = room.taken(), room.grid.walks(hero.at)
        near = [square for square in room.grid.floor_within(enemy.at, BLINK) if square in walks and square not in taken]
        if to := max(near, key=lambda square: distance(square, hero.at), default=None):
            enemy.at = to
            events.append(EnemyMoved(enemy.number, to))


def _reward(room: Room, traits: Traits, hits: Sequence[_Hit], dead: Sequence[Enemy], events: Events) -> None:
    hero, seat = room.hero, room.turn
    if not hero.health:
        return
    if traits.leech and not room.collected and any(not enemy.card.traits.spawned for enemy in dead):
        room.collected = True
        heal_hero(room, seat, traits.leech, events)
    if traits.guard and hits:
        shield_hero(room, seat, traits.guard, events)
    if traits.refund and dead and not hero.refunded:
        hero.spent, hero.refunded = hero.spent[:-1], True
        events.append(Refunded(seat, "action"))
    if traits.rebound and not hero.free_steps and any(hit.covered for hit in hits):
        hero.free_steps = 1
        events.append(Refunded(seat, "step"))
