"""Every screen at 1280x720, at both ends of the text sizes, with long names in many scripts."""

import pygame
import pytest

from game.engine.seating import read_seats
from game.ui.render.font import letters_of
from game.ui.render.fonts import Face, font_for
from game.ui.render.names import shown_names
from tests.common import GAMES
from tests.screen import click_through, faults, words, written
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through

WHOLE = "Bartholomeus", "عبدالرحمنعلي", "אברהםיצחקשרה", "विश्वनाथनजीत", "สมชายใจดีมาก"
NAMES = (*WHOLE, "李明华김민준さくら👩‍👩‍👧Bo")  # The last is wider than a name's place, and ends in an ellipsis.
SIZES = pytest.mark.parametrize("text_size", [100, 150])
MOST_MOVES = 150  # Then bots finish the match.
TABLES = {
    "begloomed": (NAMES[1:5], {"mode": "descent"}),
    "awkward-guests": (NAMES, {"edition": "2", "case": "3"}),
    "dossier": ((*NAMES, "Αλεξανδρίδης", "Александрина"), {"debate": "on"}),
    "who-is-who": (NAMES, {"debate": "on"}),
}


def people(names):
    return ",".join(f"human:{name}" for name in names)


def picture(text):
    return pygame.image.tobytes(font_for(Face.BOLD, 24).render(text, "white")[0], "RGBA")


def boxes(driver):
    """Letters that are drawn as a font's box, or as the question mark that stands in for one."""
    letters = {letter for _, line, _ in written(driver) for letter in letters_of(line.text) if not letter.isascii()}
    box = pygame.Font(Face.BOLD.value, 24).render("\U0010ffff", True, "white")
    return [letter for letter in letters if picture(letter) in (picture("?"), pygame.image.tobytes(box, "RGBA"))]


def test_twelve_letters_are_shown_whole_and_a_longer_name_has_its_ellipsis_where_it_ends(drive):
    drive()
    shown = shown_names(read_seats(people((*WHOLE, WHOLE[2] * 2))))
    assert [(len(name), one[:12]) for name, one in zip(WHOLE, shown, strict=False)] == [(12, name) for name in WHOLE]
    font = font_for(Face.BOLD, 24)
    assert font.offset(shown[-1], shown[-1].index("…") + 1) < font.offset(shown[-1], 1)


@pytest.mark.slow
@SIZES
def test_the_shelf_and_all_that_opens_from_it(drive, text_size):
    driver = drive(text_size=text_size, text_scrolls=True, seats=read_seats(people(NAMES)).seats)
    pages = (("page", page) for page in ("Sound", "Pace", "Speech", "Keys", "Controller"))
    click_through(driver, "Settings", *pages, "done")
    for keys in (["Records"], ["Saved matches"], *([("box", game), "rules"] for game in GAMES)):
        for key in keys:
            click_through(driver, key)
            assert boxes(driver) == []
        driver.press(*[pygame.K_ESCAPE] * len(keys))


@pytest.mark.slow
@SIZES
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_and_what_follows_it(drive, game, text_size):
    names, options = TABLES[game]
    driver = drive(sit_down(game, people(names), 5, **options), text_size=text_size, text_scrolls=True)
    seen, read = set(), ""

    def check():
        nonlocal read
        kinds = frozenset(key[0] if isinstance(key, tuple) else key for key in driver.scene.entities.pieces)
        if kinds not in seen:
            seen.add(kinds)
            read += words(driver)
            assert faults(driver) + boxes(driver) == []

    for moves, _ in enumerate(play_through(driver), 1):
        check()
        if moves >= MOST_MOVES and not driver.scene.overlay:  # Bots do not play on under an open question.
            break
    if not (table := driver.loop.scenes[0]).over:
        table.referee.skip_to_end()
        driver.wait(1)
        driver.wait(1)
    check()
    assert len(seen) > 5 and all(name[:3] in read for name in names)
    for button in ("Scoreboard", "End the evening"):
        click_through(driver, button)
        assert boxes(driver) == []
