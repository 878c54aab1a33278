from collections import Counter
from statistics import median

import pytest
from msgspec.structs import replace

import game
from game.awkward_guests.bots.mind import Mind
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import asking, bargains
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.setting import TOWERS
from game.engine.rng import Stream
from tests.awkward_guests.staging import ask, cards, dealt, do, holding, mystery, numbers, offers, to_closing
from tools.studies.matches import seated, timed


def turn(match, strength, seat=0):
    bot, steps = game.new_bot("awkward-guests", strength), []
    while True:
        steps.append(bot.choose(match.view(seat), match.legal_actions(seat)))
        if match.apply(steps[-1], seat):
            return steps


def test_ag52_a_bot_knows_what_a_seat_has_seen_only_if_it_passed_between_them_or_was_shown():
    match = dealt(3)
    offered, paid = numbers(match, "pew", 2)[0], numbers(match, value=3, without=["pew"])[0]
    holding(match, [paid], [offered])
    ask(match, "pew", "victim")
    offers(match, {1: [offered]})
    do(match, bargains.paying({1: [paid]}))
    match.state.board.shown = (70,)
    assert (bargains.known_to(match.view(0), 1), bargains.known_to(match.view(2), 1)) == ({offered, paid, 70}, {70})


def test_ag53_a_sensible_asker_goes_for_the_known_murderers_motive_and_tires_of_a_subject():
    told = cards("staff at pew boots; pew at pew music")
    still_open = solver.still_open(told, mystery())
    assert {asking.sensible(TOWERS, still_open, told, {}, Stream(seed))[0] for seed in range(20)} == {"pew"}
    assert {asking.sensible(TOWERS, still_open, told, {"pew": 9}, Stream(seed))[0] for seed in range(20)} <= {
        "observatory",
        "victim",
    }


def test_ag54_a_bot_takes_the_largest_offer_first_and_pays_as_cheaply_as_it_can():
    for strength, seen_it in (("normal", False), ("hard", True)):
        match = dealt(3)
        off = {value: numbers(match, value=value, without=["pew"]) for value in (1, 2, 3)}
        small, large = numbers(match, "pew", 1)[0], numbers(match, "pew", 2)[0]
        holding(match, [off[3][0], off[2][0]], [small], [large])
        match.log.add([ev.Received(0, (off[3][0],), 2, seen_by=(0, 2))])
        ask(match, "pew", "victim")
        offers(match, {1: [small], 2: [large]})
        first, second = (off[3][0], off[2][0]) if seen_it else (off[2][0], off[3][0])
        assert turn(match, strength) == bargains.paying({2: [first], 1: [second]})


def test_a_bot_discards_its_lowest_values_and_goes_white_only_when_it_knows():
    match = to_closing(dealt(3))
    values = sorted(match.state.card(card).value for card in match.state.secrets[0].hand)
    token, *picks = turn(match, "normal")
    assert (token, [match.state.card(pick.card).value for pick in picks]) == (act.Token(False), values[:-3])
    match = holding(to_closing(dealt(3)), range(1, 71))
    assert turn(match, "normal")[:4] == [act.Token(True), *bargains.writing(match.state.case.truth.answer)]


def test_a_mastermind_risks_one_of_two_answers_unless_that_could_put_it_out():
    for checking, strength, white in (("app", "hard", True), ("book", "hard", False), ("app", "normal", False)):
        match = to_closing(dealt(3, checking=checking))
        decks = (Stream(seed).shuffled(range(1, 71))[:45] for seed in range(999))
        read = next(deck for deck in decks if solver.count_answers(map(match.state.card, deck), mystery()) == 2)
        match.state.secrets[0] = replace(match.state.secrets[0], hand=tuple(read[:3]), read=tuple(read))
        assert turn(match, strength)[0] == act.Token(white)


def test_a_dabbler_overlooks_a_quarter_of_its_cards():
    match = holding(dealt(3), range(1, 71))
    match.log.add([ev.Received(0, tuple(range(1, 71)), seen_by=(0,))])
    assert 48 < median(len(Mind(match.view(0), "easy", seed).cards) for seed in range(30)) < 58


@pytest.mark.slow
def test_ag61_four_detectives_take_three_to_six_rounds_and_a_dabbler_wins_least():
    """So few games cannot part the other two. tools/balance.py does."""
    rounds, wins = [], Counter()
    for seed in range(18):
        match = dealt(4, seed=seed, level=1 + seed % 3)
        timed(match, seated(match, ["normal"] * 4))
        rounds.append(match.state.board.round)
        match, strengths = dealt(3, seed=seed, level=1 + seed % 3), Stream(seed).shuffled(["easy", "normal", "hard"])
        timed(match, seated(match, strengths))
        wins.update(strengths[seat] for seat in match.outcome.winners)
    assert (3 <= median(rounds) <= 6, 2 * wins["easy"] < min(wins["normal"], wins["hard"])) == (True, True)
