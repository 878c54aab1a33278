import pytest

import game
from game.engine.contract import STRENGTHS
from game.engine.simulate import play_out, seat_bots
from game.who_is_who.bots.hands import spare_card
from game.who_is_who.bots.mind import Mind
from game.who_is_who.rules import actions as act
from game.who_is_who.rules.debrief import truth_of
from game.who_is_who.rules.plans import chance
from game.who_is_who.rules.state import Phase
from game.who_is_who.rules.suspicion import suspicion
from tests.who_is_who.staging import SIX, board, cards, choice, run, send, staged, tidy_up


def suspicions(match, seat, strength="hard"):
    weights = Mind(match.view(seat), strength, 0).weights
    return [round(suspicion(weights, other), 3) for other in board(match).seats]


def test_example_10_the_seat_whose_card_is_missing_is_suspected():
    match = staged(job="uppsala-bank-job", talk=True)
    run(match, (1, 2, 3), "LS-", asks="LSD")
    assert suspicions(match, 0) == [0, 0.037, 0.037, 0.926]
    assert suspicions(match, 0, "easy") == [0, 0.333, 0.333, 0.333]


def test_a_framed_gangster_knows_that_the_leader_lied_and_says_so():
    match = staged(job="uppsala-bank-job", talk=True, snitches=(0,))
    run(match, (0, 1, 2), "-SD", asks="LSD")
    assert choice(match, 0).pile in (cards("LS-"), cards("LD-"))
    tidy_up(match, {0: "LD-"})
    assert suspicions(match, 1)[0] > 0.9
    assert choice(match, 1) == act.Protest(True)


def test_a_plans_chance_is_whole_without_the_snitch_and_small_with_its_help():
    match = staged(talk=True)
    send(match, (0, 1, 2), "SD?")
    assert chance(board(match).plan, {(2,): 0.5, (1,): 0.5}) == pytest.approx(0.5 + 0.5 * 0.15)


def test_a_gangster_leads_a_job_that_the_claims_cover_and_discards_one_that_they_do_not():
    match = staged(hands=["SD-", "---", "---", "---"], talk=True, snitches=(3,))
    assert isinstance(choice(match, 0), act.DropJob)
    match = staged(hands=["S--", "D--", "---", "---"], talk=True)
    while board(match).phase is not Phase.PLAY:
        match.apply(choice(match, 0))
    assert (board(match).plan.job.key, board(match).plan.crew, board(match).plan.asks) == (
        "gang-war",
        (0, 1, 2),
        cards("SD?"),
    )


@pytest.mark.parametrize(
    ("asks", "successes", "card"), [("SD?", 0, "D"), ("SD?", 4, "W"), ("S?D", 0, "W"), ("???", 0, "D")]
)
def test_a_gangster_plays_as_asked_but_sheds_wanted_when_it_can_or_must(asks, successes, card):
    match = staged(hands=["S--", "DW-", "---"], talk=True, successes=successes)
    send(match, (0, 1, 2), asks)
    assert choice(match, 1) == act.Play(*cards(card))


@pytest.mark.parametrize(("strength", "least", "most"), [("easy", 60, 80), ("normal", 93, 99), ("hard", 100, 100)])
def test_a_snitch_sabotages_as_often_as_its_strength_says(strength, least, most):
    match = staged(hands=["S--", "D--"], talk=True, snitches=(1,))
    send(match, (0, 1, 2), "SD?")
    assert least <= sum(choice(match, 1, strength, seed) == act.Play("blank") for seed in range(400)) / 4 <= most
    board(match).failures = 3
    assert {choice(match, 1, strength, seed) for seed in range(40)} == {act.Play("blank")}


@pytest.mark.parametrize(("strength", "needs_the_snitch"), [("easy", False), ("hard", True)])
def test_among_three_a_snitch_asks_for_cards_that_leave_the_job_resting_on_its_own(strength, needs_the_snitch):
    match = staged(("DSL", (1, 2, 0)), ("S--", "SD-", "D--"), snitches=(0,), talk=True)
    match.apply(act.ShowJob("gang-war"))
    while board(match).phase is Phase.CREW:
        match.apply(choice(match, 0, strength))
    assert board(match).plan.covers
    assert board(match).plan.works_without((0,)) != needs_the_snitch


def test_a_snitch_witness_backs_a_snitch_leader():
    match = staged(SIX, talk=True, snitches=(0, 5))
    run(match, (1, 3, 5), "SD-", asks="SDS")
    match.apply(act.Report(cards("SS-")), 0)
    assert choice(match, 5) == act.Report(cards("SS-"))


@pytest.mark.parametrize(
    ("hand", "kept", "card"), [("LSS-", 0, "-"), ("LSS-", 1, "S"), ("LSDW", 0, "L"), ("L--W", 1, "-")]
)
def test_a_blank_is_discarded_first_and_then_a_duplicate(hand, kept, card):
    assert (spare_card(cards(hand), kept),) == cards(card)


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("talk", ["on", "off"])
def test_bots_finish_their_games_and_only_snitches_lie(strength, talk):
    lies = {True: 0, False: 0}
    for players in range(3, 7):
        match = game.new_match("who-is-who", players, players, {"talk": talk})
        list(
            play_out(match, seat_bots(match, [strength] * players, lambda *bot: game.new_bot("who-is-who", *bot)), 3000)
        )
        truth = truth_of(match.full_view().events)
        for seat in range(players):
            lies[seat in truth.snitches] += truth.count(seat, "Lie")
    if talk == "on" and strength != "random":
        assert (lies[False], lies[True] > 0) == (0, True)
