"""Playing by ear, from a recorded back end."""

from functools import partial

import pygame
import pytest

from game.storage.settings import load_settings
from game.ui.devices import voice
from game.ui.speech.hearing import Hearing
from game.ui.speech.labels import label_of
from tests.common import GAMES
from tests.dossier.staging import play_round, staged
from tests.dossier.test_table import seated
from tools.playing.listener import Listener, Recording
from tools.playing.people import sit_down

SMALL = 960, 540
EIGHT = "human" + ",normal" * 7


@pytest.fixture
def recording(monkeypatch):
    recording = Recording()
    monkeypatch.setattr(voice, "connect", lambda: recording)
    return recording


@pytest.fixture
def listen(drive, recording):
    def sit(host=None, **settings):
        driver = drive(host, SMALL, **{"speech": True, **settings})
        ear = Listener(driver, recording)
        ear.driver, ear.unlabelled, step = driver, set(), driver.step

        def checked(seconds):
            busy, scene = step(seconds), driver.scene
            for piece in scene.focus.pieces if not busy and scene.layouts_shown != ear.checked else ():
                if not (piece.on_mat and scene.called(piece)) and not label_of(piece, driver.loop.painter):
                    ear.unlabelled.add(piece.key)
            ear.checked = ear.checked if busy else scene.layouts_shown
            return busy

        driver.step, ear.checked = checked, None
        return ear

    return sit


def test_f2_turns_it_on_for_good_and_the_focus_says_its_label_state_and_why_it_is_barred(listen, recording):
    ear = listen(speech=False)
    assert (ear.press(pygame.K_TAB), "Speech is on" in ear.press(pygame.K_F2), load_settings().speech) == (
        "",
        True,
        True,
    )
    ear.choose("Settings")
    assert ear.choose("Sound page") == "Sound page. Chosen."
    assert ear.tab_to("Volume: 75%") == ear.press(pygame.K_r) == "Volume: 75%. Chosen."
    ear.choose("Keys page")
    stops = recording.stops
    assert ear.tab_to("Usual keys") == "Usual keys. Unavailable: These are the usual keys."
    assert recording.stops > stops


def test_with_no_voice_on_the_computer_it_says_so_on_the_screen_and_plays_on(drive, monkeypatch):
    monkeypatch.setattr(voice, "connect", lambda: None)
    driver = drive()
    driver.press(pygame.K_F2)
    assert "No screen reader" in driver.piece("notice").art.text
    driver.press(pygame.K_w, pygame.K_r, pygame.K_RETURN)
    assert driver.has("start")


def test_the_shelf_settings_and_every_set_up_have_a_label_on_all_that_takes_the_focus(listen):
    ear = listen()
    for key in ("Settings", *(("page", page) for page in ("Sound", "Pace", "Speech", "Keys", "Controller")), "done"):
        ear.driver.click(key)
    for game in GAMES:
        for key in (("box", game), "rules"):
            ear.driver.click(key)
        ear.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert ear.unlabelled == set()


def test_a_secret_is_spoken_only_to_someone_who_has_said_that_they_wear_headphones(listen, recording):
    ear = listen(sit_down("dossier", "human:Ann,human:Bo" + ",normal" * 6, 3))
    assert "Ann" in " ".join(recording.lines)
    warning = "This is private. If you wear headphones, press F3 to hear it."
    ear.driver.wait(1)
    private = ear.press(pygame.K_RETURN, pygame.K_TAB, pygame.K_w, pygame.K_r, pygame.K_g, pygame.K_TAB, pygame.K_g)
    assert (ear.driver.scene.view.seat, private) == (0, " ".join([warning] * 3))
    role = ear.press(pygame.K_F3)
    assert "You are" in role
    ear.driver.click("hide")
    assert "You are" not in ear.press(pygame.K_r, pygame.K_w)
    ear.driver.wait(1)
    assert (ear.press(pygame.K_RETURN), ear.driver.scene.view.seat) == (warning, 1)


def test_a_line_is_told_once_to_the_room_and_once_more_only_if_it_happens_again():
    hearing = Hearing()
    assert hearing.unheard(None, ["Bo passes."]) == ["Bo passes."]
    assert hearing.unheard(0, ["You are an Agent.", "Bo passes.", "Bo passes."]) == ["You are an Agent.", "Bo passes."]
    assert hearing.unheard(1, ["You are an Agent.", "Bo passes."]) == ["You are an Agent."]


