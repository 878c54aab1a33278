"""What is in the box: the 120 cards and the mats. A match keeps its own copy."""

from typing import Literal

from msgspec import Struct

from game.begloomed.rules.grid import Rows, Square

ALL = 0  # A weapon's Targets, when it hits every enemy.


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    key: str
    name: str
    text: str = ""
    colour: str = ""
    copies: int = 1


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


class HeroCard(Card, frozen=True):
    health: int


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


class Box(Struct, frozen=True, forbid_unknown_fields=True):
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

    def mat_for(self, heroes: int) -> Plan:
        """The mat for a party of this size (BG-15)."""
        return self.mats[(heroes > 1) + (heroes > 2) + (heroes > 4)]


Loot = WeaponCard | ItemCard


def goes_in_pack(card: Loot) -> bool:
    return isinstance(card, ItemCard) and card.use in ("heal", "move", "attack")


def is_key_code(card: Loot) -> bool:
    return isinstance(card, ItemCard) and card.use == "key"


STEADY = DamageCard(key="steady", name="Steady")  # The card that bots assume.
