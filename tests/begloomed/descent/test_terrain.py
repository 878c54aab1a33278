"""Terrain, which works in every mode. Dummies have 30 Health, and Ping hits for 3."""

import pytest

from game.begloomed.rules.actions import Attack, EndTurn, Step
from game.begloomed.rules.traits import Traits
from game.begloomed.tiled.folder import copy_kit
from game.begloomed.tiled.loader import load_room
from game.engine.errors import IllegalAction
from tests.begloomed.staging import card, descending, do, healths, hero, places, room, staged

STILL = card("dummy", traits=Traits(rooted=1))


def test_bg63_a_hit_beside_a_capacitor_sets_off_it_and_the_next_and_leaves_floor():
    match = staged("@.1C... ....C2. .......", [STILL, STILL])
    do(match, Attack("ping", 1))
    assert (healths(match), room(match).rows[:2]) == ([22, 25], (".......", "......."))


def test_a_capacitor_hurts_a_hero_who_is_hit_beside_it():
    match = staged("C@..1 .....", ["snoop"])
    do(match, EndTurn())
    assert hero(match).health == 26 - 2 - 5


def test_bg64_glass_halves_one_shot_and_breaks():
    match = staged("@G1 ... ...", [STILL])
    do(match, Attack("ping", 1), Attack("ping", 1))
    assert healths(match) == [30 - 1 - 3]


@pytest.mark.parametrize(
    ("traits", "left"), [(Traits(), [30]), (Traits(flying=1), [24, 30]), (Traits(heavy=1), [24, 30])]
)
def test_bg65_a_pit_takes_a_pushed_monster_unless_it_flies_or_is_heavy(traits, left):
    match = staged("@1O.2 .....", [card("dummy", traits=traits), STILL], weapons="ejector")
    do(match, Attack("ejector", 1))
    assert healths(match) == left


def test_nobody_walks_into_a_pit_and_shots_cross_it():
    match = staged("@O1 ...", [STILL])
    with pytest.raises(IllegalAction):
        do(match, Step((1, 0)))
    do(match, Attack("ping", 1))
    assert healths(match) == [27]


def test_bg66_belts_carry_heroes_before_enemies_act_and_monsters_into_pits():
    match = staged("@>...... ........ 1......2", [STILL, STILL])
    room(match).rows = (".>......", "........", ">O......")
    do(match, Step((1, 0)), EndTurn())
    assert (hero(match).at, places(match)) == ((2, 0), [(7, 2)])


def test_bg67_a_hotplate_scorches_whoever_ends_the_round_on_it_but_for_the_fireproof():
    match = staged("@~1.2 .....", [STILL, card("dummy", traits=Traits(rooted=1, fireproof=1))])
    room(match).rows = (".~~.~", ".....")
    do(match, Step((1, 0)), EndTurn())
    assert (hero(match).health, healths(match)) == (23, [27, 30])


def test_bg69_a_pushed_hero_goes_back_a_step_or_is_slammed():
    match = descending(".@..1 ....2", ["blower", STILL])
    do(match, EndTurn())
    assert (hero(match).at, hero(match).health) == ((0, 0), 18)
    do(match, EndTurn(), EndTurn())
    assert (hero(match).at, hero(match).health) == ((0, 0), 14)


def test_a_players_own_room_can_use_the_hazards_of_the_kit(tmp_path):
    copy_kit(tmp_path)
    path = tmp_path / "my-first-room.tmx"
    head, things = path.read_text().split('name="Things"')
    path.write_text(f'{head}name="Things"' + things.replace("\n0,0,0,", "\n17,19,22,", 1))
    assert any(row.startswith("CO^") for row in load_room(path).rows)
