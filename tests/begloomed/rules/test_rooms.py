import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import game
from game import IllegalAction
from game.begloomed.rules import crawl as flow
from game.begloomed.rules.actions import (
    MEND,
    Attack,
    Discard,
    EndTurn,
    Enter,
    Flee,
    Grab,
    Heal,
    Jump,
    Leave,
    Overclock,
    Step,
)
from game.begloomed.rules.cards import Plan, WeaponCard
from game.begloomed.rules.dealing import arrival_squares, item_pile
from game.begloomed.rules.events import Arrived
from game.begloomed.rules.grid import distance
from game.begloomed.rules.plans import fault, start_squares, warning
from game.begloomed.rules.room import Weapon
from game.begloomed.rules.state import Phase
from game.engine.match import deal_match
from tests.begloomed.staging import (
    BOX,
    CARDS,
    as_special,
    do,
    healths,
    hero,
    played_until,
    room,
    staged,
    with_level,
)
from tests.common import of_kind, seeds

parties = st.sampled_from([1, 1, 2, 4, 10])


def first_room(seed, players=1, box=BOX):
    match = deal_match(game.catalog.find_rules("begloomed")(box), players, seed, {})
    do(match, Enter(match.state.run.level.start))
    return match


def test_bg15_the_mat_grows_with_the_party_who_stand_nearest_its_lowest_left():
    assert [len(BOX.mat_for(heroes).rows) for heroes in (1, 2, 3, 4, 5, 10)] == [7, 8, 9, 9, 11, 11]
    assert hero(first_room(1)).at == (0, 6)
    assert start_squares(BOX.mat_for(5), 5) == ((0, 10), (1, 10), (0, 9), (1, 9), (2, 10))


@given(seeds, parties)
def test_bg16_ten_room_cards_keep_off_the_start_and_leave_the_floor_whole(seed, players):
    dealt = room(first_room(seed, players))
    cards = [square for square in dealt.grid.squares if square not in dealt.grid.steps]
    assert len(cards) == 10
    assert min(distance(square, start) for square in cards for start in dealt.starts) >= 3
    assert len(dealt.grid.walks(dealt.starts[0])) == len(dealt.grid.floor)
    assert all("".join(dealt.rows).count(mark) <= copies for mark, copies in (("#", 6), ("H", 5), ("l", 5)))


@given(seeds, parties)
def test_bg17_items_lie_four_or_more_from_every_start_square(seed, players):
    dealt = room(first_room(seed, players))
    assert len(dealt.items) == 3
    assert min(distance(item.at, start) for item in dealt.items for start in dealt.starts) >= 4


def test_bg17_the_pile_holds_three_new_weapons_and_skips_cards_that_are_out():
    state = as_special(game.new_match("begloomed", 1, 5), "").state
    whole = item_pile(BOX, state)
    weapons = [one for one in whole if isinstance(one, WeaponCard)]
    assert (len(whole), len(weapons), CARDS["ping"] in whole) == (20, 3, False)
    patch, gear = next(one for one in whole if one.key == "patch"), state.run.room.gear
    state.run.room.gear = replace(gear, weapons=(*gear.weapons, Weapon(weapons[0])), pack=(patch,), memory=6)
    assert item_pile(BOX, state) == [
        one for one in whole if one not in (patch, weapons[0]) and one.key != "memory-bank"
    ]


def test_an_armoury_deals_a_weapon_first_or_else_an_overclock():
    for seed in range(5):
        state = as_special(game.new_match("begloomed", 1, seed), "armoury").state
        assert isinstance(item_pile(BOX, state)[0], WeaponCard)
        state.hidden.new_weapons = ()
        assert item_pile(BOX, state)[0].key == "overclock"


@given(seeds, parties)
def test_bg18_monsters_of_the_level_stand_apart_and_six_more_are_the_alarm_pile(seed, players):
    match = first_room(seed, players)
    dealt, alarm = room(match), match.state.visit.alarm
    squares = [one.at for one in (*dealt.enemies, *dealt.items)]
    assert len(set(squares)) == len(squares)
    assert min(distance(enemy.at, start) for enemy in dealt.enemies for start in dealt.starts) >= 3
    assert [enemy.number for enemy in dealt.enemies] == list(range(1, len(dealt.enemies) + 1))
    assert len(alarm) == 6
    assert {one.from_level for one in (*alarm, *(enemy.card for enemy in dealt.enemies))} == {1}


