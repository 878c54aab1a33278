"""The shared systems, on a scene of three cards."""

import esper
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.commands import Command
from game.ui.cues import Flash, Fly, Sound, Wait
from game.ui.ecs.components import Transform
from game.ui.ecs.scene import Scene, Switch
from game.ui.geometry import Area, Camera, Lens
from game.ui.pieces import Choosable, Entrance, Piece, Tip
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Face, Type, font_for, measure
from game.ui.widgets.basic import Panel
from tests.screen import frames, pixels, words


class Cards(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.places, self.colour, self.chosen = {"a": (400, 500), "b": (800, 500), "dim": (400, 900)}, "#204080", []

    def layout(self):
        for key, at in self.places.items():
            why_not = "Not on a Tuesday." if key == "dim" else None
            choice = Choosable(
                lambda key=key: self.chosen.append(key), why_not, Command.HINT if key == "b" else None, rise=16
            )
            yield Piece(
                key,
                Panel((200, 280), self.colour),
                at,
                angle=3,
                lift=4,
                entrance=Entrance.DEAL,
                origin=(0, 0),
                flips=True,
                choice=choice,
                tip=Tip("Card", f"This is {key}."),
            )


@pytest.fixture
def cards(drive):
    driver = drive(animation_speed=100)
    driver.loop.stage.post(Switch(Cards(driver.loop.stage)))
    driver.settle()
    return driver


def test_a_new_key_is_dealt_in_a_moved_key_glides_and_a_gone_key_leaves(cards):
    scene = cards.scene
    scene.places = {"a": (1400, 500), "new": (800, 200)}
    scene.refresh()
    frames(cards, 4)
    assert 400 < scene.entities.transform("a").pose.x < 1400
    assert 0 < scene.entities.transform("new").pose.x < 800
    cards.settle()
    assert sorted(shown.pose[:2] for _, shown in esper.get_component(Transform)) == [(800, 200), (1400, 500)]


def test_a_changed_face_flips_and_shows_only_from_the_middle_of_the_turn(cards):
    cards.scene.colour = "#802020"
    cards.scene.refresh()
    shown = cards.scene.entities.sprite("a")
    frames(cards, 3)
    assert (shown.art.colour, shown.width < 1) == ("#204080", True)
    cards.settle()
    assert (shown.art.colour, shown.width) == ("#802020", 1)


def test_with_reduced_motion_nothing_travels(drive):
    driver = drive(animation_speed=100, reduced_motion=True)
    driver.loop.stage.post(Switch(scene := Cards(driver.loop.stage)))
    places = set()
    for frame in range(60):
        frames(driver, 1)
        places.add(scene.entities.transform("a").pose[:2])
        if frame == 30:
            scene.places["a"] = 1400, 500
            scene.refresh()
    assert places == {(400, 500), (1400, 500)}


def test_cues_play_in_order_and_then_the_table_settles_on_the_layout(cards):
    scene, heard = cards.scene, []
    cards.loop.stage.speaker.play = lambda name, now: heard.append((name, scene.entities.transform("a").pose.x))
    scene.tell([Sound("one"), Fly("a", (1000, 500), 0.2), Wait(0.1), Sound("two"), Wait(0.1)])
    cards.settle()
    assert (heard, scene.entities.transform("a").pose.x) == ([("one", 400), ("two", 1000)], 400)


def test_a_click_finishes_the_cues_and_chooses_nothing(cards):
    cards.scene.tell([Wait(60)])
    cards.post(pygame.MOUSEBUTTONDOWN, pos=cards.pixel("a"), button=1)
    frames(cards, 1)
    assert (cards.scene.telling, cards.scene.chosen) == (False, [])


def test_drawing_only_what_changed_gives_the_same_pixels_as_drawing_it_all(cards):
    cards.scene.places["b"] = 520, 620
    cards.scene.tell([Flash(Piece(None, Panel((90, 90)), (450, 520)), 0.3, (200, 0), 2), Fly("a", (700, 420), 0.2, 40)])
    for _ in range(40):
        frames(cards, 1)
        patched = pixels(cards)
        cards.scene.redraw()
        cards.loop._draw()
        assert pixels(cards) == patched


def test_a_still_or_minimised_table_draws_no_frames(cards):
    drawn = cards.loop.frames_drawn
    cards.post(pygame.MOUSEMOTION, pos=(5, 5))
    frames(cards, 120)
    cards.post(pygame.WINDOWMINIMIZED)
    cards.post(pygame.MOUSEMOTION, pos=cards.pixel("a"))
    frames(cards, 120)
    assert cards.loop.frames_drawn == drawn
    cards.post(pygame.WINDOWRESTORED)
    frames(cards, 2)
    assert cards.loop.frames_drawn == drawn + 1


def test_arrows_and_tab_move_the_focus_and_enter_space_or_a_shortcut_chooses(cards):
    path = []
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_UP, pygame.K_TAB):
        cards.press(key)
        path.append(cards.scene.focus.key)
    assert path == ["a", "b", "b", "dim", "a", "b"]
    cards.press(pygame.K_RETURN, pygame.K_LEFT, pygame.K_SPACE, pygame.K_h)
    assert (cards.scene.chosen, cards.has("focus ring")) == (["b", "a", "b"], True)


