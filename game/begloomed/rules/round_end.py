"""What happens as a round ends, before any enemy acts (BG-66 to BG-68, BG-78)."""

from game.begloomed.rules.deaths import bury
from game.begloomed.rules.events import Events
from game.begloomed.rules.harm import hurt_enemy, hurt_hero, shield_hero
from game.begloomed.rules.room import ACTIONS, Room
from game.begloomed.rules.shoves import shift_enemy, shift_hero

OVERLOAD_AFTER = 25  # Rounds.


def round_end(room: Room, events: Events) -> None:
    if room.descent:
        _brace_and_burn(room, events)
    if room.grid.active:
        _floor_acts(room, events)
    if room.descent or room.grid.active:
        bury(room, events)


def _brace_and_burn(room: Room, events: Events) -> None:
    for seat, hero in room.standing:
        if shield := room.traits_of(hero).brace * (ACTIONS - len(hero.spent)):
            shield_hero(room, seat, shield, events)
        if room.round > OVERLOAD_AFTER:
            hurt_hero(room, seat, room.round - OVERLOAD_AFTER, "overload", events, shred=True)
    for enemy in room.enemies:
        if enemy.burn:
            hurt_enemy(enemy, enemy.burn, "burn", events)
            enemy.burn -= bool(enemy.health) and not room.gear.traits.smoulder


def _floor_acts(room: Room, events: Events) -> None:
    """Belts carry, and then hotplates scorch whoever is on them."""
    active = room.grid.active
    for seat, hero in room.standing:
        if hero.at in active and (way := active[hero.at].carries):
            shift_hero(room, seat, way, "carried", events)
        if hero.at in active and (heat := active[hero.at].traits.scorch) and not room.traits_of(hero).fireproof:
            hurt_hero(room, seat, heat, "scorch", events)
    for enemy in room.enemies:
        if enemy.at not in active or enemy.card.traits.flying or not enemy.health:
            continue
        if way := active[enemy.at].carries:
            shift_enemy(room, enemy, way, events)
        if enemy.at in active and (heat := active[enemy.at].traits.scorch) and not enemy.card.traits.fireproof:
            hurt_enemy(enemy, heat, "scorch", events)