def test_bg19_stepping_on_an_item_takes_it_and_a_fifth_card_forces_a_discard():
    match = staged("@ab..1", ["dummy"], ["fork", "goto"], pack=["patch"] * 4)
    do(match, Step((1, 0)))
    assert (room(match).gear.weapon("fork"), hero(match).spent) == (Weapon(CARDS["fork"]), ("move",))
    do(match, EndTurn(), Step((2, 0)))
    assert match.legal_actions() == [Discard("patch"), Discard("goto")]
    do(match, Discard("patch"))
    assert [one.key for one in room(match).gear.pack] == ["patch", "patch", "patch", "goto"]


def test_sandbox_and_memory_bank_work_at_once_up_to_six():
    match = staged("@abcde", items=["sandbox", "sandbox", "sandbox", "memory-bank", "patch"])
    room(match).gear, hero(match).health = replace(room(match).gear, memory=4), 10
    shields = [do(match, Step((x, 0))) and hero(match).shield for x in (1, 2, 3, 4)]
    assert (shields, hero(match).health, room(match).max_health(hero(match))) == ([3, 6, 6, 6], 12, 32)


def test_an_overclock_goes_to_a_weapon_that_has_none():
    match = staged("@abc", items=["overclock", "overclock", "patch"], weapons="ping fork")
    do(match, Step((1, 0)))
    assert match.legal_actions() == [Overclock("ping"), Overclock("fork")]
    do(match, Overclock("fork"), Step((2, 0)))
    assert [weapon.overclock for weapon in room(match).gear.weapons] == [1, 1]


def test_goto_jumps_up_to_four_in_sight_and_is_one_quiet_step():
    match = staged("@l...a #..... ......", items=["patch"], pack=["goto"], alarms=["snoop"])
    jumps = {action.to for action in match.legal_actions() if isinstance(action, Jump)}
    assert not jumps  # Walled in: floor that cannot be walked to is never used.
    match = staged("@l...a ...... #..... ......", items=["patch"], pack=["goto"], alarms=["snoop"])
    jumps = {action.to for action in match.legal_actions() if isinstance(action, Jump)}
    assert ((4, 0) in jumps, (5, 0) in jumps, (1, 0) in jumps, (0, 3) in jumps) == (True, False, False, False)
    do(match, Jump((4, 0)))
    assert (room(match).quiet_steps, room(match).gear.pack, room(match).enemies) == (1, (), [])


def test_bg20_every_second_quiet_step_draws_a_monster_while_items_and_alarms_remain():
    match = staged("@......a", items=["amber"], alarms=["snoop"], deck="+1")
    assert not of_kind(Arrived, do(match, Step((1, 0))))
    assert [event.card.key for event in of_kind(Arrived, do(match, Step((2, 0))))] == ["snoop"]
    room(match).enemies[0].at = 4, 0
    do(match, Attack("ping", 1))
    assert not of_kind(Arrived, do(match, Step((3, 0)), Step((4, 0)), Step((5, 0)), Step((6, 0))))


def test_bg20_the_step_that_takes_the_last_item_draws_nothing_and_healing_is_free():
    match = staged("@.a....", items=["sandbox"], alarms=["snoop"], pack=["patch", "patch"])
    hero(match).health = 1
    events = do(match, Heal("patch", 0), Heal("patch", 0), Heal(MEND, 0), Step((1, 0)), Step((2, 0)))
    assert (of_kind(Arrived, events), hero(match).health, match.state.run.phase) == ([], 13, Phase.MAP)


def test_the_courier_may_take_an_item_beside_her_before_the_alarm_is_checked():
    match = staged("@..a...", items=["patch"], heroes=["courier"], alarms=["snoop"])
    do(match, Step((1, 0)), Step((2, 0)))
    assert match.legal_actions() == [Grab((3, 0)), Grab(None)]
    assert not of_kind(Arrived, do(match, Grab((3, 0))))
    match.undo()
    assert of_kind(Arrived, do(match, Grab(None)))


@pytest.mark.parametrize(
    ("picture", "squares"),
    [
        ("@.......a", [(3, 0), (4, 0), (5, 0)]),
        ("@#.a .#.. .#.. ....", [(0, 3), (1, 3), (2, 3), (3, 1), (3, 2), (3, 3)]),
        ("@.a ...", [(2, 1)]),
        ("@a", []),
    ],
)
def test_bg21_an_arrival_keeps_three_away_and_comes_within_five_steps_if_it_can(picture, squares):
    assert sorted(arrival_squares(room(staged(picture, items=["patch"])))) == sorted(squares)


