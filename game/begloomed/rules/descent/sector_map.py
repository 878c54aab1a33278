"""A sector's map: laying its cards, saying what each holds, and the time that there is for them (BG-73)."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from game.begloomed.rules.cards import Box, MapCard
from game.begloomed.rules.descent.monsters import Muster
from game.begloomed.rules.descent_state import Reward, Site, SiteKind
from game.begloomed.rules.level import Laid, Level, assemble, joined, lowest_left
from game.begloomed.rules.plans import suits
from game.begloomed.rules.state import Run
from game.engine.errors import BadFile
from game.engine.match_cache import for_a_match
from game.engine.rng import Stream

TIME, CORE_TIME = 6, 4
_OTHERS: tuple[tuple[SiteKind, Reward], ...] = (
    ("shop", ""),
    ("rest", ""),
    ("elite", "perk"),
    ("fight", "weapon"),
    ("event", ""),
)
_LAST: tuple[tuple[SiteKind, Reward], ...] = (("event", ""), ("event", ""), ("fight", "bits"))
_SPARE = 2  # Cards that there is time for, beyond the shortest way to the boss.
_SHUFFLES = 200
_OWN_ROOMS, _MOST_FIGHTS = 2, 5  # In one sector.


def lay_sector(box: Box, muster: Muster, heroes: int, chance: Stream) -> tuple[Level, tuple[Site, ...], int]:
    """A sector's map, what each card holds, and how many there is time for."""
    time, others = (CORE_TIME, _OTHERS[:2]) if muster.is_core else (TIME, (*_OTHERS, chance.pick(_LAST)))
    cards, key_rooms = _lay(box.map, 3 + len(others), time, time - (1 if muster.is_core else _SPARE), chance)
    kinds = dict(
        zip((room for room in range(len(cards)) if room not in key_rooms), chance.shuffled(others), strict=True)
    )
    kinds |= {key_rooms[0]: ("key", "perk"), key_rooms[1]: ("key", "perk"), key_rooms[2]: ("boss", "perk")}
    plans = [place for place in chance.shuffled(muster.sector.rooms) if suits(box.rooms[place], heroes)]
    arena = next(place for place in plans if box.rooms[place].boss)
    own = [place for place in plans if box.rooms[place].own]
    ours = [place for place in plans if not box.rooms[place].boss and place not in own]
    plans = own if box.rooms_only and own else chance.shuffled([*own[:_OWN_ROOMS], *ours][:_MOST_FIGHTS])
    sites = []
    for room in range(len(cards)):
        kind, reward = kinds[room]
        monsters = muster.for_site(kind, chance, is_first=room == key_rooms[0])
        if monsters and kind != "boss":
            plans.append(plans.pop(0))
        sites.append(Site(kind, reward, arena if kind == "boss" else plans[-1] if monsters else None, monsters))
    boss = sites[key_rooms[2]].monsters[0]
    level = Level(muster.depth + 1, cards, key_rooms[0], key_rooms, boss, key_rooms[0], boss_is_placed=True)
    return level, tuple(sites), time


def _lay(
    deck: Sequence[MapCard], count: int, time: int, shortest: int, chance: Stream
) -> tuple[tuple[Laid, ...], tuple[int, ...]]:
    """Cards and key rooms such that the boss is `shortest` cards away, and any card can be fitted in on the way."""
    for _ in range(_SHUFFLES):
        cards = tuple(replace(card, special="") for card in assemble(deck, chance, count, 4 if count > 5 else 3))
        start, joins = lowest_left(cards), _joins(cards)
        for key, boss in chance.shuffled(permutations(range(len(cards)), 2)) if len(cards) == count else ():
            if start in (key, boss) or boss in joins[start]:
                continue
            ways = list(_ways_on(joins, frozenset([start]), key, boss, time - 2))
            if min(map(len, ways), default=0) + 1 == shortest and len(frozenset().union(*ways)) == count - 1:
                return cards, (start, key, boss)
    raise BadFile(f"the Map cards make no sector in {_SHUFFLES} shuffles; give them more hallways in Tiled")


def _joins(cards: Sequence[Laid]) -> tuple[frozenset[int], ...]:
    return tuple(map(frozenset, joined(cards)))


def _ways_on(
    joins: tuple[frozenset[int], ...], done: frozenset[int], key: int, boss: int, more: int
) -> Iterator[frozenset[int]]:
    """Each set of completed cards that opens the boss's room, and has at most `more` new ones."""
    reached = {done}
    for _ in range(more + 1):
        yield from (one for one in reached if key in one and joins[boss] & one)
        reached = {one | {room} for one in reached for near in one for room in joins[near] - one if room != boss}


@for_a_match(64)
def _leaves_time(cards: tuple[Laid, ...], done: frozenset[int], key: int, boss: int, time: int) -> bool:
    return any(_ways_on(_joins(cards), done, key, boss, time - 1))


def why_not_enter(run: Run, room: int) -> str | None:
    """For a card that joins a completed one."""
    assert run.descent
    level, (_, key, boss) = run.level, run.level.key_rooms
    if room == boss:
        return None if key in level.done else "The boss’s door needs the other two key codes."
    if _leaves_time(level.cards, frozenset([*level.done, room]), key, boss, run.descent.time - 1):
        return None
    return "There is no time for that card. What is left is needed to reach the boss."


def spare_time(run: Run) -> int:
    """How many cards there is time for, off the shortest way to the boss."""
    assert run.descent
    level, (start, key, boss), time = run.level, run.level.key_rooms, run.descent.time
    if boss in level.entered:
        return 0
    done, time = frozenset([start, *level.entered]), time - (not level.entered)
    return next((time - need for need in range(1, time + 1) if _leaves_time(level.cards, done, key, boss, need)), 0)
