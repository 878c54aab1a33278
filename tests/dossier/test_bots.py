import subprocess
import sys
from collections import Counter

import pytest

import game
from game.dossier.bots.inference import Belief
from game.dossier.rules import actions as act
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.record import rounds_of
from game.dossier.rules.state import Phase
from game.engine.simulate import play_out
from tests.dossier.staging import play_round, quietly, redeal, staged, turns, vote, vote_out, without
from tools.studies import dossier as study


def belief(match, seat):
    view = match.view(seat - 1)
    return Belief(rounds_of(view.events), seat - 1, view.table.mine)


def choices(match, strength="normal", seat=None, seeds=60):
    seat = match.to_act if seat is None else seat - 1
    view, moves = match.view(seat), match.rules.moves(match.state, seat)
    return Counter(game.new_bot("dossier", strength, seed).choose(view, moves) for seed in range(seeds))


def test_example_8_what_each_seat_allows_before_any_move():
    match = staged()
    assert [belief(match, seat).assignments for seat in (1, 2, 6, 8)] == [210, 120, 30, 1]
    assert [belief(match, 1).chance_of(seat, *ENEMIES) for seat in range(1, 8)] == pytest.approx([3 / 7] * 7)
    assert [belief(match, 2).chance_of(seat, *ENEMIES) for seat in range(2, 8)] == pytest.approx([1 / 2] * 6)


def test_a_delivery_weighs_each_role_by_its_chance_in_the_table():
    """Delivering: an Agent 1, Sleeper 1 never, Sleeper 2 0.75, and the Infiltrator 0.75 × 0.7."""
    match = turns(staged(dealt=2), {2: 1}, until=3)
    agent, first, second, infiltrator = (0.9 * chance + 0.1 / 8 for chance in (1, 0, 0.75, 0.525))
    whole = 4 * agent + first + second + infiltrator
    found = [belief(match, 1).chance_of(1, role) for role in ("sleeper-1", "sleeper-2", "infiltrator")]
    assert found == pytest.approx([first / whole, second / whole, infiltrator / whole])


def test_an_accusation_and_a_vote_for_the_spymaster_move_the_odds_by_their_factors():
    match = play_round(staged(dealt=1))
    agents = belief(match, 2).chance_of(2, "agent")
    match.apply(act.Judge(1, True), 2)  # Seat 2 knows that this is an Agent.
    assert belief(match, 2).chance_of(2, "agent") == pytest.approx(0.7 * agents / (0.7 * agents + 1 - agents))
    agents = belief(match, 2).chance_of(2, "agent")
    vote(match, {3: 1, 1: 4, 2: 4, 4: 5, 5: 4, 6: 5, 7: 5, 8: 7})  # A tie, so that no role is shown yet.
    assert belief(match, 2).chance_of(2, "agent") == pytest.approx(0.02 * agents / (0.02 * agents + 1 - agents))


def test_the_codes_turning_up_prove_who_ended_the_last_round_with_the_dossier():
    match = redeal(play_round(staged(turn=7), {3: 1, 6: 1}), 1)
    assert belief(match, 1).chance_of(5, "sleeper-1") == 1


def test_a_bot_starts_again_from_its_certain_facts_when_a_person_keeps_the_dossier():
    match = staged(dealt=8)
    match.apply(act.SetSwap(False), 5)
    match = redeal(play_round(match, {8: 6}), 8)  # The Infiltrator was sure of the swap, and is dealt the Dossier.
    assert (belief(match, 8).holds(7), belief(match, 8).assignments) == (1, 1)


@pytest.mark.parametrize("strength", ["normal", "hard"])
def test_the_truth_always_keeps_some_weight(strength):
    for seed in range(6):
        match, bots = study.deal(strength, "easy", seed, house_rule="on")
        for _ in play_out(match, bots, 70):
            seat = match.state.board.living[match.actions % len(match.state.board.living)]
            mind = belief(match, seat + 1)
            assert match.outcome or all(mind.chance_of(n, own.role) > 0 for n, own in enumerate(match.state.secrets))


