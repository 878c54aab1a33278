from itertools import pairwise

import pytest
from hypothesis import given
from msgspec.structs import replace

import game
from game import IllegalAction
from game.begloomed.rules.actions import Attack, EndTurn, Enter, Flee, Leave, Step, Upgrade
from game.begloomed.rules.cards import is_key_code
from game.begloomed.rules.dealing import cards_a_room, grown
from game.begloomed.rules.events import Entered, LevelDealt
from game.begloomed.rules.level import SIDES, Laid, _best_places, assemble, hallways_from, lowest_left, place_keys
from game.begloomed.rules.room import Weapon
from game.begloomed.rules.state import Phase
from game.engine.errors import BadFile
from game.engine.rng import Stream
from tests.begloomed.staging import BOX, CARDS, card, crawl, do, hero, played_until, room, staged, with_level
from tests.common import of_kind, seeds


def corridor(length):
    return [Laid(0, (x, 0), 0, (1, 3), "") for x in range(length)]


def at_the_boss(picture="@1", **more):
    match = staged(picture, [card("zero-day", health=3)], boss_key=CARDS["violet"], **more)
    room(match).gear = replace(room(match).gear, keys=(CARDS["amber"], CARDS["cyan"]))
    return match


def test_bg5_each_seat_has_a_different_hero_at_full_health_and_the_party_has_ping():
    start = room(game.new_match("begloomed", 10, 1, {"hero": "Medic"}))
    assert start.heroes[0].card.key == "medic"
    assert len({one.card.key for one in start.heroes}) == 10
    assert all(one.health == one.card.health for one in start.heroes)
    assert [weapon.card.key for weapon in start.gear.weapons] == ["ping"]


@given(seeds)
def test_bg6_a_map_is_15_or_16_different_cards_that_all_connect(seed):
    cards = assemble(BOX.map, Stream(seed))
    assert len({laid.card for laid in cards}) == len(hallways_from(cards, [0])) == len(cards) in (15, 16)


@given(seeds)
def test_bg7_a_map_fits_five_by_five_and_no_hallway_faces_a_blank_side(seed):
    cards = assemble(BOX.map, Stream(seed))
    table = {laid.at: laid for laid in cards}
    assert cards[0].turns == 0
    assert all(0 <= x < 5 and 0 <= y < 5 for x, y in table)
    for (x, y), laid in table.items():
        for side in laid.halls:
            other = table.get((x + SIDES[side][0], y + SIDES[side][1]))
            assert other is None or (side + 2) % 4 in other.halls


def test_bg7_a_card_goes_where_it_joins_most_and_never_closes_the_map():
    keys = [one.key for one in BOX.map]
    bend = {(0, 0): Laid(0, (0, 0), 0, (1, 2), ""), (1, 0): Laid(0, (1, 0), 0, (1, 2, 3), "")}
    bend[0, 1] = Laid(0, (0, 1), 0, (0, 1), "")
    assert [(p.at, p.halls) for p in _best_places(bend, BOX.map, keys.index("corner-1"), 16, 5)] == [((1, 1), (0, 3))]
    assert _best_places({(0, 0): Laid(0, (0, 0), 0, (0,), "")}, BOX.map, keys.index("dead-end-vault"), 16, 5) == []


def test_map_cards_that_can_never_join_up_are_refused():
    with pytest.raises(BadFile, match="do not join up"):
        assemble([replace(one, halls=(0,)) for one in BOX.map], Stream(1))


def test_bg8_the_party_starts_at_the_leftmost_card_of_the_lowest_row_which_holds_a_room():
    assert lowest_left([Laid(0, at, 0, (), "") for at in [(0, 0), (3, 2), (2, 2), (0, 1)]]) == 2
    match = game.new_match("begloomed", 1, 1)
    assert match.legal_actions() == [Enter(lowest_left(match.state.run.level.cards))]
    do(match, *match.legal_actions())
    assert len(room(match).enemies) == 3


@pytest.mark.parametrize(("heroes", "rooms"), [(1, (15, 7, 11)), (2, (7, 3, 5)), (4, (4, 2, 1)), (5, (3, 1, 2))])
def test_bg9_each_key_code_is_as_far_as_allowed_from_the_start_and_the_others(heroes, rooms):
    assert place_keys(corridor(16), 0, heroes) == rooms


def test_bg10_the_boss_waits_in_the_last_key_room_and_is_never_the_same_twice_running():
    match, bosses, key_rooms = game.new_match("begloomed", 1, 2, {"levels": "4"}), [], []
    for _, _, events in crawl(match):
        level, now = match.state.run.level, room(match)
        if of_kind(Entered, events) and level.at in level.key_rooms:
            key_rooms.append((sum(e.card.boss for e in now.enemies), sum(is_key_code(i.card) for i in now.items)))
            assert len(now.enemies) == cards_a_room(level.number)
            bosses += [enemy.card.key for enemy in now.enemies[:1] if enemy.card.boss]
    assert key_rooms == [(0, 1), (0, 1), (1, 0)] * 4
    assert all(one != other for one, other in pairwise(bosses))


def test_bg11_the_firewall_heals_spends_keys_and_overclocks_and_upgrades_a_least_upgraded_weapon():
    match = at_the_boss(pack=["patch"])
    weapons = Weapon(CARDS["ping"], upgrades=1, overclock=1), Weapon(CARDS["fork"])
    room(match).gear, hero(match).health = replace(room(match).gear, weapons=weapons), 4
    do(match, Attack("ping", 1))
    assert (hero(match).health, match.legal_actions()) == (26, [Upgrade("fork")])
    assert of_kind(LevelDealt, do(match, Upgrade("fork"))) == [LevelDealt(2)]
    gear = room(match).gear
    assert ([(w.upgrades, w.overclock) for w in gear.weapons], gear.keys, len(gear.pack)) == ([(1, 0), (1, 0)], (), 1)


