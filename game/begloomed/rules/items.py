"""Taking and using items (BG-19, BG-28)."""

from msgspec.structs import replace

from game.begloomed.rules.actions import MEND
from game.begloomed.rules.cards import ItemCard, WeaponCard
from game.begloomed.rules.events import Boosted, Discarded, Events, Took, Used
from game.begloomed.rules.harm import heal_hero, shield_hero
from game.begloomed.rules.room import PACK_SIZE, Gear, Hero, Lying, Room, Weapon

MOST_MEMORY = 6
MEND_HEALS = 2


def take(room: Room, item: Lying, events: Events) -> None:
    """Pick up an item or a weapon. Some ask for a choice (BG-19)."""
    card, gear = item.card, room.gear
    room.items = tuple(other for other in room.items if other is not item)
    events.append(Took(room.turn, card, item.at))
    if isinstance(card, WeaponCard):
        room.gear = replace(gear, weapons=(*gear.weapons, Weapon(card)))
    elif card.use == "key":
        room.gear = replace(gear, keys=(*gear.keys, card))
    elif card.use == "at once":
        _use_at_once(room, card, events)
    else:
        room.gear = replace(gear, pack=(*gear.pack, card))
        if len(room.gear.pack) > PACK_SIZE:
            room.asking = "discard"


def _use_at_once(room: Room, card: ItemCard, events: Events) -> None:
    if card.traits.guard:
        for seat in range(len(room.heroes)):
            shield_hero(room, seat, card.amount, events)
    if card.traits.max_health:
        room.gear = replace(room.gear, memory=min(MOST_MEMORY, room.gear.memory + card.amount))
        for seat, _ in room.standing:
            heal_hero(room, seat, card.amount, events)
    if card.traits.bits:
        room.gear = replace(room.gear, bits=room.gear.bits + card.amount)
    if card.traits.power and (weapons := overclockable(room.gear)):
        room.asking, room.on_offer = "overclock", card
        if len(weapons) == 1:
            overclock(room, weapons[0], events)


def overclockable(gear: Gear) -> list[str]:
    return [weapon.card.key for weapon in gear.weapons if not weapon.overclock]


def upgradable(gear: Gear) -> list[str]:
    """The weapons that may be upgraded: those with the fewest upgrades (BG-11)."""
    fewest = min(weapon.upgrades for weapon in gear.weapons)
    return [weapon.card.key for weapon in gear.weapons if weapon.upgrades == fewest]


def overclock(room: Room, key: str, events: Events) -> None:
    assert room.on_offer
    _boost(room, key, events, overclock=room.on_offer.amount)
    room.asking, room.on_offer = "", None


def upgrade(room: Room, key: str, events: Events) -> None:
    _boost(room, key, events, upgrades=1)


def _boost(room: Room, key: str, events: Events, upgrades: int = 0, overclock: int = 0) -> None:
    weapons = []
    for weapon in room.gear.weapons:
        if weapon.card.key == key:
            weapon = replace(weapon, upgrades=weapon.upgrades + upgrades, overclock=weapon.overclock + overclock)
            events.append(Boosted(weapon.card, lasting=upgrades > 0))
        weapons.append(weapon)
    room.gear = replace(room.gear, weapons=tuple(weapons))


def discard(room: Room, key: str, events: Events) -> None:
    room.asking = ""
    events.append(Discarded(_unpack(room, key)))


def use(room: Room, key: str, events: Events) -> None:
    events.append(Used(room.turn, _unpack(room, key)))


def _unpack(room: Room, key: str) -> ItemCard:
    card = room.gear.packed(key)
    assert card
    room.gear = replace(room.gear, pack=tuple(other for other in room.gear.pack if other is not card))
    return card


def healing(room: Room, healer: Hero, key: str, patient: Hero) -> int:
    """What Mend or a packed card restores, before the patient's maximum cuts it short (BG-28)."""
    traits, card = room.traits_of(healer), room.gear.packed(key)
    if key == MEND:
        return MEND_HEALS + traits.mend
    return card.amount + traits.patch if card and card.amount else room.max_health(patient)
