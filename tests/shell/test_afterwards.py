"""Saved matches, replays and records."""

import sqlite3
from contextlib import closing
from functools import partial

import pygame
import pytest

from game import catalog
from game.begloomed.rules.actions import Retire
from game.engine.simulate import seat_bots
from game.storage import save_folder
from game.ui.match.replay import FACE_UP
from tests.screen import click_through, pixels, words, words_of
from tools.playing.begloomed import crawl_until
from tools.playing.people import sit_down

MATCHES = {
    "begloomed": ("human:Ann,normal", {"levels": "1"}),
    "awkward-guests": ("human:Ann,human:Bo,normal", {}),
    "dossier": ("human:Ann,human:Bo" + ",normal" * 6, {}),
    "who-is-who": ("human:Ann,human:Bo" + ",normal" * 4, {}),
}
TURNED_OVER = {
    "begloomed": ("to draw", 0),
    "awkward-guests": "solution",
    "dossier": "centre card",
    "who-is-who": ("open role", 1),
}
BACK, PLAY, ON, END = (("transport", number) for number in range(1, 5))


def finished(game, seed=1):
    seats, options = MATCHES[game]
    host = sit_down(game, seats, seed, **options)
    match, bots = host.match, seat_bots(host.match, ["normal"] * len(host.sitting.seats), catalog.find(game).bot)
    while (seat := match.to_act) is not None:
        host.play(bots[seat].choose(match.view(seat), match.legal_actions()), seat)
    host.close()
    return host


clicks = partial(click_through, may_overlap=True)


def replay(driver):
    clicks(driver, "Saved matches", ("page", save_folder.FINISHED), ("save", 0))
    return driver


@pytest.mark.parametrize("game", MATCHES)
def test_a_finished_match_is_replayed_from_any_seat_or_face_up_and_its_file_is_untouched(drive, game):
    host = finished(game)
    saved, driver = host.path.read_bytes(), replay(drive())
    assert driver.scene.view.seat == (0 if game == "begloomed" else None)
    clicks(driver, *[ON] * 9)
    ninth = driver.scene.view
    clicks(driver, ON, BACK)
    assert (driver.scene.view, words_of(driver, "step").split()[1]) == (ninth, "9")
    clicks(driver, "viewpoint", FACE_UP)
    assert driver.has(TURNED_OVER[game])
    clicks(driver, "viewpoint", f"{driver.scene.names[1]}’s view", PLAY)
    for _ in range(40):
        driver.wait(0.1)
    assert (driver.scene.view.seat, driver.scene.view.table != ninth.table) == (1, True)
    clicks(driver, END)
    assert driver.scene.view == host.match.view(1)
    clicks(driver, "results")
    driver.wait(1)
    assert driver.has("Rematch")
    clicks(driver, "To the shelf")
    assert (host.path.read_bytes(), len(save_folder.all_saves(pytest.fail))) == (saved, 1)


@pytest.mark.parametrize("game", list(MATCHES)[1:])
def test_every_step_of_a_replay_can_be_shown_face_up_and_from_a_seat(drive, game):
    host = finished(game, seed=2)
    driver = replay(drive(size=(960, 540)))
    for room_camera in (FACE_UP, "Bo’s view"):
        clicks(driver, "viewpoint", room_camera, ("transport", 0))
        while not driver.piece(ON).choice.why_not:
            driver.press(pygame.K_RETURN)
        assert driver.scene.view.table.board == host.match.state.board


def test_a_match_that_todays_rules_would_play_otherwise_shows_its_saved_log(drive):
    with closing(sqlite3.connect(finished("who-is-who").path)) as file, file:
        file.execute("UPDATE steps SET seat = (seat + 1) % 6 WHERE number > 20")
    driver = replay(drive())
    driver.click(END)
    assert ("older rules" in words(driver), "Ann" in words(driver)) == (True, True)


def test_a_deleted_match_comes_back_by_undo_or_from_the_deleted_ones(drive):
    crawl_until(1, lambda run: run.beat == 3).close()
    driver = drive()
    before = pixels(driver)
    clicks(driver, "Saved matches", ("delete", 0), "undo")
    assert len(save_folder.all_saves(pytest.fail)) == 1
    clicks(driver, ("delete", 0), "done")
    assert (save_folder.all_saves(pytest.fail), "Continue" in words(driver)) == ([], False)
    clicks(driver, "Saved matches", ("page", save_folder.DELETED), ("save", 0), "done")
    driver.post(pygame.MOUSEMOTION, pos=(1, 1))
    driver.settle()
    assert pixels(driver) == before


def test_a_damaged_save_is_listed_with_its_cause_and_can_be_put_out_of_the_way(drive):
    save_folder.saves_folder().mkdir(parents=True)
    (save_folder.saves_folder() / "torn.lamplight").write_bytes(b"")
    driver = drive()
    driver.click("Saved matches")
    assert "This file is empty" in words(driver)
    clicks(driver, ("delete", 0))
    assert (save_folder.all_saves(pytest.fail), len(save_folder.latest_first(save_folder.DELETED))) == ([], 1)


def test_records_count_each_players_matches_by_side_and_outlive_the_saves(drive):
    outcomes = [finished("who-is-who", seed).match.outcome for seed in range(4)]
    score = finished("begloomed").match.state.run.score
    for path, _ in save_folder.latest_first(save_folder.FINISHED):
        path.unlink()
    driver = drive()
    clicks(driver, "Records")
    assert f"Ann 1 played, best {score:,}" in words(driver)
    clicks(driver, ("page", "who-is-who"))
    side = outcomes[0].sides[1]
    bos = [1 in outcome.winners for outcome in outcomes if outcome.sides[1] == side]
    assert f"With the {side} won {sum(bos)} of {len(bos)}" in words(driver).partition("Bo 4 played")[2]


def test_records_hold_a_party_of_ten_who_typed_no_names(drive):
    host = sit_down("begloomed", ",".join(["human"] * 10))
    host.play(Retire(), 0)
    host.close()
    driver = drive()
    clicks(driver, "Records", "Next")
    assert "Seat 10 1 played" in words(driver)


def test_a_replay_heeds_its_buttons_in_mid_animation_and_jumps_along_its_track(drive):
    finished("begloomed")
    driver = replay(drive(animation_speed=100))
    driver.click("track")
    _, step, _, steps = words_of(driver, "step").split()
    assert abs(int(step) - int(steps) / 2) <= 1
    driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=0)
    while not driver.scene.cues.playing:
        driver.step(0.05)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel("leave"), button=pygame.BUTTON_LEFT)
    driver.settle()
    assert driver.has("Saved matches")


def test_the_results_of_a_replay_lead_back_to_it_though_the_save_was_put_away_meanwhile(drive):
    host = sit_down("begloomed", "human")
    host.play(Retire(), 0)
    driver = drive(host)
    for key in ("Replay", "results", "Replay"):
        driver.wait(1)
        driver.click(key)
    assert host.path.parent.name == save_folder.FINISHED
    assert words_of(driver, "step").startswith("Step 0 of")
