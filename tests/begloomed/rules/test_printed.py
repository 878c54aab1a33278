"""rules=printed: the booklet's game, without what we added."""

import pytest

import game
from game.begloomed.rules.actions import Lay, Step, TryAgain
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.dealing import item_pile
from game.begloomed.rules.events import Arrived
from game.begloomed.rules.state import Phase
from game.engine.errors import IllegalAction
from tests.begloomed.staging import crawl, do, room


def entered(seed=1, **options):
    match = game.new_match("begloomed", 1, seed, {"rules": "printed", **options})
    do(match, match.legal_actions()[0])
    return match


def test_bg84_the_players_may_lay_all_ten_room_cards_or_leave_the_rest_to_the_game():
    match = entered()
    with pytest.raises(IllegalAction, match="3 or more squares"):
        do(match, Lay((1, 6)))
    laid = [do(match, match.legal_actions()[-1])[0].at for _ in range(10)]
    assert (match.state.run.phase, set(room(match).grid.squares) - set(room(match).grid.floor)) == (
        Phase.ROOM,
        set(laid),
    )
    match = entered()
    do(match, Lay((6, 0)), Lay(None))
    assert (len(room(match).grid.floor), (6, 0) in room(match).grid.floor, len(room(match).enemies)) == (39, False, 3)


def test_alarms_never_run_out():
    match, alarms = entered(), 0
    do(match, Lay(None))
    for step in range(30):
        room(match).enemies = []
        events = do(match, Step((0, 5 + step % 2)))
        alarms += sum(isinstance(event, Arrived) for event in events)
    assert alarms == 15


def test_there_are_no_backups_no_corruption_and_no_limit_on_weapons():
    match = entered()
    assert sum(isinstance(card, WeaponCard) for card in item_pile(match.rules.content, match.state)) == 7
    retries = [
        match.state.run.room.backups for _, action, _ in crawl(match, "random", most=1500) if action == TryAgain()
    ]
    assert (len(retries) > 3, set(retries)) == (True, {0})
    assert game.new_match("begloomed", 1, 1, {"rules": "printed", "start": "7"}).state.run.room.nibbler.health == 6
