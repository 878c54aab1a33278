"""A save with one field changed is either refused by name or plays on. There are 1,500 edits a game with --full."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.begloomed.rules.actions import Retire
from game.engine.errors import BadFile
from game.engine.rng import Stream
from game.shell import starting
from game.storage import save_folder
from tests.common import GAMES
from tests.screen import words
from tools.playing.begloomed import crawl_until

SAMPLES = Path(__file__).parents[1] / "samples/saves"
BLOBS = [*[("now", "state")] * 5, ("now", "sitting"), ("match", "content"), ("steps", "events"), ("undos", "state")]


def edited(value, chance):
    """The same JSON, with one part changed for another of its type."""
    if isinstance(value, dict | list) and value and chance.below(9):
        key = chance.pick(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = edited(value[key], chance)
        return value
    if isinstance(value, list):
        return chance.pick([[], value[:-1], value + value[-1:], value[::-1]])
    if isinstance(value, bool):
        return not value
    if isinstance(value, int) or value is None:
        return chance.pick([-1, 0, 1, 7, 99, 10**12, (value or 0) + 1])
    return chance.pick(["", "zzz", "room", "over", "ping", "key"]) if isinstance(value, str) else {}


def damage(path, chance):
    table, column = chance.pick(BLOBS)
    with closing(sqlite3.connect(path)) as file, file:
        for row, blob in file.execute(f"SELECT rowid, {column} FROM {table} ORDER BY rowid DESC").fetchall()[:1]:
            changed = json.dumps(edited(json.loads(blob), chance)).encode()
            file.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (changed, row))


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("name", [*GAMES, "descent"])
def test_an_edited_save_is_named_and_left_untouched_or_plays_on(name, drive, tmp_path, how_many):
    driver, bot, refused = drive(size=(960, 540)), game.new_bot(name.replace("descent", "begloomed")), 0
    sample = SAMPLES / f"format-{1 if name in GAMES else 2}-{name}.lamplight"
    for number in range(how_many(25, 1500)):
        path = Path(shutil.copy(sample, tmp_path / f"edit-{number}.lamplight"))
        damage(path, Stream(number, name))
        before = path.read_bytes()
        try:
            table = starting.resumed_scene(host := starting.load(path), driver.loop.stage)
        except BadFile as refusal:
            assert path.name in str(refusal)
            assert path.read_bytes() == before
            refused += 1
            continue
        driver.loop.clear()
        driver.loop.open(table)
        match = host.match
        for move in range(how_many(6, 40)):
            if move % 6 == 0:
                driver.loop.frame(0)
            if match.outcome is None:
                table.referee.play(bot.choose(match.view(match.to_act), match.legal_actions()), match.to_act)
    assert refused


def test_the_shelf_names_a_senseless_save_and_moves_on(drive):
    save_folder.saves_folder().mkdir(parents=True)
    shutil.copyfile(SAMPLES / "format-1-dossier.lamplight", save_folder.saves_folder() / "a.lamplight")
    bad = shutil.copyfile(SAMPLES / "damaged-item-off-board.lamplight", save_folder.saves_folder() / "b.lamplight")
    driver = drive()
    driver.click("plaque")
    assert "b.lamplight: this save is damaged (an item is not on the floor)" in words(driver)
    assert bad.read_bytes() == (SAMPLES / "damaged-item-off-board.lamplight").read_bytes()
    driver.click("plaque")
    assert driver.scene.game == "dossier"


@pytest.mark.parametrize("mode", ["standard", "descent"])
def test_a_run_that_was_ended_in_mid_fight_is_not_taken_for_damaged(mode):
    host = crawl_until(3, lambda run: bool(run.room.enemies), mode=mode)
    host.play(Retire(), 0)
    host.close()
    assert starting.load(host.path).match.outcome


def test_a_descent_whose_boss_is_not_in_the_last_key_room_is_refused():
    match = game.new_match("begloomed", 1, 3, {"mode": "descent"})
    level = match.state.run.level
    match.state.run.level = replace(level, key_rooms=level.key_rooms[::-1])
    with pytest.raises(ValueError, match="boss"):
        match.rules.check_states([match.state], match.log.events, 1)
