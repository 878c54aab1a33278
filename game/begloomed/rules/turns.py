"""Heroes' turns and rounds (BG-25 to BG-28, BG-45): all that needs no hidden card."""

from game.begloomed.rules import items
from game.begloomed.rules.abilities import use_ability
from game.begloomed.rules.actions import (
    MEND,
    Aim,
    Discard,
    Grab,
    HandOver,
    Heal,
    Interrupt,
    Jump,
    Move,
    Overclock,
    Step,
    UseAbility,
)
from game.begloomed.rules.deaths import bury
from game.begloomed.rules.enemies import enemy_turn
from game.begloomed.rules.events import Events, Stepped
from game.begloomed.rules.grid import Square, distance
from game.begloomed.rules.harm import heal_hero, hurt_enemy, stun
from game.begloomed.rules.room import ACTIONS, Kind, Room


def act(room: Room, action: Move, events: Events) -> None:
    """Carry out a legal action of the hero whose turn it is, other than an attack."""
    match action:
        case Step(to):
            _move(room, to, jump=False, events=events)
        case Jump(to):
            items.use(room, "goto", events)
            _move(room, to, jump=True, events=events)
        case Heal(card, patient):
            _heal(room, card, patient, events)
        case Interrupt():
            _spend(room, "attack")
            items.use(room, "interrupt", events)
            for enemy in room.enemies:
                stun(enemy, events)
        case UseAbility(at):
            use_ability(room, at, events)
            if at and at != room.hero.at and at in room.grid.steps:
                _land(room, at, jump=True, events=events)
        case Aim(enemy):
            room.aimed += (enemy,)
        case HandOver(seat):
            room.turn = seat
        case Grab(at):
            room.asking = ""
            if at and (item := room.item_at(at)):
                items.take(room, item, events)
        case Discard(card):
            items.discard(room, card, events)
        case Overclock(weapon):
            items.overclock(room, weapon, events)
        case _:
            raise ValueError(f"{action} needs more than the room")


def within_grab(room: Room) -> list[Square]:
    return [square for square in room.grid.steps[room.hero.at] if room.item_at(square)]


def _spend(room: Room, kind: Kind) -> None:
    """Nothing is counted while the room is quiet (BG-20)."""
    if not room.quiet:
        room.hero.spent += (kind,)


def _move(room: Room, to: Square, jump: bool, events: Events) -> None:
    if room.hero.free_steps and not jump:
        room.hero.free_steps -= 1
    else:
        _spend(room, "move")
    _land(room, to, jump, events)


def _land(room: Room, to: Square, jump: bool, events: Events) -> None:
    hero, other, traits = room.hero, room.seat_at(to), room.traits_of(room.hero)
    events.append(Stepped(room.turn, to, "jump" if jump else "step"))
    if other is not None:  # Stepping onto another hero swaps the two (BG-27).
        room.heroes[other].at = hero.at
        events.append(Stepped(other, hero.at, "swap"))
    hero.at, hero.moved = to, room.descent
    if room.quiet:
        room.quiet_steps += 1
        room.alarm_due = room.quiet_steps % room.alarm_every == 0
    elif traits.trample:
        for enemy in [enemy for enemy in room.enemies if distance(enemy.at, to) == 1]:
            hurt_enemy(enemy, traits.trample, "shock", events)
        bury(room, events)
    if item := room.item_at(to):
        items.take(room, item, events)
    elif traits.grab and within_grab(room):
        room.asking = "grab"


def _heal(room: Room, card: str, patient: int, events: Events) -> None:
    _spend(room, "heal")
    amount = items.healing(room, room.hero, card, room.heroes[patient])
    if card == MEND:
        room.hero.mended = True
    else:
        items.use(room, card, events)
    heal_hero(room, patient, amount, events)


def alarm_rings(room: Room) -> bool:
    """Whether this step draws a monster. It is checked once the step's pickup is over (BG-20)."""
    return room.alarm_due and not room.asking and bool(room.items) and room.alarms > 0


def turn_ends_itself(room: Room) -> bool:
    """Whether an attack ends the turn.

    As the second action it does, since a drawn card leaves nothing to undo (BG-49).
    """
    over = (len(room.hero.spent) == ACTIONS and not room.hero.free_steps) or room.hero.health == 0
    return over and not (room.quiet or room.won or room.lost)


def end_turn(room: Room, events: Events) -> bool:
    """Pass the turn to the next hero, or else let the enemies act. Returns whether they did (BG-25, BG-45)."""
    room.hero.done = True
    for seat, hero in room.standing:
        if not hero.done:
            room.turn = seat
            return False
    enemy_turn(room, events)
    health = room.enemy_health
    # Count the rounds without progress, so that bots know when to concede (BG-55).
    room.stalled = 0 if health < room.lowest else room.stalled + 1
    room.lowest = min(health, room.lowest)
    if room.standing and not room.quiet:
        room.round += 1
    ready_heroes(room)
    return True


def ready_heroes(room: Room) -> None:
    for hero in room.heroes:
        hero.spent, hero.fired, hero.done = (), (), False
        hero.free_steps, hero.moved, hero.refunded = 0, False, False
    room.collected = False
    room.turn = next((seat for seat, _ in room.standing), 0)


def start_fight(room: Room) -> None:
    room.lowest, room.stalled = room.enemy_health, 0
    ready_heroes(room)