def test_bg21_with_none_within_five_steps_it_takes_the_nearest():
    match = staged("....#a .##.#. .#@.#. .####. ......", items=["patch"])
    room(match).starts = ((2, 2),)
    assert arrival_squares(room(match)) == [(5, 3), (5, 4)]


def test_bg21_after_an_arrival_a_new_round_starts_with_the_heroes():
    match = staged("@......a", items=["patch"], alarms=["snoop"])
    do(match, Step((1, 0)), Step((2, 0)))
    assert (room(match).round, hero(match).spent, hero(match).health) == (2, (), 26)


def test_bg22_a_quiet_room_is_left_from_anywhere_but_not_without_its_key_code():
    with pytest.raises(IllegalAction, match="Enemies"):
        staged("@.1", ["dummy"]).apply(Leave())
    with pytest.raises(IllegalAction, match="key code"):
        staged("@.a", items=["amber"]).apply(Leave())
    match = staged("@.a", items=["patch"])
    hero(match).health = 9
    do(match, Step((1, 0)), Heal(MEND, 0), Leave())
    level = match.state.run.level
    assert (level.done, hero(match).health, room(match).gear.pack) == ((level.start,), 11, ())


def test_a_clinic_is_left_at_full_health():
    match = as_special(staged("@.a", items=["patch"]), "clinic")
    hero(match).health = 1
    do(match, Leave())
    assert hero(match).health == 26


def test_bg22_fleeing_needs_a_way_back_and_a_round_begun_on_the_start_square():
    match = staged("@...1", ["dummy"])
    with pytest.raises(IllegalAction, match="no way back"):
        match.apply(Flee())
    do(with_level(match, came_from=3), Step((1, 0)))
    with pytest.raises(IllegalAction, match="start of a round"):
        match.apply(Flee())
    do(match, EndTurn())
    with pytest.raises(IllegalAction, match="start square"):
        match.apply(Flee())


def test_bg22_a_fled_room_waits_as_it_was_dealt_less_what_was_taken():
    match = with_level(staged("@ab1", ["snoop"], ["patch", "goto"]), came_from=3)
    fled = match.state.run.level.at
    do(match, Step((1, 0)), Attack("ping", 1), Heal(MEND, 0), Step((0, 0)), EndTurn(), Flee())
    assert (match.state.run.level.at, match.state.run.level.done, hero(match).health) == (3, (), 26 - 2 + 2 - 2 - 2)
    flow.enter(BOX, match.state, fled, [])
    assert (healths(match), [item.card.key for item in room(match).items], hero(match).mended) == ([4], ["goto"], True)


def test_bg22_the_party_flees_to_the_room_that_it_came_from():
    match = played_until(lambda run: len(run.level.entered) == 2)
    level = match.state.run.level
    do(match, Flee())
    assert match.state.run.level.at == level.start
    assert Enter(level.at) in match.legal_actions()


def test_bg23_cards_take_the_spots_of_their_kind_first_and_never_floor_that_is_cut_off():
    plan = Plan(("........#.",) * 7, (0, 6), monster_spots=((7, 0), (7, 1)), item_spots=((5, 0), (5, 1), (5, 2)))
    for seed in range(8):
        dealt = room(first_room(seed, box=replace(BOX, mats=(plan,))))
        assert {item.at for item in dealt.items} == set(plan.item_spots)
        assert {enemy.at for enemy in dealt.enemies[:2]} == set(plan.monster_spots)
        assert dealt.enemies[2].at[0] < 8
        assert all(row.endswith("#.") for row in dealt.rows)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"start": (7, 0)}, "the start at (7,0) is not on floor"),
        ({"item_spots": ((8, 0),)}, "the item spot at (8,0) cannot be reached"),
        ({"item_spots": ((3, 0),)}, "the item spot at (3,0) is too near"),
        ({"monster_spots": ((2, 2),)}, "the monster spot at (2,2) is too near"),
        ({"start": (1, 0)}, "only 8 reachable squares"),
    ],
)
def test_bg24_a_map_is_refused_with_its_square_and_reason(changes, reason):
    plan = Plan((".......#.",) * 4, (0, 0), ((3, 0),), ((4, 0),))
    assert fault(plan) is None
    assert reason in fault(replace(plan, **{"monster_spots": (), "item_spots": (), **changes}))


def test_bg24_a_room_over_twelve_squares_a_side_gets_a_warning():
    assert [bool(warning(Plan(("." * width,) * 4, (0, 0)))) for width in (12, 13)] == [False, True]
