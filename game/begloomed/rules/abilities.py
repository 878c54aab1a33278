"""The heroes' abilities (BG-70). Using one takes no action."""

from game.begloomed.rules.blasts import change_ground
from game.begloomed.rules.cards import Ability
from game.begloomed.rules.deaths import bury
from game.begloomed.rules.events import AbilityUsed, EnemyMoved, Events, Refunded, Stepped
from game.begloomed.rules.grid import Square, distance, in_one_piece
from game.begloomed.rules.harm import heal_hero, hurt_enemy, shield_hero
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.shots import afflict, in_sight
from game.begloomed.rules.terrain import CAPACITOR, FLOOR, Sight
from game.begloomed.rules.traits import Traits, together


def uses_left(room: Room) -> int:
    return 1 + room.gear.traits.charges - room.hero.uses if room.hero.card.ability else 0


def why_not_use(room: Room) -> str | None:
    """Why the hero cannot use their ability now, on any square."""
    hero, ability = room.hero, room.hero.card.ability
    if ability is None:
        return "Heroes have abilities only in a Descent."
    traits = ability.traits
    if room.quiet:
        return "An ability is for a fight."
    if uses_left(room) <= 0:
        return f"{ability.name} is ready again in the next room."
    if traits.refund and not hero.spent:
        return "Spend an action first, so that there is one to get back."
    if traits.sure and hero.sure:
        return "The next shot is already critical."
    if traits.mend and all(one.health >= room.max_health(one) for _, one in room.standing):
        return "Nobody is hurt."
    if ability.reach and not (aims(room) if ability.is_aimed else _reached(room, ability)):
        return f"{ability.name} has nothing within its reach."
    return None


def aims(room: Room) -> list[Square]:
    """The squares that an aimed ability can be used on. All are in sight."""
    ability, at, grid = room.hero.card.ability, room.hero.at, room.grid
    if ability is None or not ability.is_aimed:
        return []
    if ability.traits.swap:
        return [enemy.at for enemy in _reached(room, ability) if not enemy.card.boss and not room.item_at(enemy.at)]
    walks, shut = grid.walks(at), room.creatures()
    near = (square for square in grid.floor_within(at, ability.reach) if square in walks and square not in shut)
    seen = [square for square in near if grid.sight(at, square) is not Sight.BLOCKED]
    return [square for square in seen if takes_a_capacitor(room, square)] if ability.traits.sapper else seen


def takes_a_capacitor(room: Room, square: Square) -> bool:
    """Whether a square is bare floor, and the room stays in one piece without it."""
    held = {*room.taken(), *room.starts, *(hero.at for hero in room.heroes)}  # The fallen lie where they fell.
    bare = room.rows[square[1]][square[0]] == FLOOR and square not in held
    return bare and in_one_piece(set(room.grid.walks(room.starts[0])) - {square})


def use_ability(room: Room, at: Square | None, events: Events) -> None:
    """A leap's move is left to the caller, since it may pick something up."""
    hero, seat, ability = room.hero, room.turn, room.hero.card.ability
    assert ability
    traits = ability.traits
    hero.uses += 1
    hero.sure |= bool(traits.sure)
    events.append(AbilityUsed(seat, ability))
    if traits.refund:
        hero.spent, hero.fired = hero.spent[:-1], ()
        events.append(Refunded(seat, "action"))
    for other, _ in room.standing:
        if traits.guard:
            shield_hero(room, other, traits.guard, events)
        heal_hero(room, other, traits.mend, events)
    if at and traits.sapper:
        change_ground(room, at, CAPACITOR, events)
    elif at and traits.swap and (enemy := room.enemy_at(at)):
        enemy.at, hero.at, hero.moved = hero.at, at, True
        events += [EnemyMoved(enemy.number, enemy.at, pushed=True), Stepped(seat, at, "jump")]
    elif not ability.is_aimed:
        for enemy in _reached(room, ability):
            if ability.damage and enemy.health:
                hurt_enemy(enemy, ability.damage, "shock", events)
            afflict(room, enemy, together(traits, _about_pushes(room.gear.traits)), events)
        bury(room, events)


def _reached(room: Room, ability: Ability) -> list[Enemy]:
    return [enemy for enemy in in_sight(room) if distance(enemy.at, room.hero.at) <= ability.reach]


def _about_pushes(perks: Traits) -> Traits:
    """Perks that improve a push improve an ability's too. Those for shots do not."""
    return Traits(
        long_push=perks.long_push,
        slam=perks.slam,
        slam_stuns=perks.slam_stuns,
        domino=perks.domino,
        tripwire=perks.tripwire,
    )
