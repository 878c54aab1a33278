import pygame
import pytest

from game.begloomed.scene.crawl_scene import CrawlScene
from game.shell import shell
from game.shell.shelf import Shelf
from game.storage import save_folder
from game.storage.paths import log_file
from game.ui.requests import Quit
from tests.screen import words
from tools.playing.begloomed import crawl_until


def broken(*_):
    raise ZeroDivisionError("a fault in the program")


def test_a_crash_keeps_the_match_writes_a_log_and_says_so_on_the_shelf(drive, monkeypatch):
    driver, host, said = drive(), crawl_until(1, lambda run: run.beat == 5), []
    driver.loop.clear()

    def read_and_quit(shelf, top):
        if "Something went wrong" in words(driver):
            said.append(words(driver))
            shelf.stage.post(Quit())

    monkeypatch.setattr(CrawlScene, "update", broken)
    monkeypatch.setattr(Shelf, "watch", read_and_quit)
    shell.run(driver.loop, lambda stage: CrawlScene(stage, host))
    pygame.mixer.quit()
    assert ("Every move of this match is saved in" in said[0], "lamplight.log" in said[0].replace(" ", "")) == (
        True,
        True,
    )
    assert "ZeroDivisionError: a fault in the program" in log_file().read_text(encoding="utf-8")
    assert [label.actions for label in save_folder.all_saves(pytest.fail)] == [5]


def test_if_even_the_shelf_crashes_the_systems_own_box_says_so_and_the_program_ends(drive, monkeypatch):
    driver, boxes = drive(), []
    driver.loop.clear()
    monkeypatch.setattr(Shelf, "layout", broken)
    monkeypatch.setattr(pygame.display, "message_box", lambda *shown: boxes.append(shown))
    with pytest.raises(SystemExit, match="1"):
        shell.run(driver.loop, Shelf)
    pygame.mixer.quit()
    assert [str(log_file()) in text for _, text, _ in boxes] == [True]
