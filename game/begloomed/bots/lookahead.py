"""How Hard fights: it tries pairs of actions, and runs the enemy turn on each (BG-58)."""

from typing import NamedTuple

from game.begloomed.bots import chores
from game.begloomed.bots.tactics import Deed, interrupts
from game.begloomed.rules import legal, turns
from game.begloomed.rules.actions import EndTurn
from game.begloomed.rules.cards import STEADY
from game.begloomed.rules.enemies import MARKS, enemy_turn, threat
from game.begloomed.rules.forecast import Shot, shots
from game.begloomed.rules.room import Room
from game.begloomed.rules.shots import fire

OPENING_ATTACKS = 6
DECISIVE = 1000.0
LOW_HEALTH = 8


class Line(NamedTuple):
    """What is left of a turn, and the value of where it leads."""

    value: float
    deeds: tuple[Deed, ...]


def best_line(room: Room) -> Line:
    return max(lines_from(room), key=lambda line: line.value)


def lines_from(room: Room) -> list[Line]:
    """Every way to finish the turn that Hard weighs. The one with no deeds ends it at once."""
    judge = _Judge(room)
    lines = [Line(judge.value(room.copy()), ())]
    openers = [(judge.value(then.copy()), deed, then) for deed, then in _tries(room)]
    lines += [Line(value, (deed,)) for value, deed, _ in openers]
    if len(room.hero.spent) + 1 < turns.ACTIONS:
        attacks = sorted((one for one in openers if isinstance(one[1], Shot)), key=lambda one: -one[0])
        others = [one for one in openers if not isinstance(one[1], Shot)]
        for _, first, then in attacks[:OPENING_ATTACKS] + others:
            if then.hero.health and not then.quiet and not then.won:
                lines += [Line(judge.value(last), (first, second)) for second, last in _tries(then)]
    return lines


def look_ahead(room: Room) -> Deed:
    deeds = best_line(room).deeds
    return deeds[0] if deeds else EndTurn()


def tried(room: Room, deed: Deed) -> Room:
    """The room after a deed, on a 0 card, with any choice that it asks for made."""
    room = room.copy()
    if isinstance(deed, Shot):
        fire(room, deed.weapon, deed.targets, STEADY, [])
    else:
        turns.act(room, deed, [])
    while room.asking:
        turns.act(room, chores.answer(room), [])
    return room


def _tries(room: Room) -> list[tuple[Deed, Room]]:
    deeds: list[Deed] = [*shots(room), *legal.steps(room), *legal.heals(room), *interrupts(room)]
    # A Goto is worth spending only to land on something, or to get out of trouble.
    in_trouble = room.hero.health <= LOW_HEALTH and not room.hero.spent
    deeds += [jump for jump in legal.jumps(room) if in_trouble or room.item_at(jump.to)]
    return [(deed, tried(room, deed)) for deed in deeds]


class _Judge:
    """Values the rooms that one room can lead to."""

    def __init__(self, start: Room) -> None:
        self._seat = start.turn
        self._worths = {item.at: chores.worth(start, item.card) for item in start.items}
        self._unpacked = {
            item.at for item in start.items if getattr(item.card, "use", "") in ("", "key", "at once")
        }
        self._per_health = 0.6 + 0.05 * start.stalled
        self._urgency = 0.15 * start.stalled

    def value(self, room: Room) -> float:
        """Runs the enemy turn on the room that it is given."""
        if room.enemies and not room.won:
            enemy_turn(room, [])
        if room.won:
            return DECISIVE + sum(hero.health for hero in room.heroes)
        return self._party(room) + self._enemies(room) + self._loot(room) - DECISIVE * room.lost

    def _party(self, room: Room) -> float:
        value = 0.0
        for hero in room.heroes:
            value += (
                1.2 * (hero.health + hero.shield) - max(0, LOW_HEALTH - hero.health) - 30 * (hero.health == 0)
            )
            value += 1.5 * (not hero.mended)  # An unused Mend is applied on leaving.
        return value

    def _enemies(self, room: Room) -> float:
        at, value = room.heroes[self._seat].at, 0.0
        for enemy in room.enemies:
            card = enemy.card
            value -= (
                2
                + self._per_health * enemy.health
                + 0.7 * card.damage * card.attacks
                + 7 * (card.key == "worm")
            )
            if card.key in MARKS:
                value -= 0.4 * card.damage * card.attacks * (at in enemy.mark)
            else:
                value -= 0.4 * threat(room, enemy, at) * card.attacks
        return value

    def _loot(self, room: Room) -> float:
        walks = room.grid.walks(room.heroes[self._seat].at)
        value = float(sum(map(chores.face_worth, room.gear.pack)))
        lure = 0.0
        for item in room.items:
            worth, steps = self._worths[item.at], walks[item.at]
            lure = max(lure, worth - 1.2 * steps)
            if item.at in self._unpacked:
                value -= worth  # So that taking it is a gain, as a packed card is.
            if chores.is_key(item):
                value -= 0.6 * steps
        nearest = min([walks[enemy.at] for enemy in room.enemies], default=0)
        return value + 0.9 * lure - ((0.05 if lure else 0.3) + self._urgency) * nearest
