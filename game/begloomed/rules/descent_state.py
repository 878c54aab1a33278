"""What a Descent adds to a run. All of it is public."""

from typing import Literal

from msgspec import Struct

from game.begloomed.rules.cards import EnemyCard, ItemCard, PerkCard, Twist, WeaponCard

SiteKind = Literal["fight", "key", "elite", "boss", "shop", "rest", "event"]
Reward = Literal["", "perk", "weapon", "bits"]
DilemmaKind = Literal["perk", "weapon", "shop", "rest", "event", "drop", "firewall"]


class Site(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a Map card holds (BG-73)."""

    kind: SiteKind
    reward: Reward = ""
    plan: int | None = None  # Its place in Box.rooms, if it is a fight.
    monsters: tuple[EnemyCard, ...] = ()


class Gain(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a choice gives. A number below 0 is a cost."""

    health: int = 0
    max_health: int = 0
    bits: int = 0
    lives: int = 0
    time: int = 0
    upgrades: int = 0
    perk: PerkCard | None = None
    curse: PerkCard | None = None
    onto: WeaponCard | None = None  # The weapon that a mod or the upgrades are for.
    weapon: WeaponCard | None = None
    item: ItemCard | None = None
    lost_perk: PerkCard | None = None
    lost_weapon: WeaponCard | None = None
    sector: str = ""


class Option(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    gain: Gain = Gain()
    answer: int | None = None  # Its place among an event's answers.
    odds: int = 100  # The percent chance of `gain`.
    otherwise: Gain = Gain()


WALK_AWAY = Option()


class Dilemma(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: DilemmaKind
    options: tuple[Option, ...]
    event: str = ""


class Descent(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    danger: int
    twists: Twist  # The sum of all up to that danger.
    lives: int
    sectors: tuple[str, ...] = ()  # So far.
    route: tuple[tuple[SiteKind, ...], ...] = ()  # The cards entered in each.
    sites: tuple[Site, ...] = ()  # This sector's, in the order of its Map cards.
    time: int = 0  # How many more of them can be entered.
    dilemmas: tuple[Dilemma, ...] = ()  # The first is to be answered now.
    events_met: tuple[str, ...] = ()