def test_the_cursor_says_what_a_square_holds_and_jumps_to_the_nearest_enemy_item_and_safe_square(listen):
    host = sit_down("begloomed", "human", 3, mode="descent")
    ear = listen(host)
    ear.press(pygame.K_RETURN)
    room = ear.driver.scene.view.table.run.room
    heard = [ear.press(pygame.K_a) for _ in room.enemies]
    assert {line.partition(",")[0] for line in heard} == {f"{one.card.name} {one.number}" for one in room.enemies}
    assert any(ear.press(pygame.K_d).startswith(item.card.name) for item in room.items[:1] * len(room.items))
    safe = ear.press(pygame.K_x)
    assert "sight" in safe and "take no damage" in safe
    health = room.hero.health
    ear.press(pygame.K_RETURN, pygame.K_e)
    assert (ear.driver.scene.view.table.run.room.hero.at != room.hero.at, host.match.state.run.room.hero.health) == (
        True,
        health,
    )


def test_keys_walk_the_log_and_a_notebook_and_mark_it(listen):
    ear = listen(sit_down("awkward-guests", "human", case="3"))
    ear.take(["Ask about"])
    ear.take(["Ask about"])
    bought = ear.take(["Buy 3"])
    last = ear.press(pygame.K_l).removeprefix("Log. ")
    assert last in bought and ear.press(pygame.K_UP) in bought
    assert "Bilge is the murderer?" in ear.tab_to("People")
    assert (ear.press(pygame.K_RETURN), "Crumpet" in ear.press(pygame.K_DOWN)) == ("Bilge is the murderer? No.", True)


@pytest.mark.parametrize(("clocks", "left"), [(100, 1), (200, 2), (0, 0)])
def test_clocks_can_be_lengthened_or_stopped(drive, clocks, left):
    paced = partial(drive, clocks=clocks)
    driver = seated(paced, play_round(staged(dealt=1, talk="off", votes="pointed", clock="5"))).driver
    referee = driver.scene.referee
    whole = referee.time.clock.timed.seconds
    for _ in range(10):
        driver.wait(1)
    assert referee.seconds_left == pytest.approx(whole * left - 10 if left else whole, abs=2)


def _card_game(ear, wanted):
    heard = ""
    for _ in range(400):
        heard += ear.take(wanted) + ear.press()
        if "win" in heard.rpartition("Choices")[2].lower() and "To the shelf" in ear.press(*[pygame.K_TAB] * 12):
            return
    raise AssertionError(heard[-600:])


@pytest.mark.slow
def test_a_whole_dossier_by_ear(listen):
    host = sit_down("dossier", EIGHT, 3, debate="on", house_rule="on")
    ear = listen(host)
    _card_game(ear, ["Begin", "Vote", "Pass", "nothing", "Ready", "Choices"])
    assert (bool(host.match.outcome), ear.unlabelled) == (True, set())


@pytest.mark.slow
def test_a_whole_who_is_who_by_ear(listen):
    host = sit_down("who-is-who", "human,normal,normal,normal", 3, debate="on")
    ear = listen(host)
    _card_game(ear, ["Choices"])
    assert (bool(host.match.outcome), ear.unlabelled) == (True, set())


@pytest.mark.slow
def test_a_whole_case_by_ear(listen):
    """The Sleuth does the thinking, and the listener hears what it has left."""
    host = sit_down("awkward-guests", "human", edition="2", case="1", assistant="sleuth")
    ear = listen(host)
    ear.press(pygame.K_RETURN)
    while "All that is left" not in (standing := ear.press(pygame.K_w)) and "No points" not in standing:
        ear.take(["Buy 3", "Buy for", "Ask about"])
    who, why, how = standing.partition("All that is left: ")[2].rstrip(".").split(", ")
    ear.choose("Solve the case")
    for words in (f"murderer is {who}", f"motive is {why}", f"weapon is the {how}"):
        ear.choose(words)
    assert "Case solved" in ear.choose("Accuse") + ear.press()
    assert "confesses" in ear.choose("Confession")
    assert (host.match.outcome.winners, ear.unlabelled) == ((0,), set())


@pytest.mark.slow
def test_a_whole_crawl_by_ear(listen):
    """It follows the hints, and is bold when it is warned."""
    host = sit_down("begloomed", "human", 3, mode="descent", danger="10")
    ear = listen(host)
    for _ in range(900):
        heard = ear.press(pygame.K_h, pygame.K_RETURN)
        if "FATAL" in heard or "BEHIND" in heard:
            heard = ear.choose("anyway" if "FATAL" in heard else "Leave it")
        if "Descent, danger 10" in heard:
            break
    assert (bool(host.match.outcome), ear.unlabelled) == (True, set())
