from collections import Counter

import pytest
from msgspec.structs import replace

from game import IllegalAction
from game.begloomed.rules.actions import MEND, Aim, Attack, EndTurn, Heal, Interrupt, Step
from game.begloomed.rules.cards import STEADY
from game.begloomed.rules.damage import work_out
from game.begloomed.rules.events import Cleared, Died, EnemyAttacked, EnemyHurt, EnemyMoved, Fired, HeroHurt, Shuffled
from game.begloomed.rules.room import Weapon
from tests.begloomed.staging import (
    ALL_WEAPONS,
    CARDS,
    card,
    do,
    healths,
    hero,
    places,
    played_until,
    room,
    staged,
)
from tests.common import of_kind


def test_bg25_heroes_act_and_then_enemies_by_number_until_the_last_dies():
    match = staged("2@1a", [card("snoop", health=3), card("snoop", health=3)], ["patch"])
    assert [event.enemy for event in of_kind(EnemyAttacked, do(match, EndTurn()))] == [1, 2]
    events = do(match, Attack("ping", 1), Attack("ping", 2))
    assert (of_kind(EnemyAttacked, events), events[-1], room(match).quiet) == ([], Cleared(), True)


@pytest.mark.parametrize("first", ["attack", "move", "heal"])
@pytest.mark.parametrize("second", ["attack", "move", "heal"])
def test_bg26_any_two_actions_but_never_two_moves_or_two_heals(first, second):
    match = staged("@..1 ....", ["dummy"], pack=["patch"])
    hero(match).health = 5
    do(match, {"attack": Attack("ping", 1), "move": Step((1, 0)), "heal": Heal(MEND, 0)}[first])
    action = {"attack": Attack("ping", 1), "move": Step((0, 1)), "heal": Heal("patch", 0)}[second]
    assert (action in match.legal_actions()) == (first != second or first == "attack")


def test_bg26_there_is_no_third_action():
    match = staged("@..1", ["dummy"])
    do(match, Attack("ping", 1), Step((1, 0)))
    with pytest.raises(IllegalAction, match="Both actions are spent"):
        match.apply(Attack("ping", 1))


def test_bg27_a_move_is_one_step_never_onto_an_enemy_and_swaps_heroes():
    match = staged("@&. 1..", ["dummy"], heroes=["sysop", "medic"])
    assert {action.to for action in match.legal_actions() if isinstance(action, Step)} == {(1, 0), (1, 1)}
    do(match, Step((1, 0)))
    assert (hero(match, 0).at, hero(match, 1).at) == ((1, 0), (0, 0))


@pytest.mark.parametrize(
    ("healer", "used", "health"),
    [
        ("scout", MEND, 3),
        ("sysop", MEND, 4),
        ("scout", "patch", 6),
        ("medic", "patch", 9),
        ("scout", "restore-point", 26),
    ],
)
def test_bg28_what_each_heal_restores_to_a_hero_beside_the_healer(healer, used, health):
    match = staged("@&.1", ["dummy"], heroes=[healer, "mainstay"], pack=["patch", "restore-point"])
    hero(match, 1).health = 1
    do(match, Heal(used, 1))
    assert (hero(match, 1).health, len(room(match).gear.pack)) == (health, 2 if used == MEND else 1)


def test_bg28_mend_works_once_a_room_never_past_the_maximum_and_not_from_afar():
    match = staged("@.&.1", ["dummy"], heroes=["mainstay", "scout"])
    hero(match).health, hero(match, 1).health = 25, 1
    assert [action for action in match.legal_actions() if isinstance(action, Heal)] == [Heal(MEND, 0)]
    do(match, Heal(MEND, 0), EndTurn(), EndTurn())
    assert hero(match).health == 26
    with pytest.raises(IllegalAction, match="once a room"):
        match.apply(Heal(MEND, 0))


def test_bg28_an_unused_mend_is_applied_on_leaving():
    match = staged("@1", [card("dummy", health=3)])
    hero(match).health = 10
    do(match, Attack("ping", 1))
    assert hero(match).health == 12


