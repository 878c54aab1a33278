"""One bot of any strength, in whichever role its seat was dealt. It keeps nothing between choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.dossier.rules.actions import Move
from game.dossier.rules.state import Table
from game.engine.contract import View


@dataclass(frozen=True, slots=True)
class Spy:
    strength: str
    seed: int

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        # Imported here so that NumPy never loads at the program's start. It loads at a bot's first move, whatever its
        # role.
        from game.dossier.bots.choosing import choose

        return choose(view, actions, self.strength, self.seed)
