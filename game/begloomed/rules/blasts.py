"""Blasts, and terrain that breaks or explodes (BG-60, BG-63, BG-64)."""

from collections.abc import Collection, Iterable

from game.begloomed.rules.events import Blasted, Cause, Events, GroundChanged
from game.begloomed.rules.grid import Square, around, painted
from game.begloomed.rules.harm import hurt_enemy, hurt_hero
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import FLOOR


def blast(
    room: Room, owner: Enemy, squares: tuple[Square, ...], cause: Cause, events: Events, turned: bool = False
) -> None:
    """Every other creature on the squares is hit, whatever its cover or Armour (BG-60).

    A blast that is `turned` against the Glooms hits its owner too, and spares the heroes.
    """
    events.append(Blasted(owner.number, squares, cause))
    amount = owner.card.damage * owner.card.attacks
    _hit_all(room, squares, amount, cause, events, spared=None if turned else owner, spares_heroes=turned)
    smash(room, squares, events)


def smash(room: Room, squares: Iterable[Square], events: Events) -> None:
    """Glass on these squares breaks, and capacitors explode, which may set off more."""
    for square in squares if room.grid.active else ():
        traits = room.grid.ground(square).traits
        if traits.fragile or traits.burst:
            change_ground(room, square, FLOOR, events)
        if traits.burst:
            _hit_all(room, around(square), traits.power, "explosion", events)
            smash(room, around(square), events)


def jolt(room: Room, square: Square, events: Events) -> None:
    """A creature here has been hit, which sets off the capacitors beside it."""
    if active := room.grid.active:
        smash(room, [near for near in around(square) if near in active and active[near].traits.burst], events)


def shoot_over(room: Room, start: Square, end: Square, events: Events) -> None:
    """Glass breaks after it has stood in the way of one attack."""
    if active := room.grid.active:
        smash(
            room, [one for one in room.grid.crossed(start, end) if one in active and active[one].traits.fragile], events
        )


def change_ground(room: Room, square: Square, mark: str, events: Events) -> None:
    events.append(GroundChanged(square, room.rows[square[1]][square[0]], mark))
    room.rows = painted(room.rows, square, mark)


def _hit_all(
    room: Room,
    squares: Collection[Square],
    amount: int,
    cause: Cause,
    events: Events,
    spared: Enemy | None = None,
    spares_heroes: bool = False,
) -> None:
    for seat, hero in () if spares_heroes else room.standing:
        if hero.at in squares:
            hurt_hero(room, seat, amount // 2 if room.traits_of(hero).fireproof else amount, cause, events)
    for enemy in room.enemies:
        if enemy is not spared and enemy.health > 0 and enemy.at in squares:
            hurt_enemy(enemy, amount + room.gear.traits.demolition, cause, events)