def test_bg11_the_level_is_won_even_if_the_hero_falls_to_the_same_shot():
    match = at_the_boss(weapons="traceroute")
    hero(match).health = 2
    do(match, Attack("traceroute", 1))
    assert (match.state.run.phase, match.state.run.level.defeats) == (Phase.FIREWALL, 0)


def test_bg9_a_key_code_left_in_a_fled_room_is_still_needed_after_the_boss():
    match = at_the_boss("@1a", items=["amber"])
    room(match).gear = replace(room(match).gear, keys=(CARDS["cyan"],))
    do(match, Attack("ping", 1), Step((1, 0)))
    assert match.state.run.phase is Phase.ROOM
    do(match, Step((2, 0)))
    assert match.state.run.phase is Phase.FIREWALL


def test_bg12_any_card_joined_to_a_completed_one_can_be_entered_and_no_other():
    match = played_until(lambda run: run.phase is Phase.MAP and len(run.level.done) == 4)
    level = match.state.run.level
    joined = {number for number, far in hallways_from(level.cards, level.done).items() if far == 1}
    assert {action.room for action in match.legal_actions() if isinstance(action, Enter)} == joined
    with pytest.raises(IllegalAction, match="stays empty"):
        match.apply(Enter(level.start))
    with pytest.raises(IllegalAction, match="No hallway"):
        match.apply(Enter(min(set(range(15)) - joined - set(level.done))))


def test_bg13_a_room_gets_one_more_card_every_three_levels_up_to_five():
    assert [cards_a_room(level) for level in (1, 3, 4, 6, 7, 10, 99)] == [3, 3, 4, 4, 5, 5, 5]


@pytest.mark.parametrize(
    ("level", "nibbler", "zero_day"),
    [(1, (6, 3), (18, 3)), (2, (6, 4), (20, 4)), (3, (7, 4), (22, 4)), (5, (8, 5), (26, 5)), (10, (12, 6), (36, 6))],
)
def test_bg14_enemies_grow_with_the_level(level, nibbler, zero_day):
    cards = [grown(CARDS[key], level, corruption=True) for key in ("nibbler", "zero-day")]
    assert [(one.health, one.damage) for one in cards] == [nibbler, zero_day]


def test_bg14_with_corruption_off_nothing_grows():
    match = played_until(lambda run: run.level.number == 3 and run.room.enemies, corruption="off")
    assert all(enemy.card == CARDS[enemy.card.key] for enemy in room(match).enemies)
    assert not any(weapon.upgrades for weapon in room(match).gear.weapons)


def test_bg47_neither_the_route_nor_undoing_changes_a_room():
    def deal(match, number):
        do(match, Enter(number))
        return room(match).rows, [(e.card, e.at) for e in room(match).enemies], match.state.hidden.damage

    def forked(run):
        return run.phase is Phase.MAP and len(set(run.level.open_rooms) - set(run.level.key_rooms)) > 1

    direct, roundabout = played_until(forked), played_until(forked)
    level = direct.state.run.level
    first, second, *_ = sorted(set(level.open_rooms) - set(level.key_rooms))
    do(roundabout, Enter(first), Step((1, 6)))
    roundabout.undo()
    list(crawl(roundabout, until=lambda run: run.phase is Phase.MAP))
    assert deal(direct, second) == deal(roundabout, second)


def test_bg47_a_pinned_seed_deals_a_pinned_room():
    match = game.new_match("begloomed", 1, 7)
    do(match, *match.legal_actions())
    assert (" ".join(room(match).rows), [(enemy.card.key, enemy.at) for enemy in room(match).enemies]) == (
        ".lH..#. ...l... #.l...H l.....# ....#.. ....... .......",
        [("time-bomb", (1, 1)), ("time-bomb", (6, 5)), ("popup", (5, 2))],
    )


@pytest.mark.parametrize(("defeats", "score"), [(1, 3 * (1000 + 200 + 10 * 14 - 300)), (9, 3 * 100)])
def test_bg48_a_level_scores_for_vaults_and_health_less_defeats(defeats, score):
    match = at_the_boss()
    level = match.state.run.level
    cards = [replace(laid, special="vault" if number == level.at else "") for number, laid in enumerate(level.cards)]
    with_level(match, number=3, defeats=defeats, cards=tuple(cards))
    hero(match).health = 14
    assert match.state.run.score == 3 * 30 * 2
    do(match, Attack("ping", 1))
    assert match.state.run.score == score


def test_bg49_actions_can_be_undone_back_to_the_last_card_or_enemy_turn():
    match = staged("@..1 ....", ["dummy"])
    do(match, Attack("ping", 1))
    drawn = match.state
    do(match, Step((1, 0)))
    assert room(match).round == 1  # A second action that drew nothing leaves the round open.
    match.undo()
    assert (match.state, match.undos) == (drawn, [])
    do(match, Step((0, 1)), EndTurn())
    assert match.undos == []
    do(match, Step((0, 0)), Attack("ping", 1))
    assert room(match).round == 3


def test_bg49_leaving_can_be_undone_but_an_alarm_and_a_flight_cannot():
    match = staged("@..... .....a", items=["patch"], alarms=["snoop"])
    do(match, Step((1, 0)), Leave())
    assert len(match.undos) == 2
    match.undo()
    do(match, Step((2, 0)))
    assert match.undos == []
    match = with_level(staged("@...1", ["dummy"]), came_from=3)
    do(match, Flee())
    assert match.undos == []
