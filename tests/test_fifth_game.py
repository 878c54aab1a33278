import pygame

from game import catalog
from game.ui.match.replay import FACE_UP
from tests.high_card_table import ON_THE_SHELF
from tests.screen import faults, words
from tools.playing.pupil import follow


def test_one_line_in_the_catalog_brings_a_game_set_up_rules_a_guide_saves_a_replay_and_records(drive, monkeypatch):
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, ON_THE_SHELF))
    driver = drive(taught=())
    assert faults(driver) == []
    for key in (("box", "high-card"), "I know how to play", "rules", "close", "guided"):
        driver.wait(1)
        driver.click(key)
    assert len(list(follow(driver))) == 2
    for key in ("menu", "To the shelf", "plaque", ("seat", 1), "Replay", "viewpoint", FACE_UP):
        driver.wait(1)
        driver.click(key)
    driver.press(pygame.K_PAGEDOWN)
    assert ("Björn shows" in words(driver), driver.has(("held", 1))) == (True, True)
    for key in ("leave", "Records", ("page", "high-card")):
        driver.click(key)
    assert "You 1 played" in words(driver)
