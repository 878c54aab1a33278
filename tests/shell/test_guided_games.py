"""Each guided game, played to its end by doing as the coach says."""

import pygame
import pytest

from game import catalog
from game.shell import starting
from game.storage import records, save_folder
from game.ui.ecs.next_layout import PaintQueue
from game.ui.match.tutorial import Do, Tell, Wait
from tests.common import GAMES
from tests.screen import faults, words, words_of
from tools.playing.pupil import follow


def guided(drive, game, **settings):
    driver = drive(taught=(), **settings)
    driver.click(("box", game))
    driver.wait(0.1)
    assert "New to" in words(driver)
    driver.press(pygame.K_RETURN)
    return driver


@pytest.mark.parametrize(("by_enter", "text_size"), [(False, 100), (True, 150)])
@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_is_played_to_its_end_with_every_word_on_show(drive, game, by_enter, text_size):
    driver = guided(drive, game, text_size=text_size)
    coach, table, seen = driver.loop.scenes[0].director, driver.scene, []
    for step in follow(driver, by_enter):
        seen.append(step)
        if driver.scene is table:
            assert words_of(driver, "coach").split()[2:] == step.text.split()
            assert [fault for fault in faults(driver) if fault.startswith("cut")] == []
        if isinstance(step, Do) or (isinstance(step, Tell) and step.about):
            assert driver.has(("coached", step.key if isinstance(step, Do) else step.about))
    steps = catalog.find(game).ui().lesson.steps
    assert [step for step in seen if not isinstance(step, Wait)] == [one for one in steps if not isinstance(one, Wait)]
    assert (coach.step, driver.loop.scenes[0].director) == (steps[-1], None)
    assert len(save_folder.all_saves(pytest.fail)) == (not table.over)


@pytest.mark.parametrize(
    ("game", "as_the_coach_says"),
    [
        ("awkward-guests", lambda table: table.board.winners == (0,)),
        ("dossier", lambda table: table.board.out == {7: "sleeper-1"}),
        ("who-is-who", lambda table: (table.board.successes, table.board.failures) == (0, 1)),
        ("begloomed", lambda table: len(table.run.level.done) == 1),
    ],
)
def test_a_guided_game_goes_the_same_way_at_the_pace_of_real_play(drive, game, as_the_coach_says):
    driver = guided(drive, game, size=(960, 540), animation_speed=250, bot_pace=100)
    driver.seconds, table = 0.05, driver.scene
    list(follow(driver, by_enter=True))
    assert as_the_coach_says(table.view.table)


def test_only_what_the_coach_asks_for_can_be_chosen_and_skip_leaves_nothing_behind(drive):
    driver = guided(drive, "begloomed")
    driver.click("first")
    driver.click(("enemy", 1))
    driver.press(pygame.K_f, pygame.K_e)
    assert driver.scene.view.table.run.beat == 1
    driver.click(("coach", 0))
    driver.wait(1)
    assert (driver.has("start"), save_folder.all_saves(pytest.fail), records.records_of("begloomed")) == (True, [], [])


def test_a_sheet_that_is_closed_in_mid_lesson_can_be_opened_again(drive):
    driver = guided(drive, "awkward-guests")
    next(step for step in follow(driver) if isinstance(step, Do) and step.key == ("motive", "revenge"))
    driver.press(pygame.K_ESCAPE, pygame.K_RETURN)
    assert driver.has(("coached", ("motive", "revenge")))


def test_a_key_pressed_while_the_table_is_loading_turns_no_page(drive, monkeypatch):
    driver = drive()
    starting.guide(driver.loop.stage, "dossier")
    with monkeypatch.context() as slow:
        slow.setattr(PaintQueue, "paint", lambda *_: False)
        for _ in range(2):
            driver.step(1)
        for _ in range(2):
            driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            driver.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
            driver.step(1)
    driver.settle()
    assert driver.loop.scenes[0].director.step == catalog.find("dossier").ui().lesson.steps[0]
