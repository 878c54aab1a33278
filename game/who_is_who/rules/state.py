"""The parts of a match: what lies face up, and what each seat holds."""

from enum import StrEnum

from msgspec import Struct

from game.debate.floor import Floor
from game.who_is_who.rules.cards import SKILLS, Card, Cards, Character, Job, Odds, Skill, succeeds

SUCCESSES = 5
FAILURES = 4

Asks = tuple[Card | None, ...]  # One for each of the crew. None is "anything".


class Phase(StrEnum):
    SWAP = "swap"
    CLAIM = "claim"
    LEAD = "lead"
    CREW = "crew"
    PLAY = "play"
    AFTER = "after"
    TALK = "talk"
    OVER = "over"
    DEBATE = "debate"


class Cast(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    characters: tuple[Character, ...]
    partners: tuple[int, ...]  # The seat whose character each seat's relationship card names.

    def buffed(self, crew: tuple[int, ...]) -> list[int]:
        """The owners of active buffs (WW-15)."""
        return [seat for seat in crew if self.characters[seat] in SKILLS and self.partners[seat] in crew]

    def odds(self, job: Job, crew: tuple[int, ...], hired: Skill | None) -> Odds:
        owned = {self.characters[seat] for seat in self.buffed(crew)}
        fixer = any(self.characters[seat] == "carl" for seat in crew)
        return Odds(job.needs, tuple(skill for skill in SKILLS if skill in owned), fixer, hired)

    def lookers(self, leader: int, crew: tuple[int, ...]) -> tuple[int, ...]:
        """The seats that see the pile: the leader, and then the Witness if he went (WW-14, WW-16)."""
        return (leader, *(seat for seat in crew if self.characters[seat] == "karl" and seat != leader))


class Plan(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    leader: int
    job: Job
    crew: tuple[int, ...]
    asks: Asks
    odds: Odds
    forced: bool = False

    @property
    def covers(self) -> bool:
        return self.works_without(())

    def works_without(self, seats: tuple[int, ...]) -> bool:
        """Whether the asked cards would do the job if these seats' went missing."""
        kept = [ask for seat, ask in zip(self.crew, self.asks, strict=True) if ask and seat not in seats]
        return succeeds(self.odds, tuple(kept))

    def ask_of(self, seat: int) -> Card | None:
        return self.asks[self.crew.index(seat)]


class Board(Struct, forbid_unknown_fields=True):
    """The public part."""

    phase: Phase
    cast: Cast
    talk: bool
    house_rule: bool
    leader: int
    waiting: tuple[int, ...]
    claims: tuple[Cards, ...]
    action_pile: int
    job_pile: int
    action_discards: Cards = ()
    job_discards: tuple[Job, ...] = ()
    turn: int = 1
    idle: int = 0  # Turns in a row with no job run (WW-11).
    hired: Skill | None = None
    job: Job | None = None  # Shown, and not yet run.
    plan: Plan | None = None  # The job being run, or the last that was.
    successes: int = 0
    failures: int = 0
    judged: tuple[int, ...] = ()  # Seats that have accused or vouched this turn.
    protested: tuple[int, ...] = ()
    fuse: int = FAILURES  # How many failed jobs end the match (WW-20, WW-25).
    debate: bool = False
    floor: Floor | None = None  # The debate that is going on, or the last.

    @property
    def seats(self) -> range:
        return range(len(self.claims))

    @property
    def forced(self) -> bool:
        """Whether the leader must run a job, because every seat has just discarded one (WW-11)."""
        return self.idle >= len(self.claims)


class Secrets(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one seat alone knows now."""

    snitches: tuple[int, ...]  # Empty for a Gangster. A Snitch knows them all, itself included.
    hand: Cards
    jobs: tuple[Job, ...]
    draft: Plan | None = None
    played: Card | None = None
    pile: Cards = ()  # Seen, and not yet left behind.
    owes: tuple[str, ...] = ()  # Of "report", "discard" and "claim", in that order.
    # Sealed until everyone has chosen.
    report: Cards | None = None
    discard: Card | None = None
    claim: Cards | None = None


class Table(Struct, frozen=True):
    """What a seat sees. An onlooker has no secrets."""

    board: Board
    mine: Secrets | None


def snitch_count(seats: int) -> int:
    """How many Snitches are dealt (WW-1)."""
    return 1 if seats < 5 else 2
