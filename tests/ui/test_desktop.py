"""The window and the sound device, as a desktop treats them."""

import threading

import pygame
import pytest

from game.storage.settings import load_settings
from game.ui.devices import window
from game.ui.render import fonts
from tests.screen import frames


@pytest.mark.parametrize("desktop", [(1366, 768), (1280, 800), (1440, 900), (1536, 864), (1920, 1080), (3440, 1440)])
def test_the_first_window_clears_the_taskbar(monkeypatch, desktop):
    monkeypatch.setattr(window, "desktop_size", lambda: desktop)
    width, height = window.usual_size()
    assert (desktop[1] - height) / 2 >= 48
    assert 1100 < width <= desktop[0]


def resize(driver, size, *events):
    driver.loop.window._window.size = size
    for event in events:
        driver.post(event)
    driver.wait(0.1)
    return load_settings().window, load_settings().maximised


def test_a_maximised_size_is_not_kept_as_the_plain_one(drive):
    driver = drive()
    assert resize(driver, (1000, 600)) == ((1000, 600), False)
    assert resize(driver, (1024, 700), pygame.WINDOWMAXIMIZED) == ((1000, 600), True)
    assert resize(driver, (1000, 600), pygame.WINDOWRESTORED) == ((1000, 600), False)


def test_the_screen_may_sleep_unless_a_controller_is_in_use(drive):
    driver = drive()
    assert pygame.display.get_allow_screensaver()
    driver.push(pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert not pygame.display.get_allow_screensaver()
    driver.wait(601)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("another_device", [True, False], ids=["to the speakers", "when plugged in again"])
def test_sound_and_music_come_back_after_headphones_are_unplugged(drive, monkeypatch, another_device):
    driver = drive()
    driver.loop.switch_on()
    frames(driver, 30)
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "dummy" if another_device else "none-such")
        pygame.mixer.music.stop()
        driver.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=False)
        driver.wait(3)
        assert bool(pygame.mixer.get_init()) == another_device
    driver.wait(3)
    frames(driver, 30)
    driver.loop.stage.play("begloomed/firewall")
    assert pygame.mixer.get_busy()
    assert pygame.mixer.music.get_busy()
    pygame.mixer.quit()


def test_no_two_threads_open_a_font_at_once(monkeypatch):
    pygame.font.init()
    inside, overlapped, real = threading.Semaphore(), [], pygame.Font

    def slow_font(*arguments):
        overlapped.append(not inside.acquire(blocking=False))
        threading.Event().wait(0.01)
        inside.release()
        return real(*arguments)

    monkeypatch.setattr(pygame, "Font", slow_font)
    threads = [threading.Thread(target=fonts.Font, args=((fonts.Face.BODY.value,), 20 + size)) for size in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert overlapped == [False] * 4
