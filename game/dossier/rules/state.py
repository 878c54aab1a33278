"""The whole state of a match: what lies face up, and what does not."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.debate.floor import Floor
from game.dossier.rules.cards import SLEEPERS, Card, Role
from game.dossier.rules.events import Happening


class Phase(StrEnum):
    TRADE = "trade"
    HANDED = "handed"  # A seat that was searched may say that it has the live card.
    TURNS_DONE = "turns done"
    REPORT = "report"
    ANSWER = "answer"
    TALK_DONE = "talk done"
    ACCUSE = "accuse"
    SUSPECTS = "suspects"
    LAST_WORD = "last word"
    CALL = "call"
    VOTE = "vote"
    TIE = "tie"
    VERDICT = "verdict"
    OVER = "over"
    DEBATE = "debate"


# Short pauses that let a look end, or a result be read, before the cards move on.
PAUSES = (Phase.TURNS_DONE, Phase.TALK_DONE, Phase.VERDICT)
DISCUSSION = (Phase.ACCUSE, Phase.SUSPECTS, Phase.LAST_WORD, Phase.CALL)


class Board(Struct, forbid_unknown_fields=True):
    """The public part."""

    talk: bool
    sources: int  # The tokens that call a vote (DO-21).
    last_speaker: int | None
    spymaster: int
    turn_card: int
    living: tuple[int, ...]
    phase: Phase = Phase.TRADE
    waiting: tuple[int, ...] = ()
    round: int = 1
    tokens: int = 0
    desk: bool = True  # Whether the Spymaster calls out the cards that it sees.
    out: dict[int, Role] = {}
    to_move: tuple[int, ...] = ()  # This round's turns that are still to come.
    trail: int | None = None
    requested: tuple[int, ...] = ()
    searches: dict[int, int] = {}  # Each seat that may Report, and whom it traded with.
    claims: tuple[int, ...] = ()  # Seats whose "Found it" has had no Answer yet.
    tied: tuple[int, ...] = ()
    debate: bool = False
    floor: Floor | None = None  # The debate that is going on, or the one before this vote.

    @property
    def lost_sleeper(self) -> Role | None:
        return next((role for role in self.out.values() if role in SLEEPERS), None)

    def clockwise(self, first: int) -> tuple[int, ...]:
        """The living seats, from this one or else from the next on its left (DO-1)."""
        return (*(seat for seat in self.living if seat >= first), *(seat for seat in self.living if seat < first))

    def others(self, seat: int) -> list[int]:
        """The living seats other than this one and the Spymaster."""
        return [other for other in self.living if other not in (seat, self.spymaster)]

    def claims_on(self, seat: int) -> list[int]:
        return [finder for finder in self.claims if self.searches[finder] == seat]


class Secrets(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one seat alone knows now."""

    role: Role
    sleepers: tuple[int, ...] = ()  # The Infiltrator knows Sleeper 1 and Sleeper 2 (DO-5).
    card: Card | None = None
    held: tuple[Card, ...] = ()  # Every card that it has had this round, in order.
    swaps: bool = True  # "Swap when I can" (DO-17).
    vote: int | None = None


class State(Struct, forbid_unknown_fields=True):
    board: Board
    secrets: list[Secrets]
    centre: Card
    seed: int
    history: tuple[Happening, ...] = ()  # With debates, the public events, since their facts may be cited.

    @property
    def live(self) -> Card:
        """Which of the Dossier and the Codes is in the players' hands (DO-3)."""
        return "dossier" if self.centre == "codes" else "codes"

    def copy(self) -> "State":
        return State(replace(self.board), list(self.secrets), self.centre, self.seed, self.history)


class Table(Struct, frozen=True):
    """What a seat sees. An onlooker has no secrets."""

    board: Board
    mine: Secrets | None
