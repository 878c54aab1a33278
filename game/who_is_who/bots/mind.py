"""What a bot makes of its view."""

from functools import cached_property

from game.engine.contract import View
from game.engine.rng import Stream
from game.who_is_who.rules.record import Record, record_of
from game.who_is_who.rules.state import FAILURES, SUCCESSES, Table
from game.who_is_who.rules.suspicion import Weights, even_weights, watcher_weights, weigh


class Mind:
    def __init__(self, view: View[Table], strength: str, seed: int) -> None:
        assert view.seat is not None and view.table.mine, "a bot plays a seat, not an onlooker"
        self.seat, self.strength = view.seat, strength
        self.board, self.mine = view.table.board, view.table.mine
        self._view, self._seed = view, seed

    def chance(self, *purpose: str | int) -> Stream:
        """A random stream that is the same through a turn, so that a choice made in steps stays consistent."""
        return Stream(self._seed, self.seat, self.board.turn, *purpose)

    @cached_property
    def record(self) -> Record:
        return record_of(self._view.events)

    @cached_property
    def watcher(self) -> Weights:
        return watcher_weights(len(self.board.seats), self._view.events)

    @cached_property
    def weights(self) -> Weights:
        """How likely each set of Snitches is, to a Gangster in this seat. An Easy bot infers nothing."""
        seats = len(self.board.seats)
        return even_weights(seats, self.seat) if self.strength == "easy" else weigh(seats, self.record, self.seat)

    @property
    def last_job(self) -> bool:
        """Whether either side is one job from winning."""
        return self.board.successes == SUCCESSES - 1 or self.board.failures == FAILURES - 1