@pytest.mark.parametrize(
    ("dealt", "live", "strength", "moves"),
    [
        (3, "dossier", "easy", {act.Trade(0)}),
        (6, "dossier", "normal", {act.Pass()}),
        (6, "dossier", "hard", {act.Pass(), act.Trade(0)}),
        (7, "codes", "hard", {act.Pass()}),
        (7, "dossier", "normal", {act.Trade(0)}),
        (8, "codes", "normal", {act.Trade(0), act.Trade(6)}),
        (8, "dossier", "hard", {act.Trade(0)}),
        (1, "dossier", "hard", {act.Pass()}),
    ],
)
def test_what_a_bot_does_with_the_live_card(dealt, live, strength, moves):
    assert set(choices(staged(turn=dealt, dealt=dealt, live=live), strength)) == moves


def test_a_runner_steals_only_when_last_and_agents_follow_the_trail():
    assert set(choices(turns(staged(turn=7), {3: 1}, until=6))) == {act.Trade(0)}
    assert set(choices(turns(staged(turn=2), {3: 1}, until=6))) == {act.Pass()}
    assert set(choices(turns(staged(turn=6, dealt=1), {6: 1}, until=2), seat=2)) == {act.Trade(5)}


def test_the_infiltrator_spares_the_sleepers_and_a_hard_agent_searches_a_seat_that_passed():
    assert set(choices(turns(staged(turn=5, dealt=2), until=8))) == {act.Pass(), act.Trade(4)}
    match = turns(staged(turn=5, dealt=3), {7: 5, 8: 5}, until=2)
    assert set(choices(match, "hard")) == {act.Pass(), act.Trade(5)}


def test_allies_do_as_the_spymaster_asks_and_the_spymaster_goes_to_whoever_has_it():
    match = turns(staged(dealt=8), until=4)
    match.apply(act.Request(6), 0)
    assert set(choices(match)) == {act.Pass(), act.Trade(6)}
    match = turns(staged(dealt=3), until=3)
    match.apply(act.Trade(1))
    assert set(choices(match)) == {act.HaveIt()}
    match.apply(act.HaveIt())
    assert set(choices(turns(match, until=1))) == {act.Trade(1)}


def test_a_runner_hides_a_find_and_other_seats_admit_one():
    for finder, says in ((2, True), (6, False), (7, True)):
        match = turns(staged(turn=3, dealt=3), {finder: 3})
        match.apply(act.GoOn())
        assert set(choices(match)) == {act.Report(says)}


def test_bots_follow_the_call_until_the_enemies_are_half_the_table():
    match = quietly(play_round(redeal(without(2), 1)), (Phase.CALL,))
    match.apply(act.Ready(2))
    assert all(set(choices(match, seat=seat, seeds=4)) == {act.Vote(2)} for seat in (1, 4, 6, 8))
    match = quietly(play_round(redeal(quietly(vote_out(match, 3), (Phase.TRADE,)), 1)), (Phase.CALL,))
    match.apply(act.Ready(5))
    assert [set(choices(match, seat=seat, seeds=4)) for seat in (4, 7, 8)] == [{act.Vote(n)} for n in (5, 0, 0)]


def test_the_last_speaker_chooses_among_the_spymasters_suspects():
    for accused in (2, 5, 7):
        match = quietly(play_round(staged(dealt=1, last_speaker="2")), (Phase.SUSPECTS,))
        match.apply(act.Suspect((2, 5, 7)))
        match.apply(act.Ready(accused), 1)
        assert set(choices(match, seeds=5)) == {act.Ready(accused)}


def test_a_lone_agent_can_turn_a_third_of_the_votes():
    votes = [mattered for seed in range(20) for mattered in study.last_words(seed)]
    assert 3 * sum(votes) >= len(votes) > 10


def test_numpy_waits_until_a_bot_has_to_think():
    code = "import game, game.shell.shell, sys; game.catalog.find('dossier').ui(); game.new_bot('dossier')"
    code += "; game.new_match('dossier'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("strength", ["easy", "normal", "hard"])
def test_an_infiltrator_with_the_codes_and_the_last_turn_hands_sleeper_2_the_win(strength):
    chosen = choices(turns(staged(turn=1, dealt=8, live="codes"), until=8), strength)
    assert chosen[act.Trade(6)] >= (35 if strength == "easy" else 60)
