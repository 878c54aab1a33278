"""Whole games and hot-seat secrecy, through the real loop."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.engine.seating import read_seats
from game.storage.host import Host
from game.ui.card_table.scene import GUARD
from game.who_is_who.rules import actions as act
from game.who_is_who.rules.record import record_of
from game.who_is_who.rules.state import Phase
from game.who_is_who.scene.debrief_pages import pages
from game.who_is_who.scene.hand import card_key
from tests.card_table import SMALL, film, play_to_the_end
from tests.screen import faults, pixels, words, words_of
from tests.who_is_who.staging import SIX, own, run, send, staged, tidy_up
from tools.playing.people import sit_down
from tools.playing.who_is_who import Gang

SIX_PEOPLE = "human:Åsa,human:Żółć,human:Νίκος,human:Жора,human:Wolfeschlegelsteinhausen,human:Åsa"


@pytest.mark.parametrize("seats", ["human,hard,normal,easy,random,hard", SIX_PEOPLE], ids=["one", "six"])
def test_a_whole_game_by_mouse_with_nothing_clipped_and_always_a_prompt(drive, seats):
    driver = drive(sit_down("who-is-who", seats, 5, talk="on"))

    def check():
        assert faults(driver) == []
        assert words_of(driver, "prompt title")

    play_to_the_end(Gang(driver), check)
    for _ in range(9):
        assert faults(driver) == []
        driver.click("Next page")


@pytest.mark.parametrize(
    ("seats", "talk"), [("human,normal,normal,hard", "on"), (SIX_PEOPLE, "off")], ids=["one", "six"]
)
@pytest.mark.slow
def test_a_whole_game_by_keys_alone(drive, seats, talk):
    people = Gang(drive(sit_down("who-is-who", seats, 2, talk=talk), SMALL), by_keys=True)
    play_to_the_end(people)
    assert bool(people.looks) == (talk == "off")  # One person among bots gets no curtain.


@pytest.mark.parametrize(("quick_hands", "counts"), [("off", (4, 19, 29, 77)), ("on", (4, 19, 23, 65))])
def test_five_people_need_only_these_hand_overs_and_clicks(drive, quick_hands, counts):
    """Jobs, hand-overs, looks and clicks. docs/hot-seat.md says why each look is needed."""
    people = Gang(
        drive(
            sit_down("who-is-who", "human," * 4 + "human", 4, talk="off", house_rule="on", quick_hands=quick_hands),
            SMALL,
        )
    )
    play_to_the_end(people)
    jobs = len(record_of(people.scene.view.events).runs)
    assert (jobs, people.hand_overs, len(people.looks), people.clicks) == counts


def twins(talk=True):
    """Two tables that differ in roles, hands, jobs and piles, but not in anything of seat 0's."""
    one = staged(SIX, ["S--", "D--", "LL-", "N-W", "---", "S--"], snitches=(1, 2), talk=talk)
    other = staged(SIX, ["S--", "-NW", "DS-", "---", "LL-", "N--"], snitches=(3, 5), talk=talk)
    other.state.board = replace(one.state.board)
    mine = other.state.secrets
    mine[1], mine[4] = replace(mine[1], jobs=mine[4].jobs), replace(mine[4], jobs=mine[1].jobs)
    one.state.action_pile, other.state.action_pile = ("blank",) * 18, ("lookout",) * 18
    return one, other


def test_the_onlooker_and_a_seat_see_and_hear_the_same_whatever_the_others_hold(drive):
    def script(people, match):
        while people.scene.view.table.board.phase is not Phase.AFTER:
            if people.scene.presenter.mover is not None and people.scene.view.table.board.phase is Phase.CREW:
                people.driver.click(("seat", 1))
                people.driver.click(("seat", 2))
                people.driver.click(("seat", 3))
                people.choose("send")
            elif people.scene.presenter.mover == 0 and people.scene.view.seat == 0:
                people.choose(("lead", "gang-war"))
            elif people.scene.presenter.mover is not None:
                hand = people.scene.screen.as_held(own(match, people.scene.presenter.mover).hand)
                people.driver.wait(GUARD)
                people.driver.press(pygame.K_1 + hand.index("blank"))
            else:
                people.go_on()
        people.go_on()

    one, other = (film(drive, Gang, match, "human," * 5 + "human", script) for match in twins(talk=False))
    assert one == other
    assert {"who-is-who/failure", "table/curtain"} <= set(filter(str.__instancecheck__, one))
    assert len({frame[0] for frame in one}) > 30


