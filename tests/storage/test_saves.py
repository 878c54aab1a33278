import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.json import decode

import game
from game import catalog
from game.awkward_guests.presenter.notes import Notes
from game.awkward_guests.rules.bargains import Policy
from game.begloomed.rules.actions import Enter, Move, Step
from game.begloomed.rules.events import Happening
from game.engine.errors import BadFile
from game.engine.match import deal_match
from game.engine.seating import Seat, Sitting, read_seats
from game.storage import save_folder
from game.storage.host import Host
from game.storage.save_file import FORMAT, LARGEST, read_label
from tests.high_card import HIGH_CARD, HighCard, Wink

SAMPLES = Path(__file__).parents[1] / "samples/saves"
SOLO = Sitting((Seat("human", "Åsa'); DROP TABLE now;--"),))


def begin(seed=1, actions=0, **options):
    host = Host.begin(game.new_match("begloomed", 1, seed, options), SOLO)
    go_on(host, actions)
    return host


def go_on(host, actions):
    bot, match = game.new_bot("begloomed", "normal"), host.match
    for _ in range(actions):
        if match.outcome is None:
            host.play(bot.choose(match.view(0), match.legal_actions()), 0)


def only_save():
    (label,) = save_folder.all_saves(pytest.fail)
    return Path(label.file)


def resume(path=None):
    return Host.resume(path or only_save(), catalog.find_rules)


def same(one, other):
    return (one.setup, one.state, one.log.events, one.undos, one.actions) == (
        other.setup,
        other.state,
        other.log.events,
        other.undos,
        other.actions,
    )


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_the_save_is_level_with_the_match_after_every_action(seed):
    host = begin(seed)
    for _ in range(60):
        go_on(host, 1)
        twin = resume()
        assert same(twin.match, host.match)
    assert twin.sitting == SOLO


def test_an_undo_is_saved_and_what_could_be_undone_still_can_be():
    host = begin()
    host.play(Enter(host.match.state.run.level.start), 0)
    entered = host.match.state
    host.play(Step((1, 5)), 0)
    host.close()
    resumed = resume()
    resumed.undo()
    assert (resume().match.state, resume().match.undos, read_label(only_save()).actions) == (entered, [], 1)


def test_secrets_stay_with_their_seats_across_a_save():
    host = Host.begin(deal_match(HighCard(HIGH_CARD.content({})), 3, 4, {}), read_seats("human,human,hard"))
    host.play(Wink(2), 1)
    twin = Host.resume(only_save(), lambda name: HighCard).match
    assert all(twin.view(seat) == host.match.view(seat) for seat in (None, 0, 1, 2))


def test_the_saved_actions_replay_from_the_first_state_to_the_same_events_and_state():
    host = begin(actions=1)
    host.play(Step((1, 5)), 0)
    host.undo()
    go_on(host, 150)
    host.close()
    rules = host.match.rules
    with closing(sqlite3.connect(only_save())) as file:
        state = decode(file.execute("SELECT first_state FROM match").fetchone()[0], type=rules.state_type)
        for seat, action, events in file.execute("SELECT seat, action, events FROM steps WHERE number > 0"):
            state, replayed = rules.apply(state, decode(action, type=Move), seat)
            assert replayed == decode(events, type=list[Happening])
    assert state == host.match.state


def test_a_closed_save_is_one_file_that_can_travel(home, tmp_path):
    host = begin(actions=20)
    host.close()
    (path,) = (home / "saves").iterdir()
    assert same(resume(Path(shutil.copy(path, tmp_path / "50% odd?#.db"))).match, host.match)


def test_continue_offers_the_latest_unfinished_match_and_opens_no_other(monkeypatch):
    older, newer, finished = begin(1, 3), begin(2, 5), begin(3, 2000, levels="1")
    for age, host in enumerate((finished, newer, older)):
        host.close()
        for path in save_folder.saves_folder().rglob(host.path.name):
            os.utime(path, (1e9 - age, 1e9 - age))
    opened = []
    monkeypatch.setattr(save_folder, "read_label", lambda path: opened.append(path) or read_label(path))
    assert next(save_folder.unfinished(pytest.fail)).actions == 5
    assert len(opened) == 1
    assert [label.finished for label in save_folder.all_saves(pytest.fail)] == [True, False, False]


def sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as file, file:
            file.execute(statement)

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(b"Dear diary" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (sql(f"PRAGMA user_version = {FORMAT + 1}"), "newer Lamplight"),
        (sql("PRAGMA application_id = 7"), "not a Lamplight save"),
        (sql("UPDATE now SET state = '{\"run\": 3}'"), "damaged"),
        (sql("UPDATE now SET sitting = '{\"seats\": []}'"), "damaged"),
        (sql("DELETE FROM now"), "damaged"),
        (sql("CREATE TRIGGER trap AFTER UPDATE ON now BEGIN DELETE FROM steps; END"), "tables are not a save's"),
        (sql('UPDATE now SET state = replace(state, \'"damage_left":\', \'"turn":7,"damage_left":\')'), "damaged"),
        (sql("UPDATE match SET setup = replace(setup, 'begloomed', 'chess')"), "no game 'chess'"),
    ],
)
def test_a_bad_save_is_named_and_left_byte_for_byte(damage, cause):
    begin(actions=9).close()
    path = only_save()
    damage(path)
    before = snapshot(path.parent)
    with pytest.raises(BadFile, match=cause) as refusal:
        resume(path)
    assert path.name in str(refusal.value)
    assert snapshot(path.parent) == before


