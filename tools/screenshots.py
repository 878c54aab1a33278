"""Makes the README's pictures, from the real program: python -m tools.screenshots"""

import os
import tempfile
from pathlib import Path

import pygame

from game.begloomed.rules.state import Phase, Run
from game.who_is_who.rules.state import Phase as HeistPhase
from tools.driver import Driver
from tools.gang import Gang
from tools.people import sit_down
from tools.players import crawl_until

PICTURES = Path(__file__).resolve().parent.parent / "docs/pictures"
SIZE = 1920, 1080
SEED = 21


def _a_good_fight(run: Run) -> bool:
    room = run.room
    kinds = {enemy.card.key for enemy in room.enemies}
    return len(room.gear.weapons) >= 4 and len(kinds) == 3 and room.round == 2 and not room.hero.spent


def _asked_to_play(people: Gang) -> bool:
    board = people.scene.view.table.board
    asked = board.phase is HeistPhase.PLAY and people.scene.mover is not None
    return people.over or (asked and board.successes + board.failures > 1)


def take_pictures() -> None:
    PICTURES.mkdir(exist_ok=True)
    driver = Driver(SIZE, crawl_until(SEED, lambda run: run.phase is Phase.MAP and len(run.level.done) == 6))
    driver.save_picture(PICTURES / "map.jpg")
    driver.close()

    crawl_until(SEED, _a_good_fight).close()
    driver = Driver(SIZE)
    driver.save_picture(PICTURES / "shelf.jpg")
    driver.press(pygame.K_RETURN)
    driver.save_picture(PICTURES / "fight.jpg")
    driver.close()

    people = Gang(
        driver := Driver(SIZE, sit_down("who-is-who", "human,normal,normal,hard,normal", SEED, house_rule="on"))
    )
    while not _asked_to_play(people):
        people.go_on()
    driver.post(pygame.MOUSEMOTION, pos=(0, 0))
    driver.settle()
    driver.save_picture(PICTURES / "who-is-who.jpg")
    driver.close()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ["LAMPLIGHT_HOME"] = home
        take_pictures()


if __name__ == "__main__":
    main()
