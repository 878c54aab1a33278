"""Random input through the real loop: 100,000 events a game with --full."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.rng import Stream
from game.engine.seating import read_seats
from game.shell import starting
from game.shell.shelf import Shelf
from game.storage import save_folder
from game.ui.ecs.scene import Switch
from game.ui.input.bindings import BUTTON_NAMES
from game.ui.requests import ChangeSettings
from tests.common import GAMES
from tests.reliability.tables import any_setup
from tools.playing.driver import KEYS
from tools.playing.listener import Recording

BOUT = 500  # Events at one table.
SIZES = (960, 540), (1001, 777), (1200, 540)
WAYS_OUT = "To the shelf", "leave", "Back to set-up"
EVENTS = (
    (pygame.WINDOWFOCUSLOST, {}),
    (pygame.WINDOWMINIMIZED, {}),
    (pygame.WINDOWRESTORED, {}),
    (pygame.WINDOWEXPOSED, {}),
    (pygame.CONTROLLERDEVICEADDED, {"device_index": 0}),
    (pygame.CONTROLLERDEVICEREMOVED, {"instance_id": 0}),
    (pygame.MOUSEWHEEL, {"y": 1}),
    (pygame.MOUSEWHEEL, {"y": -1}),
    (pygame.MOUSEBUTTONUP, {"button": 3, "pos": (5, 5)}),
    (pygame.MOUSEMOTION, {"pos": (400, 200), "rel": (90, -70), "buttons": (0, 0, 1)}),
    (pygame.DROPFILE, {"file": "nowhere.tmx"}),
    *((pygame.TEXTINPUT, {"text": text}) for text in ("7", "ж", "家", " <b>%s{0}", "\0")),
)


def sit_anywhere(driver, game, chance):
    stage, setup = driver.loop.stage, any_setup(game, chance, levels=2)
    kept = [path for path, _ in save_folder.latest_first(save_folder.FINISHED) if path.name.startswith(game)]
    seats = ",".join(chance.pick(["human", "human", "easy", "normal"]) for _ in range(setup.players))
    speed = chance.pick([0, 0, 250])
    usual = replace(stage.settings, animation_speed=speed, bot_pace=1000, full_screen=False, window=SIZES[0])
    aids = {aid: not chance.below(4) for aid in ("speech", "high_contrast", "text_scrolls")}
    stage.post(ChangeSettings(replace(usual, text_size=chance.pick([100, 100, 100, 150]), **aids)))
    if not chance.below(10):
        starting.guide(stage, game)
    elif kept and not chance.below(8):
        starting.watch(stage, chance.pick(kept))
    else:
        stage.post(Switch(starting.new_table(stage, game, read_seats(seats), setup.options, setup.seed)))
    driver.loop.frame(0)


def do_anything(driver, chance, leaving):
    kind = chance.below(100)
    pieces = [piece.key for piece in driver.scene.focus.pieces if driver.has(piece.key) and piece.choice]
    pieces = [key for key in pieces if leaving or key not in (*WAYS_OUT, "Settings", ("coach", 0))]
    if kind < 55 and pieces:
        driver.post(
            pygame.MOUSEBUTTONDOWN if kind < 45 else pygame.MOUSEMOTION, pos=driver.pixel(chance.pick(pieces)), button=1
        )
    elif kind < 58:
        driver.post(pygame.MOUSEBUTTONDOWN, pos=(chance.below(1300) - 50, chance.below(800) - 50), button=1)
    elif kind < 78:
        key = chance.pick([*KEYS, pygame.K_F2, pygame.K_F3, pygame.K_HOME, pygame.K_DELETE])
        for stroke in (pygame.KEYDOWN, pygame.KEYUP)[: 1 + bool(chance.below(20))]:
            driver.post(stroke, key=key, mod=chance.pick([0, 0, 0, pygame.KMOD_LSHIFT]))
    elif kind < 88:
        button = chance.pick(list(BUTTON_NAMES))
        for stroke in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)[: 1 + bool(chance.below(20))]:
            driver.post(stroke, button=button, instance_id=0)
    elif kind < 91:
        driver.post(pygame.CONTROLLERAXISMOTION, axis=chance.below(6), value=chance.pick([0, 0, 32767, -32768]))
    elif kind == 99 and not chance.below(8):
        driver.loop.window.resize(chance.pick(SIZES))
    else:
        event, details = chance.pick(EVENTS)
        driver.post(event, **details)
    driver.loop.frame(chance.pick([0.01, 0.2, 0.7]))


def find_the_way_out(driver):
    """With Esc, and any button that says so."""
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED):
        driver.post(event)
    for _ in range(40):
        for _ in range(3):
            driver.loop.frame(0.7)
        if isinstance(driver.scene, Shelf):
            return
        if way := next(filter(driver.has, WAYS_OUT), None):
            driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(way), button=1)
        else:
            driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE)
            driver.post(pygame.KEYUP, key=pygame.K_ESCAPE)
    pytest.fail(f"there is no way out of {driver.loop.scenes}")


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_no_input_crashes_the_program_or_traps_the_player(drive, monkeypatch, game, how_many):
    monkeypatch.setattr("game.begloomed.scene.setup.rooms.show_folder", bool)
    monkeypatch.setattr("game.ui.devices.voice.connect", Recording)
    driver = drive(size=SIZES[0])
    for bout in range(how_many(1, 100_000 // BOUT)):
        chance = Stream(bout, game)
        sit_anywhere(driver, game, chance)
        for event in range(BOUT):
            do_anything(driver, chance, leaving=event > BOUT * 0.8)
        find_the_way_out(driver)
    damaged = []
    save_folder.all_saves(damaged.append)
    assert damaged == []
