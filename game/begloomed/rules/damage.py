"""The arithmetic of a hit (BG-31 to BG-34)."""

from typing import NamedTuple

from game.begloomed.rules.cards import CRITICAL, DamageCard
from game.begloomed.rules.grid import distance
from game.begloomed.rules.room import Enemy, Room, Weapon
from game.begloomed.rules.terrain import Sight
from game.begloomed.rules.traits import Traits

FAR_SHOT = 4  # Squares.
AURA = 2


class Working(NamedTuple):
    """Each figure that goes into one hit, so that a preview can show the sum."""

    damage: int  # Before the Damage card.
    power: int
    sight: Sight
    beyond: int
    armour: int
    too_close: bool

    @property
    def hit(self) -> int:
        return max(0, falloff(self.power, self.sight, self.beyond) - self.armour)

    @property
    def ricochet(self) -> bool:
        """Cover makes this shot stronger than it would be in the open (BG-33)."""
        return self.hit > self._replace(sight=Sight.CLEAR).hit


def through(sight: Sight, damage: int) -> int:
    """A crate takes off 1, and a stack halves (BG-32, BG-38)."""
    if sight is Sight.CLEAR:
        return damage
    if sight is Sight.LOW:
        return max(0, damage - 1)
    return damage // 2 if sight is Sight.HIGH else 0


def falloff(power: int, sight: Sight, beyond: int) -> int:
    """Each square beyond Range halves a clear shot, and takes 1 off any other (BG-32)."""
    return power >> beyond if sight is Sight.CLEAR else through(sight, power) - beyond


def strength(room: Room, weapon: Weapon) -> int:
    """A weapon's Damage against any target (BG-31)."""
    return weapon.card.damage + weapon.upgrades + weapon.overclock + room.backups + room.shot_traits(weapon).power


def farthest(room: Room, weapon: Weapon) -> int:
    traits = room.shot_traits(weapon)
    return max(weapon.card.nearest, weapon.card.farthest + (0 if traits.fixed_range else traits.reach))


def by_position(traits: Traits, apart: int, sight: Sight) -> int:
    """The Damage that an attacker's traits add for where it stands. It is the same for heroes and enemies."""
    return traits.point_blank * (apart == 1) + traits.far_shot * (apart >= FAR_SHOT) + traits.over_cover * (sight > 0)


def armour(room: Room, enemy: Enemy) -> int:
    """Its own, and that of the best ward near it."""
    if not room.descent:
        return enemy.card.armour
    wards = [one.card.traits.ward for one in room.enemies if one.card.traits.ward and is_near(one, enemy)]
    return enemy.card.armour + max(wards, default=0)


def is_near(one: Enemy, other: Enemy) -> bool:
    return one is not other and distance(one.at, other.at) <= AURA


def work_out(room: Room, weapon: Weapon, enemy: Enemy, card: DamageCard) -> Working:
    """The shot of the hero whose turn it is (BG-31)."""
    hero, traits = room.hero, room.shot_traits(weapon)
    apart, sight = distance(hero.at, enemy.at), room.grid.sight(hero.at, enemy.at)
    damage = strength(room, weapon) + by_position(traits, apart, sight)
    if room.descent:
        damage += _by_circumstance(room, traits, enemy)
    card = CRITICAL if hero.sure else card
    plus = card.plus * (not traits.steady) if card.plus < 0 else card.plus * (1 + traits.lucky)
    power, beyond = max(0, damage * card.times + plus), max(0, apart - farthest(room, weapon))
    if traits.curve and sight is not Sight.BLOCKED:
        sight = Sight.CLEAR
    return Working(
        damage, power, sight, beyond, 0 if traits.shred else armour(room, enemy), apart < weapon.card.nearest
    )


def _by_circumstance(room: Room, traits: Traits, enemy: Enemy) -> int:
    hero = room.hero
    return (
        enemy.exposed
        + traits.opener * (enemy.health == enemy.card.health)
        + traits.follow_up * bool(hero.fired)
        + traits.momentum * hero.moved
        + traits.vs_burning * bool(enemy.burn)
        + traits.vs_stunned * enemy.stunned
        + traits.shield_power * bool(hero.shield)
        + (traits.last_stand and traits.last_stand * (2 * hero.health <= room.max_health(hero)))
    )
