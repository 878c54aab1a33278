"""Whole games and hot-seat secrecy, through the real loop."""

import pygame
import pytest
from msgspec.structs import replace

from game.dossier.presenter.pacing import NIGHT_SECONDS
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.state import Phase
from game.engine.seating import read_seats
from game.storage.host import Host
from game.ui.card_table.scene import GUARD
from tests.card_table import SMALL, film, play_to_the_end
from tests.dossier.staging import ROLES, happened, play_round, quietly, staged, turns, vote, vote_out, without
from tests.screen import faults, pixels, words, words_of
from tools.playing.dossier import Agency
from tools.playing.people import sit_down

EIGHT = ",".join(["human"] * 8)
LONG_NAMES = ",".join(f"human:{name}" for name in ("Wolfeschlegelsteinhausen", "Żółć", "Νίκος", "Жора") * 2)
ALONE = "human,hard,normal,easy,random,hard,normal,normal"
SWITCHED = ["spymaster", "agent", "sleeper-2", "infiltrator", "sleeper-1", "agent", "agent", "agent"]


def seated(drive, match, seats=EIGHT, **settings):
    """With the opening looks behind them."""
    sitting = replace(read_seats(seats), last_looks={seat: len(match.view(seat).events) for seat in range(8)})
    return Agency(drive(Host.begin(match, sitting), **settings))


@pytest.mark.parametrize(
    ("seats", "options"),
    [(ALONE, {"house_rule": "on"}), (LONG_NAMES, {"talk": "on", "votes": "sealed"})],
    ids=["one", "eight"],
)
def test_a_whole_game_by_mouse_with_nothing_clipped_and_always_a_prompt(drive, seats, options):
    driver = drive(sit_down("dossier", seats, 5, **options))

    def check():
        assert faults(driver) == []
        assert words_of(driver, "prompt title") or driver.has("Watch")

    play_to_the_end(Agency(driver), check)
    for key in (*["Next page"] * 7, "See the table", "rounds"):
        driver.click(key)
        assert faults(driver) == []


@pytest.mark.parametrize(("seats", "role"), [(ALONE, "spymaster"), (EIGHT, "random")], ids=["one", "eight"])
@pytest.mark.slow
def test_a_whole_game_by_keys_alone(drive, seats, role):
    people = Agency(drive(sit_down("dossier", seats, 2, role=role), SMALL), by_keys=True)
    play_to_the_end(people)
    assert bool(people.looks) == (seats == EIGHT)


@pytest.mark.parametrize(("votes", "counts"), [("pointed", (3, 3, 28, 98)), ("sealed", (3, 3, 49, 137))])
def test_eight_people_need_only_these_hand_overs_and_clicks(drive, votes, counts):
    """Rounds, votes, hand-overs and clicks. docs/hot-seat.md says why each look is needed."""
    people = Agency(drive(sit_down("dossier", EIGHT, 3, votes=votes), SMALL))
    play_to_the_end(people)
    board = people.scene.view.table.board
    assert (board.round, len(board.out), people.hand_overs, people.clicks) == counts


def a_round_of_passes_and_one_trade(people, match):
    while match.state.board.round == 1:
        if people.scene.presenter.mover == 2:
            people.choose(("seat", 3))
        elif people.scene.presenter.mover is not None:
            people.choose("pass")
        else:
            people.go_on()
    assert people.looks == [0, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7, 0]


def test_the_onlooker_and_an_agent_see_and_hear_the_same_whoever_the_enemies_are_and_whoever_swaps(drive):
    tables = staged(dealt=6, talk="off"), staged(dealt=3, roles=SWITCHED, talk="off")
    one, other = (film(drive, Agency, match, EIGHT, a_round_of_passes_and_one_trade, watcher=1) for match in tables)
    assert [match.state.centre for match in tables] == ["dossier", "codes"]
    assert one == other
    assert "dossier/night" in one


def test_the_room_hears_the_same_in_every_look(drive):
    heard = []
    for roles, dealt in ((ROLES, 3), (SWITCHED, 8)):
        reel = film(drive, Agency, staged(dealt=dealt, roles=roles, talk="off"), EIGHT, a_round_of_passes_and_one_trade)
        heard.append([sound for sound in reel if isinstance(sound, str)])
    assert heard[0] == heard[1]
    assert "dossier/night" in heard[0]


def test_the_sleeper_phase_is_the_same_dark_three_seconds_even_for_sleeper_1(drive):
    nights, past_own_cards = [], (350, 0, 930, 720)
    for swaps in (True, False):
        match = staged(dealt=6)
        match.state.secrets[5] = replace(match.state.secrets[5], swaps=swaps)
        people = seated(
            drive, quietly(turns(match), (Phase.TALK_DONE,)), "hard," * 5 + "human,hard,hard", animation_speed=100
        )
        loop, frames, sounds = people.driver.loop, [], []
        loop.stage.speaker.play = lambda name, now, sounds=sounds: sounds.append(name)
        while match.state.board.round == 1 or people.scene.telling:
            loop.frame(0.05)
            if people.driver.has("dark"):
                frames.append(pygame.transform.average_color(loop.window.surface, past_own_cards)[:3])
        nights.append((frames, sounds, match.state.centre))
        people.driver.close()
    assert (nights[0][:2] == nights[1][:2], nights[0][2], nights[1][2]) == (True, "dossier", "codes")
    assert NIGHT_SECONDS <= len(frames) * 0.05 < NIGHT_SECONDS + 0.8
    assert max(frames[10]) < 25


