"""A whole match of any game, played through the screen."""

from collections.abc import Iterator

from game.ui.match.match_scene import MatchScene
from tools.playing.awkward_guests import Detectives
from tools.playing.begloomed import KeyPlayer, MousePlayer
from tools.playing.dossier import Agency
from tools.playing.driver import Driver
from tools.playing.who_is_who import Gang

_PEOPLE = {"awkward-guests": Detectives, "dossier": Agency, "who-is-who": Gang}


def play_through(driver: Driver, by_keys: bool = False) -> Iterator[None]:
    """Play to the end. Yields before each move."""
    table = driver.loop.scenes[0]
    assert isinstance(table, MatchScene)
    people = _PEOPLE[table.game](driver, by_keys) if table.game in _PEOPLE else None
    crawler = None if people else (KeyPlayer if by_keys else MousePlayer)(driver)
    while not table.over:
        yield
        if people:
            people.go_on()
        elif crawler and table.presenter.mover is not None:
            crawler.move()
        else:
            driver.wait(table.referee.bot_pause)
    driver.wait(1)
