"""From the shelf to the Firewall, through the real loop."""

import pygame
import pytest

import game
from game.begloomed.rules.state import Phase
from game.engine.seating import read_seats
from game.storage import save_folder
from game.storage.host import Host
from game.ui.ecs.systems.breath import RESTS_AFTER
from tests.screen import faults, pixels, words
from tools.playing.begloomed import KeyPlayer, MousePlayer, crawl_until


def test_a_level_is_cleared_by_mouse_alone_with_nothing_clipped(drive):
    driver = drive()
    for key in (("box", "begloomed"), ("hero", "tunneller"), ("Mode", "standard"), "start"):
        driver.click(key)
    player = MousePlayer(driver)
    while player.run.level.number == 1:
        player.move()
        assert faults(driver) == []
    assert (player.run.room.hero.card.name, player.run.score > 0) == ("Tunneller", True)
    assert "LEVEL 2" in words(driver)


@pytest.mark.slow
def test_a_level_is_cleared_by_keys_alone(drive):
    driver = drive(size=(960, 540))
    driver.press(pygame.K_RETURN)
    for key in (("Mode", "standard"), ("page", "The run"), ("Levels", "1")):
        driver.tab_to(key)
        driver.press(pygame.K_SPACE)
    while driver.scene.focus.key != "start":
        driver.press(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    driver.press(pygame.K_RETURN)
    player = KeyPlayer(driver)
    while player.run.phase is not Phase.OVER:
        player.move()
    assert "MAINFRAME PURGED" in words(driver)
    player.choose("To the shelf")
    assert "Continue" not in words(driver)
    assert [label.finished for label in save_folder.all_saves(pytest.fail)] == [True]


def test_closing_the_window_in_mid_fight_and_continuing_shows_the_same_table(drive):
    driver = drive(crawl_until(3, lambda run: run.room.round == 3 and len(run.room.enemies) > 1))
    MousePlayer(driver).move()
    driver.post(pygame.MOUSEMOTION, pos=(1, 1))
    driver.settle()
    before = pixels(driver)
    driver.post(pygame.QUIT)
    driver.settle()
    assert not driver.loop.running
    driver.close()

    driver = drive()
    assert "Continue" in words(driver)
    driver.press(pygame.K_RETURN)
    assert pixels(driver) == before


@pytest.mark.slow
def test_animations_change_nothing_in_how_the_table_ends_up(drive):
    ends = []
    for speed in (0, 250):
        driver = drive(crawl_until(5, lambda run: run.level.number == 4), size=(960, 540), animation_speed=speed)
        driver.seconds = 0.05
        player = MousePlayer(driver)
        for _ in range(30):
            player.move()
        driver.post(pygame.WINDOWEXPOSED)
        driver.wait(RESTS_AFTER + 1)
        ends.append(pixels(driver))
        driver.close()
    assert ends[0] == ends[1]


def test_a_bot_in_the_only_seat_plays_the_level_on_screen(drive):
    host = Host.begin(game.new_match("begloomed", 1, 2, {"levels": "1", "hero": "courier"}), read_seats("normal"))
    driver = drive(host, size=(960, 540))
    for _ in range(3000):
        driver.loop.frame(0.1)
    assert "MAINFRAME PURGED" in words(driver)
