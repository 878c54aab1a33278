from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import IllegalAction
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.clues import Clue, clues_of
from game.dossier.rules.debrief import statements
from game.dossier.rules.record import rounds_of
from game.dossier.rules.state import Phase
from game.engine.rng import Stream
from tests.common import seeds
from tests.dossier.staging import (
    ROLES,
    hands,
    happened,
    play_round,
    quietly,
    redeal,
    staged,
    turns,
    vote,
    vote_out,
    without,
)


def test_do1_there_are_eight_seats_and_left_is_the_next_one_still_in():
    with pytest.raises(game.BadSetup, match="seats 8 players"):
        game.new_match("dossier", 7)
    assert without(3).state.board.clockwise(2)[:2] == (3, 4)


@given(seeds, st.sampled_from(["random", *ROLES]), st.integers(1, 8))
def test_do2_the_eight_roles_are_dealt_and_a_lone_player_gets_the_one_asked_for(seed, role, seat):
    match = game.new_match("dossier", 8, seed, {"role": role, "last_speaker": str(seat)})
    roles = [own.role for own in match.state.secrets]
    assert Counter(roles) == Counter(ROLES)
    assert role in ("random", roles[seat - 1])


def test_asking_to_be_an_agent_tells_nothing_of_the_other_seats():
    deals = [game.new_match("dossier", 8, seed, {"role": "agent"}).state.secrets for seed in range(1400)]
    assert all(520 < sum(deal[seat].role == "agent" for deal in deals) < 680 for seat in range(1, 8))


@given(seeds)
def test_do3_just_one_card_is_live_and_the_record_follows_it_face_down(seed):
    match, chance = game.new_match("dossier", 8, seed), Stream(seed)
    while match.outcome is None and match.actions < 60:
        held = [(seat, card) for seat, card in enumerate(hands(match)) if card in ("dossier", "codes")]
        now = rounds_of(match.log.events)[-1]
        assert held == [(now.path(now.live)[-1], "codes" if match.state.centre == "dossier" else "dossier")]
        for seat in (None, chance.below(8)):
            seen = rounds_of(match.view(seat).events)[-1]
            assert (seen.live in (None, now.live), seen.trail) == (True, match.state.board.trail)
        match.apply(chance.pick(match.legal_actions()))


def test_do4_the_codes_start_in_the_centre_and_the_turn_card_anywhere():
    deals = [game.new_match("dossier", 8, seed) for seed in range(60)]
    assert all((one.state.centre, Counter(hands(one))) == ("codes", {"blank": 7, "dossier": 1}) for one in deals)
    assert {one.to_act for one in deals} == {hands(one).index("dossier") for one in deals} == set(range(8))


def test_do5_only_the_infiltrator_learns_anything():
    assert [staged().view(seat).table.mine.sleepers for seat in range(8)] == [()] * 7 + [(5, 6)]


def test_do6_an_onlooker_knows_the_spymaster_and_no_card():
    view = staged().view(None)
    assert (view.table.mine, list(view.events)) == (None, [ev.HatWorn(0), ev.RoundBegan(1, (1, 2, 3, 4, 5, 6, 7, 0))])


def test_do7_turns_go_clockwise_and_a_seat_may_be_a_target_again_and_again():
    match = turns(staged(turn=7, dealt=4), {7: 4, 8: 7, 2: 7, 3: 8})
    assert [event.seat + 1 for event in happened(match, ev.Traded | ev.Passed)] == [7, 8, 1, 2, 3, 4, 5, 6]
    assert hands(match).index("dossier") + 1 == 3


def test_do8_everyone_sees_the_trade_and_only_the_traders_the_cards():
    match = turns(staged(), {2: 3})
    assert happened(match, ev.Traded) == [ev.Traded(1, 2)]
    assert [seat for seat in range(1, 9) if happened(match, ev.Exchanged, seat)] == [2, 3]


