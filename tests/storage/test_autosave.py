"""No move is lost, whatever happens to the save while its match is open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pygame
import pytest

from game import catalog
from game.storage import save_folder
from game.storage.replay_reader import ReplayReader
from game.storage.save_file import sqlite_uri, write_ahead_log
from tests.screen import words
from tests.storage.test_saves import begin, go_on, only_save, resume, same


def saved_whole(host):
    """Its file holds the match as it stands, and replays from the deal."""
    reader = ReplayReader(host.path, catalog.find_rules)
    return same(resume(host.path).match, host.match) and reader.runs_to(host.match.actions)


def replace_file(path):
    shutil.copy(path, twin := path.with_suffix(".synced"))
    twin.replace(path)


MISHAPS = {
    "the folder is removed": lambda path: shutil.rmtree(path.parent),
    "it is deleted from another window": save_folder.delete,
    "only the file is removed": Path.unlink,
    "only its write-ahead log is removed": lambda path: write_ahead_log(path).unlink(),
    "a sync tool replaces it": replace_file,
}


@pytest.mark.parametrize("then", [lambda host: go_on(host, 1), lambda host: host.close()], ids=["a move", "quit"])
@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
def test_a_save_that_vanishes_during_play_is_written_again_whole(mishap, then):
    host = begin(actions=30)
    mishap(host.path)
    then(host)
    assert host.trouble is None
    assert saved_whole(host)


def test_a_resumed_match_is_saved_again_though_no_move_was_made():
    begin(actions=30).close()
    host = resume()
    shutil.rmtree(save_folder.saves_folder())
    host.close()
    assert saved_whole(host)


def test_two_windows_on_one_match_each_keep_their_own_moves():
    first = begin(actions=5)
    second = resume()
    go_on(first, 3)
    go_on(second, 1)
    assert first.path != second.path
    assert saved_whole(first)
    assert saved_whole(second)


def test_a_window_that_another_has_saved_over_keeps_a_copy_as_it_closes():
    first = begin(actions=5)
    go_on(second := resume(), 4)
    first.close()
    assert saved_whole(first)
    assert saved_whole(second)


def test_a_window_that_only_looked_leaves_no_copy():
    first = begin(actions=5)
    second = resume()
    go_on(first, 3)
    second.close()
    assert only_save() == first.path


@pytest.mark.parametrize(("moves_while_locked", "files"), [(1, 1), (2, 2)])
def test_a_brief_lock_is_waited_out_and_a_lasting_one_gets_a_copy(moves_while_locked, files):
    host = begin(actions=5)
    with closing(sqlite3.connect(host.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        go_on(host, moves_while_locked)
    host.repair_save()
    assert saved_whole(host)
    assert len(save_folder.all_saves(pytest.fail)) == files


def test_a_match_killed_on_its_last_screen_is_put_away_by_the_shelf_or_the_list(drive):
    buried, newest = begin(3, 2000, levels="1"), (begin(1, 3), begin(3, 2000, levels="1"))[1]
    driver = drive()
    assert save_folder.where_now(newest.path).parent.name == save_folder.FINISHED
    driver.click("Saved matches")
    assert "Replay" not in words(driver)
    buried.close()
    assert buried.path.parent.name == save_folder.FINISHED
    assert saved_whole(buried)
    assert len(save_folder.all_saves(pytest.fail)) == 3


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b.lamplight"), "file:////server/share/a%20b.lamplight?mode=ro"),
        (PureWindowsPath(r"C:\Games\50%?.lamplight"), "file:///C:/Games/50%25%3F.lamplight?mode=ro"),
        (PurePosixPath("/home/å#"), "file:///home/%C3%A5%23?mode=ro"),
    ],
)
def test_sqlite_is_never_given_a_server_as_the_host_of_a_uri(path, uri):
    assert sqlite_uri(path, "mode=ro") == uri


@pytest.fixture
def blocked(drive, home):
    """A table whose saves folder has been replaced by a file."""
    driver = drive(host := begin(actions=1))
    shutil.rmtree(home / "saves")
    (home / "saves").write_text("in the way")
    driver.wait(3)
    return driver, host


def test_a_sign_stays_up_until_the_match_is_saved_again(blocked, home):
    driver, host = blocked
    driver.wait(60)
    assert "NOT SAVED" in words(driver)
    driver.click("menu")
    assert "not saved" in words(driver)
    assert "Every move is saved" not in words(driver)
    driver.click("Resume")
    (home / "saves").unlink()
    driver.wait(3)
    assert "NOT SAVED" not in words(driver)
    assert saved_whole(host)


@pytest.mark.parametrize("way_out", ["Quit", "To the shelf", pygame.QUIT])
def test_leaving_a_match_that_is_not_saved_asks_first(blocked, way_out):
    driver, _ = blocked
    table = driver.scene
    driver.click("menu")
    for answer in ("Stay", "Leave anyway"):
        assert driver.loop.running
        assert driver.loop.scenes[0] is table
        driver.post(way_out) if way_out == pygame.QUIT else driver.click(way_out)
        driver.settle()
        driver.click(answer)
    assert not driver.loop.running or driver.loop.scenes[0] is not table
