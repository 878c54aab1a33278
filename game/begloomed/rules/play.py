"""One action, from the legal move to the moment when the next is owed."""

from game.begloomed.rules import crawl, turns
from game.begloomed.rules.actions import (
    Aim,
    Attack,
    Concede,
    EndTurn,
    Enter,
    Flee,
    Leave,
    Move,
    Retire,
    TryAgain,
    Upgrade,
)
from game.begloomed.rules.cards import Box
from game.begloomed.rules.dealing import bring_in
from game.begloomed.rules.enemies import enemy_turn
from game.begloomed.rules.events import Cleared, Events
from game.begloomed.rules.shots import fire, swept
from game.begloomed.rules.state import Phase, State


def play(box: Box, state: State, action: Move) -> Events:
    """Apply an action and return its events. It changes the state in place, so pass it a copy."""
    events: Events = []
    run = state.run
    room, fighting = run.room, not run.room.quiet
    aimed = room.aimed
    run.beat += 1
    if not isinstance(action, Aim):
        room.aimed = ()
    match action:
        case Enter(number):
            crawl.enter(box, state, number, events)
        case Leave():
            crawl.leave(state, events)
        case Concede():
            crawl.defeat(state, conceded=True, events=events)
        case TryAgain():
            crawl.try_again(box, state, events)
        case Upgrade(weapon):
            crawl.pass_firewall(box, state, weapon, events)
        case Retire():
            run.phase, run.ending = Phase.OVER, "retired"
        case Flee():
            enemy_turn(room, events)
            if not (room.lost or room.won):
                crawl.flee(state, events)
        case Attack():
            _attack(box, state, action, aimed, events)
        case EndTurn():
            _end_turn(state, events)
        case _:
            turns.act(room, action, events)
    if run.phase is Phase.ROOM:
        _settle(state, fighting, events)
    run.tally = run.tally.after(events)
    return events


def _attack(box: Box, state: State, attack: Attack, aimed: tuple[int, ...], events: Events) -> None:
    room = state.run.room
    weapon = room.gear.weapon(attack.weapon)
    assert weapon
    targets = swept(room, weapon) if attack.enemy is None else (*aimed, attack.enemy)
    fire(room, weapon, targets, crawl.draw_damage(box, state), events)
    crawl.refill_damage(box, state, events)
    if turns.turn_ends_itself(room):
        _end_turn(state, events)


def _end_turn(state: State, events: Events) -> None:
    room = state.run.room
    if turns.end_turn(room, events):
        # Figures that had no place come in as places open (BG-44).
        while room.queued and room.standing and bring_in(state, room.queued[0], "waited", events):
            room.queued = room.queued[1:]


def _settle(state: State, fighting: bool, events: Events) -> None:
    room = state.run.room
    if room.won:
        crawl.open_firewall(state, events)
    elif room.lost:
        crawl.defeat(state, conceded=False, events=events)
    elif room.quiet and not room.asking:
        if fighting:  # The round ends when the last enemy dies (BG-25).
            events.append(Cleared())
            turns.ready_heroes(room)
        if turns.alarm_rings(room):
            _sound_alarm(state, events)
        elif not room.items:  # A quiet room with no items is left at once (BG-53).
            crawl.leave(state, events)
        room.alarm_due = False


def _sound_alarm(state: State, events: Events) -> None:
    """Draw a monster from the alarm pile, or two figures of it for a party (BG-20, BG-21, BG-44)."""
    room = state.run.room
    card = state.visit.alarm[-room.alarms]
    room.alarms -= 1
    for _ in room.heroes[:2]:
        bring_in(state, card, "alarm", events)
    if room.enemies:
        room.round += 1
        turns.start_fight(room)
