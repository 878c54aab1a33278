"""Events and forecasts in a player's words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.begloomed.presenter.gains import effects
from game.begloomed.rules import events as ev
from game.begloomed.rules.cards import Plan, is_key_code
from game.begloomed.rules.descent_state import Gain
from game.begloomed.rules.forecast import bells
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Room
from game.begloomed.rules.terrain import CAPACITOR, FLOOR, HOTPLATE
from game.engine.contract import Event
from game.engine.wording import capitalised, plural
from game.referee.prompt import LogLine

_CAUSES = {
    "too close": " from being too close",
    "mark": " from a mark",
    "burst": " from the burst",
    "splash": " from the splash",
    "slam": " more from the slam",
    "pierce": " as the shot goes through",
    "arc": " from the arc",
    "execute": ", and is finished off",
    "burn": " from its burn",
    "scorch": " from a hotplate",
    "fall": " from the fall",
    "thorns": " from thorns",
    "explosion": " from the explosion",
    "shock": " from the shock",
    "overload": " as the room overloads",
}


_GROUND_CHANGES = {
    CAPACITOR: "A capacitor explodes.",
    "G": "The glass breaks.",
    f"to {CAPACITOR}": "A capacitor is planted.",
    f"to {HOTPLATE}": "The floor catches fire.",
}
_LAST_BLOWS = {
    "attack": "{attacker} felled {hero} with a hit of {amount}.",
    "mark": "{attacker}’s mark felled {hero} with a blast of {amount}.",
    "burst": "{attacker} burst, and felled {hero} with a blast of {amount}.",
    "too close": "{hero} fired {attacker} from too close, and fell to its {amount} damage.",
    "slam": "{attacker} slammed {hero} into something hard.",
    "scorch": "{hero} ended the round on a hotplate.",
    "thorns": "{hero} shot something thorny once too often.",
    "explosion": "A capacitor blew up beside {hero}.",
    "overload": "The fight dragged on, and the room overloaded under {hero}.",
}


def spread(bounds: tuple[int, int], joint: str = " to ") -> str:
    low, high = bounds
    return str(low) if low == high else f"{low}{joint}{high}"


def alarm_draws(room: Room) -> str:
    """What one alarm brings: a party draws two Glooms (BG-44)."""
    return "two Glooms" if len(room.heroes) > 1 else "a Gloom"


def journey(room: Room, path: Sequence[Square]) -> str:
    """A quiet walk's length and price."""
    alarms = len(bells(room, path))
    if room.descent:
        return f"{plural(len(path), 'step')}, {'sets off the alarm' if alarms else 'in time'}"
    return f"{plural(len(path), 'step')}, {plural(alarms, 'alarm') if alarms else 'no alarm'}"


class Intention(NamedTuple):
    """What one enemy will do (BG-50)."""

    icon: str
    text: str
    harm: int = 0
    step: Square | None = None
    victim: int | None = None


