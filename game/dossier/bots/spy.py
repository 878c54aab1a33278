"""One bot of any strength, in whichever role its seat was dealt. It keeps nothing between choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.debate.beliefs import Beliefs
from game.debate.cast import character
from game.dossier.rules.actions import Move
from game.dossier.rules.state import Table
from game.engine.contract import Event, View


@dataclass(frozen=True, slots=True)
class Spy:
    strength: str
    seed: int
    portrait: int | None = None  # Its character. None is the one that goes with its seat.

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        # Imported here so that NumPy never loads at the program's start. It loads at a bot's first move, whatever its
        # role.
        from game.dossier.bots.choosing import choose

        return choose(view, actions, self.strength, self.seed, self.portrait)


def beliefs_of(events: Sequence[Event], seat: int, _seats: int, strength: str, seed: int, portrait: int) -> Beliefs:
    from game.dossier.bots.case import case_of  # It needs NumPy.

    return Beliefs(case_of(events, seat, strength), character(portrait), strength, seed)
