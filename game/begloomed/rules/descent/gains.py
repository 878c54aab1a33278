"""What a choice does to the party, and when it cannot be afforded (BG-79)."""

from msgspec.structs import replace

from game.begloomed.rules.descent.sector_map import spare_time
from game.begloomed.rules.descent_state import Gain, Option
from game.begloomed.rules.room import PACK_SIZE, Gear, Weapon
from game.begloomed.rules.state import Run
from game.begloomed.rules.traits import Traits, opposite, together

MOST_WEAPONS = 4
LEAST_HEALTH = 6  # No bargain takes a hero's maximum below this.


def why_not_pick(run: Run, option: Option) -> str | None:
    return _why_not(run, option.gain) or _why_not(run, option.otherwise)


def _why_not(run: Run, gain: Gain) -> str | None:
    assert run.descent
    room, gear = run.room, run.room.gear
    maximum = gain.max_health + (gain.curse.traits.max_health if gain.curse else 0)
    if gear.bits + gain.bits < 0:
        return f"It costs {-gain.bits} bits, and you have {gear.bits}."
    if any(hero.health + gain.health <= 0 for hero in room.heroes):
        return "You would not survive it."
    if maximum < 0 and any(room.max_health(hero) + maximum < LEAST_HEALTH for hero in room.heroes):
        return "You have too little maximum health to give."
    if run.descent.lives + gain.lives <= 0:
        return "This is your last life."
    if gain.time < 0 and spare_time(run) + gain.time < 0:
        return "There is no time to spare."
    if gain.item and len(gear.pack) >= PACK_SIZE:
        return "The pack is full."
    if gain.onto and not gear.weapon(gain.onto.key):
        return f"You no longer carry {gain.onto.name}."
    only_heals = gain.health > 0 and gain.bits < 0 and replace(gain, health=0, bits=0) == Gain()
    return "Nobody is hurt." if only_heals and all(one.health >= room.max_health(one) for one in room.heroes) else None


def receive(run: Run, gain: Gain) -> None:
    assert run.descent
    room = run.room
    before = room.gear.traits.max_health
    room.gear = _with_weapons(_with_perks(room.gear, gain), gain)
    room.gear = replace(room.gear, bits=room.gear.bits + gain.bits, pack=(*room.gear.pack, *filter(None, [gain.item])))
    grown = max(0, room.gear.traits.max_health - before)
    for hero in room.heroes:
        hero.health = max(1, min(room.max_health(hero), hero.health + gain.health + grown))
    run.descent = replace(run.descent, lives=run.descent.lives + gain.lives, time=run.descent.time + gain.time)


def _with_perks(gear: Gear, gain: Gain) -> Gear:
    new = [card for card in (gain.perk, gain.curse) if card and card.kind != "mod"]
    changes = [Traits(max_health=gain.max_health), *(card.traits for card in new)]
    if gain.lost_perk:
        changes.append(opposite(gain.lost_perk.traits))
    perks = tuple(card for card in (*gear.perks, *new) if card != gain.lost_perk)
    return replace(gear, perks=perks, traits=together(gear.traits, *changes))


def _with_weapons(gear: Gear, gain: Gain) -> Gear:
    weapons = [one for one in gear.weapons if not (gain.lost_weapon and one.card.key == gain.lost_weapon.key)]
    if gain.weapon:
        weapons.append(Weapon(gain.weapon, gain.upgrades))
    improved = (_improved(one, gain) if gain.onto and one.card.key == gain.onto.key else one for one in weapons)
    return replace(gear, weapons=tuple(improved))


def _improved(weapon: Weapon, gain: Gain) -> Weapon:
    weapon, card = replace(weapon, upgrades=weapon.upgrades + gain.upgrades), weapon.card
    if not (mod := gain.perk) or mod.kind != "mod":
        return weapon
    card = replace(card, traits=together(card.traits, mod.traits), targets=card.targets + mod.traits.targets)
    return replace(weapon, card=card, mods=(*weapon.mods, mod))
