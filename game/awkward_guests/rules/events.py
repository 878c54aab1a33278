"""What happened."""

from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.state import Bid, Numbers, Question
from game.engine.contract import Event

# Seen only by the seats that they name.


class Received(Event, frozen=True):
    """From a seat, which sees this too, or else from the deck."""

    seat: int
    cards: Numbers
    giver: int | None = None


class Sealed(Event, frozen=True):
    seat: int


class Tried(Event, frozen=True):
    seat: int
    answer: Answer
    right: bool


# Seen by all.


class Bought(Event, frozen=True):
    cards: int
    price: int


class Confronted(Event, frozen=True):
    guest: str
    real: bool


class Hinted(Event, frozen=True):
    question: Question


class RoundBegan(Event, frozen=True):
    number: int
    starter: int


class Inquired(Event, frozen=True):
    seat: int
    subjects: tuple[str, ...]


class Offered(Event, frozen=True):
    bids: dict[int, Bid]


class Drew(Event, frozen=True):
    seat: int
    cards: int


class Exchanged(Event, frozen=True):
    seat: int
    other: int
    paid: int
    got: int


class Declined(Event, frozen=True):
    seat: int


class TokensShown(Event, frozen=True):
    white: tuple[int, ...]


class Missed(Event, frozen=True):
    seat: int


class Eliminated(Event, frozen=True):
    seat: int
    cards: Numbers


class Reshuffled(Event, frozen=True):
    cards: Numbers


class Ended(Event, frozen=True):
    winners: tuple[int, ...]


Happening = (
    Received
    | Sealed
    | Tried
    | Bought
    | Confronted
    | Hinted
    | RoundBegan
    | Inquired
    | Offered
    | Drew
    | Exchanged
    | Declined
    | TokensShown
    | Missed
    | Eliminated
    | Reshuffled
    | Ended
)
Events = list[Event]
