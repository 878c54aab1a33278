"""People round one screen at a card game, played by mouse alone or by keys alone."""

from collections.abc import Sequence
from typing import Any

from game import api, catalog
from game.engine.seating import read_seats
from game.storage.host import Host
from game.ui.card_table.scene import GUARD, CardTableScene
from game.ui.pieces import Key
from tools.playing.driver import Driver


def sit_down(game: str, seats: str, seed: int = 1, **options: str) -> Host:
    """Begin a match with the options that `lamplight play` would give these seats."""
    sitting = read_seats(seats)
    chosen = catalog.find(game).ui().implied(sitting) | options
    return Host.begin(api.new_match(game, len(sitting.seats), seed, chosen), sitting)


class People:
    """Each game says which pieces make a move. This lifts the curtain, waits for the bots, and keeps count."""

    def __init__(self, driver: Driver, by_keys: bool = False) -> None:
        scene = driver.loop.scenes[0]
        assert isinstance(scene, CardTableScene)
        self.driver = driver
        self.scene: Any = scene
        self.clicks = 0
        self.looks: list[int] = []
        self._by_keys = by_keys

    def pieces(self, seat: int) -> Sequence[Key]:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        return bool(self.scene.over)

    @property
    def hand_overs(self) -> int:
        """Looks that go to someone other than the person who had the last."""
        return sum(seat != last for seat, last in zip(self.looks, [None, *self.looks], strict=False))

    def choose(self, key: Key) -> None:
        self.clicks += 1
        self.driver.wait(GUARD)
        if self._by_keys:
            self.driver.enter_on(key)
        else:
            self.driver.click(key)

    def go_on(self) -> None:
        """Do the one thing that the screen asks for, or let the bots have their moment."""
        scene = self.scene
        if scene.screen.next_up is not None:
            self.looks.append(scene.screen.next_up)
            self.choose("lift")
        elif plain := next(filter(self.driver.has, ("hide", "go-on", "Skip to the end")), None):
            self.choose(plain)
        elif scene.presenter.mover is None or scene.referee.automatic_move(scene.presenter.mover):
            self.driver.wait(scene.referee.bot_pause)
        else:
            for key in self.pieces(scene.presenter.mover):
                self.choose(key)
