"""The enemy turn (BG-37 to BG-41, BG-60, BG-61)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.begloomed.rules.blasts import blast, jolt, shoot_over
from game.begloomed.rules.damage import by_position, is_near, through
from game.begloomed.rules.deaths import bury, leave_embers
from game.begloomed.rules.events import (
    EnemiesActed,
    EnemyAttacked,
    EnemyMoved,
    EnemyWaited,
    Events,
    Marked,
    Robbed,
    Routed,
)
from game.begloomed.rules.grid import Grid, Square, distance, heading
from game.begloomed.rules.harm import heal_enemy, hurt_enemy, hurt_hero, spawn
from game.begloomed.rules.room import Enemy, Hero, Room
from game.begloomed.rules.round_end import round_end
from game.begloomed.rules.shoves import SLAM, shift_hero
from game.begloomed.rules.terrain import Sight
from game.begloomed.rules.traits import MarkShape

_STRAIGHT, _DIAGONAL = ((1, 0), (0, 1)), ((1, 1), (1, -1))
# The lines that each shape of mark runs along through the hero's square, and how far each way. None is right across.
_MARKS: dict[MarkShape, tuple[tuple[Square, ...], int | None]] = {
    "cross": (_STRAIGHT, 1),
    "row": (((1, 0),), None),
    "diagonals": (_DIAGONAL, None),
    "lines": (_STRAIGHT, None),
    "block": (((1, 0), *_DIAGONAL), 1),
    "star": (((0, 1), *_DIAGONAL), None),
}
NO_RETURN = 2  # Rounds.


def enemy_turn(room: Room, events: Events) -> None:
    """In number order (BG-25). Those who arrive meanwhile first act next round."""
    events.append(EnemiesActed(room.round))
    acting = list(room.enemies)
    round_end(room, events)
    alone = room.descent and len(room.enemies) == 1 and not (room.unseen or room.queued)
    for enemy in acting:
        if enemy.health == 0:
            continue
        if enemy.mark:
            squares, enemy.mark = enemy.mark, ()
            blast(room, enemy, squares, "mark", events)
            bury(room, events)
        heroes = room.standing
        if not heroes or room.won:
            return
        if enemy.health:
            _act(room, enemy, heroes, events)
    if alone and room.standing and len(room.enemies) == 1 and room.enemies[0].card.ordinary:
        events.append(Routed(room.enemies.pop().number))  # The last Gloom has one turn, and then runs (BG-75).


def threat(room: Room, enemy: Enemy, square: Square) -> int:
    """What each attack, or a marker's mark, would do to a hero there, before the hero's traits (BG-37, BG-38)."""
    card = enemy.card
    if (apart := distance(enemy.at, square)) > card.range:
        return 0
    sight, traits = room.grid.sight(enemy.at, square), card.traits
    if sight is Sight.BLOCKED:
        return 0
    if traits.marks:
        return card.damage
    damage = card.damage + by_position(traits, apart, sight)
    for other in room.enemies:
        if other.card.traits.aura and is_near(other, enemy):
            damage += other.card.traits.aura
            break
    return damage if traits.curve else through(sight, damage)


def _act(room: Room, enemy: Enemy, heroes: Sequence[tuple[int, Hero]], events: Events) -> None:
    card, traits = enemy.card, enemy.card.traits
    stunned, enemy.stunned = enemy.stunned, False
    if stunned and not card.boss:
        events.append(EnemyWaited(enemy.number, stunned=True))
        return
    if not stunned and (traits.repairs or traits.regen or traits.nurse):
        _heal(room, enemy, events)
    victims = [
        (distance(enemy.at, hero.at), hero.health, seat, each)
        for seat, hero in heroes
        if (each := threat(room, enemy, hero.at))
    ]
    if victims:
        _, _, seat, each = min(victims)
        _mark(room, enemy, seat, events) if traits.marks else _attack(room, enemy, seat, each, events)
    elif traits.rooted:
        events.append(EnemyWaited(enemy.number))
    else:
        squares = [hero.at for _, hero in heroes]
        _move(room, enemy, squares, events)
        for _ in range(traits.swift):
            if not any(threat(room, enemy, square) for square in squares):
                _move(room, enemy, squares, events)
    if traits.spawns and enemy.health and room.round % traits.spawns == 0 and not (stunned and room.descent):
        spawn(room, enemy, room.grid.steps[enemy.at], events)


def _heal(room: Room, enemy: Enemy, events: Events) -> None:
    """Before it acts (BG-41)."""
    traits = enemy.card.traits
    heal_enemy(enemy, traits.repairs * enemy.card.damage + traits.regen, events)
    if traits.nurse and (others := [other for other in room.enemies if other is not enemy]):
        heal_enemy(min(others, key=lambda other: other.health - other.card.health), traits.nurse, events)


def _attack(room: Room, enemy: Enemy, seat: int, each: int, events: Events) -> None:
    hero, traits, start = room.heroes[seat], enemy.card.traits, room.heroes[seat].at
    defence, way = room.traits_of(hero), heading(enemy.at, hero.at)
    if room.descent:
        covered = room.grid.sight(enemy.at, hero.at) is not Sight.CLEAR
        each = max(1, each - defence.dug_in * covered - defence.dodge * hero.moved - defence.smoke * bool(enemy.burn))
    events.append(EnemyAttacked(enemy.number, seat, each, enemy.card.attacks))
    hurt_hero(room, seat, each * enemy.card.attacks, "attack", events, shred=bool(traits.shred))
    if stolen := min(traits.thief, room.gear.bits):
        room.gear = replace(room.gear, bits=room.gear.bits - stolen)
        events.append(Robbed(enemy.number, stolen))
    if traits.pull and hero.health:
        shift_hero(room, seat, (-way[0], -way[1]), "pulled", events)
    if traits.push and hero.health and not shift_hero(room, seat, way, "pushed", events):
        hurt_hero(room, seat, SLAM, "slam", events)
    if defence.thorns:
        hurt_enemy(enemy, defence.thorns, "thorns", events)
    if room.descent or room.grid.active:
        shoot_over(room, enemy.at, start, events)
        jolt(room, start, events)
        bury(room, events)
    if traits.skittish and enemy.health:
        _back_away(room, enemy, hero.at, events)


def _back_away(room: Room, enemy: Enemy, hero: Square, events: Events) -> None:
    taken, apart = room.taken(), distance(enemy.at, hero)
    if to := next((to for to in room.grid.steps[enemy.at] if to not in taken and distance(to, hero) > apart), None):
        enemy.at = to
        events.append(EnemyMoved(enemy.number, to))


def _mark(room: Room, enemy: Enemy, seat: int, events: Events) -> None:
    """Mark the squares round a hero, in reading order."""
    (ways, reach), (x, y) = _MARKS[enemy.card.traits.marks], room.heroes[seat].at
    far = reach or (max(room.grid.width, room.grid.height) if room.descent else room.grid.width)
    marked = {(x + dx * step, y + dy * step) for dx, dy in ways for step in range(-far, far + 1)}
    enemy.mark = tuple(sorted(marked & room.grid.steps.keys(), key=lambda square: square[::-1]))
    events.append(Marked(enemy.number, enemy.mark))
    if enemy.card.traits.embers:
        leave_embers(room, (x, y), events)


def _move(room: Room, enemy: Enemy, heroes: Sequence[Square], events: Events) -> None:
    """A step closer, else a hop closer, else a step no farther, else nothing (BG-39)."""
    grid = room.grid
    away = grid.ripples(*heroes)
    shut = set(heroes) if enemy.card.boss else room.taken()  # A boss shares squares (BG-41).
    shut.update([square for square, left in enemy.trail if room.round - left <= NO_RETURN])

    def nearest(squares: Iterable[Square], limit: int) -> Square | None:
        ranked = [
            (away[x, y], min([(x - hx) ** 2 + (y - hy) ** 2 for hx, hy in heroes]), y, (x, y))
            for x, y in squares
            if away[x, y] <= limit and (x, y) not in shut
        ]
        return min(ranked)[-1] if ranked else None

    now, steps = away[enemy.at], grid.steps[enemy.at]
    to = nearest(steps, now - 1)
    if to is None and not enemy.card.boss:
        to = nearest(_hops(room, grid, enemy.at), now - 1)
    to = to or nearest(steps, now)
    if to is None:
        events.append(EnemyWaited(enemy.number))
        return
    # Remember the square, so that the enemy does not step straight back (BG-40).
    enemy.trail = (*enemy.trail[1 - NO_RETURN :], (enemy.at, room.round))
    enemy.at = to
    events.append(EnemyMoved(enemy.number, to))


def _hops(room: Room, grid: Grid, start: Square) -> list[Square]:
    """The squares that an enemy reaches by stepping over one or more items."""
    items = {item.at for item in room.items} - room.creatures()
    over = [square for square in grid.steps[start] if square in items]
    landings = []
    for item in over:
        for square in grid.steps[item]:
            if square not in items:
                landings.append(square)
            elif square not in over:
                over.append(square)
    return landings
