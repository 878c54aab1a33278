"""Typing into a field, in any script."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.commands import Command, Input
from game.ui.devices import clipboard
from game.ui.input.editor import Editor
from game.ui.render import scripts
from game.ui.render.font import letters_of, source_of
from game.ui.render.fonts import Face, font_for
from game.ui.requests import Typing
from tests.screen import faults, type_in, words, words_of

FAMILY = "👩‍👩‍👧"
CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def naming(drive):
    driver = drive()
    for key in (("box", "dossier"), ("name", 0)):
        driver.click(key)
    return driver


def name(driver):
    return driver.scene.form.sitting.seats[0].name


def test_letters_go_in_at_the_caret_and_the_usual_keys_move_it(naming):
    type_in(naming, "Ana")
    naming.press(pygame.K_LEFT)
    type_in(naming, "n")
    assert name(naming) == "Anna"
    naming.press(pygame.K_HOME, pygame.K_DELETE)
    type_in(naming, "Ha")
    naming.press(pygame.K_END, pygame.K_BACKSPACE)
    assert name(naming) == "Hann"


def test_a_selection_is_cut_copied_and_replaced_and_pasted_text_is_cleaned(naming):
    type_in(naming, "Joan")
    naming.press(pygame.K_LEFT, pygame.K_LEFT, mod=SHIFT)
    naming.press(pygame.K_x, mod=CTRL)
    naming.press(pygame.K_HOME)
    naming.press(pygame.K_v, mod=CTRL)
    assert (name(naming), clipboard.pasted()) == ("anJo", "an")
    clipboard.copy(" Bo\r\nLi\n")
    naming.press(pygame.K_a, pygame.K_v, mod=CTRL)
    assert name(naming) == "Bo Li"
    clipboard.copy("x" * 100_000)
    naming.press(pygame.K_v, mod=CTRL)
    assert (name(naming), "as long as" in words(naming)) == ("Bo Li", True)


def test_an_input_method_shows_what_is_being_composed_and_keeps_only_what_is_settled(naming):
    naming.post(pygame.TEXTEDITING, text="li", start=2, length=0)
    naming.settle()
    assert (words_of(naming, ("name", 0)), name(naming)) == ("li", "")
    naming.post(pygame.TEXTINPUT, text="李")
    naming.settle()
    assert name(naming) == "李"


def test_a_letter_that_no_font_has_is_kept_and_the_player_is_told_once(naming):
    naming.post(pygame.TEXTINPUT, text="\U00010000")
    naming.settle()
    assert "No font" in words(naming)
    type_in(naming, "a")
    assert (name(naming), "No font" in words(naming)) == ("\U00010000a", False)


def test_a_case_code_is_pasted(drive):
    driver = drive()
    for key in (("box", "awkward-guests"), "Casebook", "Case code"):
        driver.click(key)
    clipboard.copy("ag2-1-3\n")
    driver.press(pygame.K_v, mod=CTRL)
    assert (words_of(driver, "code"), faults(driver)) == ("AG2-1-3", [])


EDITS = st.builds(
    Input,
    st.just(Command.EDIT),
    text=st.sampled_from(["left", "right", "home", "end", "erase", "delete", "all"]),
    selecting=st.booleans(),
)
LETTERS = st.builds(Input, st.just(Command.TYPE), text=st.sampled_from(["a", "कि", FAMILY, "ก้", "م"]))


@given(st.lists(EDITS | LETTERS, max_size=30))
def test_no_edit_splits_a_letter(presses):
    text = [""]
    editor = Editor(Typing("field", lambda: text[-1], text.append))
    for press in presses:
        editor.take(press)
        assert set(letters_of(text[-1][: editor.caret.at])) | set(letters_of(text[-1])) <= {"a", "कि", FAMILY, "ก้", "م"}


def drawn(line):
    return [(run.text, run.backwards) for run in scripts.runs(line, lambda one: source_of((Face.BOLD.value,), one))]


def test_runs_are_drawn_in_reading_order_and_an_override_is_not_obeyed():
    assert drawn("Ask שרה 12 now") == [("Ask 12", False), (" ", True), ("שרה", True), (" now", False)]
    assert drawn("محمد\N{LEFT-TO-RIGHT MARK}: 3") == [("محمد", True), (": 3", False)]
    assert drawn("a\N{RIGHT-TO-LEFT OVERRIDE}bc") == [("abc", False)]


@pytest.mark.parametrize("word", ["سسس", "क्षि"])
def test_arabic_is_joined_and_devanagari_makes_its_conjuncts(word):
    font = font_for(Face.BOLD, 40)
    assert font.width(word) < 0.9 * sum(map(font.width, word))


@given(st.text(max_size=12))
def test_any_text_is_drawn_as_wide_as_it_is_measured(text):
    font = font_for(Face.HAND, 24)
    assert font.render(text, "white")[0].width == pytest.approx(font.width(text), abs=2)
