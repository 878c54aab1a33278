"""One action, from the legal move to the moment when the next is owed."""

from msgspec.structs import replace

from game.begloomed.rules import crawl, turns
from game.begloomed.rules.actions import (
    Aim,
    Attack,
    Concede,
    EndTurn,
    Enter,
    Flee,
    Lay,
    Leave,
    Move,
    Pick,
    Retire,
    TryAgain,
    Upgrade,
)
from game.begloomed.rules.cards import Box
from game.begloomed.rules.dealing import bring_in, fresh_alarms
from game.begloomed.rules.deaths import take_key
from game.begloomed.rules.descent import journey
from game.begloomed.rules.descent.rooms import bring_wave, sweep_up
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
            (journey if run.descent else crawl).enter(box, state, number, events)
        case Pick(option):
            journey.pick(box, state, option, events)
        case Lay(at):
            crawl.lay(box, state, at, events)
        case Leave():
            _leave(box, state, events)
        case Concede():
            (journey if run.descent else crawl).defeat(state, conceded=True, events=events)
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
            if not room.hero.health and turns.turn_ends_itself(room):
                _end_turn(state, events)
    if run.phase is Phase.ROOM:
        _settle(box, state, fighting, events)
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


def _leave(box: Box, state: State, events: Events) -> None:
    crawl.leave(state, events)
    if state.run.descent:
        journey.reward(box, state, events)


def _settle(box: Box, state: State, fighting: bool, events: Events) -> None:
    room = state.run.room
    if room.won:
        journey.open_firewall(box, state, events) if room.descent else crawl.open_firewall(state, events)
    elif room.lost:
        (journey if room.descent else crawl).defeat(state, conceded=False, events=events)
    elif room.quiet:
        _settle_quiet(box, state, fighting, events)


def _settle_quiet(box: Box, state: State, fighting: bool, events: Events) -> None:
    room = state.run.room
    if fighting:  # The round ends when the last enemy dies (BG-25).
        events.append(Cleared())
        turns.ready_heroes(room)
    if fighting and room.descent:
        take_key(room, room.hero.at, events)
    if room.descent and not room.alarms and not room.asking:
        sweep_up(room, events)
    if room.asking:
        return
    if turns.alarm_rings(room):
        _sound_alarm(box, state, events)
    elif not room.items:  # A quiet room with no items is left at once (BG-53).
        _leave(box, state, events)
    room.alarm_due = False


def _sound_alarm(box: Box, state: State, events: Events) -> None:
    """Draw a monster from the alarm pile, or two figures of it for a party (BG-20, BG-21, BG-44)."""
    room = state.run.room
    card = state.visit.alarm[-room.alarms]
    room.alarms -= 1
    if room.descent:
        bring_wave(state, events)
    for _ in () if room.descent else room.heroes[:2]:
        bring_in(state, card, "alarm", events)
    if state.run.printed and not room.alarms:
        state.visit = replace(state.visit, alarm=fresh_alarms(box, state))
        room.alarms = len(state.visit.alarm)
    if room.enemies:
        room.round += 1
        turns.start_fight(room)
