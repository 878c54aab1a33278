"""The enemy turn (BG-37 to BG-41, BG-60, BG-61)."""

from collections.abc import Iterable, Sequence

from game.begloomed.rules.damage import through
from game.begloomed.rules.events import (
    EnemiesActed,
    EnemyAttacked,
    EnemyHealed,
    EnemyMoved,
    EnemyWaited,
    Events,
    Marked,
    Stepped,
)
from game.begloomed.rules.grid import Grid, Sight, Square, beside, distance, heading
from game.begloomed.rules.harm import blast, bury, hurt_hero, spawn
from game.begloomed.rules.room import Enemy, Hero, Room

# The lines that each marking enemy marks through the hero's square, and how far each way. None is right across.
MARKS: dict[str, tuple[tuple[Square, ...], int | None]] = {
    "time-bomb": (((1, 0), (0, 1)), 1),
    "scanline": (((1, 0),), None),
    "kernel-panic": (((1, 1), (1, -1)), None),
}
ROOTKIT_REACH = 2
NO_RETURN = 2  # Rounds.


def enemy_turn(room: Room, events: Events) -> None:
    """In number order (BG-25). Those who arrive meanwhile first act next round."""
    events.append(EnemiesActed(room.round))
    for enemy in list(room.enemies):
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


def threat(room: Room, enemy: Enemy, square: Square) -> int:
    """What each attack would do to a hero there (BG-37, BG-38). A marker's is its mark."""
    if distance(enemy.at, square) > enemy.card.range:
        return 0
    sight, damage = room.grid.sight(enemy.at, square), enemy.card.damage
    if enemy.card.key in MARKS:
        return 0 if sight is Sight.BLOCKED else damage
    for other in room.enemies:
        if other.card.key == "rootkit" and other is not enemy and distance(other.at, enemy.at) <= ROOTKIT_REACH:
            return through(sight, damage + 1)
    return through(sight, damage)


def _act(room: Room, enemy: Enemy, heroes: Sequence[tuple[int, Hero]], events: Events) -> None:
    stunned, enemy.stunned = enemy.stunned, False
    if stunned and not enemy.card.boss:
        events.append(EnemyWaited(enemy.number, stunned=True))
        return
    if enemy.card.boss and not stunned and (amount := min(enemy.card.damage, enemy.card.health - enemy.health)):
        enemy.health += amount  # A boss heals before it acts (BG-41).
        events.append(EnemyHealed(enemy.number, amount, enemy.health))
    victims = [
        (distance(enemy.at, hero.at), hero.health, seat, each)
        for seat, hero in heroes
        if (each := threat(room, enemy, hero.at))
    ]
    if victims:
        _, _, seat, each = min(victims)
        _attack(room, enemy, seat, each, events)
    else:
        _move(room, enemy, [hero.at for _, hero in heroes], events)
    if enemy.card.key == "botmother" and room.round % 3 == 0:
        spawn(room, room.grid.steps[enemy.at], events)


def _attack(room: Room, enemy: Enemy, seat: int, each: int, events: Events) -> None:
    hero = room.heroes[seat]
    if enemy.card.key in MARKS:
        enemy.mark = _marked(room.grid, enemy.card.key, hero.at)
        events.append(Marked(enemy.number, enemy.mark))
        return
    events.append(EnemyAttacked(enemy.number, seat, each, enemy.card.attacks))
    hurt_hero(room, seat, each * enemy.card.attacks, "attack", events)
    if enemy.card.key == "phisher" and hero.health:
        to = beside(hero.at, heading(hero.at, enemy.at))
        if to in room.grid.steps[hero.at] and to not in room.taken():
            hero.at = to
            events.append(Stepped(seat, to, "pulled"))


def _marked(grid: Grid, marker: str, at: Square) -> tuple[Square, ...]:
    """The squares that a marking enemy marks round a hero, in reading order."""
    (ways, reach), (x, y) = MARKS[marker], at
    far = reach or grid.width
    marked = {(x + dx * step, y + dy * step) for dx, dy in ways for step in range(-far, far + 1)}
    return tuple(sorted(marked & grid.steps.keys(), key=lambda square: square[::-1]))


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
