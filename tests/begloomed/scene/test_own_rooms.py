"""From a file that Tiled saved to a fight in it."""

import json
import os
import shutil

import pygame
import pytest

from game import catalog
from game.begloomed.rules.state import Phase
from game.begloomed.scene.trial import WATCH_EVERY
from game.cli import main
from game.storage import save_folder
from game.storage.host import Host
from game.storage.paths import maps_folder
from tests.screen import faults, pixels, words
from tools.playing.begloomed import KeyPlayer, MousePlayer
from tools.playing.people import sit_down
from tools.rooms.arenas import crowded_hall, write_room

OPEN = ("@......", *["......."] * 5)
WALLED = (*OPEN[:-1], "...#...")


def rows(driver):
    return driver.loop.scenes[0].view.table.run.room.rows


def save_again(path, text=None, room=None):
    """A second later, since some disks keep coarse times."""
    was = path.stat().st_mtime
    path.write_text(text) if text else write_room(path, room)
    os.utime(path, (was + 1, was + 1))


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def test_make_a_room_copies_the_kit_opens_the_folder_and_the_template_can_be_tried(drive, monkeypatch):
    opened = []
    monkeypatch.setattr("game.begloomed.scene.setup.rooms.show_folder", opened.append)
    driver = drive()
    for key in ("plaque", ("page", "Rooms"), "guide"):
        driver.click(key)
    assert "Your own rooms" in words(driver)
    for key in ("close", "make"):
        driver.click(key)
    assert (opened, (maps_folder() / "lamplight.tiled-project").is_file()) == ([maps_folder()], True)
    write_room(maps_folder() / "my-first-room.tmx", WALLED)
    for key in ("make", ("my-first-room.tmx", "try")):  # A second copy spares what the player drew.
        driver.click(key)
    assert (rows(driver)[-1], save_folder.all_saves(pytest.fail)) == (WALLED[-1], [])


def test_a_refused_file_is_listed_with_its_reason_and_the_others_still_play(drive):
    write_room(maps_folder() / "good.tmx", OPEN)
    write_room(maps_folder() / "bad.tmx", ("#######",) * 6)
    driver = drive()
    for key in ("plaque", ("page", "Rooms")):
        driver.click(key)
    assert ("bad.tmx is refused" in words(driver), "no start" in words(driver), faults(driver)) == (True, True, [])
    for key in (("page", "The run"), ("Rooms", "own"), "start", "first"):
        driver.click(key)
    assert rows(driver) == (".......",) * 6


def test_a_dropped_room_is_tried_and_reloads_when_it_is_saved(drive, tmp_path):
    driver, path = drive(), write_room(tmp_path / "rum.tmx", OPEN)
    drop(driver, path)
    assert "Trying rum.tmx" in words(driver)
    save_again(path, room=WALLED)
    driver.wait(WATCH_EVERY)
    assert rows(driver)[-1] == WALLED[-1]
    save_again(path, text="<map")
    driver.wait(WATCH_EVERY)
    assert ("damaged" in words(driver), rows(driver)[-1]) == (True, WALLED[-1])


def test_a_dropped_file_that_is_no_room_is_named_and_the_match_goes_on(drive, tmp_path):
    driver = drive(sit_down("begloomed", "human"))
    scene = driver.scene
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\r\n")
    for path in (tmp_path / "cat.png", tmp_path):
        drop(driver, path)
        assert (driver.scene is scene, path.name in words(driver).replace(" ", "")) == (True, True)


def test_an_arena_is_tried_with_its_boss(drive, tmp_path):
    driver = drive()
    drop(driver, write_room(tmp_path / "lair.tmx", OPEN, boss="deadlock"))
    assert "DEADLOCK" in words(driver)


def test_maps_names_a_folder_of_rooms_and_its_refused_files(tmp_path, capsys):
    write_room(tmp_path / "rooms/good.tmx", OPEN)
    (tmp_path / "rooms/torn.tmx").write_text("<map")
    call = ["simulate", "begloomed", "--seats", "normal", "--seed", "1", "--option", "levels=1", "--json"]
    actions = []
    for more in ([], ["--maps", str(tmp_path / "rooms")]):
        assert main([*call, *more]) == 0
        out, err = capsys.readouterr()
        actions.append(json.loads(out)["actions"])
    assert (actions[0] != actions[1], "torn.tmx" in err) == (True, True)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_match_goes_on_after_its_rooms_file_is_changed_or_deleted(drive, deleted):
    path = write_room(maps_folder() / "mine.tmx", WALLED)
    driver = drive(host := sit_down("begloomed", "human", rooms="own"), (960, 540))
    driver.press(pygame.K_RETURN)
    before = pixels(driver)
    driver.close()
    shutil.rmtree(maps_folder()) if deleted else save_again(path, room=OPEN)
    driver = drive(Host.resume(host.path, catalog.find_rules), (960, 540))
    assert pixels(driver) == before
    player = MousePlayer(driver)
    while len(player.run.level.entered) < 2:
        player.move()
    assert rows(driver)[-1] == WALLED[-1]


def test_a_big_room_scrolls_zooms_and_lays_out_only_what_is_in_view(drive):
    driver = drive(crowded_hall())
    scene, start = driver.scene, driver.scene.camera
    squares = sum(key[0] == "square" for key in scene.entities.pieces)
    driver.press(pygame.K_o)
    assert scene.camera.zoom < start.zoom
    assert squares < sum(key[0] == "square" for key in scene.entities.pieces) < 64 * 64 / 8
    driver.post(pygame.MOUSEMOTION, pos=(600, 300), rel=(-300, 0), buttons=(0, 0, 1))
    driver.settle()
    assert scene.camera.looks_at[0] > start.looks_at[0] + 300
    driver.press(pygame.K_c, pygame.K_i)
    assert scene.camera == start


@pytest.mark.parametrize("kind", [MousePlayer, KeyPlayer])
def test_a_big_room_is_fought_by_mouse_or_by_keys(drive, kind):
    player = kind(drive(crowded_hall(), (960, 540)))
    while len(player.run.room.enemies) > 18:
        player.move()
    assert player.run.phase is Phase.ROOM


def test_set_up_is_as_it_was_left_after_a_room_is_tried(drive):
    write_room(maps_folder() / "good.tmx", OPEN)
    driver = drive()
    for key in ("plaque", ("Heroes", True), ("page", "Rooms"), ("good.tmx", "try"), "menu", "Back to set-up", "start"):
        driver.click(key)
    assert len(driver.scene.view.table.run.room.heroes) == 2