@pytest.fixture
def table(drive):
    match = staged(turn=6, dealt=3)
    people = seated(drive, match)
    assert "Pass to Göran" in words(people.driver)
    return people, match


def test_neither_a_double_click_nor_a_held_enter_runs_through_the_curtain(table):
    people, _ = table
    driver = people.driver
    people.choose("lift")
    people.choose("pass")
    for _ in range(2):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel("lift"), button=1)
        driver.wait(0.2)
    assert people.scene.view.seat is None
    people.choose("lift")
    people.choose(("seat", 2))
    driver.wait(GUARD)
    for _ in range(30):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait(0.1)
    assert (people.scene.view.seat, "Pass to Otto" in words(driver)) == (None, True)


def test_a_look_stays_open_for_the_card_received_and_for_the_switch(table):
    people, match = table
    for key in ("lift", "switch", ("seat", 2)):
        people.choose(key)
    assert ("THE DOSSIER" in words(people.driver), match.state.secrets[5].swaps) == (True, False)
    people.choose("hide")
    assert ("THE DOSSIER" in words(people.driver), people.driver.has("role")) == (False, False)


def test_marks_are_private_and_saved_and_a_resumed_match_opens_behind_the_curtain(table, drive):
    people, _ = table
    people.choose("lift")
    people.choose(("entry", 3))
    people.driver.close()
    driver = drive()
    driver.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (driver.scene.view.seat, driver.has(("mark", 3))) == (None, False)
    Agency(driver).choose("lift")
    assert driver.scene.presenter.notes.marks == {3: "suspect"}


def test_with_extra_looks_the_target_of_any_trade_looks_at_once(drive):
    people = seated(drive, staged(turn=6, look_when_traded="on"))
    for key in ("lift", ("seat", 1), "hide"):
        people.choose(key)
    assert people.scene.screen.next_up == 1


def test_talk_on_the_open_screen_takes_two_clicks(table):
    people, match = table
    people.choose(("seat", 0))
    people.choose("“Search Nils.”")
    assert (match.state.board.requested, "Search Nils." in words(people.driver)) == ((0,), True)


def test_talk_stays_lit_in_the_instant_after_a_search(drive, monkeypatch):
    monkeypatch.setattr("game.dossier.scene.spy_scene.SpyScene.update", lambda _: None)  # Time stands still.
    match = staged(turn=2, dealt=6)
    searched = match.to_act
    match.apply(act.Pass())
    match.apply(act.Trade(searched))
    people = seated(drive, match, ALONE)
    assert (match.state.board.phase, people.driver.piece("Talk").choice.why_not) == (Phase.HANDED, None)


def test_a_sealed_vote_leaves_nothing_on_the_screen_not_even_the_pointer(drive):
    seen = []
    for choice in (2, 6):
        people = seated(drive, quietly(play_round(staged(dealt=1, clock="off")), (Phase.VOTE,)))
        for key in ("lift", ("seat", choice)):
            people.choose(key)
        people.driver.press(pygame.K_RETURN)
        seen.append((pixels(people.driver), people.scene.focus.pointer))
        people.driver.close()
    assert seen[0] == seen[1]


def test_a_pointed_vote_can_be_taken_back_before_it_is_counted(drive):
    match = quietly(play_round(staged(dealt=1, votes="pointed", talk="off")), (Phase.VOTE,))
    people = seated(drive, match)
    people.choose(("seat", 3))
    people.driver.press(pygame.K_ESCAPE)
    for _ in range(7):  # As fast as a double click.
        people.driver.post(pygame.MOUSEBUTTONDOWN, pos=people.driver.pixel(("seat", 7)), button=1)
        people.driver.wait(0.1)
    for key in ("Peek", "Maja", "lift", "hide", ("seat", 0), "vote"):
        people.choose(key)
    assert (match.outcome.side, people.looks) == ("allies", [])


def test_the_clock_ends_a_discussion_but_stops_for_the_menu_and_the_curtain_and_is_saved(drive):
    people = seated(drive, play_round(staged(dealt=1, talk="off", votes="pointed")))
    driver = people.driver
    driver.wait(30)
    for keys in (["menu"], ["Resume", "Peek", "Åsa"], ["lift"]):
        for key in keys:
            people.choose(key)
        driver.wait(200)
    people.choose("hide")
    assert words_of(driver, "time").startswith("1:2")
    driver.close()
    driver = drive()
    driver.press(pygame.K_RETURN)
    assert words_of(driver, "time").startswith("1:2")
    driver.wait(90)
    assert driver.scene.view.table.board.phase is Phase.VOTE


