"""No key, click or swipe makes a move that nobody meant."""

import pygame
import pytest

from game.begloomed.rules.state import Phase
from game.storage.settings import load_settings
from game.ui.commands import Command
from game.ui.input.controls import Controls
from game.ui.widgets.dialog import Dialog
from tests.screen import words_of
from tools.playing.begloomed import crawl_until


@pytest.fixture
def controls(drive):
    drive()
    controls = Controls(lambda point: point)
    controls.bind({}, {})
    return controls


def command_for(controls, key, mod=0, **state):
    given = controls.read(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), 0, **state)
    controls.read(pygame.Event(pygame.KEYUP, key=key, mod=mod), 0)
    return given and given.command


CHORDS = ("LGUI", "RGUI", "LCTRL", "RCTRL", "LALT", "RALT", "MODE")


@pytest.mark.parametrize("held", CHORDS)
def test_a_key_with_a_modifier_is_no_command(controls, held):
    for key in (pygame.K_m, pygame.K_f, pygame.K_1, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE):
        assert command_for(controls, key)
        assert command_for(controls, key, getattr(pygame, f"KMOD_{held}")) is None


def test_either_alt_with_enter_is_full_screen_and_locks_change_nothing(controls):
    for alt in (pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_RALT | pygame.KMOD_LCTRL):
        assert command_for(controls, pygame.K_RETURN, alt) is Command.FULL_SCREEN
    assert command_for(controls, pygame.K_f, pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_SHIFT) is Command.ACT


def test_altgr_still_types_and_a_ctrl_key_can_still_be_bound(controls):
    assert command_for(controls, pygame.K_l, pygame.KMOD_RALT | pygame.KMOD_LCTRL, typing=True) is None
    assert controls.read(pygame.Event(pygame.TEXTINPUT, text="ł"), 0, typing=True).text == "ł"
    controls.bind({"act": "left ctrl"}, {})
    assert command_for(controls, pygame.K_LCTRL, pygame.KMOD_LCTRL) is Command.ACT


def test_the_keypad_does_what_its_caps_say(controls):
    keys = pygame.K_KP_8, pygame.K_KP_4, pygame.K_KP_3
    assert [command_for(controls, key) for key in keys] == [Command.UP, Command.LEFT, Command.PAGE_DOWN]
    assert [command_for(controls, key, pygame.KMOD_NUM) for key in keys] == [
        Command.SLOT_8,
        Command.SLOT_4,
        Command.SLOT_3,
    ]


@pytest.mark.parametrize(("mod", "name"), [(0, "pad up"), (pygame.KMOD_NUM, "[8]")])
def test_a_keypad_key_can_be_bound(drive, mod, name):
    driver = drive()
    for key in ("Settings", ("page", "Keys"), ("key", Command.ACT)):
        driver.click(key)
    driver.press(pygame.K_KP_8, mod=mod)
    assert load_settings().keys == {"act": name}
    assert command_for(driver.loop._controls, pygame.K_KP_8, mod) is Command.ACT


@pytest.mark.parametrize(
    ("turns", "across", "steps"),
    [([1.0] * 5, 0, 5), ([0.1] * 12, 0, 1), ([2.5] * 18, 0, 2), ([0.6, -0.6] * 9, 0, 0), ([0.5] * 18, 3, 0)],
    ids=["a wheel", "a slow swipe", "a flick", "a tremble", "a sideways swipe"],
)
def test_a_wheel_steps_by_notches_and_a_trackpad_by_distance(controls, turns, across, steps):
    events = (pygame.Event(pygame.MOUSEWHEEL, y=1 if up > 0 else -1, precise_y=up, precise_x=across) for up in turns)
    assert sum(bool(controls.read(event, frame / 60)) for frame, event in enumerate(events)) == steps


def hammer(driver, times, gap, **event):
    kinds = (pygame.KEYDOWN, pygame.KEYUP) if "key" in event else (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    for _ in range(times):
        for kind in kinds:
            driver.post(kind, **event)
        for _ in range(round(gap * 30)):
            driver.loop.frame(1 / 30)


def last_enemy(drive, **settings):
    """One shot from the end of a fight, with items still on the floor."""

    def nearly_over(run):
        room = run.room
        return len(room.enemies) == 1 and room.enemies[0].health == 1 and room.alarms and not room.hero.spent

    host = crawl_until(5, nearly_over)
    driver = drive(host, (960, 540), **settings)
    driver.wait(1)
    return driver, host.match


@pytest.mark.parametrize("animation_speed", [0, 100])
@pytest.mark.parametrize("how", ["F", "Enter", "the button", "the enemy"])
def test_spare_presses_do_not_run_on_into_what_a_button_has_become(drive, how, animation_speed):
    driver, match = last_enemy(drive, animation_speed=animation_speed)
    room = match.state.run.room
    event = {"key": pygame.K_f if how == "F" else pygame.K_RETURN, "mod": 0}
    if how.startswith("the"):
        target = "first" if how == "the button" else ("enemy", room.enemies[0].number)
        driver.point(target)
        event = {"pos": driver.pixel(target), "button": pygame.BUTTON_LEFT}
    hammer(driver, 5, 0.6, **event)
    after = match.state.run.room
    assert after.quiet
    assert (after.hero.at, after.alarms) == (room.hero.at, room.alarms)
    assert match.state.run.phase is Phase.ROOM


def test_end_round_typed_ahead_does_not_leave_the_room_but_a_pause_lets_a_key_through(drive):
    driver, match = last_enemy(drive)
    hammer(driver, 1, 0.1, key=pygame.K_f, mod=0)
    actions = match.actions
    hammer(driver, 1, 1, key=pygame.K_e, mod=0)
    assert words_of(driver, "second") == "E Leave room"
    assert match.actions == actions
    assert not isinstance(driver.scene, Dialog)
    hammer(driver, 1, 0.1, key=pygame.K_e, mod=0)
    assert match.actions > actions or isinstance(driver.scene, Dialog)


def test_a_question_that_comes_up_unasked_ignores_a_key_on_its_way(drive):
    host = crawl_until(5, lambda run: run.phase is Phase.FIREWALL)
    driver, actions = drive(host), host.match.actions
    driver.loop.frame(0.01)
    hammer(driver, 3, 0.2, key=pygame.K_1, mod=0)
    assert host.match.actions == actions
    driver.press(pygame.K_1)
    assert host.match.actions == actions + 1
