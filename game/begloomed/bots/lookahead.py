"""How Hard fights: it tries pairs of actions, and runs the enemy turn on each (BG-58)."""

from collections.abc import Hashable
from typing import NamedTuple

from game.begloomed.bots import chores
from game.begloomed.bots.tactics import Deed, interrupts
from game.begloomed.rules import legal, turns
from game.begloomed.rules.actions import EndTurn
from game.begloomed.rules.cards import STEADY, DamageCard, goes_in_pack, is_key_code
from game.begloomed.rules.enemies import MARKS, threat
from game.begloomed.rules.events import Events
from game.begloomed.rules.forecast import DECISIVE, Shot, if_round_ends, shots
from game.begloomed.rules.room import Lying, Room
from game.begloomed.rules.shots import fire

OPENING_ATTACKS = 6
LOW_HEALTH = 8


class Line(NamedTuple):
    """What is left of a turn, and the value of where it leads."""

    value: float
    deeds: tuple[Deed, ...]


def best_line(room: Room) -> Line:
    return max(lines_from(room), key=lambda line: line.value)


def lines_from(room: Room) -> list[Line]:
    """Every way to finish the turn that Hard considers. The line with no deeds ends the turn at once."""
    judge = _Judge(room)
    lines = [Line(judge.value(room), ())]
    openers = [(judge.value(then), deed, then) for deed, then in _tries(room)]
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


def tried(room: Room, deed: Deed, card: DamageCard = STEADY, events: Events | None = None) -> Room:
    """The room after a deed, with any choice that it asks for made."""
    room, events = room.copy(), [] if events is None else events
    if isinstance(deed, Shot):
        fire(room, deed.weapon, deed.targets, card, events)
    else:
        turns.act(room, deed, events)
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
    """Scores the rooms that one room can lead to. Scores are cached, since many lines lead to the same room."""

    def __init__(self, start: Room) -> None:
        self._seat = start.turn
        self._loot = {item.at: _Loot.of(start, item) for item in start.items}
        self._per_health = 0.6 + 0.05 * start.stalled
        self._urgency = 0.15 * start.stalled
        self._verdicts: dict[Hashable, float] = {}

    def value(self, room: Room) -> float:
        position = (
            *[(hero.at, hero.health, hero.shield) for hero in room.heroes],
            *[(enemy.number, enemy.at, enemy.health, enemy.stunned) for enemy in room.enemies],
            *[item.at for item in room.items],
            *[card.key for card in room.gear.pack],
        )
        verdict = self._verdicts.get(position)
        if verdict is None:
            verdict = self._verdicts[position] = self._after_enemies(if_round_ends(room).room)
        return verdict

    def _after_enemies(self, room: Room) -> float:
        if room.won:
            return DECISIVE + sum(hero.health for hero in room.heroes)
        return self._party(room) + self._enemies(room) + self._floor(room) - DECISIVE * room.lost

    def _party(self, room: Room) -> float:
        value = float(sum(map(chores.face_worth, room.gear.pack)))
        for hero in room.heroes:
            value += 1.2 * (hero.health + hero.shield) - max(0, LOW_HEALTH - hero.health)
            value -= 30 * (hero.health == 0)
        return value

    def _enemies(self, room: Room) -> float:
        at, value = room.heroes[self._seat].at, 0.0
        for enemy in room.enemies:
            card = enemy.card
            value -= 2 + self._per_health * enemy.health + 0.7 * card.damage * card.attacks
            value -= 7 * (card.key == "worm")
            exposed = card.damage * (at in enemy.mark) if card.key in MARKS else threat(room, enemy, at)
            value -= 0.4 * exposed * card.attacks
        return value

    def _floor(self, room: Room) -> float:
        walks = room.grid.walks(room.heroes[self._seat].at)
        value = lure = 0.0
        for item in room.items:
            loot, steps = self._loot[item.at], walks[item.at]
            lure = max(lure, loot.worth - 1.2 * steps)
            value -= loot.unclaimed + 0.6 * steps * loot.key
        nearest = min([walks[enemy.at] for enemy in room.enemies], default=0)
        return value + 0.9 * lure - ((0.05 if lure else 0.3) + self._urgency) * nearest


class _Loot(NamedTuple):
    worth: int
    unclaimed: int  # The penalty for leaving the item on the floor. It is 0 if the item is scored as part of the pack.
    key: bool

    @classmethod
    def of(cls, room: Room, item: Lying) -> "_Loot":
        worth = chores.worth(room, item.card)
        return cls(worth, 0 if goes_in_pack(item.card) else worth, is_key_code(item.card))
