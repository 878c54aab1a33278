"""What one seat sees and may do now, as plain data that encodes as JSON."""

import re
from typing import NamedTuple

from msgspec import Struct

from game.engine.contract import Event


class Choice(Struct, frozen=True):
    id: str  # Stable, such as "vote/3". It is never shown.
    label: str  # It makes sense when read aloud by itself.
    why_not: str | None = None  # Set if it is barred.
    selected: bool = False
    main: bool = False  # The likeliest next thing to do.


class Card(Struct, frozen=True):
    title: str
    text: str = ""
    choice: str | None = None  # The id of what choosing it does.


class Cell(Struct, frozen=True):
    text: str
    choice: str | None = None


class Row(Struct, frozen=True):
    title: str
    cells: tuple[Cell, ...]


class Grid(Struct, frozen=True):
    """Such as a notebook page, a case board or a room."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Prompt(Struct, frozen=True):
    seat: int | None  # None is an onlooker.
    revision: int  # Send it back with a choice. It is a checksum, so only equality means anything.
    heading: str
    text: str
    cards: tuple[Card, ...]
    grids: tuple[Grid, ...]
    log: tuple[str, ...]
    seconds_left: int | None
    choices: tuple[Choice, ...]


class Reply(NamedTuple):
    """The answer to a choice. One that is refused has changed nothing."""

    accepted: bool
    message: str = ""  # Why it was refused, or a remark for that seat alone.


class LogLine(Struct, frozen=True):
    """One line of the log, with the facts that a transcript gives beside its words."""

    seat: int | None
    kind: str
    target: int | None
    talk: bool  # It was said, and so may be a lie.
    text: str

    @classmethod
    def of(cls, event: Event, text: str, talk: bool = False) -> "LogLine":
        """Its kind is the event's stored name, such as "job-shown". Its seats are the event's `seat` and `other`."""
        kind = re.sub(r"\B(?=[A-Z])", "-", type(event).__name__).lower()
        return cls(getattr(event, "seat", None), kind, getattr(event, "other", None), talk, text)