def test_bots_take_the_same_time_whatever_their_roles_and_asks(drive):
    def script(people, match):
        moments = []
        for frame in range(200):
            phase = people.scene.view.table.board.phase
            people.driver.loop.frame(0.02)
            moments += [frame] * (people.scene.view.table.board.phase is not phase)
            if people.scene.view.table.board.phase is Phase.PLAY:
                break
        times.append(moments)

    times = []
    for snitches, hands in (((1,), ["---", "SD-", "S--", "D--"]), ((0,), ["---", "S--", "---", "D--"])):
        match = staged(hands=hands, snitches=snitches, talk=True, leader=1, idle=4)
        film(drive, Gang, match, "human,hard,hard,hard", script)
    assert times[0] == times[1]
    assert len(times[0]) == 2


@pytest.fixture
def three(drive):
    """Three people, at the curtain before the first card of a job is played."""
    match = staged(hands=["S--", "D--", "L-W"], talk=True)
    send(match, (0, 1, 2), "SD?")
    sitting = replace(read_seats("human:Ann,human:Bo,human:Cy,hard"), last_looks={0: 1, 1: 1, 2: 1})
    driver = drive(Host.begin(match, sitting))
    assert "Pass to Bo" in words(driver)
    return Gang(driver), match


def test_a_double_click_never_runs_through_the_curtain(three):
    people, _ = three
    driver = people.driver
    lift = driver.pixel("lift")
    people.choose("lift")
    people.choose(card_key(("driving",), 0))
    for _ in range(2):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=lift, button=1)
        driver.wait(0.2)
    assert (people.scene.view.seat, "Pass to Ann" in words(driver)) == (None, True)


def test_a_held_enter_never_lifts_the_curtain(three):
    people, _ = three
    driver = people.driver
    people.choose("lift")
    driver.wait(GUARD)
    driver.tab_to(card_key(("driving",), 0))
    for _ in range(30):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait(0.1)
    assert (people.scene.view.seat, "Pass to Ann" in words(driver)) == (None, True)


def test_a_match_closed_in_mid_look_resumes_behind_the_curtain(three, drive):
    people, _ = three
    behind = pixels(people.driver)
    people.choose("lift")
    assert "Gangster" in words(people.driver)
    people.driver.close()
    driver = drive()
    driver.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (driver.scene.view.seat, pixels(driver) == behind) == (None, True)


def test_a_returning_player_is_shown_what_is_new(three):
    people, _ = three
    while people.looks.count(0) < 2:
        people.go_on()
    driver = people.driver
    bold = [
        piece.art.text
        for key, piece in driver.scene.entities.pieces.items()
        if key[0] == "log" and piece.art.style.face.name == "BOLD"
    ]
    assert "Since your last look" in words(driver)
    assert ("The job is done!" in bold, "Ann leads Gang War." in bold) == (True, False)


def test_with_others_listening_a_lie_takes_as_many_clicks_as_the_truth(three):
    people, _ = three
    while people.scene.presenter.draft.statement is None or people.scene.presenter.draft.statement.is_claim:
        people.go_on()
    assert people.scene.presenter.draft.statement.rows == {}
    assert all(people.driver.piece(key).choice.why_not for key in ("say", "no-comment"))


def test_anyone_may_peek_and_the_turn_then_goes_on(three):
    people, _ = three
    for key in ("Peek", "Cy", "lift"):
        people.choose(key)
    assert "WANTED" in words(people.driver)
    people.choose(card_key(("wanted",), 0))  # Cy owed a card anyway, and that ends the look.
    assert "Pass to Bo" in words(people.driver)


def test_a_person_may_talk_out_of_turn_and_bots_hear_it(three):
    people, match = three
    for key in ("Talk", "Cy", "“… is a Snitch!”", "Ann"):
        people.choose(key)
    assert record_of(match.view(3).events).verdicts == {(2, 0): True}
    assert "Ann is a Snitch!" in words(people.driver)


def test_a_lone_person_may_change_a_claim_and_an_ask(drive):
    match = staged(hands=["S--", "D--"], talk=True)
    people = Gang(drive(Host.begin(match, read_seats("human,hard,hard,hard"))))
    for key in (
        "Talk",
        "Change my Claim",
        ("place", 1),
        ("say", "lookout"),
        "say",
        ("lead", "gang-war"),
        *(("seat", n) for n in range(3)),
    ):
        people.choose(key)
    assert "The Asks cover it" in words(people.driver)
    people.choose(("ask", 1))
    assert "do not cover" in words(people.driver)
    people.choose("send")
    assert (match.state.board.claims[0], match.state.board.plan.asks) == (
        ("lookout", "shooting"),
        ("shooting", "negotiation", None),
    )


