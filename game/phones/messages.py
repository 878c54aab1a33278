"""What a phone and the table say to each other, as JSON. page/types.d.ts has the same shapes."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.names import STAND_INS
from game.referee.prompt import Prompt

LONGEST_NAME = 24
LONGEST_NOTES = 600

Short = Annotated[str, Meta(max_length=120)]


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


# From a phone.


class Hello(Message, frozen=True):
    """It must come first."""

    code: Short = ""
    token: Short = ""


class Join(Message, frozen=True):
    name: Short
    portrait: Annotated[int, Meta(ge=0, lt=len(STAND_INS))]


class Choose(Message, frozen=True):
    id: Short
    revision: int


class Write(Message, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_NOTES)]


class Leave(Message, frozen=True):
    pass


FromPhone = Hello | Join | Choose | Write | Leave


# To a phone.


class Welcome(Message, frozen=True):
    """The code is right, and the phone may give a name."""

    taken: tuple[int, ...]  # Portraits.


class Admitted(Message, frozen=True):
    token: str


class Refused(Message, frozen=True):
    """The link is about to be closed, and the phone should not try again by itself."""

    text: str
    forget: bool = False  # Its token is no good.


class Notice(Message, frozen=True):
    text: str


class Waiting(Message, frozen=True):
    name: str
    portrait: int
    text: str


class Hand(Message, frozen=True):
    game: str
    name: str
    portrait: int
    prompt: Prompt
    recap: tuple[str, ...]  # The latest lines that everyone saw.


class Dark(Message, frozen=True):
    text: str
