import pytest

from game.begloomed.rules.actions import Attack, EndTurn, Interrupt, Step
from game.begloomed.rules.events import Arrived, EnemyAttacked, EnemyMoved
from game.begloomed.rules.room import Enemy
from tests.begloomed.staging import card, do, healths, hero, places, room, staged
from tests.common import of_kind


def after_a_round(picture, enemies, **more):
    match = staged(picture, enemies, ["patch"] * sum(mark in picture for mark in "abc"), **more)
    do(match, *[EndTurn()] * len(room(match).heroes))
    return match


@pytest.mark.parametrize(
    ("picture", "enemy", "attacks"),
    [
        ("@....1", "snoop", True),
        ("@1", "snoop", True),
        ("@.....1", "snoop", False),
        ("@#1 ...", "snoop", False),
        ("@l1 ...", "spammer", False),
    ],
)
def test_bg37_a_monster_attacks_if_it_can_see_reach_and_hurt_and_otherwise_moves(picture, enemy, attacks):
    events = do(staged(picture, [enemy]), EndTurn())
    assert (len(of_kind(EnemyAttacked, events)), len(of_kind(EnemyMoved, events))) == (attacks, not attacks)


@pytest.mark.parametrize(
    ("picture", "heroes", "healths_after"),
    [
        ("@1.&", ["sysop", "scout"], [18, 16]),
        ("@1&", ["sysop", "scout"], [20, 14]),
        ("@1&", ["sysop", "medic"], [18, 20]),
    ],
)
def test_bg37_it_picks_the_nearest_hero_then_the_weakest_then_the_first(picture, heroes, healths_after):
    assert [one.health for one in room(after_a_round(picture, ["snoop"], heroes=heroes)).heroes] == healths_after


@pytest.mark.parametrize(("picture", "harm"), [("@.1", 10), ("@l1 ...", 8), ("@H1 ...", 4)])
def test_bg38_cover_cuts_each_of_its_attacks(picture, harm):
    assert hero(after_a_round(picture, [card("spammer", damage=5)])).health == 26 - harm


@pytest.mark.parametrize(
    ("picture", "to"),
    [
        (".... @..1 ....", (2, 1)),  # Closer, and of those the straightest.
        (".... @.#1 ....", (2, 0)),  # Then the topmost.
        ("@.ab1", (1, 0)),  # A hop over two items.
        ("@.a1 ....", (2, 1)),  # A step comes before a hop.
        ("@21 ##.", (2, 1)),  # No closer, but no farther.
        ("@21.", (2, 0)),  # It would have to back away, so it waits.
    ],
)
def test_bg39_a_monster_steps_closer_or_hops_or_sidesteps_or_waits(picture, to):
    enemies = ["dummy"] * (1 + ("2" in picture))
    assert places(after_a_round(picture, enemies))[0] == to


def test_bg40_a_square_that_it_left_is_barred_for_two_rounds_unless_it_is_pushed():
    match = staged("@1 #.", ["dummy"])
    assert [do(match, EndTurn()) and places(match)[0] for _ in range(4)] == [(1, 1), (1, 1), (1, 1), (1, 0)]
    match = staged("@.1", ["dummy"], weapons="ejector")
    do(match, EndTurn(), Attack("ejector", 1))
    assert places(match) == [(2, 0)]


def test_bg41_a_boss_heals_its_damage_number_and_then_acts():
    match = staged("@1", ["deadlock"], weapons="shredder")
    do(match, Attack("shredder", 1), EndTurn())
    assert (healths(match), hero(match).health) == ([18 - 6 + 3], 26 - 6)
    do(match, EndTurn(), EndTurn())
    assert healths(match) == [18]


def test_bg41_a_boss_shares_squares_with_monsters_and_items_but_not_heroes():
    boss = card("dummy", boss=True)
    assert places(after_a_round("@21", [boss, "dummy"])) == [(1, 0), (1, 0)]
    assert places(after_a_round("@.a1", [boss])) == [(2, 0)]
    assert places(after_a_round("@1", [boss])) == [(1, 0)]