def test_a_save_that_is_too_large_is_refused_unread():
    begin().close()
    os.truncate(path := only_save(), LARGEST + 1)
    with pytest.raises(BadFile, match="too large"):
        resume(path)


def test_a_newer_save_with_a_leftover_log_is_left_byte_for_byte(tmp_path):
    host = begin(actions=9)
    host.autosave._file._connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    copy = Path(shutil.copytree(save_folder.saves_folder(), tmp_path / "copy"))
    before = snapshot(copy)
    with pytest.raises(BadFile, match="newer"):
        resume(next(copy.glob("*.lamplight")))
    assert snapshot(copy) == before
    assert len(before) == 2


@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), min_size=1, max_size=30))
def test_a_scrambled_save_opens_or_is_refused_but_never_crashes_the_reader(tmp_path, scratches):
    data, path = bytearray((SAMPLES / "format-1-begloomed.lamplight").read_bytes()), tmp_path / "scrambled.lamplight"
    for place, byte in scratches:
        data[int(place * len(data))] = byte
    path.write_bytes(data)
    try:
        read_label(path)
        resume(path)
    except BadFile as refusal:
        assert path.name in str(refusal)
    assert path.read_bytes() == data


def test_the_other_saves_still_open_beside_a_damaged_one():
    begin(actions=4).close()
    (save_folder.saves_folder() / "zzz.lamplight").write_bytes(b"no")
    complaints = []
    assert [label.actions for label in save_folder.all_saves(complaints.append)] == [4]
    assert ["zzz.lamplight" in str(complaint) for complaint in complaints] == [True]


def test_play_goes_on_when_saving_fails_and_nothing_is_lost_once_it_works_again(home):
    home.mkdir()
    (home / "saves").write_text("a file is in the way")
    host = begin(actions=12)
    assert "cannot save" in str(host.trouble)
    (home / "saves").unlink()
    go_on(host, 1)
    assert host.trouble is None
    assert same(resume().match, host.match)


def test_the_sample_of_format_1_opens_whole_and_plays_on(tmp_path):
    host = resume(Path(shutil.copy(SAMPLES / "format-1-begloomed.lamplight", tmp_path)))
    run = host.match.state.run
    assert (host.match.actions, run.level.number, run.room.hero.health, len(run.room.enemies)) == (225, 2, 24, 1)
    assert (host.sitting.seats[0].name, len(host.match.undos)) == ("Åsa", 1)
    go_on(host, 100)
    assert host.trouble is None


def test_the_hot_seat_sample_of_format_1_opens_whole_and_plays_on(tmp_path):
    state, sitting = resumed_and_played_out("who-is-who", tmp_path)
    assert [seat.name for seat in sitting.seats] == ["Åsa", "Жора", "", "", "", ""]
    assert (state.board.turn, state.board.phase, sorted(sitting.last_looks)) == (4, "after", [0, 1])


def resumed_and_played_out(name, tmp_path):
    host = resume(Path(shutil.copy(SAMPLES / f"format-1-{name}.lamplight", tmp_path)))
    match, state, bot = host.match, host.match.state, game.new_bot(name)
    while match.outcome is None:
        host.play(bot.choose(match.view(match.to_act), match.legal_actions()), match.to_act)
    assert host.trouble is None
    return state, host.sitting


def test_the_dossier_sample_of_format_1_opens_whole_and_plays_on(tmp_path):
    state, sitting = resumed_and_played_out("dossier", tmp_path)
    assert (state.board.round, state.board.phase, len(state.board.out)) == (2, "accuse", 1)
    assert (sitting.clocks, sitting.notebooks) == ({"round 2": 31}, {0: {"marks": {"3": "suspect"}}})


def test_the_awkward_guests_sample_of_format_1_opens_whole_and_plays_on(tmp_path):
    state, sitting = resumed_and_played_out("awkward-guests", tmp_path)
    assert (str(state.case.code), state.board.round, state.board.phase) == ("AG1-4-3", 2, "exchange")
    notes = msgspec.convert(sitting.notebooks[0], Notes, str_keys=True)
    assert notes == Notes({"murderer/pew": "maybe"}, "Жора?", "sleuth", 2, 6, Policy(marked={7: False}, cap=4), True)


@pytest.mark.parametrize("rules", [entry.rules for entry in catalog.GAMES])
def test_the_names_that_saves_hold_are_still_read(rules):
    """Renaming or dropping one of these needs a new format and a migration."""
    kinds = get_args(rules.action_type) + get_args(rules.event_type)
    known = {f"{kind.__name__}.{field}" for kind in kinds for field in ("", *kind.__struct_fields__)}
    assert set((SAMPLES / f"format-1-{rules.name}.txt").read_text().split()) <= known
