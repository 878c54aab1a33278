import re

import pygame

from game.begloomed.box import descent_cards
from game.catalog import GAMES
from game.shell.starting import guide
from game.storage.paths import ASSETS
from tests.screen import frames


def test_every_sound_that_is_named_exists_and_every_one_that_exists_is_played():
    source = "".join(path.read_text(encoding="utf-8") for path in (ASSETS.parent / "game").rglob("*.py"))
    named = set(re.findall(r'"((?:table|awkward-guests|begloomed|dossier|who-is-who)/[a-z-]+)"', source))
    named |= {f"begloomed/{card.key}" for card in descent_cards().weapons}
    assert named == {f"{path.parts[-3]}/{path.stem}" for path in ASSETS.glob("*/sounds/*.wav")}


def test_each_game_has_its_own_music_and_a_minimised_window_none(drive, monkeypatch):
    driver, loaded = drive(), []
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path.parent.name), load(path)))
    driver.loop.switch_on()
    for game in GAMES:
        frames(driver, 60)
        guide(driver.loop.stage, game.rules.name)
    frames(driver, 100)
    playing = pygame.mixer.music.get_busy()
    driver.post(pygame.WINDOWMINIMIZED)
    frames(driver, 60)
    assert (loaded, playing, pygame.mixer.music.get_busy()) == (
        ["table", "cache", "towers", "dossier", "who-is-who"],
        True,
        False,
    )
    pygame.mixer.quit()


def test_with_no_sound_device_it_plays_on_in_silence(drive, monkeypatch):
    driver = drive()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pygame.mixer.quit()
    driver.loop.stage.speaker.switch_on()
    driver.click("Settings")
    assert (pygame.mixer.get_init(), driver.has("done")) == (None, True)


def test_with_a_device_a_sound_plays_at_varied_pitches(drive):
    speaker = drive().loop.stage.speaker
    speaker.switch_on()
    for now in (1, 2, 3):
        speaker.play("begloomed/firewall", now)
    assert len({round(pygame.Channel(n).get_sound().get_length(), 2) for n in range(3)}) == 3
    pygame.mixer.quit()
