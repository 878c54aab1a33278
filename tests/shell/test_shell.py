import gc
import weakref

import pygame
import pytest
from msgspec.structs import replace

from game import catalog
from game.storage import save_folder
from game.storage.paths import settings_file
from game.storage.settings import load_settings
from game.ui.devices.window import Window
from game.ui.requests import OpenRules
from tests.screen import faults, words
from tools.playing.begloomed import crawl_until
from tools.playing.driver import Driver


@pytest.mark.parametrize("text_size", [100, 150])
def test_no_screen_of_the_shell_is_clipped_at_1280x720(drive, text_size):
    crawl_until(1, lambda run: run.level.number == 2 and len(run.level.entered) == 10, hero="collector").close()
    driver = drive(text_size=text_size)
    assert all(driver.has(("box", entry.rules.name)) for entry in catalog.GAMES)
    for key in (
        "Settings",
        *(("page", page) for page in ("Sound", "Pace", "Keys", "Controller")),
        "done",
        "Records",
        "done",
        "Saved matches",
        "done",
        ("box", "begloomed"),
        "start",
        "menu",
        "How to play",
    ):
        assert faults(driver) == []
        driver.click(key)


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [100, 150])
def test_no_page_of_begloomeds_rulebook_is_cut_short(drive, text_size):
    driver = drive(text_size=text_size)
    for key in (("box", "begloomed"), "start", "menu", "How to play"):
        driver.click(key)
    while not driver.piece("Read on").choice.why_not:
        assert [fault for fault in faults(driver) if fault.startswith("cut")] == []
        driver.press(pygame.K_PAGEDOWN)
    assert "A. J. Bruner" in words(driver)


def test_set_up_passes_every_option_to_the_match(drive):
    driver = drive()
    for key in (
        "plaque",
        ("hero", "scout"),
        ("Mode", "standard"),
        ("page", "The run"),
        ("Levels", "3"),
        ("Corruption", "off"),
        "start",
    ):
        driver.click(key)
    run = driver.scene.view.table.run
    assert (run.room.hero.card.key, run.levels_left, run.corruption) == ("scout", 3, False)


def test_esc_pauses_and_steps_back_and_the_shelf_then_offers_continue(drive):
    driver = drive(crawl_until(1, lambda run: run.beat == 3))
    driver.press(pygame.K_ESCAPE)
    assert "Paused" in words(driver)
    driver.press(pygame.K_ESCAPE)
    assert "LEVEL 1" in words(driver)
    driver.click("menu")
    driver.click("To the shelf")
    assert "Continue Begloomed · Level 1, room 1" in words(driver)
    driver.click("Quit")
    assert not driver.loop.running


def test_the_reader_opens_at_a_rule_that_a_scene_asks_for(drive):
    driver = drive()
    driver.loop.stage.post(OpenRules("begloomed", "BG-32"))
    driver.settle()
    camera = driver.scene.camera
    assert 0 < driver.piece(("heading", "BG-32")).area(camera).centre[1] - camera.viewport.y < 100


def test_the_log_opens_whole(drive):
    driver = drive(crawl_until(1, lambda run: run.room.round == 4))
    driver.press(pygame.K_l)
    assert "A new room is dealt." in words(driver)


def test_the_windows_size_is_remembered(drive):
    driver = drive()
    driver.loop.window.resize((1000, 600))
    driver.settle()
    assert load_settings().window == (1000, 600)
    driver.close()
    window = Window(remembered=load_settings().window)
    assert window.size == (1000, 600)
    window.close()


def test_settings_apply_at_once_and_are_remembered(drive):
    driver, before = drive(), load_settings()
    for key in ("Settings", ("Text size", 125), ("page", "Sound"), ("Volume", 25), ("Music", 100)):
        driver.click(key)
    driver.press(pygame.K_F11)
    assert (driver.loop.stage.speaker.volume, driver.loop.painter.text_scale) == (0.25, 1.25)
    assert load_settings() == replace(before, full_screen=True, volume=25, music=100, text_size=125)


def test_broken_settings_are_named_and_the_program_starts_anyway():
    settings_file().parent.mkdir()
    settings_file().write_text("volume = loud")
    driver = Driver((1280, 720))
    assert "volume cannot be 'loud'" in words(driver)
    driver.close()


def test_a_damaged_save_is_named_on_the_shelf_and_continue_offers_the_one_before(drive):
    crawl_until(1, lambda run: run.beat == 3).close()
    (save_folder.saves_folder() / "torn.lamplight").write_bytes(b"torn")
    driver = drive()
    assert "torn.lamplight" in words(driver).replace(" ", "")
    driver.press(pygame.K_RETURN)
    assert driver.scene.view.table.run.beat == 3


def test_a_match_that_cannot_be_saved_says_so_and_plays_on(drive, home):
    driver = drive()
    (home / "saves").write_text("a file is in the way")
    driver.press(pygame.K_RETURN, pygame.K_RETURN)
    assert "not being saved" in words(driver)
    driver.press(pygame.K_RETURN)
    assert driver.scene.view.table.run.room.enemies


def test_an_older_match_can_still_be_reached_after_new_ones_are_begun(drive):
    for beat in range(1, 10):
        crawl_until(1, lambda run, beat=beat: run.beat == beat).close()
    driver = drive()
    for key in ("Saved matches", "Next"):
        driver.click(key)
        assert faults(driver) == []
    driver.click(("save", 2))
    assert driver.scene.view.table.run.beat == 1


@pytest.mark.parametrize(
    ("game", "choices", "option"),
    [
        ("begloomed", [("Heroes", True), ("Mode", "one-life"), ("hero", "medic")], ("hero_3", "medic")),
        ("who-is-who", [("Your role", "snitch")], ("role", "snitch")),
    ],
)
def test_set_up_begins_from_the_last_choices_in_a_later_run_of_the_program(drive, game, choices, option):
    driver = drive()
    for key in (("box", game), *choices, "start"):
        driver.click(key)
    first = driver.scene.options, driver.scene.sitting.seats
    driver.close()
    driver = Driver((1280, 720))
    for key in (("box", game), "start"):
        driver.click(key)
    assert (driver.scene.options, driver.scene.sitting.seats) == first
    assert option in driver.scene.options.items()
    driver.close()


def test_leaving_a_match_lets_go_of_its_results_and_sounds(drive):
    driver = drive(crawl_until(1, lambda run: run.beat == 3))
    driver.loop.switch_on()
    driver.press(pygame.K_e)
    grid, sounds = weakref.ref(driver.scene.view.table.run.room.grid), driver.loop.stage.speaker._takes
    assert any(name.startswith("begloomed/") for name, _ in sounds)
    for key in ("menu", "To the shelf"):
        driver.click(key)
    gc.collect()
    assert (grid(), [name for name, _ in sounds if name.startswith("begloomed/")]) == (None, [])
    pygame.mixer.quit()