def test_do9_holding_the_codes_in_mid_round_does_nothing():
    match = play_round(staged(dealt=7, live="codes"), {8: 7})
    assert (match.outcome, len(happened(match, ev.Slept))) == (None, 1)


def test_do10_example_3_the_codes_win_for_sleeper_2_or_call_a_vote_for_the_spymaster():
    lost = play_round(staged(dealt=7, live="codes"))
    assert (lost.outcome.side, lost.outcome.winners) == ("enemies", (5, 6, 7))
    saved = play_round(staged(dealt=7, live="codes"), {1: 7})
    assert (saved.state.board.phase, happened(saved, ev.Shown)) == (Phase.ACCUSE, [ev.Shown(0, "codes")])


def test_do11_the_vote_waits_until_everyone_is_ready_and_the_spymaster_speaks_last():
    match = play_round(staged(dealt=1))
    for seat in range(7, 0, -1):
        assert match.waiting == tuple(range(1, seat + 1))
        match.apply(act.Ready(), seat)
    assert (match.state.board.phase, match.waiting) == (Phase.CALL, (0,))


def test_do12_votes_are_sealed_and_shown_together_and_nobody_abstains():
    match = vote(play_round(staged(dealt=1)), dict.fromkeys((8, 1, 3, 4, 5, 6, 7), 2))
    assert (happened(match, ev.Counted, 2), match.legal_actions()) == ([], [act.Vote(n) for n in (0, 2, 3, 4, 5, 6, 7)])
    match.apply(act.Vote(0))
    assert happened(match, ev.Counted) == [ev.Counted({seat: int(seat != 1) for seat in range(8)})]
    assert match.state.board.out == {1: "agent"}


def test_do13_example_6_the_spymaster_never_loses_a_tie():
    votes = {1: 6, 2: 6, 3: 6, 6: 1, 7: 1, 8: 1, 4: 5, 5: 4}
    tied = vote(play_round(staged(dealt=1)), votes)
    assert (tied.state.board.out, act.SetSwap(False) in tied.legal_actions(7)) == ({5: "sleeper-1"}, True)
    assert vote(play_round(staged(dealt=1)), votes | {3: 5}).outcome.side == "enemies"


def test_the_spymaster_chooses_among_the_other_tied_seats():
    match = vote(play_round(staged(dealt=1)), {1: 2, 2: 3, 3: 2, 4: 3, 5: 1, 6: 1, 7: 8, 8: 7})
    assert (match.waiting, match.legal_actions()) == ((0,), [act.BreakTie(1), act.BreakTie(2)])
    match.apply(act.BreakTie(2))
    assert match.state.board.out == {2: "agent"}


def test_do14_the_role_is_shown_and_the_sleeper_phase_is_skipped():
    match = without(4)
    assert happened(match, ev.Eliminated | ev.Slept) == [ev.Eliminated(3, "agent")]
    assert match.state.board.round == 2


def test_do15_example_7_a_seat_that_is_out_is_passed_over():
    match = without(3)
    assert (match.to_act + 1, match.legal_actions(2)) == (4, [])
    assert Counter(hands(match)) == {"blank": 6, "dossier": 1, None: 1}
    with pytest.raises(IllegalAction, match="out of the game"):
        match.apply(act.Trade(2))
    match = quietly(play_round(redeal(match, 1)), (Phase.VOTE,))
    for seat, reason in ((2, "out of the game"), (0, "other than your own")):
        with pytest.raises(IllegalAction, match=reason):
            match.apply(act.Vote(seat), 0)


def test_do16_example_5_the_infiltrator_takes_a_sleepers_place_in_secret():
    match = without(7, live="codes")
    assert Counter(hands(match)) == {"blank": 6, "codes": 1, None: 1}
    assert [seat for seat in range(1, 9) if happened(match, ev.Promoted, seat)] == [8]
    assert play_round(redeal(match, 8)).outcome.side == "enemies"
    for seat in (6, 8):
        assert vote_out(play_round(redeal(match, 1)), seat).outcome.side == "allies"
    assert play_round(redeal(without(6), 8)).state.centre == "dossier"


