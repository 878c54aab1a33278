"""Makes the README's pictures, from the real program: python -m tools.screenshots"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.begloomed.rules.state import Run
from game.dossier.rules.state import Phase as SpyPhase
from game.shell import starting
from game.storage.host import Host
from game.ui.match.tutorial import Do
from game.who_is_who.rules.state import Phase as HeistPhase
from tools.playing.awkward_guests import Detectives
from tools.playing.begloomed import MousePlayer, crawl_until
from tools.playing.dossier import Agency
from tools.playing.driver import Driver
from tools.playing.people import People, sit_down
from tools.playing.pupil import follow
from tools.playing.who_is_who import Gang

PICTURES = Path(__file__).resolve().parent.parent / "docs/pictures"
SIZE = 1920, 1080
SEED, PARTY_SEED = 21, 5
_FILM_SIZE, _FILM_FRAME, _FILM_FRAMES = (960, 540), 0.05, 160


def _a_good_fight(run: Run) -> bool:
    room = run.room
    kinds = {enemy.card.key for enemy in room.enemies}
    return run.level.number == 2 and len(kinds) >= 3 and room.round == 2 and not room.hero.spent


def _asked_to_play(people: People) -> bool:
    board = people.scene.view.table.board
    asked = board.phase is HeistPhase.PLAY and people.scene.presenter.mover is not None
    return asked and bool(board.successes + board.failures > 1)


def _has_the_floor(people: People) -> bool:
    return people.scene.view.table.board.phase is SpyPhase.DEBATE and people.scene.presenter.mover is not None


def _weighs_offers(people: People) -> bool:
    board = people.scene.view.table.board
    return bool(board.bids) and board.round > 2 and people.scene.presenter.mover is not None


def take_pictures() -> None:
    PICTURES.mkdir(exist_ok=True)
    party = sit_down("begloomed", "human:Åsa,human:Björn,hard,normal", PARTY_SEED, rooms="mixed")
    party.play(party.match.legal_actions()[0], 0)
    driver = Driver(SIZE, party)
    driver.save_picture(PICTURES / "party.jpg")
    starting.guide(driver.loop.stage, "who-is-who")
    driver.settle()
    next(step for step in follow(driver) if isinstance(step, Do) and step.key == "send")
    driver.post(pygame.MOUSEMOTION, pos=(0, 0))
    driver.settle()
    driver.save_picture(PICTURES / "guided.jpg")
    driver.close()

    crawl_until(SEED, _a_good_fight, mode="descent", hero="bouncer").close()
    driver = Driver(SIZE)
    driver.save_picture(PICTURES / "shelf.jpg")
    driver.press(pygame.K_RETURN)
    _film(driver, PICTURES / "fight.webp")
    driver.close()

    seats = "human,normal,normal,hard,normal"
    _play_until("who-is-who", Gang, sit_down("who-is-who", seats, SEED, house_rule="on"), _asked_to_play)
    spies = sit_down("dossier", "human" + ",normal" * 7, SEED, house_rule="on", role="agent")
    _play_until("dossier", Agency, spies, _has_the_floor)
    race = sit_down("awkward-guests", seats, SEED, edition="2", level="4", case="1")
    _play_until("awkward-guests", Detectives, race, _weighs_offers)


def _film(driver: Driver, path: Path) -> None:
    """A few moves of a fight, as a moving picture."""
    frames: list[Image.Image] = []

    def filmed(_seconds: float) -> bool:
        busy, screen = driver.frame(_FILM_FRAME), driver.loop.window.surface
        small = pygame.transform.smoothscale(screen, _FILM_SIZE)
        frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
        return busy

    player = MousePlayer(driver)
    while len(frames) < _FILM_FRAMES and player.run.on_mat:
        driver.take_in_changes()
        driver.step, driver.seconds = filmed, _FILM_FRAME
        player.move()
        frames += frames[-1:] * 8
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=1000 * _FILM_FRAME, quality=70)


def _play_until(name: str, kind: type[People], host: Host, worth_a_picture: Callable[[People], bool]) -> None:
    people = kind(driver := Driver(SIZE, host))
    while not (people.over or worth_a_picture(people)):
        people.go_on()
    if driver.has(("page", "Map")):
        driver.click(("page", "Map"))
    driver.post(pygame.MOUSEMOTION, pos=(0, 0))
    driver.settle()
    driver.save_picture(PICTURES / f"{name}.jpg")
    driver.close()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ["LAMPLIGHT_HOME"] = home
        take_pictures()


if __name__ == "__main__":
    main()
