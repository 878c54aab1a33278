"""The whole state of a match: what lies face up, and what does not. A card is named by its number in the case."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import LEVELS, Answer, Case
from game.awkward_guests.rules.setting import SETTINGS, TOWERS, Mystery, Setting
from game.awkward_guests.rules.voices import Opening

HAND = 6
KEPT = 3  # Cards that a hand keeps at the end of a round (AG-32).
LAST_ROUND = 20  # In this round everyone must answer (AG-34).

Numbers = tuple[int, ...]
Question = Literal["who", "why", "how"]


class Phase(StrEnum):
    SOLO = "solo"
    INQUIRY = "inquiry"
    OFFER = "offer"
    EXCHANGE = "exchange"
    CLOSE = "close"  # A token, any answer, and the discards.
    SECOND = "second"  # A fresh token phase (AG-31).
    DISCARD = "discard"  # Where discards wait until the answers are checked (AG-32).
    OVER = "over"


class Back(Struct, frozen=True, array_like=True):
    """What a solo offer shows of one card (AG-13)."""

    voice: str
    subjects: tuple[str, ...]


class Lot(Struct, frozen=True, array_like=True):
    price: int
    backs: tuple[Back, ...]


class Bid(Struct, frozen=True, array_like=True):
    """What a seat's offer shows (AG-21)."""

    cards: int
    value: int


class Nudge(Struct, frozen=True, array_like=True):
    """A hint that has been bought (AG-65)."""

    question: Question
    read: int  # How many cards had been read.
    step: int = 1
    box: tuple[str, ...] = ()  # The mark that those cards settle, and which way.
    true: bool = False
    ask: tuple[str, ...] = ()  # Or, if they settle nothing new, what to ask about.


class Board(Struct, forbid_unknown_fields=True):
    """The public part."""

    level: int
    phase: Phase
    hands: tuple[int, ...]  # How many cards each seat holds.
    waiting: tuple[int, ...] = (0,)
    subjects: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()
    edition: int = 1
    place: str = TOWERS.key
    # These fields are for solo play.
    points: int = 0
    lots: tuple[Lot, ...] = ()
    exhausted: tuple[str, ...] = ()
    failed: bool = False
    cracked: tuple[str, ...] = ()  # The guests who have been confronted with a real clash.
    # These fields are for two to eight players.
    book: bool = False
    late_discards: bool = False
    round: int = 1
    starter: int = 0
    active: int = 0
    bids: dict[int, Bid] = {}
    deck: int = 0
    discards: int = 0
    shown: Numbers = ()  # Cards that have been shown to everyone.
    revealed: Numbers = ()  # The hands of eliminated players, which all may read (AG-31).
    barred: tuple[int, ...] = ()
    out: tuple[int, ...] = ()

    @property
    def solo(self) -> bool:
        return len(self.hands) == 1

    @property
    def two_player(self) -> bool:
        return len(self.hands) == 2

    @property
    def accomplice(self) -> bool:
        return LEVELS[self.level].has_accomplice

    @property
    def setting(self) -> Setting:
        return SETTINGS[self.place]

    @property
    def mystery(self) -> Mystery:
        return Mystery(self.setting, self.accomplice)

    @property
    def may_press(self) -> bool:
        """Whether there are confrontations and hints (AG-64, AG-65)."""
        return self.solo and self.edition > 1

    @property
    def pointers(self) -> int:
        """How many subjects an inquiry has (AG-11, AG-20)."""
        return 4 if self.two_player else 2

    def rightwards(self, first: int) -> list[int]:
        """The seats that are still in, from this one (AG-19). Seats are numbered clockwise, so right is down."""
        seats = len(self.hands)
        return [seat for step in range(seats) if (seat := (first - step) % seats) not in self.out]


class Secrets(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one seat alone knows now."""

    hand: Numbers = ()
    read: Numbers = ()  # Every card that it has seen, oldest first.
    tried: tuple[Answer, ...] = ()
    nudges: tuple[Nudge, ...] = ()
    # The steps of a choice, and choices that are sealed until all are in.
    pointed: tuple[str, ...] = ()
    picked: Numbers = ()  # To offer, or to discard.
    payments: tuple[tuple[int, Numbers], ...] = ()
    white: bool | None = None
    written: tuple[str, ...] = ()
    laid: Numbers = ()


class State(Struct, forbid_unknown_fields=True):
    board: Board
    secrets: list[Secrets]
    case: Case
    seed: int
    deck: Numbers  # In solo, the unread cards.
    discards: Numbers = ()
    shuffles: int = 0

    def card(self, number: int) -> Card:
        return self.case.cards[number - 1]

    def copy(self) -> "State":
        state = replace(self)
        state.board, state.secrets = replace(self.board), list(self.secrets)
        return state


class Table(Struct, frozen=True):
    """What a seat sees. An onlooker has no secrets."""

    board: Board
    mine: Secrets | None
    cards: dict[int, Card]  # The cards that the seat has read, oldest first.
    par: int = 0  # In solo play.
    opening: Opening | None = None
