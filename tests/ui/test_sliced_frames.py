"""Players get frames whose layout is cut into slices and whose painting is done on a thread. It must change nothing."""

import gc
import sys
from itertools import count, islice

import pygame
import pytest

from game.engine.worker import Worker
from game.shell import shell
from game.ui.devices import frame_budget
from game.ui.widgets.basic import Button
from tests.card_table import SMALL
from tests.common import GAMES
from tests.screen import frames, pixels
from tools.playing import driver as driving
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through


@pytest.fixture
def sliced(monkeypatch):
    """Call it to slice the next window's frames. Its clock runs fast, so every layout takes several frames."""
    thresholds, interval, ticks = gc.get_threshold(), sys.getswitchinterval(), count()

    def slice_frames():
        start = shell.start
        monkeypatch.setattr(frame_budget, "perf_counter", lambda: next(ticks) * 0.0001)
        monkeypatch.setattr(driving.shell, "start", lambda window, _, first, sliced: start(window, Worker(True), first))

    yield slice_frames
    gc.set_threshold(*thresholds)
    sys.setswitchinterval(interval)


def table_for(name):
    seats = {"dossier": "human" + ",normal" * 7, "who-is-who": "human,normal,normal"}.get(name, "human")
    return sit_down(name, seats, seed=3, **{"case": "3"} if name == "awkward-guests" else {})


def stills(driver, match):
    """The screen at each of a person's first few moves."""
    moves = (None for _ in play_through(driver) if 0 in match.waiting)
    return [(match.actions, hash(pixels(driver))) for _ in islice(moves, 4)]


@pytest.mark.parametrize("name", GAMES)
def test_sliced_frames_settle_on_the_same_pixels(drive, sliced, name):
    whole = drive(host := table_for(name), SMALL)
    expected = stills(whole, host.match)
    whole.close()
    sliced()
    driver = drive(host := table_for(name), SMALL)
    assert stills(driver, host.match) == expected


def test_the_picture_behind_a_menu_has_the_light_that_the_table_was_about_to_have(drive, sliced):
    pictures = []
    for slice_frames in (bool, sliced):
        slice_frames()
        driver = drive(table_for("begloomed"), SMALL)
        driver.press(pygame.K_f)
        driver.scene.choose("square/1/5")
        driver.scene.pause()
        driver.settle()
        pictures.append((driver.loop.scenes[0].view.table.run.room.hero.at, hash(pixels(driver))))
        driver.close()
    assert pictures[0] == pictures[1] and pictures[0][0] == (1, 5)


def test_a_key_that_comes_while_a_layout_is_unfinished_acts_on_the_new_table(drive, sliced):
    sliced()
    driver = drive(host := table_for("begloomed"), SMALL)
    driver.press(pygame.K_f)
    driver.click(("square", (1, 5)))
    driver.post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    frames(driver, 1)
    assert driver.scene.moving, "the layout should still be under way"
    driver.press(pygame.K_e)
    room = host.match.state.run.room
    assert (room.hero.at, room.round) == (room.starts[0], 2)


def test_an_error_on_the_painter_s_thread_is_raised_in_the_frame(drive, sliced, monkeypatch):
    sliced()
    driver = drive()
    monkeypatch.setattr(Button, "paint", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.click("Settings")
