"""Debates, challenges and their house rules, in whole matches."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.debate.floor import DebateOpened, Said
from game.dossier.rules import events as spy
from game.dossier.rules.clues import facts_of as spy_facts
from game.dossier.rules.record import rounds_of
from game.engine.event_log import shown_to
from game.who_is_who.rules import events as heist
from game.who_is_who.rules.clues import facts_of as heist_facts
from game.who_is_who.rules.debrief import truth_of
from tests.card_table import play_to_the_end
from tests.dossier.staging import play_round, staged, vote_out
from tests.dossier.test_table import seated
from tests.screen import faults, words
from tests.who_is_who import staging
from tools.playing.dossier import Agency
from tools.playing.people import sit_down
from tools.studies.debates import deal, is_traitor, play


def played(name, seed):
    match, bots = deal(name, "normal", seed)
    for _ in play(match, bots):
        pass
    return match, shown_to(None, match.log.events)


def kinds_in_order(events, *kinds):
    return [type(event) for event in events if isinstance(event, kinds)]


@settings(max_examples=4)
@given(st.integers(0, 999))
def test_do24_a_debate_comes_before_each_vote_and_cites_only_what_happened(seed):
    _, events = played("dossier", seed)
    order = kinds_in_order(events, DebateOpened, spy.Counted)
    assert order == [DebateOpened, spy.Counted] * (len(order) // 2)
    for place, event in enumerate(events):
        if isinstance(event, Said) and event.fact:
            assert event.fact in spy_facts(rounds_of(events[:place]))


@settings(max_examples=4)
@given(st.integers(0, 999))
def test_ww24_a_debate_comes_before_each_crew_and_cites_only_what_happened(seed):
    _, events = played("who-is-who", seed)
    order = kinds_in_order(events, DebateOpened, heist.Sent)
    assert order == [DebateOpened, heist.Sent] * (len(order) // 2) != []
    for place, event in enumerate(events):
        if isinstance(event, Said) and event.fact:
            assert event.fact in heist_facts(events[:place])


def test_a_claim_that_never_changes_or_cannot_be_true_is_evidence():
    job = heist.JobShown(0, staging.JOBS["gang-war"])
    stale = [heist.Claimed(1, staging.cards("LSD"))] * 3
    staging.send(match := staging.staged(), (0, 1, 2))
    impossible = [match.log.events[-1], *[heist.Discarded(0, "driving")] * 3, heist.Claimed(2, staging.cards("DDD"))]
    assert [(fact.seat, fact.kind) for fact in heist_facts([*stale, job])] == [(1, "stale")]
    assert [(fact.seat, fact.kind) for fact in heist_facts([*impossible, job])] == [(2, "impossible")]
    assert heist_facts([*stale[:2], job]) == []


def test_ww24_a_claim_repeated_from_home_is_neither_stale_nor_a_second_lie():
    match, events = played("who-is-who", 3)
    jobs = sum(isinstance(event, heist.Sent) for event in events)
    assert Counter(event.seat for event in events if isinstance(event, heist.Claimed)) == dict.fromkeys(range(6), jobs)
    truth = truth_of(match.log.events)
    claims = sum(isinstance(one.event, heist.Claimed) for one in truth.statements)
    assert claims == 6 + sum(len(one.plan.crew) for one in truth.heists[:-1])

    sent = next(event for event in events if isinstance(event, heist.Sent))
    claim, job = heist.Claimed(5, staging.cards("LSD")), heist.JobShown(0, staging.JOBS["gang-war"])
    at_home = [claim, *[sent, heist.Resolved(True), claim] * 2, job]
    assert "stale" not in {fact.kind for fact in heist_facts(at_home)}


@pytest.mark.parametrize(("fuse", "over"), [("on", True), ("off", False)])
def test_ww25_with_a_short_fuse_three_failures_end_it(fuse, over):
    length = game.new_match("who-is-who", 4, 1, {"short_fuse": fuse}).state.board.fuse
    match = staging.staged(failures=2, fuse=length)
    staging.run(match, (0, 1, 2), "---")
    assert bool(match.outcome) == over


def test_the_table_may_choose_who_starts():
    assert [game.new_match("who-is-who", 6, 1, {"starter": one}).state.board.leader for one in "25"] == [1, 4]
    with pytest.raises(game.BadSetup, match="4 seats"):
        game.new_match("who-is-who", 4, 1, {"starter": "5"})


def test_do25_an_agent_who_is_voted_out_names_the_enemies_for_a_score(drive):
    people = seated(drive, vote_out(play_round(staged(dealt=1)), 2), "hard,human" + ",hard" * 6)
    for seat in (2, 5, 7):
        people.choose(("seat", seat))
    play_to_the_end(people)
    assert "2 of 3" in words(people.driver)


def met(name, seed):
    match, _ = played(name, seed)
    return match, {seat: match.rules.challenges_met(match.log.events, seat) for seat in match.outcome.winners}


def test_do26_challenges_go_by_role():
    match, challenges = met("dossier", 3)
    firsts = {"agent": "Field Work", "spymaster": "Control", "infiltrator": "Mole"}
    assert {seat: won[0].title for seat, won in challenges.items()} == {
        seat: firsts.get(match.state.secrets[seat].role, "Wake-up Call") for seat in match.outcome.winners
    }
    assert len(match.rules.challenges) >= 12


def test_ww26_above_suspicion_is_for_a_snitch_whom_nobody_accused():
    match, challenges = next(
        one for seed in range(20) if (one := met("who-is-who", seed))[0].outcome.side == "snitches"
    )
    snitch = next(iter(challenges))

    def titles(events):
        return {one.title for one in match.rules.challenges_met(events, snitch)}

    silent = [event for event in match.log.events if not isinstance(event, Said)]
    assert is_traitor(match, snitch)
    assert titles(silent) - titles([Said(0, "accuse", snitch, True), *silent]) == {"Above Suspicion"}


def test_a_remark_takes_two_clicks_and_the_debrief_charts_what_it_did(drive):
    people = Agency(drive(sit_down("dossier", "human" + ",normal" * 7, 700, role="agent", house_rule="on")))
    while not people.driver.has("say-nothing"):
        people.go_on()
    remark = next(one for one in people.scene.choices.under("remark") if "/accuse/" in one.id)
    suspect = int(remark.id.split("/")[1])
    people.choose(("seat", suspect))
    people.choose(remark.label)
    assert people.scene.presenter.argument.stances[0, suspect]
    play_to_the_end(people)
    people.driver.click("Next page")
    assert ("went from" in words(people.driver), "nan" in words(people.driver)) == (True, False)
    assert faults(people.driver) == []
