"""A game's presenter makes a prompt from one view and one draft. It has nothing else, so it cannot leak."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from game.engine.contract import Action, Event, TableT, View
from game.referee.company import Company
from game.referee.pacing import Pacing
from game.referee.prompt import Card, Choice, Grid, LogLine, Reason

DraftT = TypeVar("DraftT")
NotesT = TypeVar("NotesT")

Move = tuple[int, Action]  # With the seat that makes it.
Errand = Generator[Move, View[Any], None]  # Moves that depend on each other's results. It is sent each new view.


@dataclass(frozen=True, slots=True)
class Effect:
    """What the referee is to do about a choice."""

    moves: Sequence[Move] = ()  # All are played, or none.
    errand: Errand | None = None
    notes: msgspec.Struct | None = None  # The viewer's notebook, to be saved.
    undo: bool = False
    work: Callable[[], Any] | None = None  # Run in the worker process. Its result goes to `Presenter.take_result`.
    remark: str = ""


class Offer(NamedTuple):
    """A choice and what it does. The act may change the draft, or raise IllegalAction if it changes nothing."""

    choice: Choice
    act: Callable[[], Effect | None]


def offer(
    id: str,
    label: str,
    act: Callable[[], Effect | None] | Effect,
    why_not: str | None = None,
    *,
    selected: bool = False,
    main: bool = False,
) -> Offer:
    return Offer(Choice(id, label, why_not, selected, main), (lambda: act) if isinstance(act, Effect) else act)


class Section(NamedTuple):
    """How to gather choices into a Group. Each of `ids` is an id, or the start of several if it ends in a slash."""

    title: str
    ids: tuple[str, ...]
    face: Callable[[str], tuple[str, str]] | None = None  # A short name and a picture, from an id's last part.
    folded: bool = False
    secret: bool = False
    page: str = ""

    def members(self, offered: Iterable[str]) -> list[str]:
        starts = tuple(one for one in self.ids if one.endswith("/"))
        return [id for id in offered if id.startswith(starts) or id in self.ids]


def playing(seat: int, *steps: Action) -> Effect:
    return Effect([(seat, step) for step in steps])


def read_notes(stored: Mapping[str, Any], kind: type[NotesT]) -> NotesT:
    """Decode a seat's saved notes. If they are damaged, it gets empty ones."""
    try:
        return msgspec.convert(stored, kind, str_keys=True)
    except msgspec.ValidationError:
        return kind()


class Given(NamedTuple, Generic[TableT]):
    """All that a presenter knows, besides its draft. Only the view and the notes are private."""

    view: View[TableT]
    company: Company
    waiting: tuple[int, ...]
    speaks_for: tuple[int, ...] = ()
    may_move: bool = True
    notes: Mapping[str, Any] = {}
    can_undo: bool = False
    on_phone: bool = False


class Presenter(ABC, Generic[TableT, DraftT]):
    """A new one is made after every change to the match or to the draft, so it may cache what it works out."""

    pacing: ClassVar[type[Pacing[Any]]] = Pacing

    def __init__(self, given: Given[TableT], draft: DraftT | None = None) -> None:
        self.given, self.view, self.company = given, given.view, given.company
        self.names, self.options = given.company.names, given.company.options
        self.draft = self.current_draft(draft)

    # What a game defines.

    @abstractmethod
    def current_draft(self, before: DraftT | None) -> DraftT:
        """The viewer's half-made choice: the one from before if it still applies, or else a new one."""

    @abstractmethod
    def instruction(self) -> tuple[str, str]:
        """The heading, and what to do."""

    @abstractmethod
    def offers(self) -> Iterable[Offer]: ...

    @abstractmethod
    def log_of(self, events: Sequence[Event]) -> list[LogLine]: ...

    def cards(self) -> Iterable[Card]:
        return ()

    def grids(self) -> Iterable[Grid]:
        return ()

    def sections(self) -> Iterable[Section]:
        return ()

    @property
    def has_secret_instruction(self) -> bool:
        """It must itself follow from public facts, since a neighbour can see that something is covered."""
        return False

    def reason(self) -> Reason | None:
        return None

    def free_text(self) -> str | None:
        return None

    def with_free_text(self, text: str) -> msgspec.Struct:
        """The viewer's notes with that text in them."""
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is for all to see, as a narrator would call it."""
        return None

    def announcement(self, event: Event) -> str | None:
        """The narrator's line for a public event, as a key of assets/table/narrator.toml."""
        return None

    def speaker_of(self, event: Event) -> int | None:
        """The seat that spoke, if a public event is something said."""
        return None

    def cell_offer(self, id: str) -> Offer | None:
        """A choice that only a grid's cell names. A room can have thousands, which are too many to list."""
        return None

    def take_result(self, result: Any) -> None:
        """Put the result of an Effect's `work` into the draft."""
        raise NotImplementedError

    @staticmethod
    def is_open_move(table: TableT, options: Mapping[str, str]) -> bool:
        """Whether the move that is owed needs no secret, so that a shared screen can offer it with all watching."""
        return False

    @staticmethod
    def stand_ins(table: TableT) -> Sequence[str]:
        """Names for seats that have none, if the game has its own."""
        return ()

    # What a game reads.

    @cached_property
    def movers(self) -> list[int]:
        """The seats whose moves this prompt offers."""
        given = self.given
        blind = self.view.seat is None and not self.is_open_move(self.view.table, self.options)
        return [seat for seat in given.waiting if seat in given.speaks_for and given.may_move and not blind]

    @property
    def mover(self) -> int | None:
        return next(iter(self.movers), None)

    @property
    def hot_seat(self) -> bool:
        """Whether this prompt is on a screen that is passed round."""
        return any(seat in self.company.sharing for seat in self.given.speaks_for)

    @property
    def on_phone(self) -> bool:
        return self.given.on_phone

    @property
    def looking(self) -> bool:
        """Whether the rest of the room is looking away."""
        return self.hot_seat and self.view.seat is not None

    @property
    def awaited(self) -> Sequence[int]:
        """The seats to show as waited for."""
        if self.looking:
            return self.given.speaks_for
        return self.given.waiting if self.mover is None else [self.mover]

    @cached_property
    def log(self) -> list[LogLine]:
        return self.log_of(self.view.events)

    def portrait(self, seat: int) -> str:
        return f"table/portraits/{self.company.portraits[seat] + 1}" if self.company.portraits else ""

    def seat_face(self, seat: str) -> tuple[str, str]:
        return self.names[int(seat)], self.portrait(int(seat))

    def own(self, seat: int | None) -> bool:
        """Whether this prompt may change what belongs to that seat, such as its notes."""
        return seat in self.given.speaks_for


AnyPresenter = Presenter[Any, Any]
