"""The parts of the contract that Begloomed does not use, shown on High Card."""

from itertools import permutations

import pytest

from game import BadSetup, IllegalAction
from game.engine.match import deal_match
from game.engine.seating import Seat, read_seats
from game.engine.simulate import simulate
from tests.high_card import HIGH_CARD, Counted, Dealt, HighCard, Lay, Lift, Vote, Voted, Wink, Winked


def three(seed=1):
    return deal_match(HighCard(HIGH_CARD.content({})), 3, seed, {})


def at_the_vote():
    match = three()
    for _ in range(6):
        match.apply(match.legal_actions()[0])
    return match


def test_each_seat_sees_only_its_own_hand_being_dealt():
    match = three()
    for seat, hand in enumerate(match.state.hands):
        assert list(match.view(seat).events) == [Dealt(hand, seen_by=(seat,))]
    assert list(match.view(None).events) == []


def test_sealed_votes_give_the_same_result_in_any_order():
    results = set()
    for order in permutations(range(3)):
        match = at_the_vote()
        assert match.waiting == (0, 1, 2)
        for seat in order:
            match.apply(Vote((seat + 1) % 3), seat)
        results.add((match.state, match.outcome, match.view(None).events[-1]))
    assert [result[2] for result in results] == [Counted((1, 2, 0))]


def test_a_sealed_vote_shows_that_it_was_cast_but_not_for_whom():
    one, other = at_the_vote(), at_the_vote()
    assert one.apply(Vote(0), 1) == other.apply(Vote(2), 1) == [Voted(1)]
    assert (one.waiting, one.to_act) == ((0, 2), 0)
    assert [one.view(seat) == other.view(seat) for seat in (None, 0, 1, 2)] == [True, True, False, True]


def test_an_aside_is_open_to_a_seat_that_is_not_waited_for_and_only_its_two_seats_know():
    match = three()
    before = match.view(0)
    assert match.legal_actions(2) == [Wink(0), Wink(1)]
    assert Wink(1) not in match.legal_actions()
    match.apply(Wink(1), 2)
    assert match.waiting == (0,)
    assert match.view(1).events[-1] == match.view(2).events[-1] == Winked(2, 1, seen_by=(2, 1))
    assert match.view(0) == before


def test_a_step_is_seen_by_its_chooser_alone_and_can_be_taken_back_until_it_is_finished():
    match = three()
    before = [match.view(seat) for seat in range(3)]
    match.apply(Lift(match.state.hands[0][0]))
    assert [match.view(seat) == before[seat] for seat in range(3)] == [False, True, True]
    match.undo()
    assert (match.view(0), match.actions) == (before[0], 0)
    match.apply(Lift(match.state.hands[0][1]))
    match.apply(Lay())
    with pytest.raises(IllegalAction, match="stays seen"):
        match.undo()


def test_a_view_does_not_change_as_the_match_goes_on():
    match = three()
    view = match.view(0)
    match.apply(Wink(0), 1)
    assert (len(view.events), len(list(view.events)), view.events[-1:]) == (1, 1, [view.events[0]])
    with pytest.raises(IndexError):
        view.events[1]


def test_everything_is_shown_only_once_the_match_is_over():
    match = at_the_vote()
    with pytest.raises(IllegalAction):
        match.full_view()
    for _ in range(3):
        match.apply(Vote(0))
    assert sum(isinstance(event, Dealt) for event in match.full_view().events) == 3
    assert (match.to_act, match.legal_actions(), match.legal_actions(1)) == (None, [], [])
    with pytest.raises(IllegalAction, match="over"):
        match.apply(Wink(0), 1)


@pytest.mark.parametrize(("action", "seat"), [("lay", 0), (None, 0), (Lay(), 3), (Lay(), -1)])
def test_nonsense_is_an_illegal_action(action, seat):
    with pytest.raises(IllegalAction):
        three().apply(action, seat)


def test_a_simulation_counts_games_actions_and_wins():
    rules, seats = HighCard(HIGH_CARD.content({})), read_seats("hard,easy")
    report = simulate(rules, HIGH_CARD.bot, seats, games=40, seed=1, options={}, max_actions=None)
    assert (report.games, report.finished, report.actions) == (40, 40, 40 * 6)
    assert 0 < report.wins["guessers"] < 40
    assert simulate(rules, HIGH_CARD.bot, seats, games=4, seed=1, options={}, max_actions=5).finished == 0


def test_seats_are_read_as_typed_and_names_stay_text():
    assert read_seats("Human:Åsa: {x}%s, hard ,human").seats == (Seat("human", "Åsa: {x}%s"), Seat("hard"), Seat())
    for wrong in ("", "human,", "expert", "hard:Hal"):
        with pytest.raises(BadSetup, match="is no seat"):
            read_seats(wrong)