def intentions(events: Iterable[Event], names: Sequence[str]) -> dict[int, Intention]:
    """What each enemy will do, by its number, from the events of a forecast enemy turn."""
    found: dict[int, Intention] = {}
    before: dict[int, str] = {}  # What it does first: heal, or set off its mark.
    blasts: dict[int, tuple[int, int]] = {}  # The harm that its mark does, and to whom.
    actor, blasted, last, whom = 0, 0, None, names if len(names) > 1 else ["you"]
    for event in events:
        match event:
            case ev.EnemyHealed(actor, amount):
                before[actor] = f"{before.get(actor, '')}heals {amount}, "
            case ev.Blasted(actor, _, "mark"):
                found[actor], blasted = Intention("mark", "sets off its mark"), 0
            case ev.HeroHurt(seat, amount, _, _, "mark"):
                blasted += 1
                blast = f"blasts {whom[seat] if blasted == 1 else f'{blasted} heroes'} for {amount}"
                before[actor], blasts[actor] = f"{blast}, ", (amount, seat)
                found[actor] = Intention("mark", blast)
            case ev.EnemyAttacked(actor, seat, each, attacks):
                blows = f"{attacks} × {each}" if attacks > 1 else str(each)
                found[actor] = Intention(
                    "attack", f"{before.get(actor, '')}hits {whom[seat]} for {blows}", each * attacks, victim=seat
                )
            case ev.Stepped(_, _, "pulled"):
                found[actor] = found[actor]._replace(icon="pull", text=f"{found[actor].text}, pulls")
            case ev.Stepped(_, _, "pushed"):
                found[actor] = found[actor]._replace(icon="push", text=f"{found[actor].text}, pushes")
            case ev.HeroHurt(_, amount, _, _, "slam"):
                found[actor] = found[actor]._replace(
                    text=f"{found[actor].text}, slams", harm=found[actor].harm + amount
                )
            case ev.Robbed() | ev.Routed():
                more = "steals" if isinstance(event, ev.Robbed) else "runs off"
                plan = found.get(event.enemy, Intention("flee", ""))
                found[event.enemy] = plan._replace(text=f"{plan.text}, {more}".removeprefix(", "))
            case ev.EnemyMoved(mover, _, pushed) if pushed or found.get(mover, Intention("", "")).harm:
                pass  # A belt, or a step back after an attack.
            case ev.Marked(actor):
                found[actor] = Intention(
                    "mark", f"{before.get(actor, '')}marks{'' if actor in before or len(names) > 1 else ' you'}"
                )
            case ev.EnemyMoved(actor, to):
                found[actor] = Intention("move", f"{before.get(actor, '')}moves", step=to)
            case ev.EnemyWaited(actor, stunned):
                found[actor] = (
                    Intention("stun", "is stunned") if stunned else Intention("wait", f"{before.get(actor, '')}waits")
                )
            case ev.Arrived(_, _, _, "spawned") if actor in found and not isinstance(last, ev.Died):
                found[actor] = found[actor]._replace(text=f"{found[actor].text}, spawns")
            case ev.Died(enemy) if enemy not in found:
                found[enemy] = Intention("skull", "dies first")
        last = event
    for number, (harm, victim) in blasts.items():
        if not found[number].harm:
            found[number] = found[number]._replace(icon="mark", harm=harm, victim=victim)
    return {number: plan._replace(text=capitalised(plan.text)) for number, plan in found.items()}


def log(events: Iterable[Event], heroes: Sequence[str], plan: Plan | None = None) -> list[LogLine]:
    """The log's lines for some events. `plan` is the room, if it is hand-made."""
    names: dict[int, str] = {}
    lines = []
    for event in events:
        if isinstance(event, ev.Arrived | ev.Sighted):
            names[event.enemy] = f"{event.card.name} {event.enemy}"
        if plan and isinstance(event, ev.Entered):
            lines.append(LogLine.of(event, f"{plan.name}. {plan.idea}".strip()))
        elif text := _enemy_line(event, names, heroes) or _hero_line(event, heroes) or _room_line(event):
            line = LogLine.of(event, text)
            lines.append(replace(line, seat=None, target=event.seat) if isinstance(event, ev.EnemyAttacked) else line)
    return lines


def last_blow(events: Iterable[Event], heroes: Sequence[str]) -> str:
    """What ended the latest try at a room, and who dealt it."""
    names: dict[int, str] = {}
    attacker, blow = "", "You are defeated."
    for event in events:
        match event:
            case ev.Arrived(enemy, card) | ev.Sighted(enemy, card):
                names[enemy] = f"{card.name} {enemy}"
            case ev.EnemyAttacked(enemy) | ev.Blasted(enemy):
                attacker = names[enemy]
            case ev.Fired(_, weapon):
                attacker = weapon.name
            case ev.HeroHurt(seat, amount, 0, _, cause):
                blow = _LAST_BLOWS[cause].format(attacker=attacker, hero=heroes[seat], amount=amount)
            case ev.Defeated(True):
                blow = "You conceded the room."
    return blow


