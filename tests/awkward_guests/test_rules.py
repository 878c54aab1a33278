"""AG-9 to AG-34: playing alone, and round a table."""

import pytest

import game
from game import IllegalAction
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import asking, bargains, piles
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.solo import score
from game.awkward_guests.rules.state import Back, Bid, Phase
from tests.awkward_guests.staging import (
    ask,
    cards,
    close,
    dealt,
    do,
    holding,
    numbers,
    offers,
    right,
    to_closing,
    wrong,
)


def hand(match, seat):
    return set(match.state.secrets[seat].hand)


def solve(match, answer):
    return do(match, bargains.writing(answer))


def test_ag6_every_part_must_be_right_and_the_accomplice_is_asked_for_from_level_4():
    for part in ("motive", "weapon", "accomplice"):
        match = dealt(1, level=4)
        for word in right(match):
            options = [one.word for one in match.legal_actions() if isinstance(one, act.Write)]
            other = next(one for one in options if one != word)
            match.apply(act.Write(other if word == getattr(right(match), part) else word))
        assert (match.outcome, match.state.board.failed) == (None, True)
    assert len(bargains.writing(right(dealt(1, level=3)))) == 3


def test_ag9_a_solo_player_starts_with_no_cards():
    match = dealt(1)
    assert (match.view(0).table.cards, len(match.state.deck)) == ({}, 70)


def test_ag10_points_start_by_level_and_never_go_below_zero():
    assert [dealt(1, level).state.board.points for level in (1, 4)] == [70, 75]
    match = dealt(1)
    ask(match, "pew", "fogg")
    match.state.board.points = match.state.board.lots[2].price - 1
    with pytest.raises(IllegalAction, match="too few points"):
        match.apply(act.Buy(2))


def test_ag11_asking_is_free_takes_two_different_subjects_and_a_subject_greys_when_read_out():
    match = dealt(1)
    match.apply(act.Point("victim"))
    with pytest.raises(IllegalAction, match="must differ"):
        match.apply(act.Point("victim"))
    match.apply(act.Point("observatory"))
    assert (match.state.board.points, "victim" in match.state.board.exhausted) == (70, False)
    while match.state.board.lots:
        match.apply(act.Buy(0))
        ask(match, "victim", "observatory")
    assert {"victim", "observatory"} <= set(match.state.board.exhausted)


def test_ag12_offers_are_one_two_and_three_cards_with_both_subjects_first():
    deck = cards("pew alone pew; staff at pew boots; fogg alone fogg; staff count boots 1; pew at pew boots")
    assert asking.lots(dict(enumerate(deck, 1)), ("pew", "boots")) == [[2], [5, 1], [4]]
    match = dealt(1)
    ask(match, "pew", "fogg")
    first = match.state.board.lots
    ask(match, "quill", "music")
    ask(match, "pew", "fogg")
    assert (match.state.board.lots, [len(lot.backs) for lot in first]) == (first, [1, 2, 3])


def test_ag13_a_price_is_the_values_less_one_for_three_and_backs_show_only_voice_and_subject():
    three = cards("staff at pew boots; pew at pew boots; pew alone pew")
    assert (asking.price(three), asking.price(three[:2])) == (5, 5)
    match = dealt(1)
    ask(match, "victim", "pew")
    lot = match.state.board.lots[2]
    match.apply(act.Buy(2))
    read = list(match.view(0).table.cards.values())
    assert lot.backs == tuple(Back(one.voice, tuple({"victim", "pew"} & set(one.subjects))) for one in read)
    assert match.state.board.points == 70 - sum(one.value for one in read) + 1


def test_ag14_playing_together_is_one_seat_with_one_purse():
    match = dealt(1)
    assert (match.waiting, match.state.board.solo) == ((0,), True)


def test_ag15_a_right_answer_scores_the_points_left_even_none():
    for points in (70, 0):
        match = dealt(1)
        match.state.board.points = points
        solve(match, right(match))
        assert (match.outcome.side, match.outcome.winners, score(match.state.board)) == ("detectives", (0,), points)


def test_ag16_a_wrong_answer_fails_the_case_and_a_late_one_scores_nothing():
    with pytest.raises(IllegalAction, match="only after an answer"):
        dealt(1).apply(act.SeeSolution())
    for finish in (lambda match: solve(match, right(match)), lambda match: match.apply(act.SeeSolution())):
        match = dealt(1)
        solve(match, wrong(match))
        ask(match, "pew", "fogg")
        match.apply(act.Buy(0))
        finish(match)
        assert (match.outcome.side, match.outcome.winners, score(match.state.board)) == (None, (), 0)


