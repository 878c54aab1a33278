"""Large text, high contrast, and controllers."""

import pygame
import pytest

from game.storage.settings import load_settings
from game.ui.commands import Command
from game.ui.render.colours import PARCHMENT
from tests.screen import faults, words, written
from tools.playing.people import sit_down

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")


def heights(driver):
    return {line.text: area.height * driver.loop.painter.lens.scale for _, line, area in written(driver)}


def test_at_150_percent_every_word_is_half_as_large_again_and_the_view_follows_the_focus(drive):
    sizes = []
    for text_size in (100, 150):
        driver = drive(sit_down("awkward-guests", "human", case="3"), text_size=text_size, text_scrolls=True)
        sizes.append(heights(driver))
        if text_size == 100:
            driver.close()
    shared = sizes[0].keys() & sizes[1].keys()
    assert len(shared) > 30
    assert all(sizes[1][text] == pytest.approx(1.5 * sizes[0][text], rel=0.1) for text in shared)
    for key in ("menu", ("subject", "scullery"), "solve"):
        driver.tab_to(key)
        area = driver.piece(key).area()
        assert area.overlap(driver.loop.stage.in_view) == pytest.approx(area.width * area.height)
    driver.click(("subject", "bilge"))
    assert (driver.scene.presenter.pointed, driver.loop.stage.in_view.holds(driver.piece(("subject", "bilge")).at)) == (
        ("bilge",),
        True,
    )


def test_high_contrast_has_a_black_table_no_darkness_and_starker_ink(drive):
    driver = drive(sit_down("awkward-guests", "human", case="3"), high_contrast=True)
    surface, painter = driver.loop.window.surface, driver.loop.painter
    ink = painter.sprite(driver.piece("level").art).image
    blue = max(ink.get_at((x, y)).b for x in range(ink.width) for y in range(ink.height) if ink.get_at((x, y)).a > 200)
    assert (surface.get_at((1, 1))[:3], driver.scene.light_map, blue > pygame.Color(PARCHMENT).b + 40) == (
        (0, 0, 0),
        None,
        True,
    )


def test_buttons_are_rebound_and_choose_always_keeps_one(drive):
    driver = drive()
    for key in ("Settings", ("page", "Controller"), ("button", Command.ABILITY)):
        driver.click(key)
    driver.push(A)
    assert ("no button to choose with" in words(driver), load_settings().buttons) == (True, {})
    driver.click(("button", Command.CHOOSE))
    driver.push(B)
    assert (load_settings().buttons, faults(driver)) == ({"choose": "b", "back": "a"}, [])
    driver.push(A)
    assert driver.has("plaque")
    driver.scene.focus.go_to(None)
    driver.push(B)
    assert driver.has("start")


def test_each_controller_holds_its_own_hero(drive):
    host = sit_down("begloomed", "human:Ann,human:Bo", 3)
    driver = drive(host)

    def push(pad, button):
        driver.take_in_changes()
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.post(kind, button=button, instance_id=pad)
        driver.settle()
        return words(driver), host.match.to_act

    push(8, pygame.CONTROLLER_BUTTON_LEFTSTICK)
    push(7, A)
    assert "now plays Ann" in push(7, Y)[0]
    assert push(8, Y)[1] == 0 and "on another controller" in words(driver)
    assert [push(7, Y)[1], push(7, Y)[1]] == [1, 1]
    assert "now plays Bo" in push(8, Y)[0]
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=8)
    actions = host.match.actions
    push(7, Y)
    assert host.match.actions > actions
