from datetime import date

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.seating import Seat, Sitting
from game.storage import records
from game.storage.records import Record
from game.storage.settings import load_settings
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Face, Type
from game.ui.render.names import fits, showable, shown_names
from tests.screen import faults, type_in, words
from tools.playing.driver import Driver
from tools.playing.people import sit_down

UNDRAWN = "\N{LINEAR B SYLLABLE B008 A}"  # No font that Lamplight uses has it.


def shown(*names):
    return shown_names(Sitting(tuple(Seat(name=name) for name in names)))


def test_swedish_polish_greek_and_russian_names_are_shown_as_typed():
    names = ["Åsa Öberg", "Żółć Łęcka", "Αλέξης", "Ёлка Щукина"]
    assert shown(*names) == names
    assert shown("A\u030asa") == ["Åsa"]


def test_empty_doubled_long_and_unshowable_names_are_handled_kindly():
    names = shown("", "Åsa", "åsa", "Wolfeschlegelsteinhausen", UNDRAWN * 2, f"Bo\t{UNDRAWN} {{0}}")
    assert names[:3] == ["Björn", "Åsa", "åsa 2"]
    assert (names[3][:8], names[3][-1], names[4:]) == ("Wolfesch", "…", ["Ivana", "Bo {0}"])


@given(st.lists(st.text(max_size=30) | st.sampled_from(["W" * 30, "Åsa", ""]), min_size=3, max_size=6))
def test_any_names_come_out_different_showable_and_short_enough(typed):
    names = shown(*typed)
    assert len({name.casefold() for name in names}) == len(typed)
    assert all(name and fits(name) for name in names)


@pytest.mark.parametrize("text_size", [100, 150])
def test_names_are_typed_at_set_up_and_remembered(drive, text_size):
    driver = drive(text_size=text_size)
    for key in (("box", "who-is-who"), ("Seats", 5), ("player", 1), "Person", ("face", 1), ("name", 1)):
        driver.click(key)
    type_in(driver, 'Ж "z\\ x')
    driver.press(pygame.K_BACKSPACE)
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


AWKWARD = st.text(st.characters() | st.sampled_from("\ufe0f\u200d\u200b\u0301\x00\ud800\xad\u202e❤\n "), max_size=12)


@given(AWKWARD, st.sampled_from(list(Face)))
def test_no_text_raises_when_it_is_drawn(text, face):
    pygame.font.init()
    canvas = Canvas((200, 60), 1)
    canvas.text(text, canvas.area, Type(24, face=face, outline="#000000", shadow=2))
    assert len(canvas.written) >= 1
    assert len(showable(text)) <= 3 * len(text)


@pytest.mark.parametrize("game", ["begloomed", "who-is-who"])
@pytest.mark.parametrize(("typed", "kept"), [(f"Ann{UNDRAWN}", "Ann"), (UNDRAWN, ""), ("\u200d", "")])
def test_a_name_that_loses_letters_is_said_to_and_is_saved_as_typed(drive, game, typed, kept):
    driver = drive(host := sit_down(game, f"human:{typed},normal,normal"))
    assert driver.scene.names[0].startswith(kept)
    assert f"the name in seat 1, so it is shown as {driver.scene.names[0]}." in words(driver)
    assert host.sitting.seats[0].name == typed


def test_records_keep_people_apart_whose_names_are_shown_alike(drive):
    names = "Christopher Adams", "Christopher Baker", "Christopher Brown", UNDRAWN, UNDRAWN * 2
    for number, name in enumerate((*names, names[0])):
        records.keep(Record(str(number), "begloomed", date(2026, 1, 1), 0, (Seat(name=name),), finished=True))
    driver = drive()
    driver.click("Records")
    rows = "Christopher Adams 2 played Christopher Baker 1 played Christopher Brown 1 played Player 1 1 played Player 2"
    assert rows in words(driver)
