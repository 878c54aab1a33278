import pytest

import game
from game import IllegalAction
from game.begloomed.rules.actions import MEND, Attack, Concede, EndTurn, Enter, HandOver, Heal, Step, TryAgain
from game.begloomed.rules.events import Arrived
from game.begloomed.rules.state import Phase
from tests.begloomed.staging import CARDS, card, crawl, do, healths, hero, played_until, room, staged
from tests.common import of_kind

KILLER = card("snoop", damage=99)


def test_bg42_a_defeat_puts_all_back_as_on_entry_but_health_and_the_damage_deck():
    match = played_until(
        lambda run: len(run.level.entered) == 3 and run.room.hero.health < 20, seed=4, strength="random"
    )
    entry, deck = match.state.visit.room, match.state.hidden.damage
    list(crawl(match, "random", until=lambda run: run.phase is Phase.DEFEAT, most=8))
    while match.state.run.phase is Phase.ROOM:
        do(match, EndTurn())
    do(match, TryAgain())
    now = room(match)
    assert (now.rows, now.items, now.enemies, now.gear, now.alarms) == (
        entry.rows,
        entry.items,
        entry.enemies,
        entry.gear,
        6,
    )
    assert (hero(match).health, hero(match).at, now.round) == (now.max_health(hero(match)), (0, 6), 1)
    assert len(match.state.hidden.damage) == 20
    assert match.state.hidden.damage[-len(deck) :] != deck


def test_bg42_falling_is_a_defeat_even_if_the_last_monster_dies_too():
    match = staged("@1", ["snoop"], weapons="traceroute")
    hero(match).health = 5
    do(match, Attack("traceroute", 1))
    assert match.legal_actions() == [TryAgain()]


@pytest.mark.parametrize(("round_", "health", "backups"), [(4, 7, 0), (5, 31, 1)])
def test_bg42_conceding_before_round_five_restores_entry_health_and_earns_no_backup(round_, health, backups):
    match = staged("@...1", ["dummy"])
    match.state.visit.room.heroes[0].health = 7
    for _ in range(2):
        room(match).round = round_
        do(match, Concede(), TryAgain())
    assert (hero(match).health, room(match).backups, match.state.run.level.defeats) == (health, backups, 2)


def test_bg43_each_defeat_from_the_second_grants_a_backup_until_the_room_is_complete():
    match = staged("@1", [KILLER])
    tries = [do(match, EndTurn(), TryAgain()) and (room(match).backups, hero(match).health) for _ in range(3)]
    assert tries == [(0, 26), (1, 31), (2, 36)]
    match.state.hidden.damage = (1, 1)
    do(match, Attack("ping", 1))  # 3 + 2 kills a Snoop.
    assert (match.state.run.phase, room(match).backups, hero(match).health) == (Phase.MAP, 0, 26)


@pytest.mark.parametrize(("players", "standing", "waiting"), [(2, 6, 0), (4, 12, 0), (10, 20, 10)])
def test_bg44_each_card_places_a_figure_for_each_hero_and_at_most_twenty_stand(players, standing, waiting):
    match = game.new_match("begloomed", players, 3)
    level = match.state.run.level
    do(match, Enter(level.start))
    assert (len(room(match).enemies), len(room(match).queued)) == (standing, waiting)
    assert level.boss.health == players * CARDS[level.boss.key].health


def test_bg44_waiting_figures_count_as_present_and_arrive_as_the_round_ends():
    match = staged("@1....", [card("dummy", health=3)], queued=(CARDS["snoop"],))
    do(match, Attack("ping", 1))
    assert not room(match).quiet
    assert [event.how for event in of_kind(Arrived, do(match, EndTurn()))] == ["waited"]


def test_bg44_an_alarm_places_two_figures_for_a_party():
    match = staged("@.......a &........", items=["patch"], heroes=["sysop", "scout"], alarms=["snoop"])
    assert len(of_kind(Arrived, do(match, Step((1, 0)), Step((2, 0))))) == 2


def test_bg45_heroes_take_whole_turns_in_any_order_with_shared_weapons():
    match = staged("@1&", ["dummy"], heroes=["sysop", "scout"], weapons="shredder")
    with pytest.raises(IllegalAction, match="Sysop’s turn"):
        match.apply(Attack("shredder", 1), 1)
    do(match, HandOver(1), Attack("shredder", 1))
    assert HandOver(0) not in match.legal_actions()
    do(match, EndTurn(), Attack("shredder", 1))
    assert (match.to_act, healths(match), room(match).round) == (0, [16], 1)


def test_bg45_a_fallen_hero_leaves_the_mat_and_returns_at_half_health():
    match = staged("@1.&", [card("snoop", damage=99, health=3)], heroes=["sysop", "mainstay"])
    do(match, EndTurn(), EndTurn())
    assert (match.to_act, room(match).creatures()) == (1, {(1, 0), (3, 0)})
    assert Heal(MEND, 0) not in match.legal_actions()
    do(match, Attack("ping", 1))
    assert [one.health for one in room(match).heroes] == [10, 26]