@pytest.mark.parametrize(
    ("enemy", "squares"),
    [
        ("time-bomb", {(1, 1), (1, 0), (0, 1), (1, 2)}),
        ("scanline", {(0, 1), (1, 1), (3, 1)}),
        ("kernel-panic", {(0, 0), (1, 1), (2, 2), (3, 3), (2, 0), (0, 2)}),
    ],
)
def test_bg60_a_marker_marks_squares_even_past_walls_and_deals_nothing_yet(enemy, squares):
    match = after_a_round(".... .@#. .... .1..", [enemy])
    assert (set(room(match).enemies[0].mark), hero(match).health) == (squares, 26)


def test_bg60_a_mark_hits_every_other_creature_in_full_and_the_turn_goes_on():
    match = after_a_round("@H1.2 ..3..", ["scanline", card("dummy", armour=3), card("rootkit", range=0)])
    room(match).enemies[1].at, room(match).enemies[2].at = (4, 0), (3, 1)
    do(match, EndTurn())
    assert (hero(match).health, healths(match)[:2], bool(room(match).enemies[0].mark)) == (20, [7, 24], True)
    do(match, Step((0, 1)), EndTurn())
    assert hero(match).health == 20


def test_bg60_killing_or_stunning_the_owner_lifts_its_mark():
    for action in (Interrupt(), Attack("shredder", 1)):
        match = after_a_round("@1..2", ["time-bomb", "dummy"], weapons="shredder", pack=["interrupt"])
        do(match, action, EndTurn())
        assert hero(match).health == 26


def test_bg60_popups_burst_on_all_beside_them_and_set_each_other_off():
    match = staged("@123", [card("popup", health=3), card("popup", health=3), card("dummy", armour=9)])
    do(match, Attack("ping", 1))
    assert (hero(match).health, healths(match)) == (23, [27])


def test_bg61_a_stun_costs_a_monster_its_action_and_a_boss_only_its_heal():
    match = staged("1@2", ["snoop", "zero-day"], pack=["interrupt"])
    do(match, Interrupt(), Attack("ping", 2))
    assert (hero(match).health, healths(match)) == (26 - 3, [4, 15])
    do(match, EndTurn())
    assert (hero(match).health, healths(match)) == (23 - 5, [4, 18])


def test_bg61_a_worm_leaves_a_stunned_nibbler():
    match = staged("@1", ["worm"], weapons="shredder")
    do(match, Attack("shredder", 1), EndTurn())
    (nibbler,) = room(match).enemies
    assert (nibbler.card.key, nibbler.number, nibbler.at, hero(match).health) == ("nibbler", 2, (1, 0), 26)


def test_bg61_the_botmother_spawns_every_third_round_in_compass_order_unless_twenty_stand():
    match = staged("..#. @.1. ....", ["botmother"])
    rounds = [do(match, EndTurn()) for _ in range(3)]
    assert [[event.at for event in of_kind(Arrived, events)] for events in rounds] == [[], [], [(3, 0)]]
    assert len(of_kind(EnemyAttacked, rounds[2]) + of_kind(EnemyMoved, rounds[2])) == 1  # BG-25
    match = staged("@.1" + "." * 25, ["botmother"], round=3)
    room(match).enemies += [Enemy(n, card("dummy"), (n + 5, 0), 30, stunned=True) for n in range(2, 21)]
    assert not of_kind(Arrived, do(match, EndTurn()))


@pytest.mark.parametrize(("picture", "place"), [("@..1", (1, 0)), ("@a.1", (0, 0)), ("@l.1 ....", (0, 0))])
def test_a_phisher_pulls_its_victim_onto_an_open_square(picture, place):
    assert hero(after_a_round(picture, ["phisher"])).at == place


@pytest.mark.parametrize(("picture", "harm"), [("@.1.2 ....3", 4), ("@H1.2 ....3", 2), ("@.1..2 .....3", 2)])
def test_rootkits_add_one_to_each_attack_of_those_near_before_cover_and_do_not_stack(picture, harm):
    rootkit = card("rootkit", range=0)
    assert hero(after_a_round(picture, ["spammer", rootkit, rootkit])).health == 26 - harm
