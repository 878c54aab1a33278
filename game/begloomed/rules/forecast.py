"""Intents and previews (BG-50 to BG-53). Each runs the real rule on a copy, so it cannot be wrong."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.begloomed.rules import legal, turns
from game.begloomed.rules.actions import Aim, Attack, Move, Step
from game.begloomed.rules.cards import ALL, STEADY, Box, DamageCard
from game.begloomed.rules.damage import work_out
from game.begloomed.rules.enemies import enemy_turn
from game.begloomed.rules.events import Cause, EnemyHurt, Events, HeroHurt
from game.begloomed.rules.grid import Square, distance
from game.begloomed.rules.room import Enemy, Room, Weapon
from game.begloomed.rules.shots import fire, in_sight, swept

DECISIVE = 1000  # A win or a defeat outweighs all else.
_LUCKY = DamageCard(key="", name="", times=2)


class Future(NamedTuple):
    """A room after something has been tried on a copy of it."""

    room: Room
    events: Events

    def harm_to(self, seat: int) -> int:
        return sum(event.amount for event in self.events if isinstance(event, HeroHurt) and event.seat == seat)

    def dealt_to(self, enemy: int, cause: Cause) -> int:
        hurts = (event for event in self.events if isinstance(event, EnemyHurt))
        return sum(hurt.amount for hurt in hurts if (hurt.enemy, hurt.cause) == (enemy, cause))

    def fatal_to(self, seat: int) -> bool:
        return self.room.heroes[seat].health == 0 and not self.room.won


class Shot(NamedTuple):
    """A whole attack, with its main target first."""

    weapon: Weapon
    targets: tuple[int, ...]

    @property
    def actions(self) -> list[Move]:
        card = self.weapon.card
        if card.targets == ALL:
            return [Attack(card.key)]
        return [*map(Aim, self.targets[:-1]), Attack(card.key, self.targets[-1])]


class Preview(NamedTuple):
    """A shot under every Damage card that is left. `hits` and `kills` are the main target's."""

    shot: Shot
    hits: tuple[int, int]  # Lowest and highest.
    usual: DamageCard
    losses: dict[int, int]  # The Health that each enemy loses on the usual card.
    kills: int  # How many of the Damage cards would kill.
    cards: int  # How many Damage cards are left.
    recoil: tuple[int, int]
    hurts_others: bool
    worth: int
    slam: int  # What the Ejector's slam adds on the usual card.

    @property
    def is_long_shot(self) -> bool:
        """Whether it does nothing on the usual card."""
        return not any(self.losses.values())


def after(room: Room, action: Move) -> Future:
    future = Future(room.copy(), [])
    turns.act(future.room, action, future.events)
    return future


def after_shot(room: Room, shot: Shot, card: DamageCard = STEADY) -> Future:
    future = Future(room.copy(), [])
    fire(future.room, shot.weapon, shot.targets, card, future.events)
    return future


def if_round_ends(room: Room) -> Future:
    """The enemy turn that would follow if the round ended now (BG-50)."""
    future = Future(room.copy(), [])
    if not room.won:
        enemy_turn(future.room, future.events)
    return future


def worth_of(room: Room, future: Future, counted_twice: int | None = None) -> int:
    """Damage dealt, + 3 a kill, - 2 for each health lost (BG-57). An enemy that was pointed at counts twice."""
    worth = 0
    for enemy in room.enemies:
        left = future.room.enemy(enemy.number)
        worth += (enemy.health - left.health if left else enemy.health + 3) * (1 + (enemy.number == counted_twice))
    for hero, later in zip(room.heroes, future.room.heroes, strict=True):
        worth -= 2 * max(0, hero.health + hero.shield - later.health - later.shield)
    return worth


def ready_weapons(room: Room) -> list[Weapon]:
    if legal.barred(room, "attack"):
        return []
    return [weapon for weapon in room.gear.weapons if not legal.why_not_weapon(room, weapon)]


def shot_at(room: Room, weapon: Weapon, target: Enemy) -> Shot | None:
    """Fork fills in its best targets (BG-52). None if the weapon cannot include this one."""
    seen = in_sight(room)
    if target not in seen:
        return None
    if weapon.card.targets == ALL:
        others = swept(room, weapon)
        ordered = sorted(others, key=lambda number: number != target.number)
        return Shot(weapon, tuple(ordered)) if target.number in others else None
    extra = _best_targets(room, weapon, [enemy for enemy in seen if enemy is not target])
    return Shot(weapon, (target.number, *extra)[: weapon.card.targets])


def shots(room: Room) -> Iterator[Shot]:
    """Each attack that would hit for more than 0 on a 0 card, with Fork's targets filled in."""
    seen = in_sight(room)
    for weapon in ready_weapons(room):
        hurt = [enemy for enemy in seen if work_out(room, weapon, enemy, STEADY).hit]
        if not hurt:
            continue
        if weapon.card.targets == 1:
            yield from (Shot(weapon, (enemy.number,)) for enemy in hurt)
        elif weapon.card.targets == ALL:
            if any(enemy.number in swept(room, weapon) for enemy in hurt):
                yield Shot(weapon, swept(room, weapon))
        else:
            best = _best_targets(room, weapon, seen) or [hurt[0].number]
            yield Shot(weapon, tuple(best[: weapon.card.targets]))