def test_a_double_click_a_held_enter_and_the_wheels_buttons_choose_only_once(cards):
    at = cards.pixel("a")
    for button, pause in ((1, 5), (1, 30), (4, 30), (5, 30), (3, 30)):
        cards.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        frames(cards, pause)
    cards.press(pygame.K_RIGHT)
    for _ in range(5):
        cards.post(pygame.KEYDOWN, key=pygame.K_RETURN)
        frames(cards, 30)
    assert cards.scene.chosen == ["a", "b"]


def test_a_dim_piece_says_why_not_and_a_tooltip_waits_a_moment(cards):
    cards.point("a")
    assert words(cards) == ""
    cards.wait(0.5)
    assert words(cards) == "Card This is a."
    cards.click("dim")
    assert ("Not on a Tuesday." in words(cards), cards.scene.chosen) == (True, [])


@pytest.mark.parametrize("size", [(1000, 900), (2560, 1080)])
def test_after_a_resize_it_is_painted_at_the_new_size_and_clicks_land(cards, size):
    cards.loop.window.resize(size)
    cards.settle()
    assert cards.loop.painter.lens.pixels == cards.loop.window.surface.size == size
    cards.click("b")
    assert cards.scene.chosen == ["b"]


@pytest.mark.parametrize("density", [1.5, 2])
def test_clicks_land_on_a_high_density_screen(cards, monkeypatch, density):
    dense = pygame.Surface((1280 * density, 720 * density))
    monkeypatch.setattr(type(cards.loop.window), "surface", dense)
    assert cards.loop.window.to_screen((640, 180)) == pytest.approx((960, 270))


def test_the_camera_moves_and_zooms_what_is_on_the_mat():
    camera = Camera.fitting(Area(0, 0, 400, 200), Area(100, 100, 800, 800))
    assert Piece("square", Panel((100, 80)), (0, 0), on_mat=True).area(camera) == (0, 220, 200, 160)


@given(st.text(max_size=80), st.sampled_from(list(Face)), st.sampled_from([2 / 3, 1, 2]))
def test_any_text_stays_inside_its_box(text, face, scale):
    pygame.font.init()
    canvas = Canvas((220, 60), scale)
    canvas.text(text, canvas.area, Type(face=face))
    assert all(line.area.x > -1 and line.area.right < 221 and line.area.bottom < 61 for line in canvas.written)


def test_text_grows_with_the_text_scale_where_there_is_room():
    pygame.font.init()
    widths = []
    for text_scale in (1, 1.5):
        canvas = Canvas(measure("Pass to Åsa", Type(), text_scale=1.5), 1, text_scale)
        canvas.text("Pass to Åsa", canvas.area, Type())
        widths.append(canvas.written[0].area.width)
    assert widths[1] / widths[0] == pytest.approx(1.5, abs=0.08)
    assert font_for(Face.TECH, 20).width("Жора") == font_for(Face.BOLD, 20).width("Жора")


@given(st.integers(960, 4000), st.integers(540, 3000))
def test_the_whole_table_fits_any_window(width, height):
    lens = Lens.of((width, height))
    (left, top), (right, bottom) = lens.to_pixels((0, 0)), lens.to_pixels((1920, 1080))
    assert min(left, top) == pytest.approx(0, abs=1e-6)
    assert (left + right, top + bottom) == pytest.approx((width, height))
