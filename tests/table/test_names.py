import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.settings import load_settings
from game.engine.sitting import Seat, Sitting
from game.table.names import can_show, fits, shown_names
from tests.screen import faults, type_in, words
from tools.playing.driver import Driver


def shown(*names):
    return shown_names(Sitting(tuple(Seat(name=name) for name in names)))


def test_swedish_polish_greek_and_russian_names_are_shown_as_typed():
    names = ["Åsa Öberg", "Żółć Łęcka", "Αλέξης", "Ёлка Щукина"]
    assert shown(*names) == names
    assert shown("A\u030asa") == ["Åsa"]


def test_empty_doubled_long_and_unshowable_names_are_handled_kindly():
    names = shown("", "Åsa", "åsa", "Wolfeschlegelsteinhausen", "李雷", "Bo\t😀 {0}")
    assert names[:3] == ["Björn", "Åsa", "åsa 2"]
    assert (names[3][:8], names[3][-1], names[4:]) == ("Wolfesch", "…", ["Ivana", "Bo {0}"])


@given(st.lists(st.text(max_size=30) | st.sampled_from(["W" * 30, "Åsa", ""]), min_size=3, max_size=6))
def test_any_names_come_out_different_showable_and_short_enough(typed):
    names = shown(*typed)
    assert len({name.casefold() for name in names}) == len(typed)
    assert all(name and fits(name) and all(map(can_show, name)) for name in names)


@pytest.mark.parametrize("text_size", [100, 150])
def test_names_are_typed_at_set_up_and_remembered(drive, text_size):
    driver = drive(text_size=text_size)
    for key in (("box", "who-is-who"), ("Seats", 5), ("player", 1), "Person", ("face", 1), ("name", 1)):
        driver.click(key)
    type_in(driver, 'Ж "z\\ x')
    driver.press(pygame.K_BACKSPACE)
    type_in(driver, "李")
    assert "cannot show that one" in words(driver)
    driver.press(pygame.K_RETURN)
    assert ("Bot Gangsters win" in words(driver), faults(driver)) == (True, [])
    driver.click("start")
    assert (driver.scene.names[1], driver.scene.view.table.board.house_rule) == ('Ж "z\\', True)
    assert load_settings().seats == driver.scene.sitting.seats
    driver.close()
    driver = Driver((1280, 720))
    driver.click(("box", "who-is-who"))
    assert 'Ж "z\\' in words(driver)
    driver.close()