def test_bg29_one_card_serves_up_to_three_different_targets_and_only_ping_fires_twice():
    match = staged("@12 34.", ["dummy"] * 4, weapons="ping fork", deck="+2")
    do(match, Aim(1))
    assert Attack("fork", 1) not in match.legal_actions()
    assert Attack("ping", 2) not in match.legal_actions()
    do(match, Aim(4))
    assert Aim(3) not in match.legal_actions()
    do(match, Attack("fork", 2))
    assert healths(match) == [24, 24, 30, 24]
    with pytest.raises(IllegalAction, match="already fired"):
        match.apply(Attack("fork", 3))
    do(match, EndTurn(), Attack("ping", 3), Attack("ping", 3))
    assert healths(match)[2] == 24


def test_bg30_broadcast_hits_all_in_sight_up_to_its_range_once_a_room():
    match = staged("@1..23 #..... 4.....", ["dummy"] * 4, weapons="broadcast")
    do(match, Attack("broadcast"))
    assert (healths(match), hero(match).health) == ([27, 27, 30, 30], 23)
    do(match, EndTurn())
    with pytest.raises(IllegalAction, match="once a room"):
        match.apply(Attack("broadcast"))


@pytest.mark.parametrize(
    ("who", "picture", "weapon", "deck", "hit"),
    [
        ("mainstay", "@1", "ping", "x2", (3 + 2 + 1 + 4) * 2),
        ("bouncer", "@1", "ping", "0", 10 + 2),
        ("bouncer", "@.1", "ping", "0", 10),
        ("tunneller", "@l1", "ping", "0", 10 + 1 - 1),
        ("tunneller", "@.1", "ping", "0", 10),
        ("analyst", "@1", "ping", "-1", 10),
        ("scout", "@...1", "ping", "0", 10),
        ("scout", "@.1", "shredder", "0", 14 // 2),
    ],
)
def test_bg31_power_adds_upgrades_overclock_backups_and_ability_before_the_card(who, picture, weapon, deck, hit):
    match = staged(picture, ["dummy"], heroes=[who], deck=deck, backups=4)
    room(match).gear = replace(room(match).gear, weapons=(Weapon(CARDS[weapon], upgrades=2, overclock=1),))
    assert of_kind(EnemyHurt, do(match, Attack(weapon, 1)))[0].amount == hit


@pytest.mark.parametrize(
    ("weapon", "deck", "picture", "armour", "hit", "recoil"),
    [
        ("ping", "0", "@.1", 0, 3, 0),
        ("ping", "+1", "@l.1", 0, 3, 0),
        ("ping", "0", "@H.1", 0, 1, 0),
        ("ping", "0", "@...1", 0, 1, 0),
        ("ping", "+1", "@....1", 0, 1, 0),
        ("ping", "+2", "@l..1", 0, 3, 0),
        ("ping", "-1", "@H...1", 0, 0, 0),
        ("shredder", "0", "@..1", 0, 1, 0),
        ("shredder", "0", "@l.1", 0, 4, 0),
        ("traceroute", "0", "@.1", 0, 5, 5),
        ("traceroute", "x2", "@H.1", 1, 4, 4),
        ("zip-bomb", "+1", "@l.1", 1, 3, 0),
        ("shredder", "x2", "@..1", 0, 3, 0),
        ("shredder", "x2", "@H.1", 0, 5, 0),
        ("broadcast", "0", "@1", 0, 3, 3),
    ],
)
def test_bg32_damage_examples_1_to_15(weapon, deck, picture, armour, hit, recoil):
    match = staged(picture, [card("dummy", armour=armour)], weapons=ALL_WEAPONS, deck=deck)
    do(match, Attack(weapon, None if weapon == "broadcast" else 1))
    assert (30 - healths(match)[0], 26 - hero(match).health) == (hit, recoil)


def test_bg32_damage_example_16_broadcast_does_not_reach_past_its_range():
    match = staged("@.2..1", ["dummy"] * 2, weapons="broadcast", deck="+2")
    do(match, Attack("broadcast"))
    assert (healths(match)[0], hero(match).health) == (30, 26)


def test_bg32_damage_example_17_a_blocked_enemy_cannot_be_targeted():
    assert Attack("fork", 1) not in staged("@#1", ["dummy"], weapons="fork").legal_actions()


@pytest.mark.parametrize(("picture", "ricochet"), [("@l.1", True), ("@..1", False), ("@H.1", False)])
def test_bg33_a_shot_that_cover_makes_stronger_is_a_ricochet(picture, ricochet):
    now = room(staged(picture, ["dummy"]))
    assert work_out(now, Weapon(CARDS["shredder"]), now.enemies[0], STEADY).ricochet is ricochet


def test_bg34_too_close_costs_the_largest_whole_hit_once_and_spares_other_heroes():
    enemies = [card("dummy", health=1), card("dummy", armour=1)]
    match = staged("@1 2&", enemies, heroes=["mainstay", "scout"], weapons="broadcast", deck="x2")
    do(match, Attack("broadcast"))
    assert (hero(match).health, hero(match, 1).health) == (26 - 6, 16)


def test_bg35_hits_then_recoil_then_text_then_deaths_and_shield_goes_first():
    match = staged("@.21a", [card("dummy", health=2), card("dummy", health=2)], ["patch"], weapons="zip-bomb")
    hero(match).shield = 3
    events = do(match, Attack("zip-bomb", 2))[1:6]
    hurts = [EnemyHurt(2, 4, 0, "shot"), HeroHurt(0, 4, 25, 0, "too close"), EnemyHurt(1, 4, 0, "splash")]
    assert events == [*hurts, Died(1), Died(2)]


def test_bg35_a_popup_that_ejector_kills_is_pushed_clear_before_it_bursts():
    match = staged("@1.a", ["popup"], ["patch"], weapons="ejector")
    do(match, Attack("ejector", 1))
    assert hero(match).health == 26


def test_bg36_twenty_cards_are_drawn_before_the_deck_is_shuffled_again():
    match = played_until(lambda run: run.room.enemies)
    assert room(match).damage_left == (5, 8, 4, 2, 1)
    room(match).enemies[:] = [replace(room(match).enemies[0], card=card("dummy", health=999), health=999, at=(1, 6))]
    events = do(match, *[Attack("ping", 1)] * 19)
    assert (sum(room(match).damage_left), of_kind(Shuffled, events)) == (1, [])
    events += do(match, Attack("ping", 1))
    assert Counter(event.card.face for event in of_kind(Fired, events)) == {"−1": 5, "0": 8, "+1": 4, "+2": 2, "×2": 1}
    assert room(match).damage_left == (5, 8, 4, 2, 1)


def test_zip_bomb_splashes_those_beside_its_target_whatever_their_cover_or_armour():
    match = staged("@..1.3 ..#2..", ["dummy", card("dummy", armour=5), "dummy"], weapons="zip-bomb")
    do(match, Attack("zip-bomb", 1))
    assert healths(match) == [26, 26, 30]


@pytest.mark.parametrize(
    ("picture", "enemy", "health", "place"),
    [
        ("@1.", "dummy", 26, (2, 0)),
        ("@... ..1. ....", "dummy", 26, (3, 2)),
        ("@1#", "dummy", 24, (1, 0)),
        ("@1a", "dummy", 24, (1, 0)),
        ("@1.", card("dummy", boss=True), 24, (1, 0)),
        ("@1.", card("dummy", armour=4), 30, (1, 0)),
    ],
)
def test_ejector_pushes_or_else_slams(picture, enemy, health, place):
    match = staged(picture, [enemy], ["patch"] * ("a" in picture), weapons="ejector")
    do(match, Attack("ejector", 1))
    assert (healths(match), places(match)) == ([health], [place])


def test_breakpoint_stuns_only_with_a_hit_above_0():
    for armour, moves in ((1, 0), (2, 1)):
        match = staged("@..1", [card("dummy", armour=armour)], weapons="breakpoint")
        assert len(of_kind(EnemyMoved, do(match, Attack("breakpoint", 1), EndTurn()))) == moves


def test_interrupt_stuns_every_enemy_and_draws_no_card():
    match = staged("@1#2", ["snoop", "snoop"], pack=["interrupt"])
    left = room(match).damage_left
    do(match, Interrupt())
    assert ([e.stunned for e in room(match).enemies], room(match).damage_left) == ([True, True], left)
    assert (hero(match).spent, room(match).gear.pack) == (("attack",), ())


def test_the_collector_heals_for_the_first_kill_of_each_round():
    match = staged("@12 34.", [card("dummy", health=1)] * 4, heroes=["collector"])
    hero(match).health = 10
    gains = [do(match, Attack("ping", number)) and hero(match).health for number in (1, 2, 3)]
    assert gains == [11, 11, 12]


def test_the_warden_enters_each_room_with_two_shield():
    assert hero(played_until(lambda run: len(run.level.entered) == 2, hero="warden")).shield >= 2
    assert hero(played_until(lambda run: run.room.enemies, hero="warden")).shield == 2