@pytest.mark.parametrize(("seat", "live"), [(7, "dossier"), (8, "dossier"), (6, "codes"), (8, "codes")])
def test_example_4_the_wrong_card_in_an_enemys_hand_changes_nothing(seat, live):
    match = play_round(staged(dealt=seat, live=live))
    assert (match.outcome, match.state.live, len(happened(match, ev.Slept))) == (None, live, 1)


def test_do17_example_9_the_swap_switch_changes_nothing_that_others_see():
    on, off = staged(dealt=6), staged(dealt=6)
    off.apply(act.SetSwap(False), 5)
    assert (play_round(on).state.live, play_round(off).state.live) == ("codes", "dossier")
    assert on.view(None) == off.view(None)
    assert [seat for seat in range(1, 9) if happened(on, ev.Swapped, seat)] == [6]


def test_do18_example_2_a_stolen_dossier_goes_to_the_centre_for_good():
    match = play_round(staged(turn=7), {3: 1, 6: 1})
    assert (match.state.centre, Counter(hands(match)), match.to_act + 1) == ("dossier", {"blank": 7, "codes": 1}, 8)
    assert (happened(match, ev.VoteCalled), play_round(redeal(match, 6)).state.centre) == ([], "dossier")


def test_do19_each_round_is_dealt_afresh_and_the_turn_card_moves_left():
    match, holders, starts = staged(turn=7, talk="off"), set(), []
    for _ in range(9):
        starts.append(match.to_act + 1)
        match = play_round(redeal(match, 2))
        holders.add(hands(match).index("dossier"))
    assert (starts, len(holders) > 3) == ([7, 8, 1, 2, 3, 4, 5, 6, 7], True)
    assert [own.role for own in match.state.secrets] == ROLES


@pytest.mark.parametrize(
    ("out", "side"), [((8,), "allies"), ((6, 7), "allies"), ((2, 1), "enemies"), ((6, 2), None), ((2, 8), "allies")]
)
def test_do20_every_way_to_win_and_those_who_are_out_share_it(out, side):
    match = staged(dealt=1)
    for seat in out:
        match = quietly(vote_out(play_round(redeal(match, 1)), seat), (Phase.TRADE,))
    assert (match.outcome and match.outcome.side) == side
    assert side is None or match.outcome.winners == ((0, 1, 2, 3, 4) if side == "allies" else (5, 6, 7))


def test_do21_example_1_only_the_third_source_calls_a_vote():
    assert happened(play_round(staged(), {3: 1}), ev.VoteCalled)
    first = play_round(staged(house_rule="on"), {3: 1})
    assert (first.state.board.tokens, first.to_act + 1, happened(first, ev.VoteCalled | ev.Slept)) == (1, 3, [])
    third = vote_out(play_round(staged(house_rule="on", tokens=2), {3: 1}), 2)
    assert (third.state.board.tokens, len(happened(third, ev.Counted))) == (0, 1)


def test_do22_a_desk_call_starts_a_trail_that_follows_the_card_and_ends_the_reports():
    match = turns(staged(), {2: 4, 3: 1, 5: 1, 6: 5, 7: 2})
    assert happened(match, ev.DeskCalled) == [
        ev.DeskCalled(2, "dossier", "blank"),
        ev.DeskCalled(4, "blank", "dossier"),
    ]
    assert match.state.board.trail + 1 == 6
    match.apply(act.GoOn())
    assert (happened(match, ev.DeskReported), match.waiting) == ([ev.DeskReported(("blank", "dossier", "blank"))], (1,))


def test_a_seat_answers_each_find_that_names_it():
    match = turns(staged(), {2: 5, 4: 5, 6: 2})
    match.apply(act.GoOn())
    for seat, found in ((5, False), (3, True), (1, True)):
        match.apply(act.Report(found), seat)
    match.apply(act.Answer(False), 4)
    match.apply(act.Answer(True), 4)
    assert happened(match, ev.Answered) == [ev.Answered(4, 1, False), ev.Answered(4, 3, True)]


