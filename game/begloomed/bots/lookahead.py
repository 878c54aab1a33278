"""How Hard fights: it tries pairs of actions, and runs the enemy turn on each (BG-58)."""

from collections.abc import Hashable
from typing import NamedTuple

from game.begloomed.bots import chores
from game.begloomed.bots.tactics import Deed, interrupts
from game.begloomed.rules import legal, turns
from game.begloomed.rules.actions import EndTurn, UseAbility
from game.begloomed.rules.cards import STEADY, DamageCard, goes_in_pack, is_key_code
from game.begloomed.rules.enemies import threat
from game.begloomed.rules.events import Events
from game.begloomed.rules.forecast import DECISIVE, Shot, if_round_ends, shots
from game.begloomed.rules.grid import distance
from game.begloomed.rules.room import ACTIONS, Enemy, Lying, Room
from game.begloomed.rules.shots import fire

OPENING_ATTACKS, AIMS_FOLLOWED, LONGEST_LINE = 6, 2, 3
ABILITY_WORTH = 2.0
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
    return [Line(judge.value(room), ()), *_lines(judge, room, OPENING_ATTACKS)]


def _lines(judge: "_Judge", room: Room, attacks_followed: int, depth: int = 1) -> list[Line]:
    """An ability, a refund or a free step makes a turn longer than two deeds. Only its best starts are followed."""
    openers = [(judge.value(then), deed, then) for deed, then in _tries(room, judge, depth)]
    lines = [Line(value, (deed,)) for value, deed, _ in openers]
    going_on = [one for one in openers if depth < LONGEST_LINE and can_go_on(one[2])]
    attacks = sorted((one for one in going_on if isinstance(one[1], Shot)), key=lambda one: -one[0])
    others = [one for one in going_on if not isinstance(one[1], Shot)]
    if depth > 1:
        others = sorted(others, key=lambda one: -one[0])[:1]
    for _, first, then in attacks[:attacks_followed] + others:
        lines += [Line(value, (first, *rest)) for value, rest in _lines(judge, then, 1, depth + 1)]
    return lines


def can_go_on(room: Room) -> bool:
    hero = room.hero
    return bool(hero.health and (len(hero.spent) < ACTIONS or hero.free_steps)) and not (room.quiet or room.won)


def one_step_ahead(room: Room) -> Deed:
    """How Normal fights in a Descent: the best single deed, with no thought of a second (BG-83)."""
    judge = _Judge(room)
    tries = [(judge.value(then), deed) for deed, then in _tries(room, judge, 1)]
    return max([(judge.value(room), EndTurn()), *tries], key=lambda one: one[0])[1]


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


def _tries(room: Room, judge: "_Judge", depth: int) -> list[tuple[Deed, Room]]:
    deeds: list[Deed] = [*shots(room), *legal.steps(room), *legal.heals(room), *interrupts(room)]
    # A Goto is worth spending only to land on something, or to get out of trouble.
    in_trouble = room.hero.health <= LOW_HEALTH and not room.hero.spent
    if in_trouble or room.items:
        deeds += [jump for jump in legal.jumps(room) if in_trouble or room.item_at(jump.to)]
    tries = [(deed, tried(room, deed)) for deed in deeds]
    if depth == 1 and room.hero.card.ability:
        uses = [(use, tried(room, use)) for use in _promising_uses(room)]
        tries += sorted(uses, key=lambda one: -judge.value(one[1]))[:AIMS_FOLLOWED]
    return tries


def _promising_uses(room: Room) -> list[UseAbility]:
    uses, ability = legal.ability_uses(room), room.hero.card.ability
    if ability and ability.traits.sapper:  # A capacitor does good only beside an enemy.
        return [use for use in uses if use.at and any(distance(use.at, enemy.at) == 1 for enemy in room.enemies)]
    if ability and ability.traits.leap and not if_round_ends(room).harm_to(room.turn):
        return []
    return uses


class _Judge:
    """Scores the rooms that one room can lead to. Scores are cached, since many lines lead to the same room."""

    def __init__(self, start: Room) -> None:
        self._seat = start.turn
        self._loot = {item.at: _Loot.of(start, item) for item in start.items}
        self._per_health = 0.6 + 0.05 * start.stalled
        self._urgency = 0.15 * start.stalled
        self._mend = 2.2 * start.descent  # An unused Mend is applied on the way out, for no action.
        self._verdicts: dict[Hashable, float] = {}

    def value(self, room: Room) -> float:
        defence = room.traits_of(room.hero)
        position = (
            room.rows,
            defence.dodge and room.hero.moved,
            defence.brace and len(room.hero.spent),
            *[(hero.at, hero.health, hero.shield, hero.uses, hero.sure) for hero in room.heroes],
            *[
                (enemy.number, enemy.at, enemy.health, enemy.stunned, enemy.burn, enemy.exposed, enemy.mark)
                for enemy in room.enemies
            ],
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
            value -= 30 * (hero.health == 0) + ABILITY_WORTH * (hero.uses - 0.9 * hero.sure) + self._mend * hero.mended
        return value + 0.15 * room.gear.bits

    def _enemies(self, room: Room) -> float:
        at, value = room.heroes[self._seat].at, 0.0
        for enemy in room.enemies:
            card = enemy.card
            value -= 2 + self._per_health * _left_to_deal(enemy) + 0.7 * card.damage * card.attacks
            value -= 7 * card.traits.splits
            exposed = card.damage * (at in enemy.mark) if card.traits.marks else threat(room, enemy, at)
            value -= 0.4 * exposed * card.attacks
        return value

    def _floor(self, room: Room) -> float:
        walks = room.grid.walks(room.heroes[self._seat].at)
        value = lure = 0.0
        for item in room.items:
            loot, steps = self._loot[item.at], walks.get(item.at, 0)
            lure = max(lure, loot.worth - 1.2 * steps)
            value -= loot.unclaimed + 0.6 * steps * loot.key
        nearest = min([walks.get(enemy.at, 0) for enemy in room.enemies], default=0)
        return value + 0.9 * lure - ((0.05 if lure else 0.3) + self._urgency) * nearest


def _left_to_deal(enemy: Enemy) -> float:
    return max(0, enemy.health - enemy.burn - 0.7 * enemy.exposed)


class _Loot(NamedTuple):
    worth: int
    unclaimed: int  # The penalty for leaving the item on the floor. It is 0 if the item is scored as part of the pack.
    key: bool

    @classmethod
    def of(cls, room: Room, item: Lying) -> "_Loot":
        worth = chores.worth(room, item.card)
        return cls(worth, 0 if goes_in_pack(item.card) else worth, is_key_code(item.card))
