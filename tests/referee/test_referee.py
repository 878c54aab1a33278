from game.dossier.rules.state import Phase as DossierPhase
from game.engine.rng import Stream
from game.referee.referee import STALE
from game.referee.timing import Stop
from game.who_is_who.rules.state import Phase as HeistPhase
from tests.referee.clients import choose, play, seated


def played_to(referee, phase):
    next(_ for _ in play(referee, Stream(3)) if referee.host.match.state.board.phase is phase)
    return referee


def test_sealed_votes_are_cast_in_any_order_from_prompts_that_were_all_read_at_once():
    referee = played_to(seated("dossier", ",".join(["human"] * 8), clock="off"), DossierPhase.VOTE)
    match = referee.host.match
    voters = Stream(1).shuffled(match.waiting)
    assert len(voters) > 2
    for seat in voters:
        assert choose(referee, seat, f"vote/{(seat + 1) % 8}").accepted
    prompts = {seat: referee.prompt(seat) for seat in voters}
    for seat in voters:
        assert referee.choose(seat, "vote", prompts[seat].revision).accepted
    assert match.state.board.phase is not DossierPhase.VOTE


def test_a_choice_that_is_sent_twice_counts_once():
    referee = seated("begloomed", "human", 5)
    revision = referee.prompt(0).revision
    assert referee.choose(0, "go-in", revision).accepted
    assert referee.choose(0, "go-in", revision) == (False, STALE)
    assert referee.host.match.actions == 1


def test_a_draft_is_its_seats_own_and_reaches_the_match_whole():
    referee = played_to(seated("who-is-who", "human,human,human,human"), HeistPhase.CREW)
    match = referee.host.match
    leader, actions = match.to_act, match.actions
    others = [referee.prompt(seat) for seat in (None, *range(4)) if seat != leader]
    for choice in referee.prompt(leader).choices:
        if choice.id in ("crew/0", "crew/1", "crew/2") and not choice.selected:
            assert choose(referee, leader, choice.id).accepted
    assert match.actions == actions
    assert [referee.prompt(seat) for seat in (None, *range(4)) if seat != leader] == others
    assert choose(referee, leader, "send").accepted
    assert match.state.board.phase is HeistPhase.PLAY


def test_bots_wait_out_their_pause_and_stand_still_while_time_is_stopped():
    referee = seated("begloomed", "normal", 5)
    assert not referee.tick(0)
    referee.time.stop("menu", Stop.BOTS)
    assert not referee.tick(10)
    referee.time.resume("menu")
    assert referee.tick(10)
    assert not referee.tick(10 + referee.bot_pause / 2)
    assert referee.tick(10 + referee.bot_pause)


def test_the_clock_counts_only_while_it_runs_and_ends_the_discussion():
    referee = seated("dossier", ",".join(["human"] * 8))
    next(_ for _ in play(referee, Stream(3)) if referee.seconds_left)
    now = referee.time.now + 1
    referee.tick(now)
    left = referee.prompt(0).seconds_left
    referee.time.stop("menu")
    referee.tick(now + 500)
    referee.time.resume("menu")
    referee.tick(now + 1000)
    referee.tick(now + 1010)
    assert referee.prompt(0).seconds_left == left - 10
    while referee.tick(now + 1200):
        pass
    assert referee.host.match.state.board.phase is DossierPhase.CALL  # The Spymaster's Call is never timed.


def test_last_words_that_run_out_during_the_bots_pause_wait_for_it():
    referee = played_to(seated("dossier", ",".join(["human"] * 8)), DossierPhase.VERDICT)
    match, now = referee.host.match, referee.time.now
    referee.time.stop("a moving card", Stop.BOTS)
    referee.tick(now)
    referee.tick(now + 60)
    assert (referee.seconds_left, match.state.board.phase) == (0, DossierPhase.VERDICT)
    referee.time.resume("a moving card")
    referee.tick(now + 61)
    referee.tick(now + 70)
    assert match.state.board.phase is DossierPhase.TRADE


def test_a_square_outside_the_room_is_no_choice():
    referee = seated("begloomed", "human", 5)
    choose(referee, 0, "go-in")
    for id in ("square/99/0", "square/-1/0", "square/1", "square/٣/1"):
        assert not choose(referee, 0, id).accepted
    assert referee.host.match.actions == 1
