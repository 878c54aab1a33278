"""What a player can do."""

from game.debate.floor import Say
from game.engine.contract import Action


class Trade(Action, frozen=True):
    seat: int


class Pass(Action, frozen=True):
    pass


class GoOn(Action, frozen=True):
    """End one of the narrator's pauses."""


class SetSwap(Action, frozen=True):
    on: bool


class SetDesk(Action, frozen=True):
    on: bool


class Request(Action, frozen=True):
    """Ask the others to search a seat."""

    seat: int


class HaveIt(Action, frozen=True):
    pass


class Report(Action, frozen=True):
    found: bool


class Answer(Action, frozen=True):
    """To the first "Found it" that names this seat and has had no answer."""

    true: bool


class Hush(Action, frozen=True):
    """Say nothing."""


class Judge(Action, frozen=True):
    """Accuse, or Vouch. When the Spymaster accuses, that is the Call."""

    seat: int
    enemy: bool


class Ready(Action, frozen=True):
    """Finish one's say in the discussion, if need be by accusing a seat."""

    accuses: int | None = None


class Suspect(Action, frozen=True):
    """The Spymaster's three top suspects, for the last speaker to choose between."""

    seats: tuple[int, ...]


class Vote(Action, frozen=True):
    seat: int


class BreakTie(Action, frozen=True):
    seat: int


Move = (
    Trade
    | Pass
    | GoOn
    | SetSwap
    | SetDesk
    | Request
    | HaveIt
    | Report
    | Answer
    | Hush
    | Judge
    | Ready
    | Suspect
    | Vote
    | BreakTie
    | Say
)
