"""The hint: what Hard would do, with one line of reason (BG-59)."""

from typing import NamedTuple

from game.begloomed.bots import chores
from game.begloomed.bots.crawler import errand
from game.begloomed.bots.lookahead import best_line, tried
from game.begloomed.bots.tactics import Deed
from game.begloomed.rules.actions import MEND, EndTurn, Enter, Heal, Interrupt, Jump, Step
from game.begloomed.rules.cards import ALL, is_key_code
from game.begloomed.rules.forecast import Shot, if_round_ends
from game.begloomed.rules.grid import COMPASS, heading
from game.begloomed.rules.room import Room
from game.begloomed.rules.state import Run
from game.engine.wording import sentence

_WAYS = ("up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left")


class Hint(NamedTuple):
    deeds: tuple[Deed, ...]
    advice: str
    reason: str


def hint(run: Run) -> Hint:
    """For the map, or for a room that is not asking for a choice."""
    room = run.room
    if room.quiet:
        return _quiet_hint(run)
    deeds, words, later = best_line(room).deeds, [], room
    for deed in deeds:
        words.append(_in_words(later, deed))
        later = tried(later, deed)
    advice = ", then ".join(words) or "end the round"
    return Hint(deeds or (EndTurn(),), sentence(advice), _reason(room, later))


def _quiet_hint(run: Run) -> Hint:
    room, action = run.room, errand(run)
    if isinstance(action, Heal):
        return Hint((action,), "Use a Patch.", "Healing takes no action while it is quiet.")
    if isinstance(action, Enter):
        return Hint((action,), "Enter the marked room.", "It is the shortest way to a key code.")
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
        case Heal(card):
            return "Mend" if card == MEND else f"use {card.replace('-', ' ').title()}"
        case Interrupt():
            return "use Interrupt"
    raise ValueError(f"Hard does not plan {deed}")


def _reason(room: Room, later: Room) -> str:
    if later.won:
        return "That should open the Firewall."
    idle, harm = (if_round_ends(one).harm_to(room.turn) for one in (room, later))
    toll = f"you take {harm}" if harm else "you take no damage"
    toll += f" instead of {idle}" if harm < idle else ""
    dead = [enemy for enemy in room.enemies if not later.enemy(enemy.number)]
    taken = [item for item in room.items if item not in later.items]
    dealt = room.enemy_health - later.enemy_health
    if dead:
        gain = f"It should kill {dead[0].card.name if len(dead) == 1 else len(dead)}"
    elif taken:
        gain = f"It wins {taken[0].card.name}"
    elif dealt > 0:
        gain = f"It deals about {dealt}"
    else:
        gain = "It sets up the next round"
    return f"{gain}, and {toll}."
