"""What is in the box: the cards and the mats. A match keeps its own copy."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from game.begloomed.rules.grid import Rows, Square
from game.begloomed.rules.traits import NO_TRAITS, RELEASE_1, Traits

ALL = 0  # A weapon's Targets, when it hits every enemy.


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    key: str
    name: str
    text: str = ""
    colour: str = ""
    copies: int = 1
    traits: Traits = NO_TRAITS

    def __post_init__(self) -> None:
        if self.traits is NO_TRAITS and self.key in RELEASE_1:
            force_setattr(self, "traits", RELEASE_1[self.key])


class DamageCard(Card, frozen=True):
    plus: int = 0
    times: int = 1

    @property
    def face(self) -> str:
        if self.times > 1:
            return f"×{self.times}"
        return f"{self.plus:+}".replace("-", "−") if self.plus else "0"


class WeaponCard(Card, frozen=True, tag="weapon"):
    targets: int
    nearest: int
    farthest: int
    damage: int
    brief: str = ""


class ItemCard(Card, frozen=True, tag="item"):
    use: Literal["heal", "move", "attack", "at once", "key"]
    amount: int = 0
    copy: int = 0  # Tells copies of a card apart, so that dealing skips only the copy that is in play (BG-17).


class EnemyCard(Card, frozen=True):
    health: int
    damage: int
    range: int
    attacks: int = 1
    armour: int = 0
    from_level: int = 1
    boss: bool = False
    elite: bool = False
    brood: "EnemyCard | None" = None  # What it spawns or splits into. None is the room's Nibbler.
    second: "EnemyCard | None" = None  # What a boss becomes at half its Health (BG-76).

    @property
    def ordinary(self) -> bool:
        return not (self.boss or self.elite)


class Ability(Card, frozen=True):
    """A hero's own action (BG-70). Its traits act on the square that is chosen, or on all that is within reach."""

    reach: int = 0
    damage: int = 0

    @property
    def is_aimed(self) -> bool:
        return bool(self.traits.leap or self.traits.swap or self.traits.sapper)


class PerkCard(Card, frozen=True):
    kind: Literal["perk", "mod", "curse"] = "perk"  # A mod is fitted to one weapon.
    build: str = ""
    needs: str = ""  # A trait without which it does nothing, and so is not offered.


class HeroCard(Card, frozen=True):
    health: int
    weapon: str = ""  # These two are for the Descent.
    ability: Ability | None = None


class Tile(Struct, frozen=True, array_like=True):
    """A picture that Tiled put on a square. Rules ignore it; it is kept so that a save needs no map file."""

    at: Square
    image: str  # Relative to maps/ where it is one of ours.
    kind: str = ""  # Empty for decoration.
    flips: int = 0  # Tiled's bits: 4 across, 2 down, 1 diagonal.
    part: tuple[int, int, int, int] | None = None  # Its rectangle in a sheet.


class Plan(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A room as it was drawn in Tiled (BG-23)."""

    rows: Rows
    start: Square
    monster_spots: tuple[Square, ...] = ()
    item_spots: tuple[Square, ...] = ()
    tiles: tuple[Tile, ...] = ()
    name: str = ""
    idea: str = ""  # A line of advice.
    boss: str = ""  # The boss whose arena it is.
    own: bool = False  # The player drew it.
    lights: tuple[tuple[Square, str], ...] = ()  # Each with its colour. Like tiles, they mean nothing to the rules.


Special = Literal["", "armoury", "clinic", "vault"]


class MapCard(Struct, frozen=True):
    key: str
    rows: Rows  # Its floor plan.
    halls: tuple[int, ...]  # 0 is north, then clockwise.
    special: Special = ""


class Sector(Card, frozen=True):
    """A region of the Descent (BG-72). Its colour is that of its light."""

    hazard: str
    monsters: tuple[EnemyCard, ...]
    boss: EnemyCard
    shade: str  # The colour of its unlit squares.
    dark: bool = False
    rooms: tuple[int, ...] = ()  # Places in Box.rooms.


class Depth(Struct, frozen=True, forbid_unknown_fields=True):
    """How hard the first, second, third and last sector of a run are."""

    monsters: int
    health: int  # Percent, as is the next.
    boss_health: int
    damage: int = 0
    party_damage: int = 0  # More again for a party, whose fallen come back. More Health would only lengthen its fights.


class Twist(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one level of danger adds (BG-81)."""

    text: str = ""
    key_elites: int = 0
    monsters: int = 0
    health: int = 0
    boss_health: int = 0  # Percent, as is the next.
    prices: int = 0
    late_damage: int = 0
    lives: int = 0
    scars: int = 0  # Health that a Firewall does not restore.
    traits: Traits = NO_TRAITS  # The party's.


class Terms(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one answer to an event gives and takes. Its cards are drawn when the event is met."""

    health: int = 0
    max_health: int = 0
    bits: int = 0
    lives: int = 0
    time: int = 0
    upgrades: int = 0
    draw: Literal["", "perk", "mod", "weapon"] = ""
    curse: str = ""
    item: str = ""
    lose: Literal["", "perk", "weapon"] = ""


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    label: str
    terms: Terms
    odds: int = 100  # The percent chance of `terms`.
    otherwise: Terms = Terms()


class EventCard(Card, frozen=True):
    answers: tuple[Answer, ...]


class DescentBox(Struct, frozen=True, forbid_unknown_fields=True):
    sectors: tuple[Sector, ...]  # The first is where a run starts, and the last is the Core.
    depths: tuple[Depth, ...]
    twists: tuple[Twist, ...]
    elites: tuple[Card, ...]
    heroes: tuple[HeroCard, ...]
    weapons: tuple[WeaponCard, ...]
    perks: tuple[PerkCard, ...]
    events: tuple[EventCard, ...]
    loot: tuple[ItemCard, ...]

    def sector(self, key: str) -> Sector:
        return next(sector for sector in self.sectors if sector.key == key)

    def event(self, key: str) -> EventCard:
        return next(event for event in self.events if event.key == key)


class Box(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    damage: tuple[DamageCard, ...]
    room: tuple[Card, ...]
    key_codes: tuple[ItemCard, ...]
    weapons: tuple[WeaponCard, ...]
    items: tuple[ItemCard, ...]
    monsters: tuple[EnemyCard, ...]
    bosses: tuple[EnemyCard, ...]
    heroes: tuple[HeroCard, ...]
    map: tuple[MapCard, ...] = ()
    mats: tuple[Plan, ...] = ()  # For one hero, two, three or four, and more.
    pieces: tuple[Tile, ...] = ()  # The picture of each kind of terrain.
    rooms: tuple[Plan, ...] = ()  # Hand-made (BG-23).
    rooms_only: bool = False  # Otherwise they are mixed in among dealt rooms.
    descent: DescentBox | None = None

    def mat_for(self, heroes: int) -> Plan:
        """The mat for a party of this size (BG-15)."""
        return self.mats[(heroes > 1) + (heroes > 2) + (heroes > 4)]


Loot = WeaponCard | ItemCard


def goes_in_pack(card: Loot) -> bool:
    return isinstance(card, ItemCard) and card.use in ("heal", "move", "attack")


def is_key_code(card: Loot) -> bool:
    return isinstance(card, ItemCard) and card.use == "key"


STEADY = DamageCard(key="steady", name="Steady")  # The card that bots assume.
CRITICAL = DamageCard(key="critical", name="Critical", times=2)
