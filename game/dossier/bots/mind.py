"""What a bot makes of its view, worked out only as far as one choice needs it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from math import fsum

from game.debate.beliefs import Beliefs
from game.debate.cast import character
from game.dossier.bots.case import case_of
from game.dossier.bots.inference import Belief
from game.dossier.rules.cards import ENEMIES, runner_of
from game.dossier.rules.record import Round, rounds_of
from game.dossier.rules.state import Table
from game.engine.contract import View
from game.engine.rng import Stream

_FINE = 1_000_000
_NOISE = 0.5  # The most that a Normal bot adds to a suspicion.
_SHIELDS = 0.3  # How far an Enemy dares to look away from a partner.


class Mind:
    def __init__(self, view: View[Table], strength: str, seed: int, portrait: int | None = None) -> None:
        assert view.seat is not None and view.table.mine
        self.seat, self.board, self.mine = view.seat, view.table.board, view.table.mine
        self.strength = strength
        self.enemy = self.mine.role in ENEMIES
        self.dice = Stream(seed, self.seat, self.board.round, self.board.phase)
        self._view, self._seed = view, seed
        self.character = character(self.seat if portrait is None else portrait)

    @cached_property
    def rounds(self) -> list[Round]:
        return rounds_of(self._view.events)

    @property
    def now(self) -> Round:
        return self.rounds[-1]

    @property
    def is_runner(self) -> bool:
        """Whether the bot is the Enemy who can use the live card. It is False until it has seen which card is live."""
        live = self.now.live_card
        return live is not None and self.mine.role == runner_of(live, self.board.lost_sleeper)

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.rounds, self.seat, self.mine)

    @cached_property
    def cover(self) -> Beliefs:
        """What the bot believes, or as an Enemy, what it would believe if it were an Agent."""
        return Beliefs(case_of(self._view.events, self.seat, self.strength), self.character, self.strength, self._seed)

    @cached_property
    def tally(self) -> Counter[int]:
        """Each seat's suspicion in half points: 2 for a theft from the Spymaster, and 1 for being named in a "Found
        it".
        """
        tally = Counter[int]()
        for past in self.rounds:
            for turn in past.turns:
                if turn.other == past.spymaster and past.is_live(turn.got):
                    tally[turn.seat] += 2
                elif turn.other is not None and past.reports.get(turn.seat):
                    tally[turn.other] += 1
        return tally

    def suspicion(self, seat: int) -> float:
        """For a discussion with no debate."""
        if self.strength == "easy":
            return self.tally[seat]
        case = self.cover.case
        suspicion = fsum(chance for group, chance in case.worlds.items() if seat in group) * case.stakes.get(seat, 1)
        suspicion *= 1 - _SHIELDS * case.partners.get(seat, 0)
        if self.strength == "normal":  # Seeded so that the noise stays the same through one discussion.
            suspicion += _NOISE * Stream(self._seed, self.seat, self.board.round, "hunch", seat).below(_FINE) / _FINE
        return suspicion

    def ranked(self, seats: Sequence[int], score: Callable[[int], float]) -> list[int]:
        """The seats, highest score first. Ties are broken at random, but the same way through one round."""
        lots = Stream(self._seed, self.seat, self.board.round, "lots").shuffled(self.board.living)
        return sorted(seats, key=lambda seat: (-score(seat), lots.index(seat)))

    def roll(self) -> float:
        return self.dice.below(_FINE) / _FINE