def test_every_bot_gives_a_reason_and_the_vote_panel_tells_their_habits(drive):
    people = seated(drive, play_round(staged(dealt=6, last_speaker="2"), {1: 6}), "hard,human" + ",hard" * 6)
    while people.scene.presenter.mover is None:
        people.go_on()
    assert "Göran had it, and did not deliver in round\u00a01." in people.scene.log_lines(people.scene.view.events)
    assert all("round" in people.scene.presenter.bubbles[seat] for seat in (2, 3, 4, 6, 7))
    people.choose(("seat", 5))
    while people.scene.presenter.mover is None:
        people.go_on()
    assert people.scene.presenter.now.call == 5 and "Göran" in people.scene.presenter.bubbles[0]
    assert "Bots vote as the Spymaster says" in words(people.driver)


def test_the_last_person_left_is_hidden_before_another_comes_back(drive):
    people = seated(drive, staged(turn=6), "hard," * 5 + "human,hard,hard")
    assert people.driver.has("role")
    people.choose("menu")
    assert people.scene.view.seat is None


def test_the_last_person_out_may_skip_to_the_debrief(drive):
    match = vote(play_round(staged(dealt=1)), {seat: 2 if seat != 2 else 3 for seat in range(1, 9)})
    people = seated(drive, match, "hard,human" + ",hard" * 6)
    people.choose("go-on")  # Without naming the Enemies.
    people.choose("Skip to the end")
    people.driver.wait(0.1)
    assert (match.outcome is not None, people.driver.has("Rematch")) == (True, True)


def test_set_up_shows_the_odds_and_makes_a_lone_person_the_last_speaker(drive):
    driver = drive()
    driver.click(("box", "dossier"))
    assert ("Bot Allies win" in words(driver), faults(driver)) == (True, [])
    driver.click(("People", 8))
    assert ("By pointing" in words(driver), faults(driver)) == (True, [])
    for key in (("People", 1), ("Your role", "infiltrator"), "start"):
        driver.click(key)
    table = driver.scene.view.table
    assert (table.mine.role, table.board.last_speaker, table.board.sources) == ("infiltrator", 0, 3)


def test_a_folder_is_traded_for_like_its_owner_and_an_early_trade_is_warned_of(drive):
    people = seated(drive, match := staged(turn=2), "normal,human" + ",normal" * 6)
    people.choose("go-on")
    assert "looks guilty" in people.driver.piece(("seat", 4)).tip.text
    people.choose(("folder", 4))
    assert happened(match, ev.Traded)[0] == ev.Traded(1, 4)


def test_whoever_chose_to_watch_can_still_skip_to_the_end_from_the_menu(drive):
    driver = seated(drive, match := without(2), "normal,human" + ",normal" * 6, bot_pace=25).driver
    driver.wait(0.1)
    for key in ("Watch", "menu", "Skip to the end"):
        driver.click(key)
    driver.wait(0.1)
    assert match.outcome


def test_the_clock_can_be_set_paused_and_extended(drive):
    people = seated(drive, play_round(staged(dealt=1, talk="off", votes="pointed", clock="5")))
    for key in ("clock", "Pause the clock"):
        people.choose(key)
    left = people.scene.referee.seconds_left
    people.driver.wait(400)
    for key in ("clock", "Add a minute"):
        people.choose(key)
    assert (290 < left <= 300, people.scene.referee.seconds_left) == (True, left + 60)
    for key in ("clock", "Start the clock"):
        people.choose(key)
    people.driver.wait(370)
    assert people.scene.view.table.board.phase is Phase.VOTE


def test_whoever_is_voted_out_has_the_last_words_until_the_clock_runs_out(drive):
    match = vote_out(play_round(staged(dealt=1)), 3)
    people = seated(drive, match)
    people.driver.wait(20)
    assert (match.state.board.phase, faults(people.driver)) == (Phase.VERDICT, [])
    assert f"{people.scene.names[2]} has the last words" in words(people.driver)
    for _ in range(4):
        people.driver.wait(5)
    assert match.state.board.round == 2


@pytest.mark.parametrize(("dealt", "asked"), [(3, True), (1, False)], ids=["unseen", "stolen from the desk"])
def test_nobody_is_asked_for_a_report_when_all_know_that_they_found_nothing(drive, dealt, asked):
    match = quietly(turns(staged(turn=2, dealt=dealt), {4: 5, 6: 1}), (Phase.REPORT,))
    assert (match.state.board.round, match.state.board.phase, match.waiting) == (1, Phase.REPORT, (3,))
    people = seated(drive, match)
    people.driver.wait(0.1)
    assert (match.state.board.phase is Phase.REPORT and 3 in match.waiting) == asked
