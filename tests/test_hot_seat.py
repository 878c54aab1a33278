"""What a room can hear of a look, in every card game."""

import pygame
import pytest

from game.awkward_guests.rules.events import TokensShown
from game.awkward_guests.rules.state import Phase
from game.ui.card_table.scene import GUARD
from tests.card_table import SMALL
from tools.playing.awkward_guests import Detectives
from tools.playing.dossier import Agency
from tools.playing.people import sit_down
from tools.playing.who_is_who import Gang


@pytest.mark.parametrize(
    ("game", "players", "seats"), [("who-is-who", Gang, 4), ("dossier", Agency, 8), ("awkward-guests", Detectives, 3)]
)
def test_nothing_done_during_a_look_makes_a_sound(drive, game, players, seats):
    driver = drive(sit_down(game, ",".join(["human"] * seats), seed=145), SMALL)
    people, heard, refusals = players(driver), [], 0
    driver.loop.stage.speaker.play = lambda name, now: heard.append((name, people.scene.screen.looking))
    for _ in range(45):
        if people.scene.screen.looking:
            driver.wait(GUARD)
            driver.press(pygame.K_TAB, pygame.K_RIGHT, pygame.K_F1, pygame.K_RIGHT, pygame.K_ESCAPE)
            for piece in driver.scene.focus.pieces:
                if piece.choice and piece.choice.why_not:
                    driver.click(piece.key)
                    refusals += 1
        people.go_on()
    assert {name for name, looking in heard if looking} == {"table/curtain"}, "only the curtain, as it lifts"
    assert len({name for name, _ in heard}) > 2
    assert refusals or game == "dossier"


def test_offering_nothing_takes_one_click_like_offering_everything(drive):
    driver = drive(host := sit_down("awkward-guests", "human,human,human", case="3"), SMALL)
    people = Detectives(driver)
    while not (people.scene.screen.looking and host.match.state.board.phase is Phase.OFFER and driver.has("no-offer")):
        assert host.match.state.board.round == 1
        people.go_on()
    seat = people.scene.view.seat
    people.choose("no-offer")
    assert seat not in host.match.waiting or host.match.state.board.phase is not Phase.OFFER
    assert host.match.state.secrets[seat].picked == ()


@pytest.mark.parametrize(
    ("game", "players", "seats", "options", "harmless"),
    [
        # A trade and a pass are public, and a vote is cast from one button.
        ("dossier", Agency, 8, {"votes": "sealed"}, {"hide", "pass", "vote"}),
        # How many cards are offered is public. A token is secret until all are shown.
        ("awkward-guests", Detectives, 3, {"case": "3"}, {"hide", "ask", "offer"}),
        # A job is shown to all. A hand lies in a secret order, so a card's place says nothing of it.
        ("who-is-who", Gang, 4, {}, {"hide", "hand", "lead"}),
    ],
)
def test_a_pointer_that_cannot_be_moved_is_left_on_nothing_secret(drive, game, players, seats, options, harmless):
    people = players(drive(sit_down(game, ",".join(["human"] * seats), seed=145, **options), SMALL))
    choose, left_on = people.choose, set()

    def watched(key):
        screen, log = people.scene.screen, people.scene.referee.host.match.log
        was_looking, before = screen.looking, len(log.events)
        choose(key)
        if was_looking and not screen.looking and not any(isinstance(one, TokensShown) for one in log.events[before:]):
            left_on.add(key if isinstance(key, str) else key[0])

    people.choose = watched
    for _ in range(80):
        if not people.over:
            people.go_on()
    assert left_on == harmless
