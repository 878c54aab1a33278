"""The arithmetic of a hit (BG-31 to BG-34)."""

from typing import NamedTuple

from game.begloomed.rules.cards import DamageCard
from game.begloomed.rules.grid import Sight, distance
from game.begloomed.rules.room import Enemy, Hero, Room, Weapon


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
    """A weapon's Damage, whoever fires it (BG-31)."""
    return weapon.card.damage + weapon.upgrades + weapon.overclock + room.backups


def farthest(hero: Hero, weapon: Weapon) -> int:
    return weapon.card.farthest + (hero.card.key == "scout" and weapon.card.key != "shredder")


def work_out(room: Room, weapon: Weapon, enemy: Enemy, card: DamageCard) -> Working:
    """The shot of the hero whose turn it is (BG-31)."""
    hero = room.hero
    apart, sight = distance(hero.at, enemy.at), room.grid.sight(hero.at, enemy.at)
    damage, plus = strength(room, weapon), card.plus
    match hero.card.key:
        case "bouncer" if apart == 1:
            damage += 2
        case "tunneller" if sight is not Sight.CLEAR:
            damage += 1
        case "analyst":
            plus = max(0, plus)
    power, beyond = max(0, damage * card.times + plus), max(0, apart - farthest(hero, weapon))
    return Working(damage, power, sight, beyond, enemy.card.armour, apart < weapon.card.nearest)