def test_bots_take_over_from_those_who_leave_and_the_last_person_passes_the_curtain_once(three):
    people, _ = three
    people.choose("lift")
    for key in ("menu", "Someone has to leave", "Ann", "Easy bot", "menu", "Someone is back", "Ann"):
        people.choose(key)
        assert people.scene.view.seat is None  # The menu is for all eyes.
    for name in ("Bo", "Cy"):
        for key in ("menu", "Someone has to leave", name, "Normal bot"):
            people.choose(key)
        assert people.scene.view.seat is None
    play_to_the_end(people)
    assert people.looks == [0]


def test_where_a_card_lies_in_a_hot_seat_hand_says_nothing_of_what_it_is(three):
    people, match = three
    people.choose("lift")
    places = set()
    for seed in range(20):
        match.setup = replace(match.setup, seed=seed)
        places.add(people.scene.screen.as_held(("lookout", "blank", "wanted")).index("wanted"))
    assert places == {0, 1, 2}


def test_the_bots_wait_while_a_claim_is_changed_and_for_a_person_who_is_blamed(drive):
    match = staged(hands=["S--", "D--"], talk=True, leader=3, idle=4)
    run(match, (0, 1, 2), "S--", asks="SD?")
    tidy_up(match, {3: "D--"})
    people = Gang(drive(Host.begin(match, read_seats("human,hard,hard,hard")), animation_speed=100))
    assert "A Report leaves out the card asked of Åsa" in words(people.driver)
    for key in ("Talk", "Change my Claim"):
        people.choose(key)
    people.driver.wait(30)
    people.choose("say")
    assert match.state.board.turn == 1


def test_at_four_successes_everyone_is_warned_of_wanted(drive):
    driver = drive(Host.begin(staged(successes=4), read_seats("human,hard,hard,hard")))
    assert "holds Wanted loses" in words(driver)


def test_a_crew_that_was_cut_off_between_its_steps_is_picked_afresh(drive):
    match = staged()
    match.apply(act.ShowJob("gang-war"))
    match.apply(act.Pick((0, 1, 2)))
    people = Gang(drive(Host.begin(match, read_seats("human,hard,hard,hard"))))
    people.go_on()
    assert match.state.board.phase is Phase.PLAY


def test_with_no_bots_talk_is_aloud(drive):
    driver = drive()
    for key in (("box", "who-is-who"), ("People", 4), "start"):
        driver.click(key)
    assert (driver.scene.view.table.board.talk, driver.has("Talk")) == (False, False)


def test_the_headline_agrees_with_the_rows_when_a_snitch_holds_wanted():
    titles = set()
    for seats, seed in product((4, 6), range(25)):
        match, bot = api.new_match("who-is-who", seats, seed), api.new_bot("who-is-who", "random", seed)
        while match.outcome is None:
            match.apply(bot.choose(match.view(match.to_act), match.legal_actions()))
        page = pages(match.log.events, "ABCDEF"[:seats], None)[0]
        assert tuple(page.winners) == match.outcome.winners
        titles.add((page.title, len(page.winners)))
    assert {one for one in titles if "Gangsters" not in one[0]} == {
        ("Nobody wins: the Snitch holds Wanted", 0),
        ("The Snitch wins", 1),
        ("One Snitch wins", 1),
        ("The Snitches win", 2),
    }


@pytest.mark.parametrize("bots_lead", [False, True])
def test_after_a_job_the_table_stays_open_until_someone_calls_the_next(drive, bots_lead):
    driver = drive(host := sit_down("who-is-who", "human,hard,human,hard" if bots_lead else "human,human,human"), SMALL)
    people, leaders = Gang(driver), []
    while len(leaders) < 2:
        if driver.has("go-on"):
            actions = host.match.actions
            driver.wait(300)
            assert (people.scene.view.seat, "Talk it over" in words(driver)) == (None, True)
            assert (host.match.actions, driver.has("lift")) == (actions, False)
            leaders.append(host.match.state.board.leader)
        people.go_on()
    assert any(host.sitting.seats[seat].is_bot for seat in leaders) == bots_lead