def _best_targets(room: Room, weapon: Weapon, enemies: Sequence[Enemy]) -> list[int]:
    """A weapon's possible targets, best first. An enemy that could burst on the hero is left out."""
    if weapon.card.targets == 1:
        return []
    ranked = []
    for enemy in enemies:
        hit, lucky = work_out(room, weapon, enemy, STEADY).hit, work_out(room, weapon, enemy, _LUCKY).hit
        bursts = enemy.card.traits.burst and distance(enemy.at, room.hero.at) == 1 and lucky >= enemy.health
        if lucky and not bursts:
            ranked.append((-(enemy.health + 3 if hit >= enemy.health else hit), enemy.number))
    return [number for _, number in sorted(ranked)]


def best_target(room: Room) -> int | None:
    """The main target of the best shot on a 0 card, or else any enemy in sight."""

    def worth(shot: Shot) -> int:
        future = after_shot(room, shot)
        return worth_of(room, future) + DECISIVE * (future.room.won - (future.harm_to(room.turn) > 0) * 2)

    shot = max(shots(room), key=worth, default=None)
    if shot is None:
        return next((enemy.number for enemy in in_sight(room)), None)
    return next(
        (enemy.number for enemy in room.enemies if enemy.card.boss and enemy.number in shot.targets), shot.targets[0]
    )


def cards_left(box: Box, room: Room) -> list[tuple[DamageCard, int]]:
    return [(card, left) for card, left in zip(box.damage, room.damage_left, strict=False) if left]


def usual_card(box: Box, room: Room) -> DamageCard:
    """A 0 card while there is one to draw, and then the middle one of those that are left."""
    left = [card for card, copies in cards_left(box, room) for _ in range(copies)]
    if any((card.times, card.plus) == (1, 0) for card in left):
        return STEADY
    return sorted(left, key=lambda card: (card.times, card.plus))[(len(left) - 1) // 2]


def preview(box: Box, room: Room, shot: Shot) -> Preview:
    """Try a shot with each Damage card that is left, and sum up the results (BG-52)."""
    target = shot.targets[0]
    hits, recoils, kills, worth, hurts_others = [], [], 0, 0, False
    for card, copies in cards_left(box, room):
        future = after_shot(room, shot, card)
        hits.append(future.dealt_to(target, "shot") + future.dealt_to(target, "slam"))
        recoils.append(future.harm_to(room.turn))
        hurts_others |= any(isinstance(e, HeroHurt) and e.seat != room.turn for e in future.events)
        kills += copies * (future.room.enemy(target) is None)
        worth += copies * (worth_of(room, future, counted_twice=target) + DECISIVE * future.room.won)
    usual = usual_card(box, room)
    usually = after_shot(room, shot, usual)
    left = {enemy.number: enemy.health for enemy in usually.room.enemies}
    losses = {enemy.number: enemy.health - left.get(enemy.number, 0) for enemy in room.enemies}
    spread, recoil = (min(hits), max(hits)), (min(recoils), max(recoils))
    return Preview(
        shot,
        spread,
        usual,
        losses,
        kills,
        sum(room.damage_left),
        recoil,
        hurts_others,
        worth,
        usually.dealt_to(target, "slam"),
    )


def ranked_previews(box: Box, room: Room, target: Enemy) -> list[Preview]:
    """Best first, with those that could hurt the hero after all that could not (BG-52)."""
    possible = (shot_at(room, weapon, target) for weapon in ready_weapons(room))
    previews = [preview(box, room, shot) for shot in possible if shot]
    return sorted(previews, key=lambda one: (one.hits[1] == 0, one.recoil[1] > 0, one.is_long_shot, -one.worth))


def fatal_cards(box: Box, room: Room, shot: Shot) -> int:
    """How many cards would fell the hero, by the shot or by the enemy turn that it sets off (BG-52)."""
    fatal = 0
    for card, copies in cards_left(box, room):
        future = after_shot(room, shot, card)
        if turns.turn_ends_itself(future.room):
            turns.end_turn(future.room, future.events)
        fatal += copies * future.fatal_to(room.turn)
    return fatal


def path_to(room: Room, goal: Square) -> list[Square]:
    """A shortest way round the enemies, as straight as can be (BG-53). Empty if there is none."""
    grid, enemies = room.grid, {enemy.at for enemy in room.enemies}
    if goal not in grid.steps or goal in enemies:
        return []
    to_go, queue = {goal: 0}, [goal]
    for square in queue:
        if room.hero.at in to_go:
            break
        for step in grid.steps[square]:
            if step not in to_go and step not in enemies:
                to_go[step] = to_go[square] + 1
                queue.append(step)
    at, path = room.hero.at, []
    while to_go.get(at):
        closer = [step for step in grid.steps[at] if to_go.get(step) == to_go[at] - 1]
        at = min(closer, key=lambda step: (step[0] - goal[0]) ** 2 + (step[1] - goal[1]) ** 2)
        path.append(at)
    return path


def bells(room: Room, path: Sequence[Square]) -> list[Square]:
    """The steps of a quiet walk that would each draw a monster (BG-53)."""
    room, ringing = room.copy(), []
    for square in path if room.quiet else ():
        turns.act(room, Step(square), [])
        room.asking = ""
        if turns.alarm_rings(room):
            room.alarms -= 1
            ringing.append(square)
    return ringing
