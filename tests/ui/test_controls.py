"""Keyboards of other layouts, keys that are bound afresh, and controllers."""

import pygame
import pytest

from game.begloomed.rules.state import Phase
from game.storage.settings import load_settings
from game.ui.commands import Command
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import kind_of
from tests.common import GAMES
from tests.screen import faults, words, words_of, written
from tools.playing.begloomed import crawl_until
from tools.playing.whole_matches import play_through


def a_fight():
    return crawl_until(18, lambda run: run.phase is Phase.ROOM)


def strike(driver, letter, place):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=ord(letter), scancode=place, mod=0)
    driver.settle()


@pytest.mark.parametrize(
    ("mend", "undo", "first_weapon", "fire"),
    [
        (("m", pygame.KSCAN_SEMICOLON), ("z", pygame.KSCAN_W), ("&", pygame.KSCAN_1), ("f", pygame.KSCAN_F)),
        (("ь", pygame.KSCAN_M), ("я", pygame.KSCAN_Z), ("1", pygame.KSCAN_1), ("\u0430", pygame.KSCAN_F)),
    ],
    ids=["AZERTY", "Cyrillic"],
)
def test_a_turn_is_played_by_the_keys_that_the_hints_name(drive, mend, undo, first_weapon, fire):
    host = crawl_until(18, lambda run: run.room.round == 2)
    driver = drive(host)
    assert (words_of(driver, "Undo"), words_of(driver, "first")) == ("Z Undo", "F FIRE")
    strike(driver, ",", pygame.KSCAN_M)  # Where M is on other keyboards.
    spent = [host.match.state.run.room.hero.spent]
    for key in (mend, undo):
        strike(driver, *key)
        spent.append(host.match.state.run.room.hero.spent)
    strike(driver, *first_weapon)
    assert (spent, driver.scene.aim.weapon) == ([(), ("heal",), ()], "ping")
    strike(driver, *fire)
    assert host.match.state.run.room.hero.spent == ("attack",)


def test_a_key_that_is_bound_works_at_once_is_named_on_its_button_and_is_remembered(drive):
    driver = drive(host := a_fight())
    for key in ("menu", "Settings", ("page", "Keys"), ("key", Command.ACT)):
        driver.click(key)
    driver.press(pygame.K_TAB)
    assert "Tab keeps its own job" in words(driver)
    driver.click(("key", Command.ACT))
    driver.press(pygame.K_e, pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert (words_of(driver, "first"), words_of(driver, "second")) == ("E FIRE", "F End round")
    driver.press(pygame.K_e)
    assert (host.match.state.run.room.hero.spent, load_settings().keys) == (("attack",), {"act": "e", "end_turn": "f"})


def test_hints_name_the_buttons_of_whichever_was_used_last(drive):
    driver = drive(a_fight())
    driver.push(pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert words_of(driver, "first") == "X FIRE"
    driver.press(pygame.K_UP)
    assert words_of(driver, "first") == "F FIRE"


def test_a_held_stick_repeats_until_it_is_let_go_or_unplugged(drive):
    driver, visited = drive(a_fight()), []
    for value in (-25_000, -19_000, -26_000):  # It trembles.
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value, instance_id=0)
    for seconds in (0.01, 0.5):
        driver.loop.frame(seconds)
        visited.append(driver.scene.focus.key)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert [*visited, driver.scene.focus.key] == [("square", (0, 5)), ("square", (0, 4)), ("square", (0, 4))]


def test_a_name_is_spelled_by_controller_or_by_mouse(drive):
    driver = drive()
    driver.by_pad = True
    for key in (("box", "who-is-who"), ("name", 0), ("key", 1), ("key", 14), ("alphabet", "абв"), ("key", 7)):
        driver.enter_on(key)
    assert (words_of(driver, "text"), faults(driver)) == ("Boж", [])
    driver.push(pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_B)
    for key in (("name", 0), ("name", 0), ("key", 1), "Done"):
        driver.click(key)
    assert words_of(driver, ("name", 0)) == "Bob"


def unlabelled(driver):
    """What can have the focus, and has no words on it or about it. Begloomed's panel describes its mat and its map."""
    lines = [pygame.FRect(area) for _, _, area in written(driver)]
    return {
        kind_of(piece.key)
        for piece in driver.scene.focus.pieces
        if not (piece.tip or piece.on_mat or pygame.FRect(piece.area(driver.scene.camera)).collidelist(lines) >= 0)
    } - {"map"}


def the_table(driver):
    while not isinstance(driver.loop.scenes[0], MatchScene):
        driver.wait(0.1)
    return driver.loop.scenes[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_each_game_is_played_from_the_shelf_to_a_rematch_by_controller_alone(drive, game):
    driver = drive(size=(960, 540))
    driver.by_pad, wordless = True, set()
    short_run = ("Mode", "one-life"), ("page", "The run"), ("Start", "7"), ("Levels", "1")
    for key in (("box", game), *short_run * (game == "begloomed"), "start"):
        driver.enter_on(key)
    first = the_table(driver)
    for _ in play_through(driver, by_keys=True):
        wordless |= unlabelled(driver)
    driver.enter_on("Next case" if game == "awkward-guests" else "Rematch")
    second = the_table(driver)
    assert (second.over, second.sitting.seats, wordless) == (False, first.sitting.seats, set())
    assert {key for key, value in first.options.items() if second.options[key] != value} <= {"case"}
