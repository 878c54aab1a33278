import pytest

from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.engine.errors import BadFile
from game.engine.folders import settings_file
from game.engine.settings import Settings, load_settings, save_settings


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


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"volume = ", "cannot read"),
        (b"volume = 900", "volume"),
        (b"\xff\x00", "cannot read"),
        (b"format = 2", "newer"),
    ],
)
def test_settings_that_cannot_be_read_are_named_and_never_overwritten(data, cause):
    write(data)
    for attempt in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(BadFile, match=f"settings.toml.*{cause}"):
            attempt()
    assert settings_file().read_bytes() == data
