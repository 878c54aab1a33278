"""The dark sector: what is out of sight is kept from players and bots alike (BG-74)."""

from msgspec.structs import replace

from game.begloomed.rules import events as ev
from game.begloomed.rules.events import Events
from game.begloomed.rules.grid import Square, distance
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import Sight

_LOUD = ev.EnemyAttacked, ev.Marked, ev.Blasted, ev.Died, ev.Routed  # These give an enemy away.


def is_lit(room: Room, square: Square) -> bool:
    """Whether a square is in a hero's sight or a beacon's glow. A quiet room has its lights on."""
    grid = room.grid
    if not room.dark or room.quiet or any(grid.sight(one.at, square) is not Sight.BLOCKED for _, one in room.standing):
        return True
    return any(ground.traits.glow and distance(at, square) <= ground.traits.glow for at, ground in grid.active.items())


def _shown(room: Room) -> list[Enemy]:
    return [enemy for enemy in room.enemies if enemy.mark or enemy.burn or is_lit(room, enemy.at)]


def as_seen(room: Room) -> Room:
    enemies, items = _shown(room), tuple(item for item in room.items if is_lit(room, item.at))
    enemies = [replace(enemy, trail=tuple(one for one in enemy.trail if is_lit(room, one[0]))) for enemy in enemies]
    return replace(room, enemies=enemies, items=items, unseen=len(room.enemies) - len(enemies), lowest=0)


def screened(before: Room, after: Room, events: Events) -> Events:
    """One action's events, with those of unseen enemies hidden, and a Sighted for each that comes into view."""
    dealt = any(isinstance(event, ev.Entered | ev.RoomReset) for event in events)
    enemies = {} if dealt else {enemy.number: replace(enemy) for enemy in before.enemies}
    known = set() if dealt else {enemy.number for enemy in _shown(before)}
    in_view = {enemy.number: enemy for enemy in _shown(after)}
    told: Events = []
    for event in events:
        number = getattr(event, "enemy", None)
        if isinstance(event, ev.Arrived):
            enemies[event.enemy] = Enemy(event.enemy, event.card, event.at, event.card.health)
            known |= {event.enemy} & in_view.keys()
        elif isinstance(event, ev.EnemyMoved):
            enemies[event.enemy].at = event.to
        elif isinstance(event, ev.EnemyHurt | ev.EnemyHealed):
            enemies[event.enemy].health = event.health
        if number is not None and number not in known and isinstance(event, _LOUD):
            known.add(number)
            told.append(_sighted(enemies[number]))
        told.append(event if number is None or number in known else replace(event, seen_by=()))
    return told + [_sighted(enemy) for number, enemy in in_view.items() if number not in known]


def _sighted(enemy: Enemy) -> ev.Sighted:
    return ev.Sighted(enemy.number, enemy.card, enemy.at, enemy.health)
