"""What is true of every run. A save that breaks one of these is damaged."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict, astuple

from game.begloomed.rules import events as ev
from game.begloomed.rules import legal
from game.begloomed.rules.cards import Box, Card, EnemyCard, ItemCard, Plan, goes_in_pack, is_key_code
from game.begloomed.rules.grid import Rows, Square, grid_of
from game.begloomed.rules.items import MOST_MEMORY
from game.begloomed.rules.level import DRAWN, SPAN, Level, hallways_from
from game.begloomed.rules.modes import DESCENTS
from game.begloomed.rules.plans import LARGEST, fault
from game.begloomed.rules.room import ACTIONS, KEY_CODES, PACK_SIZE, Room
from game.begloomed.rules.state import Phase, Run, State
from game.begloomed.rules.terrain import PRINTED, TERRAIN
from game.engine.contract import Event

_HUGE = 1_000_000  # Far beyond any health, damage or count of a real run.
_MOST_COPIES = 100
_COLOUR = re.compile("(#[0-9a-fA-F]{6})?")


def _require(true: object, otherwise: str) -> None:
    if not true:
        raise ValueError(otherwise)


def _counts(*numbers: int) -> bool:
    return all(0 <= number < _HUGE for number in numbers)


def _among(places: Iterable[int | None], things: Sequence[object]) -> bool:
    return all(place is None or 0 <= place < len(things) for place in places)


def _is_grid(rows: Rows) -> bool:
    sized = 0 < len(rows) <= LARGEST and all(0 < len(row) == len(rows[0]) <= LARGEST for row in rows)
    return sized and set("".join(rows)) <= set(TERRAIN.values())


def all_cards(box: Box) -> list[Card]:
    piles = box.damage, box.room, box.key_codes, box.weapons, box.items, box.monsters, box.bosses, box.heroes
    cards: list[Card] = [card for pile in piles for card in pile]
    if more := box.descent:
        enemies = [card for sector in more.sectors for card in (*sector.monsters, sector.boss)]
        for enemy in enemies:
            enemies += filter(None, (enemy.brood, enemy.second))
        abilities = filter(None, (hero.ability for hero in more.heroes))
        cards += [
            *more.sectors,
            *enemies,
            *more.heroes,
            *abilities,
            *more.weapons,
            *more.perks,
            *more.events,
            *more.loot,
        ]
    return cards


def check_box(box: Box) -> None:
    _check_cards(box, all_cards(box))
    _require(len(box.key_codes) == KEY_CODES and all(map(is_key_code, box.key_codes)), "it lacks a key code")
    _require(len(box.map) >= DRAWN and len(box.mats) == 4, "it lacks Map cards or mats")
    _require(all(_is_grid(card.rows) and _among(card.halls, range(4)) for card in box.map), "a Map card is misshapen")
    _require({tile.kind for tile in box.pieces} >= set(PRINTED), "it lacks a kind of terrain")
    _require(box.room and box.items and len(box.bosses) > 1, "it lacks a kind of card")
    _require("nibbler" in {card.key for card in box.monsters}, "it lacks the Nibbler")
    _require(box.rooms or not box.rooms_only, "it lacks its hand-made rooms")
    for sector in box.descent.sectors if box.descent else ():
        arenas = {bool(box.rooms[place].boss) for place in sector.rooms if _among([place], box.rooms)}
        _require(_among(sector.rooms, box.rooms) and len(arenas) == 2 and sector.monsters, "a sector lacks its rooms")
    for plan in (*box.mats, *box.rooms):
        _check_plan(plan)


def _check_plan(plan: Plan) -> None:
    _require(_is_grid(plan.rows) and not fault(plan), "a room's plan is misshapen")
    width, height = len(plan.rows[0]), len(plan.rows)
    _require(all(0 <= tile.at[0] < width and 0 <= tile.at[1] < height for tile in plan.tiles), "a tile is off its room")
    _require(
        all(0 <= x < width and 0 <= y < height and _COLOUR.fullmatch(tint) for (x, y), tint in plan.lights),
        "a light is off its room",
    )
    _require(all(tile.kind in ("", *TERRAIN) for tile in plan.tiles), "a tile is of no known kind")


def _by_key(box: Box) -> dict[tuple[type, str], Card]:
    return {(type(card), card.key): card for card in all_cards(box)}


def _check_cards(box: Box, cards: Iterable[Card]) -> None:
    known = _by_key(box)
    for card in cards:
        printed = known.get((type(card), card.key))
        _require(printed, f"the card {card.key!r} is not in its box")
        numbers = [
            abs(value) if name == "plus" else value for name, value in asdict(card).items() if type(value) is int
        ]
        sound = _counts(*numbers) and 0 < card.copies <= _MOST_COPIES and bool(_COLOUR.fullmatch(card.colour))
        sound = sound and all(abs(value) <= _MOST_COPIES for value in astuple(card.traits) if type(value) is int)
        if isinstance(card, EnemyCard) and isinstance(printed, EnemyCard):
            sound = sound and card.health > 0 and card.boss == printed.boss and card.range <= LARGEST
        if isinstance(card, ItemCard) and isinstance(printed, ItemCard):
            sound = sound and card.use == printed.use
        _require(sound and getattr(card, "health", 1), f"the card {card.key!r} has impossible figures")


def check_state(box: Box, state: State, players: int) -> None:
    run, hidden = state.run, state.hidden
    _check_level(box, run.level)
    _check_room(box, run.room, players)
    _check_descent(box, run)
    _check_cards(box, run.to_lay)
    _require(bool(run.to_lay) == (run.phase is Phase.LAYING) or run.ending, "its Room cards are misplaced")
    _require(_counts(run.upgrades_owed, run.first_level, run.levels_left or 0), "its counts are impossible")
    _require(_among(hidden.visits, run.level.cards), "a visited room is not on the map")
    _require(_among(hidden.damage, box.damage), "a Damage card is not in its box")
    _require(set(hidden.new_weapons) <= {card.key for card in box.weapons}, "a weapon is not in its box")
    for visit in hidden.visits.values():
        _check_room(box, visit.room, players)
        _check_cards(box, visit.alarm)
        _require(_counts(visit.defeats, visit.falls), "a room's defeats are impossible")
    if run.phase in (Phase.ROOM, Phase.DEFEAT):
        _require(run.level.at in hidden.visits and run.level.at in run.level.entered, "its room was never entered")
        left = tuple(hidden.damage.count(place) for place in range(len(box.damage)))
        _require(hidden.damage and run.room.damage_left == left, "its Damage deck does not add up")
        _require(run.room.alarms <= len(state.visit.alarm), "it has more alarms than its pile")
    elif run.phase is not Phase.OVER:  # A run can be ended in mid-fight.
        _require(run.on_mat or (run.room.quiet and not run.room.asking), "a fight goes on outside any room")
    _require(run.phase is not Phase.ROOM or (run.room.hero.health and not run.room.won), "its turn is nobody's")
    _require(run.phase is Phase.OVER or not run.ending, "it has ended, yet goes on")


def _check_descent(box: Box, run: Run) -> None:
    descent, level = run.descent, run.level
    is_descent = bool(descent), bool(box.descent), run.room.descent, level.boss_is_placed, run.mode in DESCENTS
    _require(len(set(is_descent)) == 1 and (descent or run.phase is not Phase.DILEMMA), "it is only half a Descent")
    if not (descent and box.descent):
        return
    known, counts = {sector.key for sector in box.descent.sectors}, (descent.time, descent.lives, descent.danger)
    _require(
        0 < len(descent.sectors) == len(descent.route) == level.number <= len(box.descent.depths),
        "its route is impossible",
    )
    _require(known >= set(descent.sectors) and _counts(*counts, run.room.gear.bits), "its counts are impossible")
    _require(descent.lives or run.phase is Phase.OVER, "it has no life left, yet goes on")
    _require(len(descent.sites) == len(level.cards), "its map lacks a card")
    _require(descent.sites[level.key_rooms[-1]].kind == "boss", "its boss is not in the last key room")
    for room, site in enumerate(descent.sites):
        _check_cards(box, site.monsters)
        is_fight = site.plan is not None and _among([site.plan], box.rooms)
        _require(is_fight == bool(site.monsters) >= (room in level.key_rooms), "a fight lacks its room")
    _require(run.phase is not Phase.DILEMMA or descent.dilemmas, "it waits for a choice that is not there")
    for dilemma in descent.dilemmas:
        answers = next((event.answers for event in box.descent.events if event.key == dilemma.event), ())
        _require(dilemma.options and _among((one.answer for one in dilemma.options), answers), "a choice is impossible")
        _require(bool(answers) == (dilemma.kind == "event"), "an event is not in its box")
        for gain in (gain for option in dilemma.options for gain in (option.gain, option.otherwise)):
            _check_cards(box, (value for value in astuple(gain) if isinstance(value, Card)))
            _require(not gain.sector or gain.sector in known, "a sector is not in its box")
    _require(run.phase is Phase.OVER or legal.moves(box, run), "it has no way on")


def _check_level(box: Box, level: Level) -> None:
    rooms = level.start, level.at, level.came_from, *level.key_rooms, *level.entered, *level.done
    _require(level.number > 0 and _counts(level.number, level.defeats), "its level is impossible")
    _require(_among(rooms, level.cards) and len(set(level.key_rooms)) == KEY_CODES, "a room is not on the map")
    _require(set(level.done) <= set(level.entered), "a room was completed but never entered")
    for laid in level.cards:
        fits = _among(laid.at, range(SPAN)) and _among([laid.card], box.map) and _among([laid.turns], range(4))
        _require(fits and _among(laid.halls, range(4)), "a Map card is off the map")
    _require(len(hallways_from(level.cards, [level.start])) == len(level.cards), "its map does not join up")
    _check_cards(box, [level.boss])


def _check_room(box: Box, room: Room, players: int) -> None:
    _require(_is_grid(room.rows) and _among([room.plan], box.rooms), "a room is misshapen")
    plan = box.mat_for(players) if room.plan is None else box.rooms[room.plan]
    _require((len(room.rows), len(room.rows[0])) == (len(plan.rows), len(plan.rows[0])), "a room does not fit its mat")
    _require(len(room.heroes) == len(room.starts) == players, "its party does not fit its seats")
    _require(_among([room.turn], room.heroes), "its turn is nobody's")
    _require(room.starts[0] in grid_of(room.rows).steps, "a start is not on the floor")
    floor = grid_of(room.rows).walks(room.starts[0])
    placed: dict[str, Iterable[Square]] = {
        "a start": room.starts,
        "an enemy": (enemy.at for enemy in room.enemies),
        "an item": (item.at for item in room.items),
    }
    _require(all(hero.at in grid_of(room.rows).steps for hero in room.heroes), "a hero is not on the floor")
    for what, squares in placed.items():
        _require(all(square in floor for square in squares), f"{what} is not on the floor")
    _check_figures(room)
    _check_gear(box, room)


def _check_figures(room: Room) -> None:
    numbers = [enemy.number for enemy in room.enemies]
    _require(numbers == sorted(set(numbers)) and all(0 < n <= room.arrived for n in numbers), "enemies are misnumbered")
    _require(set(room.aimed) <= set(numbers), "it aims at an enemy that is not there")
    _require(all(0 < enemy.health <= enemy.card.health for enemy in room.enemies), "an enemy's health is impossible")
    for hero in room.heroes:
        _require(_counts(hero.health, hero.shield) and len(hero.spent) <= ACTIONS, "a hero's figures are impossible")
    counts = room.alarms, room.quiet_steps, room.round, room.backups, room.arrived, *room.damage_left
    _require(_counts(*counts) and room.alarm_every > 0 and not room.unseen, "a room's counts are impossible")


def _check_gear(box: Box, room: Room) -> None:
    gear, weapons = room.gear, [weapon.card for weapon in room.gear.weapons]
    _require(weapons and len({card.key for card in weapons}) == len(weapons), "its weapons are missing or doubled")
    _require(all(_counts(one.upgrades, one.overclock) for one in gear.weapons), "a weapon's upgrades are impossible")
    _require(len(gear.pack) <= PACK_SIZE + 1 and all(map(goes_in_pack, gear.pack)), "its pack is impossible")
    _require(all(map(is_key_code, gear.keys)) and len(gear.keys) <= KEY_CODES, "its key codes are impossible")
    _require(0 <= gear.memory <= MOST_MEMORY, "its extra health is impossible")
    _require(room.asking != "overclock" or room.on_offer, "it asks about an Overclock that is not there")
    figures: list[Card] = [
        *(hero.card for hero in room.heroes),
        *(enemy.card for enemy in room.enemies),
        *room.queued,
        *room.wave,
    ]
    figures += [*gear.perks, *(mod for weapon in gear.weapons for mod in weapon.mods)]
    loot = [*weapons, *gear.pack, *gear.keys, *(item.card for item in room.items)]
    _check_cards(box, [*figures, *loot, room.nibbler, *filter(None, (room.boss_key, room.on_offer))])


def check_events(box: Box, events: Sequence[Event], room: Room) -> None:
    """The log names each enemy by the event that brought it in."""
    arrived = set()
    for event in events:
        if isinstance(event, ev.Arrived):
            arrived.add(event.enemy)
        fields = asdict(event)
        _require(not event.seen_by and _among([fields.get("seat")], room.heroes), "its log names an unknown hero")
        _require("enemy" not in fields or fields["enemy"] in arrived, "its log names an unknown enemy")
        if isinstance(event, ev.Fired):
            _check_cards(box, [event.card])
    _require(all(enemy.number in arrived for enemy in room.enemies), "an enemy is missing from its log")