def test_ag17_hands_are_private_and_no_view_names_the_case():
    match = game.new_match("awkward-guests", 3, 5, {"case": "987654"})
    assert (match.view(None).table.cards, set(match.view(1).table.cards)) == ({}, hand(match, 1))
    assert "987654" not in repr([match.view(1).table, list(match.view(1).events)])


def test_ag18_eight_seats_get_six_cards_each_and_leave_22():
    board = dealt(8).state.board
    assert (board.hands, board.deck) == ((6,) * 8, 22)


def test_ag19_turns_pass_to_the_right_from_a_chosen_or_random_starter():
    match = dealt(4, starter="2")
    assert [one.seat for one in to_closing(match).view(None).events if isinstance(one, ev.Inquired)] == [1, 0, 3, 2]
    assert {dealt(3, seed=seed, starter="random").to_act for seed in range(20)} == {0, 1, 2}
    with pytest.raises(game.BadSetup, match="seat 5 cannot start"):
        dealt(4, starter="5")


@pytest.mark.parametrize(("players", "pointers"), [(2, 4), (3, 2)])
def test_ag20_an_inquiry_has_two_subjects_or_four_with_two_seats_and_no_pass(players, pointers):
    match, subjects = dealt(players), ("pew", "boots", "victim", "music")[:pointers]
    assert {type(one) for one in match.legal_actions()} == {act.Point}
    assert ask(match, *subjects) == [ev.Inquired(0, subjects)]


@pytest.fixture
def asked():
    """Seat 0 holds values 1, 1, 2 and 3, and has asked about Pew and Fogg. Seats 1 and 2 each hold a 2 on Pew."""
    match = dealt(3)
    off = {value: numbers(match, value=value, without=("pew", "fogg")) for value in (1, 2, 3)}
    twos = numbers(match, "pew", 2)
    holding(match, [*off[1][:2], off[2][0], off[3][0]], [twos[0], off[1][2]], [twos[1]])
    ask(match, "pew", "fogg")
    return match, match.state.secrets[0].hand, twos, off


def test_ag21_only_matching_cards_can_be_offered_and_offers_appear_together(asked):
    match, _, twos, off = asked
    with pytest.raises(IllegalAction, match="match the inquiry"):
        match.apply(act.Pick(off[1][2]), 1)
    do(match, bargains.offering([twos[0]]), 1)
    assert match.view(0).table.board.bids == {}
    do(match, [act.Done()], 2)
    assert match.view(None).table.board.bids == {1: Bid(1, 2)}


def test_ag22_a_sealed_offer_cannot_be_changed_or_undone(asked):
    match, _, twos, _ = asked
    do(match, bargains.offering([twos[0]]), 1)
    assert (match.legal_actions(1), match.undos) == ([], [])


def test_ag23_with_no_offer_the_asker_draws_three(asked):
    match, *_ = asked
    assert ev.Drew(0, 3) in offers(match)
    assert len(hand(match, 0)) == 7


def test_ag24_each_offer_is_paid_in_full_from_the_hand_as_it_was(asked):
    match, (one, other, two, three), twos, _ = asked
    offers(match, {1: [twos[0]], 2: [twos[1]]})
    do(match, [act.Accept(1), act.Pick(one)])
    for step, reason in ((act.Done(), "at least its offer"), (act.Pick(twos[0]), "cannot be done")):
        with pytest.raises(IllegalAction, match=reason):
            match.apply(step)
    do(match, [act.Pick(other), act.Accept(2), act.Pick(three)])
    assert twos[0] not in match.view(0).table.cards
    match.apply(act.Done())
    assert (hand(match, 0), hand(match, 2)) == ({two, *twos[:2]}, {three})


def test_ag25_declining_draws_nothing_and_the_offers_go_back(asked):
    match, before, twos, _ = asked
    offers(match, {1: [twos[0]]})
    assert match.apply(act.Done()) == [ev.Declined(0)]
    assert (hand(match, 0), twos[0] in hand(match, 1)) == (set(before), True)


def test_ag26_with_two_seats_cards_are_read_and_then_discarded():
    match = dealt(2)
    offered, paid = numbers(match, "pew", 2)[0], numbers(match, value=3, without=["pew"])[0]
    holding(match, [paid], [offered])
    ask(match, "pew", "fogg", "quill", "bilge")
    offers(match, {1: [offered]})
    do(match, bargains.paying({1: [paid]}))
    assert (match.state.board.hands, set(match.state.discards)) == ((0, 0), {offered, paid})
    assert (offered in match.view(0).table.cards, paid in match.view(1).table.cards) == (True, True)
    to_closing(match)
    assert (match.state.board.hands, match.state.board.discards) == ((0, 0), 4)