def test_a_request_is_once_a_round_and_a_searched_seat_is_asked_whatever_it_was_handed():
    for dealt in (3, 4):
        match = turns(staged(dealt=dealt), until=3)
        match.apply(act.Trade(1))
        assert (match.state.board.phase, match.waiting) == (Phase.HANDED, (1,))
    match.apply(act.HaveIt())
    with pytest.raises(IllegalAction, match="one request a round"):
        match.apply(act.Request(4), 1)


def test_a_silent_desk_and_talk_aloud_both_leave_no_trail():
    silent, aloud = staged(), staged(talk="off")
    silent.apply(act.SetDesk(False), 0)
    for match in (silent, aloud):
        assert happened(play_round(match, {3: 1}), ev.DeskCalled | ev.DeskReported) == []
        assert match.state.board.trail is None
    assert (aloud.waiting, aloud.legal_actions(3)) == (tuple(range(8)), [act.Ready()])


def a_round_of_lies():
    """Seat 2 takes the Dossier from 6 and hides it, 4 fakes a find on 5, and the Spymaster takes it from 2."""
    match = turns(staged(turn=2, dealt=6), {2: 6, 4: 5, 1: 2})
    match.apply(act.GoOn())
    match.apply(act.Report(False), 1)
    match.apply(act.Report(True), 3)
    match.apply(act.Answer(False), 4)
    return quietly(match, (Phase.ACCUSE,))


def test_do23_the_debrief_tells_a_lie_from_a_wrong_guess():
    match = a_round_of_lies()
    for seat, other, enemy in ((8, 2, True), (8, 6, False), (8, 7, True), (6, 2, True), (3, 7, False)):
        match.apply(act.Judge(other - 1, enemy), seat - 1)
    verdicts = [(one.seat + 1, one.kind, one.verdict) for one in statements(rounds_of(match.log.events)[0], ROLES)]
    assert verdicts == [
        (2, "report", "Lie"),
        (4, "report", "Lie"),
        (5, "answer", ""),
        (8, "accuse", "Lie"),
        (8, "vouch", "Lie"),
        (8, "accuse", ""),
        (6, "accuse", "Wrong"),
        (3, "vouch", "Wrong"),
    ]


def test_the_case_board_traces_a_shown_card_back_and_catches_the_liars():
    clues = clues_of(rounds_of(a_round_of_lies().view(None).events))
    grave = {(2, "hid"), (4, "bluffed"), (2, "grabbed"), (4, "grabbed")}
    assert {(clue.seat + 1, clue.kind) for clue in clues} == grave | {(seat, "sat") for seat in (3, 5, 6, 7, 8)}


def test_a_shown_role_reflects_on_those_who_had_accused_that_seat():
    for accused, kind in ((6, "unmasked"), (4, "misled")):
        match = play_round(staged(dealt=1))
        match.apply(act.Ready(accused - 1), 1)
        assert Clue(1, kind, 1) in clues_of(rounds_of(vote_out(match, accused).view(None).events))


def test_the_case_board_shows_a_seat_what_only_it_saw():
    match = play_round(staged(dealt=6), {7: 6})
    kept = [
        (seat, clue.seat + 1)
        for seat in range(8)
        for clue in clues_of(rounds_of(match.view(seat).events))
        if clue.kind == "kept"
    ]
    assert kept == [(5, 6), (6, 6)]


def test_a_seed_deals_the_same_on_every_machine():
    match = game.new_match("dossier", 8, 7)
    assert (" ".join(own.role for own in match.state.secrets), match.to_act, hands(match).index("dossier")) == (
        "infiltrator spymaster agent sleeper-2 sleeper-1 agent agent agent",
        6,
        4,
    )
