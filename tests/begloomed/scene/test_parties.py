"""Several heroes at one screen."""

import pygame
import pytest

from game.begloomed.rules.actions import EndTurn, Step
from game.begloomed.rules.state import Phase
from game.begloomed.scene.crawl_scene import CrawlScene
from game.engine.seating import read_seats
from game.storage.host import Host
from tests.begloomed.staging import room, staged
from tests.screen import faults, type_in, words, words_of
from tools.playing.begloomed import MousePlayer
from tools.playing.people import sit_down


def in_a_room(seats, **options):
    host = sit_down("begloomed", seats, **options)
    while host.match.state.run.phase is not Phase.ROOM:
        host.play(host.match.legal_actions()[0], 0)
    return host


@pytest.mark.slow
def test_two_people_gather_at_set_up_and_finish_a_level(drive):
    driver = drive(size=(960, 540))
    for key in (("box", "begloomed"), ("Heroes", True), ("sitter", "warden"), "A person, by name…"):
        driver.click(key)
    type_in(driver, "Åsa")
    for key in (("Mode", "standard"), ("page", "The run"), ("Levels", "1"), "start"):
        driver.click(key)
    player, movers = MousePlayer(driver), set()
    while player.run.phase is not Phase.OVER:
        if driver.scene is player.scene:
            movers.add(words_of(driver, "hero name"))
        player.move()
    assert (movers, "MAINFRAME PURGED" in words(driver), faults(driver)) == ({"SYSOP", "ÅSA"}, True, [])


def test_bg55_beside_a_person_a_bot_fights_but_never_walks_leaves_or_travels(drive):
    host = sit_down("begloomed", "normal,human")
    driver = drive(host, (960, 540))
    driver.wait(5)
    assert host.match.actions == 0
    player, bot_moves = MousePlayer(driver), []
    while len(player.run.level.done) < 2:
        if player.scene.presenter.mover is not None:
            player.move()
        else:
            bot_moves.append((player.run.phase, player.run.room.quiet))
            driver.wait(1)
    assert set(bot_moves) == {(Phase.ROOM, False)}


def test_bg45_a_click_on_a_heros_tile_lets_them_go_next(drive):
    driver = drive(in_a_room("human:Ann,human:Bo,human:Cy"))
    driver.click(("party", 2))
    assert words_of(driver, "hero name") == "CY"
    driver.press(pygame.K_e)
    assert words_of(driver, "hero name") == "ANN"


@pytest.mark.parametrize("text_size", [100, 150])
def test_ten_heroes_and_twenty_enemies_are_all_on_show_at_1280x720(drive, text_size):
    driver = drive(in_a_room(",".join(["human"] * 10), start="7"), text_size=text_size)
    assert all(driver.has(("party", seat)) for seat in range(10))
    assert all(driver.has(("row", number)) and driver.has(("enemy", number)) for number in range(1, 21))
    assert [fault for fault in faults(driver) if not fault.startswith("overlap")] == []


def test_a_party_is_offered_again_at_the_next_set_up(drive):
    driver = drive()
    for key in ("plaque", ("Heroes", True), ("sitter", "warden"), "Hard bot", "start", "menu", "To the shelf"):
        driver.click(key)
    for key in (("box", "begloomed"), ("Heroes", True)):
        driver.click(key)
    assert words_of(driver, ("sitter", "warden")) == "Hard bot"


def test_undo_goes_back_through_a_bots_moves_to_a_persons(drive):
    match = staged("@&%.... ....... ......1", ["dummy"], heroes=["mainstay", "sysop", "scout"])
    host = Host.begin(match, read_seats("human,normal,human"))
    for action in (Step((0, 1)), EndTurn(), Step((1, 1)), EndTurn()):
        host.play(action, match.to_act)
    assert CrawlScene(drive().loop.stage, host).choose("undo")
    assert match.to_act == 0
    assert [hero.at for hero in room(match).heroes] == [(0, 1), (1, 0), (2, 0)]
