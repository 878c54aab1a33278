"""From room to room and level to level (BG-5, BG-10 to BG-12, BG-22, BG-36, BG-42, BG-43, BG-48)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.begloomed.rules import items
from game.begloomed.rules.actions import MEND
from game.begloomed.rules.cards import Box, DamageCard, EnemyCard, HeroCard
from game.begloomed.rules.dealing import ROOM_CARDS, deal_room, grown, nibbler, pile, scatter, stream
from game.begloomed.rules.events import (
    Arrived,
    Defeated,
    Entered,
    Events,
    FirewallOpened,
    Laid,
    Left,
    LevelDealt,
    RoomReset,
    Shuffled,
)
from game.begloomed.rules.grid import Square, painted
from game.begloomed.rules.hand_made import plan_here
from game.begloomed.rules.harm import heal_hero
from game.begloomed.rules.level import Level, assemble, joined, lowest_left, place_keys
from game.begloomed.rules.plans import start_squares
from game.begloomed.rules.room import Gear, Hero, Room, Weapon
from game.begloomed.rules.state import Hidden, Mode, Phase, Run, State, Visit
from game.begloomed.rules.terrain import TERRAIN
from game.begloomed.rules.turns import ready_heroes, start_fight
from game.engine.rng import Stream

NEW_WEAPONS = 3
DEFEAT_COST = 300
EARNEST_ROUND = 5  # Conceding before this round restores no health and earns no Backup (BG-42).


def set_out(
    box: Box,
    heroes: Sequence[HeroCard],
    seed: int,
    *,
    corruption: bool,
    levels: int | None,
    first_level: int = 1,
    mode: Mode = "standard",
    printed: bool = False,
) -> State:
    """The first state of a run (BG-5).

    A later first level is a deep start, whose upgrades are given out first (BG-46).
    """
    deep = first_level > 1
    # Upgrades are spread evenly over the weapons, so only the remainder is the player's choice (BG-11).
    each, owed = divmod((first_level - 1) * corruption, len(box.weapons))
    weapons = tuple(Weapon(card, each) for card in box.weapons if deep or card.key == "ping")
    gear = Gear(weapons, memory=items.MOST_MEMORY if deep else 0)
    mat = box.mat_for(len(heroes))
    starts = start_squares(mat, len(heroes))
    party = [Hero(card, at, card.health + gear.memory) for card, at in zip(heroes, starts, strict=True)]
    room = Room(mat.rows, starts, party, gear, nibbler(box, first_level, corruption))
    level = _deal_level(box, seed, first_level, len(heroes), corruption, last_boss=None)
    state = State(
        Run(Phase.MAP, level, room, corruption, levels, mode=mode, first_level=first_level, printed=printed),
        Hidden(seed),
    )
    _pick_new_weapons(box, state)
    if owed:
        state.run.phase, state.run.upgrades_owed = Phase.FIREWALL, owed
    return state


def _deal_level(box: Box, seed: int, number: int, heroes: int, corruption: bool, last_boss: EnemyCard | None) -> Level:
    cards = assemble(box.map, Stream(seed, number, "map"))
    start = lowest_left(cards)
    bosses = Stream(seed, number, "boss").shuffled(box.bosses)
    # No boss comes twice in a row (BG-10).
    boss = next(card for card in bosses if last_boss is None or card.key != last_boss.key)
    return Level(number, cards, start, place_keys(cards, start, heroes), grown(boss, number, corruption, heroes), start)


def _pick_new_weapons(box: Box, state: State) -> None:
    """Choose the weapons that can be found on this level (BG-17)."""
    cards = Stream(state.hidden.seed, state.run.level.number, "weapons").shuffled(box.weapons)
    lacking = [card.key for card in cards if not state.run.room.gear.weapon(card.key)]
    state.hidden.new_weapons = tuple(lacking[:NEW_WEAPONS])


def enter(box: Box, state: State, number: int, events: Events) -> None:
    """Only the first visit deals a room (BG-12)."""
    run = state.run
    level = run.level
    ways_back = [room for room in joined(level.cards)[number] if room in level.done]
    came_from = level.at if level.at in ways_back else next(iter(ways_back), None)
    entered = level.entered if number in level.entered else (*level.entered, number)
    run.level = replace(level, at=number, came_from=came_from, entered=entered)
    events.append(Entered(number))
    if visit := state.hidden.visits.get(number):
        _walk_in(box, state, visit, events)
    elif run.printed and plan_here(box, state) is None:
        _begin_laying(box, state)
    else:
        _walk_in(box, state, deal_room(box, state), events)


def _begin_laying(box: Box, state: State) -> None:
    run, party = state.run, state.run.room
    mat = box.mat_for(len(party.heroes))
    starts = start_squares(mat, len(party.heroes))
    heroes = [replace(hero, at=at) for hero, at in zip(party.heroes, starts, strict=True)]
    run.phase, run.room = Phase.LAYING, Room(mat.rows, starts, heroes, party.gear, party.nibbler)
    run.to_lay = tuple(stream(state, "room cards").shuffled(pile(box.room))[:ROOM_CARDS])


def lay(box: Box, state: State, at: Square | None, events: Events) -> None:
    """The players lay a Room card, or have the game lay the rest (BG-84). The last one begins the fight."""
    run, room = state.run, state.run.room
    if at:
        room.rows, run.to_lay = painted(room.rows, at, TERRAIN[run.to_lay[0].key]), run.to_lay[1:]
        events.append(Laid(at))
    if not (at and run.to_lay):
        rows = scatter(box.mat_for(len(room.heroes)), room.rows, room.starts, run.to_lay, stream(state, "scatter"))
        run.to_lay = ()
        _walk_in(box, state, deal_room(box, state, rows), events)


def _walk_in(box: Box, state: State, visit: Visit, events: Events) -> None:
    room, party = visit.room.copy(), state.run.room
    mended = [hero.mended for hero in room.heroes] or [False] * len(party.heroes)
    room.gear = party.gear
    room.heroes = [
        Hero(hero.card, at, hero.health, max(hero.shield, party.traits_of(hero).start_shield), used)
        for hero, at, used in zip(party.heroes, room.starts, mended, strict=True)
    ]
    state.visit = replace(visit, room=room)
    _begin_attempt(box, state, events)


def _begin_attempt(box: Box, state: State, events: Events) -> None:
    run = state.run
    run.phase, run.room = Phase.ROOM, state.visit.room.copy()
    run.room.alarms = len(state.visit.alarm)
    run.room.backups = 0 if run.printed else max(0, state.visit.falls - 1)  # One for each fall after the first (BG-43).
    start_fight(run.room)
    _shuffle_damage(box, state)
    events += [Arrived(enemy.number, enemy.card, enemy.at, "dealt") for enemy in run.room.enemies]


def _shuffle_damage(box: Box, state: State) -> None:
    """Shuffle a whole Damage deck, from a stream of its own for this try at the room (BG-36, BG-47)."""
    visit = state.visit
    cards = [place for place, card in enumerate(box.damage) for _ in range(card.copies)]
    state.hidden.damage = tuple(stream(state, "damage", visit.defeats, visit.shuffles).shuffled(cards))
    state.visit = replace(visit, shuffles=visit.shuffles + 1)
    state.run.room.damage_left = tuple(card.copies for card in box.damage)


def draw_damage(box: Box, state: State) -> DamageCard:
    top, state.hidden.damage = state.hidden.damage[0], state.hidden.damage[1:]
    room = state.run.room
    room.damage_left = tuple(left - (place == top) for place, left in enumerate(room.damage_left))
    return box.damage[top]


def refill_damage(box: Box, state: State, events: Events) -> None:
    if not state.hidden.damage:
        _shuffle_damage(box, state)
        events.append(Shuffled())


def leave(state: State, events: Events) -> None:
    """Leave a room, which completes it (BG-22)."""
    run = state.run
    room, level = run.room, run.level
    unmended = [(seat, hero) for seat, hero in room.standing if not hero.mended]
    _complete(state)
    _walk_out(run)
    for seat, hero in unmended:  # An unused Mend is applied on the way out (BG-28).
        heal_hero(room, seat, items.healing(room, hero, MEND, hero), events)
    if level.cards[level.at].special == "clinic":
        for seat, hero in room.standing:
            heal_hero(room, seat, room.max_health(hero), events)
    events.append(Left())


def flee(state: State, events: Events) -> None:
    """Flee a room. It goes back to how it was dealt, less the items that were taken (BG-22)."""
    run = state.run
    room, dealt = run.room, state.visit.room.copy()
    dealt.items = room.items
    for hero, now in zip(dealt.heroes, room.heroes, strict=True):
        hero.mended = now.mended
    if dealt.boss_key and not room.boss_key:
        dealt.boss_key, dealt.enemies = None, [enemy for enemy in dealt.enemies if not enemy.card.boss]
    state.visit = replace(state.visit, room=dealt)
    assert run.level.came_from is not None
    run.level = replace(run.level, at=run.level.came_from)
    _walk_out(run)
    events.append(Left(fled=True))


def _complete(state: State) -> None:
    level = state.run.level
    state.run.level = replace(level, done=(*level.done, level.at))
    del state.hidden.visits[level.at]


def _walk_out(run: Run) -> None:
    """Return to the map. Backups stay behind (BG-43), and the fallen return at half health (BG-45)."""
    room = run.room
    run.phase = Phase.MAP
    room.backups, room.enemies, room.queued, room.items, room.asking = 0, [], (), (), ""
    for hero in room.heroes:
        hero.health = min(hero.health, room.max_health(hero)) or room.max_health(hero) // 2
        hero.mended = True
    ready_heroes(room)


def defeat(state: State, conceded: bool, events: Events) -> None:
    """End this try at the room. It stays as it was until the party tries again (BG-42)."""
    run, visit = state.run, state.visit
    run.phase, run.level = Phase.DEFEAT, replace(run.level, defeats=run.level.defeats + 1)
    run.conceded_early = conceded and run.room.round < EARNEST_ROUND
    state.visit = replace(visit, defeats=visit.defeats + 1, falls=visit.falls + (not run.conceded_early), shuffles=0)
    events.append(Defeated(conceded))
    if run.mode != "standard":  # With one life, the run ends (BG-46).
        run.phase, run.ending = Phase.OVER, "fell"


def try_again(box: Box, state: State, events: Events) -> None:
    arrivals: Events = []
    _begin_attempt(box, state, arrivals)
    room = state.run.room
    if not state.run.conceded_early:
        for hero in room.heroes:
            hero.health = room.max_health(hero)
    events += [RoomReset(room.backups), *arrivals]


def finish_level(state: State, scars: int = 0) -> None:
    """Health is restored, but for `scars`, and Overclocks are spent (BG-11)."""
    room = state.run.room
    _complete(state)
    _walk_out(state.run)
    for hero in room.heroes:
        hero.health = max(hero.health, room.max_health(hero) - scars)
    room.gear = replace(room.gear, weapons=tuple(replace(weapon, overclock=0) for weapon in room.gear.weapons))


def open_firewall(state: State, events: Events) -> None:
    """End the level and score it (BG-11, BG-48)."""
    run = state.run
    level, room = run.level, run.room
    vaults = sum(level.cards[done].special == "vault" for done in (*level.done, level.at))
    health = sum(hero.health for hero in room.heroes) // len(room.heroes)
    tally = 1000, 200 * vaults, 10 * health, -DEFEAT_COST * level.defeats
    score = level.number * max(100, sum(tally))
    run.banked += score
    finish_level(state)
    if run.levels_left is not None:
        run.levels_left -= 1
    run.phase = Phase.OVER if run.levels_left == 0 else Phase.FIREWALL
    run.upgrades_owed = int(run.corruption)  # Weapons are upgraded only under Corruption (BG-14).
    events.append(FirewallOpened(level.number, score, tally))


def pass_firewall(box: Box, state: State, weapon: str | None, events: Events) -> None:
    run = state.run
    room = run.room
    if weapon:
        items.upgrade(room, weapon, events)
        run.upgrades_owed -= 1
    if run.upgrades_owed:
        return
    run.phase = Phase.MAP
    if room.won:  # Otherwise this was a deep start, and its level is already on the table.
        room.gear = replace(room.gear, keys=())
        run.level = _deal_level(
            box, state.hidden.seed, run.level.number + 1, len(room.heroes), run.corruption, run.level.boss
        )
        _pick_new_weapons(box, state)
    events.append(LevelDealt(run.level.number))
