"""The hint: what Hard would do, with one line of reason (BG-59)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.begloomed.bots import chores
from game.begloomed.bots.crawler import errand
from game.begloomed.bots.lookahead import best_line, can_go_on, tried
from game.begloomed.bots.tactics import Deed
from game.begloomed.rules import legal
from game.begloomed.rules.actions import MEND, EndTurn, Enter, Heal, Interrupt, Jump, Step, UseAbility
from game.begloomed.rules.cards import ALL, STEADY, DamageCard, is_key_code
from game.begloomed.rules.events import Events
from game.begloomed.rules.forecast import Future, Shot, if_round_ends
from game.begloomed.rules.grid import COMPASS, heading
from game.begloomed.rules.room import Room
from game.begloomed.rules.shots import in_sight
from game.begloomed.rules.state import Run
from game.engine.wording import listed, sentence

_WAYS = ("up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left")


class Hint(NamedTuple):
    deeds: tuple[Deed, ...]
    advice: str
    reason: str


def hint(run: Run, cards: Sequence[DamageCard]) -> Hint:
    """For the map, or for a room that is not asking for a choice. `cards` are those that a shot could draw."""
    room = run.room
    if room.quiet:
        return _quiet_hint(run)
    deeds, words, later = best_line(room).deeds, [], room
    for deed in deeds:
        words.append(_in_words(later, deed))
        later = tried(later, deed)
    advice = ", then ".join(words) or "end the round"
    return Hint(deeds or (EndTurn(),), sentence(advice), _reason(room, later, _toll(room, deeds, cards)))


def harms(room: Room, deeds: Sequence[Deed], cards: Sequence[DamageCard]) -> Iterator[tuple[int, int]]:
    """For each way that the cards could fall: the damage from the hero's own actions, and from the enemy turn."""
    if not deeds or not _can_follow(room, deeds[0]):
        yield 0, if_round_ends(room).harm_to(room.turn)
        return
    deed = deeds[0]
    if isinstance(deed, Shot):
        deed = deed._replace(targets=tuple(enemy.number for enemy in in_sight(room) if enemy.number in deed.targets))
    for card in cards if isinstance(deed, Shot) else [STEADY]:
        events: Events = []
        then = tried(room, deed, card, events)
        own = Future(then, events).harm_to(room.turn)
        yield from ((own + later, theirs) for later, theirs in harms(then, deeds[1:], cards))


def _can_follow(room: Room, deed: Deed) -> bool:
    """Whether a planned deed is still possible, now that the cards have fallen."""
    if not room.hero.health or room.quiet or room.won:
        return False
    if isinstance(deed, Shot):
        standing = any(enemy.number in deed.targets for enemy in in_sight(room))
        return standing and not legal.barred(room, "attack")
    if isinstance(deed, Step):
        return deed in legal.steps(room)
    return isinstance(deed, UseAbility) or can_go_on(room)


def _toll(room: Room, deeds: Sequence[Deed], cards: Sequence[DamageCard]) -> str:
    outcomes = set(harms(room, deeds, cards or [STEADY]))
    least, most = min(map(sum, outcomes)), max(map(sum, outcomes))
    if least == most:
        idle = if_round_ends(room).harm_to(room.turn)
        toll = f"you take {most or 'no damage'}" + f" instead of {idle}" * (most < idle)
    else:
        toll = f"you take {least} to {most}"
    if any(own for own, _ in outcomes):
        toll += ", counting your own shot" if any(theirs for _, theirs in outcomes) else " from your own shot"
    return toll


def _quiet_hint(run: Run) -> Hint:
    room, action = run.room, errand(run)
    if isinstance(action, Heal):
        return Hint((action,), "Use a Patch.", "Healing takes no action while it is quiet.")
    if isinstance(action, Enter):
        return Hint(
            (action,),
            "Enter the marked room.",
            "It suits you best now." if run.descent else "It is the shortest way to a key code.",
        )
    if item := chores.wanted_item(room):
        reason = "The Firewall needs it." if is_key_code(item.card) else "It is worth the steps."
        return Hint((Step(item.at),), f"Fetch {item.card.name}.", reason)
    return Hint((action,), "Leave the room.", "Nothing here is worth the alarms.")


def _in_words(room: Room, deed: Deed) -> str:
    match deed:
        case Shot(weapon, targets) if weapon.card.targets != ALL:
            enemies = [enemy for enemy in room.enemies if enemy.number in targets]
            whom = f"{enemies[0].card.name} {enemies[0].number}" if len(enemies) == 1 else f"{len(enemies)} enemies"
            return f"fire {weapon.card.name} at {whom}"
        case Shot(weapon):
            return f"fire {weapon.card.name}"
        case Step(to):
            return f"step {_WAYS[COMPASS.index(heading(room.hero.at, to))]}"
        case Jump():
            return "Goto the marked square"
        case Heal(card, patient):
            whom = f" on {room.heroes[patient].card.name}" * (patient != room.turn)
            return "Mend" if card == MEND and not whom else f"use {card.replace('-', ' ').title()}{whom}"
        case UseAbility(at) if ability := room.hero.card.ability:
            return f"use {ability.name} on the marked square" if at else f"use {ability.name}"
        case Interrupt():
            return "use Interrupt"
    raise ValueError(f"Hard does not plan {deed}")


def _reason(room: Room, later: Room, toll: str) -> str:
    dead = [enemy for enemy in room.enemies if not later.enemy(enemy.number)]
    taken = [item for item in room.items if item not in later.items]
    dealt = room.enemy_health - later.enemy_health
    if later.won:
        gain = "That should open the Firewall"
    elif dead:
        gain = f"It should kill {dead[0].card.name if len(dead) == 1 else len(dead)}"
    elif taken:
        gain = f"It wins {taken[0].card.name}"
    elif dealt > 0:
        gain = f"It deals about {dealt}"
    else:
        gain = "It sets up the next round"
    pairs = enumerate(zip(room.heroes, later.heroes, strict=True))
    hurt = [was.card.name for seat, (was, now) in pairs if seat != room.turn and now.health < was.health]
    return f"{gain}, and {toll}." + f" It hurts {listed(hurt)}." * bool(hurt)