def _enemy_line(event: Event, names: dict[int, str], heroes: Sequence[str]) -> str | None:
    match event:
        case ev.Arrived(enemy, _, _, how) if how != "dealt":
            return f"{'Alarm! ' * (how == 'alarm')}{names[enemy]} arrives."
        case ev.Arrived(enemy, card) if card.boss:
            return f"{card.name} holds the last key code."
        case ev.EnemyHurt(enemy, amount, _, cause):
            return f"{names[enemy]} takes {amount}{_CAUSES.get(cause, '')}."
        case ev.EnemyHealed(enemy, amount):
            return f"{names[enemy]} heals {amount}."
        case ev.EnemyAttacked(enemy, seat, each, attacks):
            whom = f"{heroes[seat]} " * (len(heroes) > 1)
            return f"{names[enemy]} hits {whom}for {f'{attacks} × ' * (attacks > 1)}{each}."
        case ev.EnemyMoved(enemy, _, True):
            return f"{names[enemy]} is moved."
        case ev.Marked(enemy):
            return f"{names[enemy]} marks the floor."
        case ev.Blasted(enemy, _, cause):
            return f"{names[enemy]}{' bursts' if cause == 'burst' else '’s mark goes off'}."
        case ev.Stunned(enemy):
            return f"{names[enemy]} is stunned."
        case ev.Died(enemy):
            return f"{names[enemy]} is purged."
        case ev.Sighted(enemy):
            return f"{names[enemy]} comes out of the dark."
        case ev.Ignited(enemy, burn):
            return f"{names[enemy]} has {burn} burn."
        case ev.Exposed(enemy):
            return f"{names[enemy]} is exposed."
        case ev.Transformed(enemy, card):
            return f"{names[enemy]} changes. {card.text}"
        case ev.Routed(enemy):
            return f"{names[enemy]} is alone, and runs off."
        case ev.Robbed(enemy, bits):
            return f"{names[enemy]} steals {bits} bits."
    return None


def _hero_line(event: Event, heroes: Sequence[str]) -> str | None:
    seat = getattr(event, "seat", None)
    name = "" if seat is None else heroes[seat]
    match event:
        case ev.Fired(_, weapon, card):
            return f"{name} fires {weapon.name} and draws {card.face}."
        case ev.HeroHurt(_, amount, 0, _, cause) if len(heroes) > 1:
            return f"{name} falls." if cause == "attack" else f"{name} takes {amount}{_CAUSES[cause]}, and falls."
        case ev.HeroHurt(_, amount, _, _, cause) if cause != "attack":
            return f"{name} takes {amount}{_CAUSES[cause]}."
        case ev.HeroHealed(_, amount):
            return f"{name} heals {amount}."
        case ev.Shielded(_, shield):
            return f"{name} has {shield} shield."
        case ev.Stepped(_, _, "pulled"):
            return f"{name} is pulled closer."
        case ev.Stepped(_, _, "pushed"):
            return f"{name} is pushed back."
        case ev.Stepped(_, _, "carried"):
            return f"{name} is carried by the belt."
        case ev.AbilityUsed(_, ability):
            return f"{name} uses {ability.name}."
        case ev.Refunded(_, what):
            return f"{name} gets the action back." if what == "action" else f"{name} has a free step."
        case ev.Stepped(_, _, "swap"):
            return f"{name} gives way, and the two swap squares."
        case ev.Took(_, card):
            return f"{name} takes {f'the {card.name} key code' if is_key_code(card) else card.name}."
        case ev.Used(_, card):
            return f"{name} uses {card.name}."
    return None


def _room_line(event: Event) -> str | None:
    match event:
        case ev.LevelDealt(number):
            return f"Level {number} is laid out."
        case ev.Entered():
            return "A new room is dealt."
        case ev.GroundChanged(_, was, now):
            return _GROUND_CHANGES[was if now == FLOOR else f"to {now}"]
        case ev.Gained(gain, lucky) if gain != Gain():
            return {None: "", True: "It pays off. ", False: "Bad luck. "}[lucky] + effects(gain)
        case ev.Discarded(card):
            return f"{card.name} is discarded."
        case ev.Boosted(weapon, lasting):
            return f"{weapon.name} is {'upgraded' if lasting else 'overclocked'}."
        case ev.EnemiesActed(number):
            return f"Round {number}: the Glooms act."
        case ev.Shuffled():
            return "The Damage deck is shuffled."
        case ev.Cleared():
            return "The room is quiet."
        case ev.Left(fled):
            return "You flee the room." if fled else "The room is complete."
        case ev.Defeated(conceded):
            return "You concede the room." if conceded else "You are defeated."
        case ev.RoomReset(backups):
            return f"The room resets, with {plural(backups, 'Backup')}." if backups else "The room resets."
        case ev.FirewallOpened(level, score=score):
            return f"The Firewall opens. Level {level} scores {score:,}."
    return None
