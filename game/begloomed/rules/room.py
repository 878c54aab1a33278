"""A room and the party in it. All of it is public, so previews and bots run the real rules on a copy."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.begloomed.rules.cards import EnemyCard, HeroCard, ItemCard, Loot, PerkCard, WeaponCard
from game.begloomed.rules.grid import Grid, Rows, Square, grid_of
from game.begloomed.rules.traits import NO_TRAITS, Traits, together

Kind = Literal["attack", "move", "heal"]

PACK_SIZE = 4
MOST_ENEMIES = 20
KEY_CODES = 3
ACTIONS = 2
MOST_SHIELD = 6
BACKUP_HEALTH = 5


class Hero(Struct, omit_defaults=True, forbid_unknown_fields=True):
    card: HeroCard
    at: Square
    health: int
    shield: int = 0
    mended: bool = False
    broadcast: bool = False
    uses: int = 0  # Of the ability, in this room.
    sure: bool = False  # The next shot is critical.
    # The rest last one round.
    spent: tuple[Kind, ...] = ()
    fired: tuple[str, ...] = ()
    done: bool = False
    free_steps: int = 0
    moved: bool = False  # Only kept in a Descent.
    refunded: bool = False


class Enemy(Struct, omit_defaults=True, forbid_unknown_fields=True):
    number: int
    card: EnemyCard  # It includes the growth for the level (BG-14).
    at: Square
    health: int
    stunned: bool = False
    mark: tuple[Square, ...] = ()
    trail: tuple[tuple[Square, int], ...] = ()  # Squares it left, and in which round (BG-40).
    burn: int = 0
    exposed: int = 0


class Weapon(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    card: WeaponCard
    upgrades: int = 0
    overclock: int = 0
    mods: tuple[PerkCard, ...] = ()  # Their traits are already in its card.


class Lying(Struct, frozen=True, forbid_unknown_fields=True):
    at: Square
    card: Loot


class Gear(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the party shares (BG-45)."""

    weapons: tuple[Weapon, ...]
    pack: tuple[ItemCard, ...] = ()
    keys: tuple[ItemCard, ...] = ()
    memory: int = 0  # Maximum health from Memory Banks.
    perks: tuple[PerkCard, ...] = ()
    traits: Traits = NO_TRAITS  # The sum of the perks', and of all else that has marked the party.
    bits: int = 0

    def weapon(self, key: str) -> Weapon | None:
        return next((weapon for weapon in self.weapons if weapon.card.key == key), None)

    def packed(self, key: str) -> ItemCard | None:
        return next((card for card in self.pack if card.key == key), None)


class Room(Struct, omit_defaults=True, forbid_unknown_fields=True):
    rows: Rows
    starts: tuple[Square, ...]
    heroes: list[Hero]
    gear: Gear
    nibbler: EnemyCard  # What Worms and the Botmother spawn.
    enemies: list[Enemy] = []
    queued: tuple[EnemyCard, ...] = ()  # Figures that wait for a place (BG-44).
    items: tuple[Lying, ...] = ()
    boss_key: ItemCard | None = None
    arrived: int = 0  # How many enemies have had a number.
    damage_left: tuple[int, ...] = ()  # How many of each Damage card are in the deck (BG-36).
    alarms: int = 0  # Cards left in the alarm pile.
    quiet_steps: int = 0
    alarm_due: bool = False
    round: int = 1
    turn: int = 0
    asking: Literal["", "grab", "discard", "overclock"] = ""  # A choice that comes before all else.
    on_offer: ItemCard | None = None  # The Overclock that is asked about.
    aimed: tuple[int, ...] = ()  # Targets chosen so far for one attack.
    collected: bool = False  # The Collector has had this round's kill.
    backups: int = 0
    lowest: int = 0  # The lowest total Health that the enemies have had (BG-55).
    stalled: int = 0
    plan: int | None = None  # Its place among the box's hand-made rooms (BG-23).
    descent: bool = False
    alarm_every: int = 2  # Quiet steps.
    wave: tuple[EnemyCard, ...] = ()  # What a Descent's alarm brings (BG-77).
    dark: bool = False
    unseen: int = 0  # In a view of a dark room, how many enemies are left out.

    def copy(self) -> "Room":
        """A copy that is safe to change. Its other fields are frozen, and so are shared."""
        twin = replace(self)
        twin.heroes = list(map(replace, self.heroes))
        twin.enemies = list(map(replace, self.enemies))
        return twin

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows)

    @property
    def hero(self) -> Hero:
        """The one whose turn it is."""
        return self.heroes[self.turn]

    @property
    def standing(self) -> list[tuple[int, Hero]]:
        return [(seat, hero) for seat, hero in enumerate(self.heroes) if hero.health > 0]

    @property
    def is_last_turn(self) -> bool:
        """Whether the enemies act next."""
        return all(hero.done or seat == self.turn for seat, hero in self.standing)

    @property
    def quiet(self) -> bool:
        return not (self.enemies or self.queued or self.unseen)

    @property
    def won(self) -> bool:
        """Whether the party holds all three key codes (BG-9)."""
        return len(self.gear.keys) == KEY_CODES

    @property
    def lost(self) -> bool:
        """Whether every hero has fallen (BG-42, BG-45). A win at the same moment comes first (BG-11)."""
        return not self.standing and not self.won

    @property
    def enemy_health(self) -> int:
        return sum(enemy.health for enemy in self.enemies) + sum(card.health for card in self.queued)

    def max_health(self, hero: Hero) -> int:
        return hero.card.health + self.gear.memory + self.gear.traits.max_health + BACKUP_HEALTH * self.backups

    def traits_of(self, hero: Hero) -> Traits:
        return together(hero.card.traits, self.gear.traits) if self.descent else hero.card.traits

    def shot_traits(self, weapon: Weapon) -> Traits:
        """Those of a weapon in the hands of the hero whose turn it is."""
        return together(weapon.card.traits, self.hero.card.traits, self.gear.traits)

    def enemy(self, number: int) -> Enemy | None:
        for enemy in self.enemies:
            if enemy.number == number:
                return enemy
        return None

    def enemy_at(self, square: Square) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.at == square and enemy.health), None)

    def item_at(self, square: Square) -> Lying | None:
        for item in self.items:
            if item.at == square:
                return item
        return None

    def seat_at(self, square: Square) -> int | None:
        return next((seat for seat, hero in self.standing if hero.at == square), None)

    def creatures(self) -> set[Square]:
        squares = {enemy.at for enemy in self.enemies}
        squares.update([hero.at for hero in self.heroes if hero.health > 0])
        return squares

    def taken(self) -> set[Square]:
        """The squares that hold a creature or an item (BG-1)."""
        squares = self.creatures()
        squares.update([item.at for item in self.items])
        return squares
