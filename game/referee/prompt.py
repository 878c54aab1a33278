"""What one seat sees and may do now, as plain data that encodes as JSON."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.contract import Event


class Choice(Struct, frozen=True, omit_defaults=True):
    id: str  # Stable, such as "vote/3". It is never shown.
    label: str  # It makes sense when read aloud by itself.
    why_not: str | None = None  # Set if it is barred.
    selected: bool = False
    main: bool = False  # The likeliest next thing to do.


class Tile(Struct, frozen=True, omit_defaults=True):
    """A choice within its group, where it may go by a shorter name and a picture."""

    choice: str
    short: str = ""
    art: str = ""  # A path under assets/, without ".svg".


class Group(Struct, frozen=True, omit_defaults=True):
    """Choices that belong together. One that no group, card or cell names is a main button."""

    title: str
    tiles: tuple[Tile, ...]
    folded: bool = False  # Only its title shows until it is opened.
    secret: bool = False
    page: str = ""  # Empty for the main one.


class Card(Struct, frozen=True, omit_defaults=True):
    title: str
    text: str = ""
    choice: str | None = None  # The id of what choosing it does.
    art: str = ""
    secret: bool = False  # A neighbour must not see it.
    page: str = ""


class Cell(Struct, frozen=True, omit_defaults=True):
    text: str
    choice: str | None = None
    sign: str = ""  # What stands for the text in a small box.
    art: str = ""
    tone: str = ""  # A word for its look, such as "wall". The text says the same.


class Row(Struct, frozen=True, omit_defaults=True):
    title: str
    cells: tuple[Cell, ...]
    art: str = ""


class Grid(Struct, frozen=True):
    """Such as a notebook page, a case board or a room."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    kind: Literal["list", "boxes", "room"] = "list"  # Rows of words, a table of signs, or squares.
    page: str = ""


class Reason(Struct, frozen=True):
    """A line of an explanation, and the lines that it rests on."""

    text: str
    because: tuple["Reason", ...] = ()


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
    groups: tuple[Group, ...] = ()
    your_move: bool = False
    secret: bool = False  # The heading and the text must be covered.
    reason: Reason | None = None  # One that was asked for.
    notes: str | None = None  # Free text, if the seat has a place for it.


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
