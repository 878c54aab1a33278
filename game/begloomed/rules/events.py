"""What can happen. Heroes are named by seat, and enemies by number."""

from typing import ClassVar, Literal

from game.begloomed.rules.cards import Ability, DamageCard, EnemyCard, ItemCard, Loot, WeaponCard
from game.begloomed.rules.descent_state import Gain
from game.begloomed.rules.grid import Square
from game.engine.contract import Event

Cause = Literal[
    "shot",
    "splash",
    "slam",
    "too close",
    "attack",
    "mark",
    "burst",
    "pierce",
    "arc",
    "execute",
    "burn",
    "scorch",
    "fall",
    "thorns",
    "explosion",
    "shock",
    "overload",
]


class LevelDealt(Event, frozen=True):
    opens_chapter: ClassVar[bool] = True
    number: int


class Entered(Event, frozen=True):
    opens_chapter: ClassVar[bool] = True
    room: int


class Arrived(Event, frozen=True):
    enemy: int
    card: EnemyCard
    at: Square
    how: Literal["dealt", "alarm", "spawned", "waited"]


class Stepped(Event, frozen=True):
    seat: int
    to: Square
    how: Literal["step", "jump", "swap", "pulled", "pushed", "carried"] = "step"


class Took(Event, frozen=True):
    seat: int
    card: Loot
    at: Square


class Used(Event, frozen=True):
    seat: int
    card: ItemCard


class Discarded(Event, frozen=True):
    card: ItemCard


class Boosted(Event, frozen=True):
    weapon: WeaponCard
    lasting: bool


class Fired(Event, frozen=True):
    seat: int
    weapon: WeaponCard
    card: DamageCard
    targets: tuple[int, ...]


class Shuffled(Event, frozen=True):
    """The Damage deck ran out."""


class HeroHurt(Event, frozen=True):
    seat: int
    amount: int  # Before the shield.
    health: int
    shield: int
    cause: Cause


class HeroHealed(Event, frozen=True):
    seat: int
    amount: int
    health: int


class Shielded(Event, frozen=True):
    seat: int
    shield: int


class EnemyHurt(Event, frozen=True):
    enemy: int
    amount: int
    health: int
    cause: Cause


class EnemyHealed(Event, frozen=True):
    enemy: int
    amount: int
    health: int


class EnemyMoved(Event, frozen=True):
    enemy: int
    to: Square
    pushed: bool = False


class EnemyAttacked(Event, frozen=True):
    enemy: int
    seat: int
    each: int
    attacks: int


class EnemyWaited(Event, frozen=True):
    enemy: int
    stunned: bool = False


class Marked(Event, frozen=True):
    enemy: int
    squares: tuple[Square, ...]


class Blasted(Event, frozen=True):
    """A mark went off, or a Popup burst."""

    enemy: int
    squares: tuple[Square, ...]
    cause: Cause


class Stunned(Event, frozen=True):
    enemy: int


class Died(Event, frozen=True):
    enemy: int


class EnemiesActed(Event, frozen=True):
    """The enemy turn began."""

    round: int


class Cleared(Event, frozen=True):
    pass


class Left(Event, frozen=True):
    fled: bool = False


class Defeated(Event, frozen=True):
    conceded: bool = False


class RoomReset(Event, frozen=True):
    backups: int


class FirewallOpened(Event, frozen=True):
    level: int
    score: int
    tally: tuple[int, int, int, int]  # For the level, its Vaults, health, and defeats (BG-48).


class Sighted(Event, frozen=True):
    """An enemy came out of the dark."""

    enemy: int
    card: EnemyCard
    at: Square
    health: int


class Ignited(Event, frozen=True):
    enemy: int
    burn: int


class Exposed(Event, frozen=True):
    enemy: int


class Transformed(Event, frozen=True):
    """A boss began its second phase."""

    enemy: int
    card: EnemyCard


class Routed(Event, frozen=True):
    enemy: int


class Robbed(Event, frozen=True):
    enemy: int
    bits: int


class GroundChanged(Event, frozen=True):
    at: Square
    was: str  # These two are marks of terrain.
    now: str


class AbilityUsed(Event, frozen=True):
    seat: int
    ability: Ability


class Refunded(Event, frozen=True):
    seat: int
    what: Literal["action", "step"]


class Gained(Event, frozen=True):
    gain: Gain
    lucky: bool | None = None  # How a gamble went.


class Laid(Event, frozen=True):
    """A player laid a Room card."""

    at: Square


Happening = (
    LevelDealt
    | Entered
    | Arrived
    | Stepped
    | Took
    | Used
    | Discarded
    | Boosted
    | Fired
    | Shuffled
    | HeroHurt
    | HeroHealed
    | Shielded
    | EnemyHurt
    | EnemyHealed
    | EnemyMoved
    | EnemyAttacked
    | EnemyWaited
    | Marked
    | Blasted
    | Stunned
    | Died
    | EnemiesActed
    | Cleared
    | Left
    | Defeated
    | RoomReset
    | FirewallOpened
    | Sighted
    | Ignited
    | Exposed
    | Transformed
    | Routed
    | Robbed
    | GroundChanged
    | AbilityUsed
    | Refunded
    | Gained
    | Laid
)

Events = list[Event]
