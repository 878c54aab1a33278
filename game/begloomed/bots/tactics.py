"""How Random and Normal fight (BG-56, BG-57)."""

from game.begloomed.bots import chores
from game.begloomed.rules import legal
from game.begloomed.rules.actions import EndTurn, Interrupt, Move
from game.begloomed.rules.forecast import Shot, after_shot, shots, worth_of
from game.begloomed.rules.grid import Square
from game.begloomed.rules.items import healing
from game.begloomed.rules.room import Room
from game.engine.rng import Stream

Deed = Move | Shot

WORTHWHILE = 2
DESPERATE = 4  # After this many rounds with no progress, a bot takes risks.


def interrupts(room: Room) -> list[Deed]:
    return [Interrupt()] if room.gear.packed("interrupt") and not legal.barred(room, "attack") else []


def at_random(room: Room, chance: Stream) -> Deed:
    """A random kind of action, then a random action of that kind (BG-56)."""
    kinds: list[list[Deed]] = [
        [*shots(room), *interrupts(room)],
        [*legal.steps(room), *legal.jumps(room)],
        [*legal.heals(room), *legal.ability_uses(room)[:1]],
    ]
    kinds = [kind for kind in kinds if kind]
    return chance.pick(chance.pick(kinds)) if kinds else EndTurn()


def greedy(room: Room) -> Deed:
    """Normal's next deed: heal if badly hurt, step off a mark, shoot, or else move (BG-57)."""
    hero, desperate = room.hero, room.stalled >= DESPERATE
    heals = [heal for heal in legal.heals(room) if heal.patient == room.turn]
    if heals and 3 * hero.health <= room.max_health(hero):
        return max(heals, key=lambda heal: healing(room, hero, heal.card, hero))

    marked = {square for enemy in room.enemies for square in enemy.mark}
    goal = _goal(room, desperate)
    safe = [step for step in legal.steps(room) if step.to not in marked]
    if hero.at in marked and safe:
        return min(safe, key=lambda step: room.grid.walks(goal)[step.to])

    ranked = [(worth_of(room, after_shot(room, shot)), shot) for shot in shots(room)]
    gain, shot = max(ranked, key=lambda pair: pair[0], default=(0, None))
    if shot and (gain >= WORTHWHILE or desperate):
        return shot
    if (step := chores.step_toward(room, goal)) and step.to not in marked:
        return step
    return shot if shot and gain > 0 else EndTurn()


def _goal(room: Room, desperate: bool) -> Square:
    item = None if desperate else chores.best_item(room, price=1.2)
    if item:
        return item.at
    enemies = [enemy.at for enemy in room.enemies]
    return min(enemies, key=lambda at: chores.steps_to(room, at), default=room.hero.at)
