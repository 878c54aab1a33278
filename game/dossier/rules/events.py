"""What happened."""

from typing import Literal

from game.debate.floor import DebateOpened, Said
from game.dossier.rules.cards import Card, Role
from game.engine.contract import Event

Ending = Literal["infiltrator", "sleepers", "codes", "spymaster"]

# Seen only by the seats that they name.


class Briefed(Event, frozen=True):
    seat: int
    role: Role
    sleepers: tuple[int, ...]


class Dealt(Event, frozen=True):
    seat: int
    card: Card


class Exchanged(Event, frozen=True):
    """The two cards of the trade that is told next."""

    seat: int
    other: int
    gave: Card
    got: Card


class SwapSet(Event, frozen=True):
    on: bool


class Swapped(Event, frozen=True):
    """The Dossier has gone to the centre, and the Codes are live."""

    seat: int


class Promoted(Event, frozen=True):
    sleeper: Role


# Seen by all.


class HatWorn(Event, frozen=True):
    seat: int


class RoundBegan(Event, frozen=True):
    number: int
    order: tuple[int, ...]


class Traded(Event, frozen=True):
    seat: int
    other: int


class Passed(Event, frozen=True):
    seat: int


class DeskSet(Event, frozen=True):
    on: bool


class DeskCalled(Event, frozen=True):
    """The two cards of the trade that was just told. `seat` gave one to the Spymaster, and got the other."""

    seat: int
    gave: Card
    got: Card


class Requested(Event, frozen=True):
    seat: int
    other: int


class HasIt(Event, frozen=True):
    seat: int


class TurnsEnded(Event, frozen=True):
    """Nobody has shown the Codes."""


class DeskReported(Event, frozen=True):
    held: tuple[Card, ...]


class Reported(Event, frozen=True):
    seat: int
    other: int
    found: bool


class Answered(Event, frozen=True):
    seat: int
    finder: int
    true: bool


class Shown(Event, frozen=True):
    """The live card, in the hand of the Spymaster or of a winner."""

    seat: int
    card: Card


class SourceGained(Event, frozen=True):
    tokens: int
    needed: int


class VoteCalled(Event, frozen=True):
    pass


class Judged(Event, frozen=True):
    seat: int
    other: int
    enemy: bool


class Suspected(Event, frozen=True):
    seats: tuple[int, ...]


class VoteOpened(Event, frozen=True):
    pass


class Sealed(Event, frozen=True):
    seat: int


class Counted(Event, frozen=True):
    votes: dict[int, int]


class TieBroken(Event, frozen=True):
    seat: int


class Eliminated(Event, frozen=True):
    seat: int
    role: Role


class Slept(Event, frozen=True):
    pass


class Ended(Event, frozen=True):
    how: Ending
    roles: tuple[Role, ...]


Happening = (
    Briefed
    | Dealt
    | Exchanged
    | SwapSet
    | Swapped
    | Promoted
    | HatWorn
    | RoundBegan
    | Traded
    | Passed
    | DeskSet
    | DeskCalled
    | Requested
    | HasIt
    | TurnsEnded
    | DeskReported
    | Reported
    | Answered
    | Shown
    | SourceGained
    | VoteCalled
    | Judged
    | Suspected
    | VoteOpened
    | Sealed
    | Counted
    | TieBroken
    | Eliminated
    | Slept
    | Ended
    | DebateOpened
    | Said
)
Events = list[Event]
