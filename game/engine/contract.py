"""What each game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from game.engine.options import Option

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")
TableT = TypeVar("TableT")
ActionT = TypeVar("ActionT", bound="Action")

Verdict = Literal["", "Lie", "Wrong"]  # A debrief's verdict on something that was said.

STRENGTHS = ("random", "easy", "normal", "hard")


class Action(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """Something a seat does. Saves hold the class's name, so renaming one needs a migration."""


class Event(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that happened. Saves hold the class's name, so renaming one needs a migration."""

    # An endless game sets this on an event to let views forget all that came before its action.
    opens_chapter: ClassVar[bool] = False

    seen_by: tuple[int, ...] | None = None  # None is everyone, onlookers included.


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended: the side that won, the seats that won, and each seat's side."""

    side: str | None
    winners: tuple[int, ...]
    sides: tuple[str, ...]


class Score(Struct, frozen=True, omit_defaults=True):
    """A result to rank against others of its league. Records hold it."""

    league: str
    points: int
    facts: dict[str, int] = {}
    first_try_only: bool = False  # A later try at the same seed is not ranked.
    cast: tuple[str, ...] = ()  # The keys of the characters that it was played with.


class Challenge(NamedTuple):
    side: str
    title: str  # Records hold it.
    text: str


class View(Struct, Generic[TableT], frozen=True):
    """All that one seat may know. Scenes and bots get this, never the state."""

    seat: int | None
    table: TableT
    events: Sequence[Event]


class Bot(Protocol):
    def choose(self, view: View[Any], actions: Sequence[Any]) -> Any:
        """One of the actions. The same seed and view always give the same one."""


class Rules(ABC, Generic[ContentT, StateT, ActionT, TableT]):
    """A game's rules, bound to the content (cards, rooms) of one match.

    A state never changes once it is returned: `apply` makes a new one. So views and the
    undo stack share states freely, and a refused action cannot leave a mark.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[range]
    sides: ClassVar[tuple[str, ...]]
    options: ClassVar[tuple[Option, ...]] = ()
    challenges: ClassVar[tuple[Challenge, ...]] = ()

    # A short match is checked by running its moves again. A game whose matches are too long has `check_states`.
    replayed_on_loading: ClassVar[bool] = True

    # What msgspec decodes saves with. The last two are unions.
    content_type: ClassVar[Any]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]

    def __init__(self, content: ContentT) -> None:
        self.content = content

    @abstractmethod
    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[StateT, list[Event]]:
        """The first state."""

    @abstractmethod
    def waiting(self, state: StateT) -> tuple[int, ...]:
        """The seats that owe a move. Several may, if their choices are sealed."""

    @abstractmethod
    def moves(self, state: StateT, seat: int) -> list[ActionT]:
        """What a waited-for seat may do."""

    def asides(self, state: StateT, seat: int) -> list[ActionT]:
        """What a seat may do without being waited for. An aside never changes `waiting`."""
        return []

    @abstractmethod
    def apply(self, state: StateT, action: ActionT, seat: int) -> tuple[StateT, list[Event]]:
        """The next state, or IllegalAction with the reason that a player reads."""

    @abstractmethod
    def table(self, state: StateT, seat: int | None) -> TableT:
        """What a seat sees now. List what it may see; never strip secrets from a full copy."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def summary(self, table: TableT) -> str:
        """Where the match stands, in a few words, from an onlooker's table."""

    def score(self, state: StateT) -> Score | None:
        """The score, in a game that keeps one. It is recorded whenever it changes."""
        return None

    def challenges_met(self, events: Sequence[Event], winner: int) -> list[Challenge]:
        return []

    def can_undo(self, action: ActionT, events: Sequence[Event]) -> bool:
        """Whether an action showed nothing new, so that it may be taken back."""
        return False

    def check_states(self, states: Sequence[StateT], events: Sequence[Event], players: int) -> None:
        """Raise ValueError if a save's states or events could not have come from play."""
        return

    @classmethod
    def check(cls, players: int, options: Mapping[str, str]) -> None:
        """Raises BadSetup if these options do not suit this many players."""
        return

    @classmethod
    def usual_seed(cls, options: Mapping[str, str]) -> int | None:
        """The seed for a match that names none, if it is not to be a fresh one."""
        return None

    @classmethod
    def endless(cls, options: Mapping[str, str]) -> str | None:
        """If a match with these options never ends, the option that would end it."""
        return None


AnyRules = Rules[Any, Any, Any, Any]
