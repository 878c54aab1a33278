import re

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.engine.errors import BadFile
from game.engine.seating import PLAYERS, Seat
from game.storage.paths import settings_file
from game.storage.settings import Settings, load_settings, save_settings


def write(data):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(data)


def test_settings_come_back_as_they_were_kept():
    assert load_settings() == Settings()
    save_settings(
        settings := Settings(
            full_screen=True,
            volume=0,
            animation_speed=250,
            text_size=150,
            window=(1300, 800),
            keys={"act": "é"},
            taught=("dossier",),
        ).with_options("who-is-who", {"role": "snitch"})
    )
    assert load_settings() == settings


def test_a_player_may_be_typed_with_a_capital():
    write(b"[[Seats]]\nPlayer = Hard")
    assert load_settings().seats[0].player == "hard"


def test_typed_options_are_read_and_those_that_set_up_cannot_show_are_passed_over():
    write(b'[options.awkward-guests]\nlevel = 3\nassistant = "Sleuth"\nchecking = "never"\ncolour = "red"')
    assert load_settings().last_options("awkward-guests", AwkwardGuests.options) == {
        "level": "3",
        "assistant": "sleuth",
    }


def test_format_1_is_read_even_as_notepad_saves_it():
    write(b'\xef\xbb\xbfformat = 1\r\nfull_screen = true\r\nvolume = "30"\r\nanimation_speed=0\r\ntext_size = 125\r\n')
    assert load_settings() == Settings(True, 30, 0, 125)


@pytest.mark.parametrize(
    "typed",
    [
        b"Volume = 30\nFull screen = True\n",
        b"volume: 30%\nfull-screen: yes  # for the party\n",
        "volume = “30”\nfull_screen = 'on'".encode(),
        "VOLUME=30.0\r\nfull_screen=1\r\n".encode("utf-16"),
    ],
)
def test_settings_that_are_typed_in_an_ordinary_way_are_read(typed):
    write(typed)
    assert load_settings() == Settings(full_screen=True, volume=30)


def test_settings_from_a_newer_release_are_named_and_never_overwritten():
    write(b"format = 2")
    for attempt in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(BadFile, match=r"settings\.toml.*newer"):
            attempt()
    assert settings_file().read_bytes() == b"format = 2"


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        (b"volume = 120", "volume cannot be '?120'?; write a number from 0 to 100"),
        (b"music = on", "music cannot be 'on'"),
        (b"volume = ", "volume cannot be ''"),
        (b"full_screen = maybe", "full_screen cannot be 'maybe'; write true or false"),
        (b"window = [1280, 720", "window cannot be"),
        (b"volum = 10", "volum is not a setting"),
        (b"text_size = 150", r"line 3 \(text_size = 150\)"),
        (b"turn it down!", "line 3"),
        (b"[keys", "line 3"),
        (b"keys = 5", "keys cannot be 5"),
        (b"last_game = '\xc5sa'", "last_game cannot be"),
        (b"[keys]\nwindow = [1280, 720]", r"window is under \[keys\]; move that line"),
    ],
)
def test_one_slip_is_named_and_the_rest_hold_and_saving_keeps_it_as_typed(slip, named):
    write(typed := b"# Mine, caf\xe9\ntext_size = 125  # For the sofa.\n" + slip + b"\n")
    complaints = []
    assert load_settings(complaints.append) == Settings(text_size=125)
    assert [bool(re.search(named, complaint)) for complaint in complaints] == [True]
    save_settings(Settings(text_size=125, effects=25))
    assert load_settings() == Settings(text_size=125, effects=25)
    assert set(typed.splitlines()) <= set(settings_file().read_bytes().splitlines())


def test_a_slip_in_a_table_costs_only_that_entry():
    write(b'[keys]\nact = "g"\nhint = 4\n[[seats]]\nplayer = "wizard"\nname = "Bo"\n[[seats]]\nname = "Al"\nvolume = 9')
    complaints = []
    assert load_settings(complaints.append) == Settings(keys={"act": "g"}, seats=(Seat(name="Bo"), Seat(name="Al")))
    assert [complaint.split()[0] for complaint in complaints] == ["keys.hint", "seats.player", "volume"]


def test_an_edit_made_while_the_game_is_open_survives_a_change_in_the_game(drive):
    driver = drive()
    edited = settings_file().read_text().replace("music = 50", "# Quieter.\nmusic = 25  # Evenings.")
    settings_file().write_text(edited)
    driver.press(pygame.K_F11)
    assert settings_file().read_text() == edited.replace("full_screen = false", "full_screen = true")
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.settle()
    assert driver.loop.stage.settings.music == 25


SEATS = st.lists(st.builds(Seat, st.sampled_from(list(PLAYERS)), st.text(max_size=5), st.none() | st.integers(0, 7)))
WORDS = st.dictionaries(st.sampled_from(["act", "hint", "role"]), st.text(max_size=3), min_size=1)
SETTINGS = st.builds(
    Settings,
    volume=st.integers(0, 100),
    window=st.none() | st.just((1600, 900)),
    taught=st.lists(st.sampled_from(["dossier", "begloomed"])).map(tuple),
    keys=WORDS | st.just({}),
    seats=SEATS.map(tuple),
    party=SEATS.map(tuple),
    options=st.dictionaries(st.sampled_from(["dossier", "who_is_who"]), WORDS),
)


@given(st.lists(SETTINGS, min_size=1, max_size=4))
def test_any_run_of_changes_is_read_back_and_keeps_a_comment(changes):
    write(b"# Mine.\nFull screen: no\n")
    for settings in changes:
        save_settings(settings)
        assert load_settings(pytest.fail) == settings
    assert settings_file().read_text(encoding="utf-8").startswith("# Mine.\nFull screen: no\n")
