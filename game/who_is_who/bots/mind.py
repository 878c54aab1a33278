"""What a bot makes of its view."""

from functools import cached_property

from game.debate.beliefs import Beliefs
from game.debate.cast import character
from game.debate.floor import Said, this_debate
from game.engine.contract import View
from game.engine.rng import Stream
from game.who_is_who.bots.case import case_of
from game.who_is_who.rules.record import Record, record_of
from game.who_is_who.rules.state import SUCCESSES, Table
from game.who_is_who.rules.suspicion import Weights, even_weights, watcher_weights


class Mind:
    def __init__(self, view: View[Table], strength: str, seed: int, portrait: int | None = None) -> None:
        assert view.seat is not None and view.table.mine, "a bot plays a seat, not an onlooker"
        self.seat, self.strength = view.seat, strength
        self.board, self.mine = view.table.board, view.table.mine
        self._view, self._seed = view, seed
        self.character = character(self.seat if portrait is None else portrait)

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
    def cover(self) -> Beliefs:
        """What the bot believes, or as a Snitch, what it would believe if it were a Gangster."""
        case = case_of(self._view.events, self.seat, len(self.board.seats), self.strength)
        # With no debate, nobody would point out what it had missed.
        return Beliefs(case, self.character, self.strength, self._seed, notices_all=not self.board.debate)

    @cached_property
    def weights(self) -> Weights:
        """How likely each set of Snitches is, to a Gangster in this seat."""
        if self.strength == "easy" and not self.board.debate:
            return even_weights(len(self.board.seats), self.seat)
        return dict(self.cover.worlds)

    @cached_property
    def said(self) -> list[Said]:
        return this_debate(self._view.events)

    @property
    def last_job(self) -> bool:
        """Whether either side is one job from winning."""
        return self.board.successes == SUCCESSES - 1 or self.board.failures == self.board.fuse - 1