def test_ag27_tokens_are_secret_until_all_are_in():
    match = to_closing(dealt(3))
    before = match.view(2)
    do(match, [act.Token(True), *bargains.writing(wrong(match))], 0)
    assert match.view(2) == before
    do(match, map(act.Pick, bargains.discards(match.view(0).table)), 0)
    assert ev.TokensShown((0,)) in close(match)


def test_ag28_all_who_are_right_win_and_a_wrong_answer_is_private():
    match = to_closing(dealt(4))
    close(match, {0: right(match), 1: wrong(match), 3: right(match)})
    assert match.outcome.winners == (0, 3)
    assert not any(isinstance(event, ev.Tried) for event in match.view(2).events)


def test_ag29_app_check_bars_a_wrong_seat_for_just_one_round():
    match = to_closing(dealt(3))
    close(match, {1: wrong(match)})
    assert to_closing(match).legal_actions(1) == [act.Token(False)]
    close(match)
    assert act.Token(True) in to_closing(match).legal_actions(1)


@pytest.mark.parametrize(("missing", "winners"), [((0, 1), (2,)), ((0, 1, 2), ())])
def test_ag30_book_check_puts_wrong_seats_out_together(missing, winners):
    match = to_closing(dealt(3, checking="book"))
    close(match, dict.fromkeys(missing, wrong(match)))
    assert match.outcome.winners == winners


def test_ag31_a_revealed_hand_is_read_by_all_and_brings_a_fresh_token_phase_each_time():
    match = to_closing(dealt(4, checking="book"))
    shown = hand(match, 1)
    close(match, {1: wrong(match)})
    assert (match.state.board.phase, set(match.waiting), set(match.view(None).table.cards)) == (
        Phase.SECOND,
        {0, 2, 3},
        shown,
    )
    assert shown <= set(match.view(0).table.cards)
    close(match, {3: wrong(match)})
    assert match.state.board.phase is Phase.SECOND
    close(match)
    assert (match.state.board.hands, match.state.board.starter) == ((6, 0, 6, 0), 2)


def test_ag32_each_keeps_three_and_is_dealt_up_to_six_and_the_standee_passes_right():
    match = to_closing(dealt(3))
    kept = [hand(match, seat) - set(bargains.discards(match.view(seat).table)) for seat in range(3)]
    close(match)
    board = match.state.board
    assert (board.hands, board.discards, board.starter, board.round) == ((6, 6, 6), 18, 2, 2)
    assert all(len(kept[seat]) == 3 and kept[seat] < hand(match, seat) for seat in range(3))


@pytest.mark.parametrize(("discards", "drawn", "left"), [(10, 3, 3), (4, 2, 3), (2, 1, 2), (0, 1, 0)])
def test_ag33_an_empty_deck_is_refilled_once_with_three_cards_shown(discards, drawn, left):
    match = holding(dealt(3))
    match.state.deck, match.state.discards = (70,), tuple(range(1, discards + 1))
    piles.count(match.state)
    ask(match, "pew", "fogg")
    offers(match)
    assert (len(hand(match, 0)), match.state.board.discards) == (drawn, left)
    assert set(match.view(None).table.cards) == set(match.state.discards)


def test_ag34_in_round_20_everyone_must_answer_barred_or_not():
    match = to_closing(dealt(3))
    match.state.board.round, match.state.board.barred = 20, (1,)
    assert match.legal_actions(1) == [act.Token(True)]
    close(match, dict.fromkeys(range(3), wrong(match)))
    assert (match.outcome.side, match.outcome.winners) == (None, ())


def test_ag36_a_standing_policy_offers_the_dearest_matches_up_to_its_cap():
    match = dealt(3)
    one, two, other, three = (*numbers(match, "pew", 1)[:1], *numbers(match, "pew", 2)[:2], numbers(match, "pew", 3)[0])
    holding(match, [], [one, other, two, three, numbers(match, without=["pew", "victim"])[0]])
    ask(match, "pew", "victim")

    def offer(**policy):
        return bargains.offer(match.view(1), bargains.Policy(**policy))

    assert (offer(), offer(cap=4), offer(refused=(0,))) == ((three, two, one), (three, one), ())
    assert (offer(marked={three: False}), offer(offer_new=False, marked={one: True})) == ((two, other, one), (one,))
    match.log.add([ev.Received(1, (three,), 0, seen_by=(1, 0))])
    assert (offer(), offer(spare_seen=False)) == ((two, other, one), (three, two, one))
