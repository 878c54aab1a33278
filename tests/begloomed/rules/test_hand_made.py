"""BG-23 and BG-24: where hand-made rooms turn up."""

import pytest

import game
from game.begloomed.box import load_cards, our_rooms
from game.begloomed.rules.actions import Enter
from game.begloomed.rules.plans import is_big
from game.storage.paths import maps_folder
from tests.begloomed.staging import crawl
from tools.rooms.arenas import hall, write_room

CLOSET = ("@" + "." * 6, *["." * 7] * 3)


def rooms_entered(**options):
    """Each room of a level, with its plan if it is hand-made."""
    match = game.new_match("begloomed", 1, 3, {"levels": "1", **options})
    entered = [match.view(0).table for _, action, _ in crawl(match, most=20_000) if isinstance(action, Enter)]
    assert match.outcome.side == "heroes"
    return [(table.run.room, table.plan if table.run.room.plan is not None else None) for table in entered]


def test_our_rooms_each_have_a_name_and_an_idea_and_each_boss_has_an_arena():
    found = our_rooms()
    assert [(one.reason, one.warnings) for one in found] == [("", ())] * len(found)
    plans = [one.plan for one in found]
    assert len({plan.name for plan in plans}) == len({plan.idea for plan in plans}) == len(plans) >= 12
    assert sorted(plan.boss for plan in plans if plan.boss) == sorted(card.key for card in load_cards().bosses)


def test_bg23_rooms_are_dealt_from_cards_unless_others_are_asked_for():
    write_room(maps_folder() / "closet.tmx", CLOSET)
    assert {plan for _, plan in rooms_entered()} == {None}


def test_bg23_a_mixed_level_has_both_kinds_no_room_twice_and_the_boss_in_its_arena():
    entered = rooms_entered(rooms="mixed")
    plans = [plan for _, plan in entered if plan]
    assert 1 < len(set(plans)) == len(plans) < len(entered)
    assert all(room.rows == plan.rows for room, plan in entered if plan)
    room, arena = entered[-1]
    assert [enemy.card.key for enemy in room.enemies if enemy.card.boss] == [arena.boss]


def test_bg24_a_level_uses_at_most_one_big_room():
    for name, rows in (("a", hall(14)), ("b", hall(15)), ("c", CLOSET)):
        write_room(maps_folder() / f"{name}.tmx", rows)
    sizes = [is_big(plan) for _, plan in rooms_entered(rooms="own")]
    assert (sizes.count(True), len(sizes) > 5) == (1, True)


def test_bg24_a_party_that_would_crowd_a_room_is_dealt_one_from_cards():
    write_room(maps_folder() / "closet.tmx", CLOSET)
    for players, hand_made in ((1, True), (6, False)):
        match = game.new_match("begloomed", players, 1, {"rooms": "own"})
        match.apply(Enter(match.state.run.level.start))
        assert (match.state.run.room.rows == ("." * 7,) * 4) is hand_made


def test_a_refused_file_is_left_out_and_is_named_if_no_room_is_left():
    maps_folder().mkdir(parents=True)
    (maps_folder() / "torn.tmx").write_text("<map")
    with pytest.raises(game.BadSetup, match=r"torn\.tmx.*damaged"):
        game.new_match("begloomed", options={"rooms": "own"})
    write_room(maps_folder() / "closet.tmx", CLOSET)
    assert len(game.new_match("begloomed", options={"rooms": "own"}).rules.content.rooms) == 1
