"""How bots choose in a Descent: the next card, a reward, a purchase, a bargain (BG-83)."""

from collections.abc import Sequence

from game.begloomed.rules import legal
from game.begloomed.rules.actions import Enter, Pick
from game.begloomed.rules.cards import ALL, PerkCard
from game.begloomed.rules.descent.gains import MOST_WEAPONS
from game.begloomed.rules.descent_state import Gain, Option
from game.begloomed.rules.room import Room, Weapon
from game.begloomed.rules.state import Run
from game.engine.rng import Stream

BIT = 0.2  # All values are in the units in which a perk is worth about 12.
_TASTE = 5  # How far chance can sway a choice, so that bots' runs differ as players' do.


def weapon_value(weapon: Weapon) -> float:
    card, traits = weapon.card, weapon.card.traits
    damage = card.damage + weapon.upgrades + traits.power + 1.2 * traits.burn + 0.5 * traits.expose
    damage += 0.4 * (traits.momentum + traits.far_shot) + traits.push + traits.guard + traits.leech + 2 * traits.stun
    spread = 1 + 0.3 * (traits.twice + traits.splash + traits.pierce + (card.targets > 1)) * (card.targets != ALL)
    return damage * spread * (0.7 + 0.15 * min(3, card.farthest - card.nearest)) + 2 * len(weapon.mods)


def door(run: Run, chance: Stream | None = None) -> int:
    """The card that is worth most now. The boss comes last, when there is no time for another."""
    assert run.descent
    room, sites = run.room, run.descent.sites
    fit = min(hero.health / room.max_health(hero) for hero in room.heroes)
    values = {
        "key": 6,
        "boss": -100,
        "elite": 24 * fit - 12,
        "fight": 14 * fit - 7 + 5 * (len(room.gear.weapons) < MOST_WEAPONS),
        "shop": room.gear.bits * 0.15 - 3,
        "rest": 18 - 17 * fit,
        "event": 5,
    }
    return max(legal.doors(run), key=lambda one: values[sites[one].kind] + (chance.below(3) if chance else 0))


def choose(run: Run, actions: Sequence[Enter | Pick], chance: Stream) -> Enter | Pick:
    assert run.descent
    if not run.descent.dilemmas:
        return Enter(door(run, chance))
    dilemma, picks = run.descent.dilemmas[0], [action for action in actions if isinstance(action, Pick)]
    taste = _TASTE if dilemma.kind in ("perk", "weapon", "firewall") else 1

    def value(pick: Pick) -> float:
        option = dilemma.options[pick.option]
        return _option_value(run.room, option) + chance.below(100 * taste) / 100 * (option != Option())

    return max(picks, key=value)


def _option_value(room: Room, option: Option) -> float:
    return (option.odds * _value(room, option.gain) + (100 - option.odds) * _value(room, option.otherwise)) / 100


def _value(room: Room, gain: Gain) -> float:
    gear, hero = room.gear, min(room.heroes, key=lambda hero: hero.health)
    missing = room.max_health(hero) - hero.health
    value = min(gain.health, missing) * (0.5 + 1.2 * missing / room.max_health(hero))
    value += BIT * gain.bits + 1.8 * gain.max_health + 14 * gain.lives + 7 * gain.time + 4 * bool(gain.item)
    value -= 9 * bool(gain.curse) + 12 * bool(gain.lost_perk)
    if gain.perk:
        value += _perk_value(room, gain.perk)
    if gain.weapon:
        worst = min(map(weapon_value, gear.weapons)) if len(gear.weapons) >= MOST_WEAPONS else 1
        value += 2 * (weapon_value(Weapon(gain.weapon, gain.upgrades)) - worst)
    if gain.onto and (weapon := gear.weapon(gain.onto.key)):
        value += gain.upgrades * (5 + 0.4 * weapon_value(weapon))
    if gain.lost_weapon and (weapon := gear.weapon(gain.lost_weapon.key)):
        value -= 2.5 * weapon_value(weapon)
    return value


def _perk_value(room: Room, perk: PerkCard) -> float:
    owned = (*room.gear.perks, *(mod for weapon in room.gear.weapons for mod in weapon.mods))
    return 11 + 1.5 * min(2, sum(bool(card.build) and card.build == perk.build for card in owned))
