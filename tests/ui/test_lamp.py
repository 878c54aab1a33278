"""The lamp over the card tables."""

import math

from game.dossier.rules.state import Phase
from game.dossier.scene.style import PRIVATE
from game.ui.card_table.lamp import Mood
from tests.card_table import SMALL
from tools.playing.dossier import Agency
from tools.playing.people import sit_down


def light_at(driver, point):
    x, y = driver.loop.painter.lens.to_pixels(point)
    return driver.scene.light_map.image.get_at((round(x), round(y))).grayscale().r


def test_the_pool_lies_on_whoever_acts_and_narrows_for_a_vote(drive):
    people = Agency(driver := drive(sit_down("dossier", "human" + ",normal" * 7, 1, role="agent"), SMALL, bot_pace=100))
    board, visited = lambda: people.scene.view.table.board, set()
    while board().phase is not Phase.VOTE:
        assert not people.over
        if board().phase is Phase.TRADE:
            seat = board().waiting[0]
            here, opposite = (driver.piece(("seat", one % 8)).at for one in (seat, seat + 4))
            assert light_at(driver, here) > light_at(driver, opposite) + 25
            visited.add(seat)
        people.go_on()
    assert len(visited) > 4
    assert driver.piece("lamp").zoom == Mood.TENSE.value[0] < 1


def test_the_lamp_dips_behind_the_curtain(drive):
    driver = drive(sit_down("dossier", "human,human" + ",normal" * 6, 5), SMALL)
    assert driver.scene.screen.next_up is not None
    assert driver.piece("lamp").opacity < 1
    assert math.dist(driver.piece("lamp").at, PRIVATE.centre) < 1


def test_the_lamp_goes_out_for_the_sleepers(drive):
    people = Agency(
        driver := drive(sit_down("dossier", "human" + ",normal" * 7, 5, house_rule="on"), SMALL, animation_speed=400)
    )
    frame, brightest = driver.step, []
    driver.seconds = 0.05
    driver.step = lambda seconds: (frame(seconds), brightest.append(light_at(driver, (1700, 300))))[0]
    while people.scene.view.table.board.round == 1:
        people.go_on()
    assert min(brightest) < 20 < 240 < brightest[-1]
