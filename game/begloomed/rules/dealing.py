"""Dealing a room (BG-13 to BG-18, BG-21, BG-44)."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.begloomed.rules.cards import Box, Card, EnemyCard, ItemCard, Loot, Plan, WeaponCard
from game.begloomed.rules.events import Events
from game.begloomed.rules.grid import Rows, Square, grid_of, in_one_piece, painted
from game.begloomed.rules.hand_made import plan_here
from game.begloomed.rules.harm import arrive
from game.begloomed.rules.items import MOST_MEMORY
from game.begloomed.rules.plans import ITEM_GAP, MONSTER_GAP, gap, start_squares
from game.begloomed.rules.room import MOST_ENEMIES, Lying, Room
from game.begloomed.rules.state import State, Visit
from game.begloomed.rules.terrain import TERRAIN
from game.engine.rng import Stream

CardT = TypeVar("CardT", bound=Card)

ROOM_CARDS = 10
ALARM_CARDS = 6
ARRIVAL_STEPS = 5


def stream(state: State, *purpose: str | int) -> Stream:
    """A random stream, named by the seed, the level, the Map card and its purpose (BG-47)."""
    return Stream(state.hidden.seed, state.run.level.number, state.run.level.at, *purpose)


def pile(cards: Sequence[CardT]) -> list[CardT]:
    return [card for card in cards for _ in range(card.copies)]


def cards_a_room(level: int) -> int:
    """How many monsters and how many items a room is dealt on this level (BG-13)."""
    return min(5, 3 + (level - 1) // 3)


def grown(card: EnemyCard, level: int, corruption: bool, heroes: int = 1) -> EnemyCard:
    """An enemy's card with its growth for the level (BG-14), and a boss's for the size of the party (BG-44)."""
    health, damage = card.health, card.damage
    if corruption:
        health += 2 * (level - 1) if card.boss else 2 * (level - 1) // 3
        damage += (level + 1) // 3
    return replace(card, health=health * heroes if card.boss else health, damage=damage)


def nibbler(box: Box, level: int, corruption: bool) -> EnemyCard:
    return grown(next(card for card in box.monsters if card.key == "nibbler"), level, corruption)


def deal_room(box: Box, state: State, laid: Rows | None = None) -> Visit:
    """The room of the Map card that the party stands on. `laid` is its mat, if the players have furnished it."""
    run = state.run
    level, party = run.level, run.room
    drawn = plan_here(box, state)
    plan = box.mat_for(len(party.heroes)) if drawn is None else box.rooms[drawn]
    starts = start_squares(plan, len(party.heroes))
    rows = laid or (furnish(plan, starts, pile(box.room), stream(state, "room cards")) if drawn is None else plan.rows)
    room = Room(rows, starts, [], party.gear, nibbler(box, level.number, run.corruption), plan=drawn)
    count = cards_a_room(level.number)

    loot = item_pile(box, state)[:count]
    monsters = _monster_pile(box, state)
    figures: list[EnemyCard] = []
    if level.at in level.key_rooms:
        key = box.key_codes[level.key_rooms.index(level.at)]
        if level.at == level.boss_room:  # The key room that is entered last holds the boss (BG-10).
            room.boss_key, figures, count = key, [level.boss], count - 1
        else:
            loot.insert(0, key)
    # Each monster card brings one figure for each hero (BG-44).
    figures += [card for card in monsters[:count] for _ in party.heroes]

    squares = places(room, plan.item_spots, plan.monster_spots, ITEM_GAP, stream(state, "item squares"))
    room.items = tuple(Lying(at, card) for at, card in zip(squares, loot, strict=False))
    squares = places(room, plan.monster_spots, (), MONSTER_GAP, stream(state, "monster squares"))
    if room.boss_key and plan.boss:  # An arena's first spot is its boss's.
        squares.sort(key=lambda square: square not in plan.monster_spots[:1])
    for at, card in zip(squares[:MOST_ENEMIES], figures, strict=False):
        arrive(room, card, at, "dealt", [])
    room.queued = tuple(figures[len(room.enemies) :])
    return Visit(room, tuple(monsters[count : count + ALARM_CARDS]))


def furnish(plan: Plan, starts: Sequence[Square], cards: Sequence[Card], chance: Stream) -> Rows:
    return scatter(plan, plan.rows, starts, chance.shuffled(cards)[:ROOM_CARDS], chance)


def scatter(plan: Plan, rows: Rows, starts: Sequence[Square], cards: Sequence[Card], chance: Stream) -> Rows:
    """Each card takes a random square that leaves the floor in one piece (BG-16)."""
    floor = list(grid_of(rows).walks(plan.start))
    for card in cards:
        if square := next((one for one in chance.shuffled(floor) if takes_a_card(plan, floor, starts, one)), None):
            rows = painted(rows, square, TERRAIN[card.key])
            floor.remove(square)
    return rows


def takes_a_card(plan: Plan, floor: Collection[Square], starts: Sequence[Square], square: Square) -> bool:
    is_spot = square in plan.item_spots or square in plan.monster_spots
    return gap(square, starts) >= MONSTER_GAP and not is_spot and in_one_piece(set(floor) - {square})


def places(room: Room, spots: Sequence[Square], spare: Sequence[Square], least: int, chance: Stream) -> list[Square]:
    """Squares to deal cards on, best first: free spots of the cards' kind, then far floor, then other cards' spots
    (BG-17, BG-18, BG-23).
    """
    taken = room.taken()
    squares = chance.shuffled(room.grid.walks(room.starts[0]))
    free = [square for square in squares if square not in taken and gap(square, room.starts) >= least]
    return sorted(free, key=lambda square: (square not in spots, square in spare))


def item_pile(box: Box, state: State) -> list[Loot]:
    """Shuffle every card, then skip those that are out (BG-17, BG-47)."""
    run, hidden = state.run, state.hidden
    gear = run.room.gear
    whole: list[Loot] = [*box.weapons, *(replace(card, copy=n) for card in box.items for n in range(card.copies))]
    out: list[Loot] = [*gear.pack, *(weapon.card for weapon in gear.weapons)]
    out += [item.card for visit in hidden.visits.values() for item in visit.room.items]

    def in_pile(card: Loot) -> bool:
        if isinstance(card, WeaponCard):
            return run.printed or card.key in hidden.new_weapons
        return not card.traits.max_health or gear.memory < MOST_MEMORY

    cards = [card for card in stream(state, "items").shuffled(whole) if in_pile(card) and card not in out]
    if run.level.cards[run.level.at].special == "armoury":
        prizes: list[Loot] = [card for card in cards if not isinstance(card, ItemCard)]
        prizes += [card for card in cards if card.traits.power]
        cards.sort(key=lambda card: card not in prizes[:1])
    return cards


def _monster_pile(box: Box, state: State) -> list[EnemyCard]:
    run = state.run
    cards = stream(state, "monsters").shuffled(pile(box.monsters))
    return [grown(card, run.level.number, run.corruption) for card in cards if card.from_level <= run.level.number]


def fresh_alarms(box: Box, state: State) -> tuple[EnemyCard, ...]:
    """As printed, there is no end to alarms (BG-84)."""
    return tuple(stream(state, "more alarms", state.run.room.arrived).shuffled(_monster_pile(box, state))[:ALARM_CARDS])


def arrival_squares(room: Room) -> list[Square]:
    """The squares that a drawn monster chooses among (BG-21)."""
    heroes = [hero.at for _, hero in room.standing]
    taken, grid = room.taken(), room.grid
    free = [square for square in grid.walks(room.starts[0]) if square not in taken]
    clear = [square for square in free if gap(square, [*room.starts, *heroes]) >= MONSTER_GAP]
    if not clear:
        return sorted(free, key=lambda square: -gap(square, heroes))[:1]
    steps = grid.walks(*heroes)
    limit = max(ARRIVAL_STEPS, min(steps[square] for square in clear))
    return [square for square in clear if steps[square] <= limit]


def bring_in(state: State, card: EnemyCard, how: Literal["alarm", "waited"], events: Events) -> bool:
    """Place a drawn monster. Returns whether there was a square for it (BG-21)."""
    room = state.run.room
    squares = arrival_squares(room) if len(room.enemies) < MOST_ENEMIES else []
    if squares:
        arrive(room, card, stream(state, "arrival", room.arrived).pick(squares), how, events)
    return bool(squares)
