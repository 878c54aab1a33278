"""A Descent on the screen, from set-up to its last page."""

from datetime import date

import pygame
import pytest

from game.begloomed.rules.state import Phase
from game.begloomed.scene.screens import descents_played
from game.begloomed.scene.screens.descent_summary import DescentSummary
from game.engine.contract import Score
from game.engine.seating import Seat, read_seats
from game.storage import records
from game.storage.host import Host
from tests.begloomed.descent.test_run import mighty, new
from tests.screen import faults, words
from tools.playing.begloomed import KeyPlayer, MousePlayer
from tools.playing.people import sit_down


@pytest.mark.parametrize(("player", "seed", "who"), [(MousePlayer, 2, "tunneller"), (KeyPlayer, 5, "collector")])
@pytest.mark.slow
def test_bg82_a_won_descent_shows_its_route_and_build_and_opens_the_next_danger(drive, player, seed, who):
    driver = drive(
        Host.begin(mighty(new(seed, hero=who)), read_seats("human")), (960, 540) if seed > 2 else (1280, 720)
    )
    playing = player(driver)
    while playing.run.phase is not Phase.OVER:
        assert seed > 2 or [one for one in faults(driver) if "Hit" not in one] == []  # Its hits are huge.
        playing.move()
    assert isinstance(driver.scene, DescentSummary)
    assert all(text in words(driver) for text in ("THE CORE", "Danger 1 is open", f"{who.title()} won"))
    driver.click("Copy result")
    assert pygame.scrap.get_text() == driver.scene.result()
    for key in ("To the shelf", ("box", "begloomed"), ("danger", "+"), ("danger", "+")):
        driver.click(key)
    assert (driver.scene.form.options["danger"], driver.has((("hero", who), "won"))) == ("1", True)


def test_set_up_offers_the_descent_first_and_a_lost_one_says_what_ended_it(drive):
    driver = drive()
    for key in (("box", "begloomed"), "start", "first"):
        driver.click(key)
    assert driver.scene.options["mode"] == "descent"
    for _ in range(3):
        driver.click("Concede")
        driver.click("Concede")
    assert "You conceded the room." in words(driver)


def test_room_cards_are_laid_with_a_click(drive):
    driver = drive(sit_down("begloomed", "human", rules="printed"))
    for key in ("first", ("square", (6, 0))):
        driver.click(key)
    assert (driver.has(("cover", (6, 0))), "Cards to lay: 9" in words(driver), faults(driver)) == (True, True, [])
    driver.click("first")
    assert driver.has(("enemy", 3))


def test_the_daily_streak_counts_days_won_at_the_first_try():
    def day(seed, won, finished=True):
        score = Score("Daily Descent", 1, {"danger": 1}, True, ("scout",))
        return records.Record(
            f"{seed}{won}", "begloomed", date.today(), seed, (Seat(),), finished, (0,) * won, ("heroes",), score
        )

    past = [day(20261228, False), day(20261228, True), day(20261230, True), day(20261231, True)]
    assert (
        descents_played.streak(past, 20270101)
        == descents_played.streak([*past, day(20270101, False, False)], 20270101)
        == 2
    )
    assert descents_played.streak([*past, day(20270101, True)], 20270101) == 3
    assert (
        descents_played.streak([*past, day(20270101, False)], 20270101) == descents_played.streak(past, 20261229) == 0
    )
    assert descents_played.open_dangers(past) == 1
