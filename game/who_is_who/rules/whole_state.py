"""The whole state of a match, secrets included."""

from msgspec import Struct
from msgspec.structs import replace

from game.who_is_who.rules.cards import Cards, Job
from game.who_is_who.rules.events import Happening
from game.who_is_who.rules.state import Board, Secrets


class State(Struct, forbid_unknown_fields=True):
    board: Board
    secrets: list[Secrets]
    seed: int
    action_pile: Cards
    job_pile: tuple[Job, ...]
    history: tuple[Happening, ...] = ()  # With debates, the public events, since their facts may be cited.

    def copy(self) -> "State":
        return State(replace(self.board), list(self.secrets), self.seed, self.action_pile, self.job_pile, self.history)
