"""What can happen. Those that are secret say who saw them."""

from game.debate.floor import DebateOpened, Said
from game.engine.contract import Event
from game.who_is_who.rules.cards import Card, Cards, Job, Skill
from game.who_is_who.rules.state import Plan


class Dealt(Event, frozen=True):
    """A seat's role and first hand. Only that seat sees it."""

    seat: int
    snitches: tuple[int, ...]
    hand: Cards


class Swapped(Event, frozen=True):
    seat: int
    other: int


class Claimed(Event, frozen=True):
    seat: int
    skills: Cards


class TurnBegan(Event, frozen=True):
    leader: int
    hired: Skill | None
    forced: bool


class JobDropped(Event, frozen=True):
    seat: int
    job: Job


class JobShown(Event, frozen=True):
    seat: int
    job: Job


class JobDrawn(Event, frozen=True):
    """The leader draws a job. Only the leader sees it."""

    seat: int
    job: Job


class Sent(Event, frozen=True):
    plan: Plan


class Played(Event, frozen=True):
    """The card that a seat played. Only that seat sees it."""

    seat: int
    card: Card


class Laid(Event, frozen=True):
    """A card went down, face down."""

    seat: int


class Resolved(Event, frozen=True):
    success: bool


class PileSeen(Event, frozen=True):
    """The job's shuffled pile. Only the leader and the Witness see it."""

    pile: Cards


class Received(Event, frozen=True):
    """The card that a seat is dealt back, and the one that it draws. Only that seat sees them."""

    seat: int
    back: Card
    drawn: Card | None


class Whispered(Event, frozen=True):
    """Secret for now: the Witness hears the leader's Report before giving his own."""

    seat: int
    pile: Cards | None


class Reported(Event, frozen=True):
    seat: int
    pile: Cards | None


class Discarded(Event, frozen=True):
    seat: int
    card: Card


class Protested(Event, frozen=True):
    seat: int
    kept: bool


class Judged(Event, frozen=True):
    seat: int
    other: int
    snitch: bool


class Ended(Event, frozen=True):
    gangsters_won: bool
    snitches: tuple[int, ...]
    wanted: int | None


Happening = (
    Dealt
    | Swapped
    | Claimed
    | TurnBegan
    | JobDropped
    | JobShown
    | JobDrawn
    | Sent
    | Played
    | Laid
    | Resolved
    | PileSeen
    | Received
    | Whispered
    | Reported
    | Discarded
    | Protested
    | Judged
    | Ended
    | DebateOpened
    | Said
)

Events = list[Event]
