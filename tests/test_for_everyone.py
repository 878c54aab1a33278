"""Players who see no colours, hear nothing, or want the bots faster or slower."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.awkward_guests.scene.answer_sheet import Option
from game.begloomed.rules.cards import Tile
from game.begloomed.scene.art.cards import weapon_face
from game.begloomed.scene.art.marks import SquareMark
from game.begloomed.scene.art.mat import Standing
from game.dossier.scene.art import role_card
from game.ui.render.canvas import Canvas
from game.ui.widgets.rows import Tab
from game.who_is_who.rules.cards import KINDS
from game.who_is_who.scene.art import RoleToken, pip
from tests.begloomed.staging import CARDS
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through

SQUARE = 167, 134
ALIKE = {
    "a choice that is taken": lambda: [Tab((160, 54), "On", taken) for taken in (False, True)],
    "a chosen weapon": lambda: [replace(weapon_face(CARDS["ping"]), chosen=chosen) for chosen in (False, True)],
    "a chosen answer": lambda: [Option((160, 150), "hose", "Hose", chosen, False) for chosen in (False, True)],
    "cover": lambda: [Standing(SQUARE, Tile((0, 0), "", kind)) for kind in ("wall", "stack", "crate")],
    "marks on a square": lambda: [
        SquareMark(SQUARE, marking) for marking in ("step", "safe", "reach", "mark", "target")
    ],
    "sides in Dossier": lambda: [role_card(role) for role in ("agent", "sleeper-1", "infiltrator")],
    "sides in Who is Who?": lambda: [RoleToken((136, 136), role) for role in ("gangster", "snitch")],
    "skills": lambda: [pip(kind) for kind in KINDS],
}


def greys(art):
    canvas = Canvas(art.size, 2 / 3)
    canvas.surface.fill("#2c3c5c")
    canvas.show(art, canvas.area)
    return pygame.image.tobytes(pygame.transform.grayscale(canvas.surface), "RGB")[::3]


@pytest.mark.parametrize("what", ALIKE)
def test_it_can_be_told_apart_in_greyscale_at_1280x720(drive, what):
    drive()
    for one, other in combinations(map(greys, ALIKE[what]()), 2):
        assert sum(abs(a - b) > 24 for a, b in zip(one, other, strict=True)) > 100


def test_the_bots_pace_changes_how_long_a_match_takes_and_nothing_else(drive, monkeypatch):
    """It is also played in silence, after the mixer has failed to start."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    ends = []
    for pace in (25, 1000):
        driver = drive(host := sit_down("who-is-who", "normal,normal,hard,easy"), (960, 540), bot_pace=pace)
        driver.loop.switch_on()
        list(play_through(driver))
        ends.append((driver.loop.stage.now, host.match.state))
        driver.close()
    (slow, state), (fast, same) = ends
    assert (slow > 2 * fast, state, pygame.mixer.get_init()) == (True, same, None)


def test_a_click_hurries_the_bots(drive):
    driver = drive(host := sit_down("who-is-who", "normal,normal,normal,normal"), bot_pace=25)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_LEFT)
    driver.settle()
    assert (host.match.actions > 0, driver.loop.stage.now < 1) == (True, True)
