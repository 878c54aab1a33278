"""Traits: what cards do beyond their numbers. Monsters, weapons, heroes, perks and terrain share one set (BG-62)."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

MarkShape = Literal["", "cross", "row", "diagonals", "lines", "block", "star"]


class Traits(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    """0 is absent. "N" in a comment is the trait's number, and a trait with no N is simply on or off."""

    # How hard an attack hits.
    power: int = 0  # N more Damage.
    point_blank: int = 0  # N more at distance 1.
    far_shot: int = 0  # N more from 4 squares or more.
    over_cover: int = 0  # N more over cover.
    opener: int = 0  # N more against an unhurt enemy.
    follow_up: int = 0  # N more if the hero has already fired this round.
    momentum: int = 0  # N more if the hero has moved this round.
    vs_burning: int = 0
    vs_stunned: int = 0
    shield_power: int = 0  # N more while the hero has shield.
    last_stand: int = 0  # N more at half health or less.
    steady: int = 0  # A minus card counts as 0.
    lucky: int = 0  # A plus card counts twice.
    curve: int = 0  # Cover takes nothing off.
    shred: int = 0  # It ignores Armour and shield.

    # Where and how often a weapon fires.
    reach: int = 0  # N more maximum Range.
    fixed_range: int = 0  # Reach does not apply.
    targets: int = 0  # N more Targets.
    twice: int = 0  # It may fire twice a round.

    # What a hit also does.
    splash: int = 0  # Enemies beside the target lose as much.
    pierce: int = 0  # So do those up to 3 squares behind it.
    arc: int = 0  # The nearest other enemy loses N.
    carom: int = 0  # The same, but only on a shot over cover.
    push: int = 0
    pull: int = 0
    stun: int = 0
    burn: int = 0  # The target gains N burn.
    expose: int = 0  # The next shot at the target has N more Damage.
    execute: int = 0  # A target left with N Health or less dies.
    guard: int = 0  # The hero gains N shield.
    rebound: int = 0  # A shot over cover gives a free step.
    thief: int = 0  # The party loses N bits.

    # What a kill also does.
    leech: int = 0  # A round's first kill restores N health.
    chain: int = 0  # The nearest enemy loses N, and so on while it kills.
    overkill: int = 0  # The nearest enemy loses the damage that was to spare.
    refund: int = 0  # A round's first kill gives the action back.
    fragments: int = 0  # Enemies beside the dead lose N.
    wildfire: int = 0  # The dead pass their burn to those within 2.

    # What a push also does.
    long_push: int = 0  # It goes N squares farther.
    slam: int = 0  # A slam deals N more.
    slam_stuns: int = 0
    domino: int = 0  # A slam into an enemy hurts both.
    tripwire: int = 0  # It sets off the target's mark, and any that it lands on. Those spare the heroes.

    # Burns and blasts.
    smoulder: int = 0  # Burn never fades.
    smoke: int = 0  # Burning enemies deal N less.
    fireproof: int = 0  # Hotplates do nothing, and a hero takes half from blasts.
    demolition: int = 0  # Blasts deal N more to enemies.

    # Defence and movement.
    max_health: int = 0
    start_shield: int = 0  # Enters each room with at least N shield.
    brace: int = 0  # N shield for each unspent action, as the round ends.
    thorns: int = 0  # Whoever hits it loses N.
    dug_in: int = 0  # Attacks over cover deal N less.
    dodge: int = 0  # Attacks deal N less in a round in which the hero moved.
    swift: int = 0  # It may move N more times a round.
    trample: int = 0  # Enemies beside the end of a move lose N.
    heavy: int = 0  # It cannot be pushed, pulled or carried.
    flying: int = 0  # The floor does nothing to it, and it cannot be pushed into a pit.

    # Heroes and the party.
    mend: int = 0  # Mend restores N more.
    patch: int = 0  # Healing cards restore N more.
    grab: int = 0  # After a move, may take an item from the next square.
    charges: int = 0  # N more uses of the ability in each room.
    sapper: int = 0  # N capacitors are put beside enemies as a room is dealt.
    head_start: int = 0  # The N nearest enemies begin stunned.
    alarm_steps: int = 0  # The alarm comes N steps later.
    bits: int = 0  # It is money.

    # Abilities.
    leap: int = 0
    swap: int = 0
    sure: int = 0  # The next shot is critical.

    # Enemies.
    marks: MarkShape = ""  # It marks squares in this shape, instead of attacking.
    burst: int = 0  # It blows up when it dies.
    splits: int = 0  # It dies into N of its brood, stunned.
    spawns: int = 0  # One of its brood comes every Nth round.
    spawned: int = 0  # It is brood, so killing it restores no health.
    aura: int = 0  # Other enemies within 2 hit for N more.
    ward: int = 0  # Other enemies within 2 have N more Armour.
    repairs: int = 0  # It heals by its Damage before it acts.
    regen: int = 0  # It heals N before it acts.
    nurse: int = 0  # It heals the worst hurt of the others by N before it acts.
    enrage: int = 0  # It gains N Damage each time that it is shot.
    blink: int = 0  # When shot, it hops up to 2 squares away.
    skittish: int = 0  # After it attacks, it steps away.
    rooted: int = 0  # It never moves by itself.
    embers: int = 0  # It leaves a hotplate where it dies. If it marks, it leaves one in the middle of each mark.

    # Terrain.
    fragile: int = 0  # It breaks when shot over, slammed into or blasted.
    scorch: int = 0  # Whoever ends the round on it loses N.
    drop: int = 0  # An enemy that is pushed into it dies.
    glow: int = 0  # In the dark, it shows all within N squares.


NO_TRAITS = Traits()


@lru_cache(maxsize=512)
def together(*each: Traits) -> Traits:
    """Traits add up. A shape of mark does not, so the first one counts."""
    columns = zip(*map(astuple, each), strict=True)
    return Traits(*(next(filter(None, one), "") if isinstance(one[0], str) else sum(one) for one in columns))  # type: ignore[arg-type]


def opposite(traits: Traits) -> Traits:
    return Traits(*("" if isinstance(value, str) else -value for value in astuple(traits)))  # type: ignore[arg-type]


# Release 1 stored its cards with no traits, and knew what each did by its key. Never change this table.
RELEASE_1 = {
    "ping": Traits(twice=1),
    "shredder": Traits(fixed_range=1),
    "zip-bomb": Traits(splash=1),
    "ejector": Traits(push=1),
    "breakpoint": Traits(stun=1),
    "sandbox": Traits(guard=1),
    "overclock": Traits(power=1),
    "memory-bank": Traits(max_health=1),
    "time-bomb": Traits(marks="cross"),
    "popup": Traits(burst=1),
    "scanline": Traits(marks="row"),
    "phisher": Traits(pull=1),
    "worm": Traits(splits=1),
    "rootkit": Traits(aura=1),
    "kernel-panic": Traits(repairs=1, marks="diagonals"),
    "zero-day": Traits(repairs=1),
    "botmother": Traits(repairs=1, spawns=3),
    "deadlock": Traits(repairs=1),
    "sysop": Traits(mend=1),
    "warden": Traits(start_shield=2),
    "courier": Traits(grab=1),
    "scout": Traits(reach=1),
    "bouncer": Traits(point_blank=2),
    "analyst": Traits(steady=1),
    "medic": Traits(patch=3),
    "tunneller": Traits(over_cover=1),
    "collector": Traits(leech=1),
}
