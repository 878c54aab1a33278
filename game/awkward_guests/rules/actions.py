"""What a player can do. Most are steps, and the last step of a choice carries it out."""

from game.awkward_guests.rules.state import Question
from game.engine.contract import Action


class Point(Action, frozen=True):
    subject: str


class Buy(Action, frozen=True):
    lot: int


class Write(Action, frozen=True):
    """The next part of an answer."""

    word: str


class SeeSolution(Action, frozen=True):
    pass


class Pick(Action, frozen=True):
    """A card to offer, to pay with, or to discard."""

    card: int


class Accept(Action, frozen=True):
    """A seat's offer. The cards that are picked next pay for it."""

    seat: int


class Done(Action, frozen=True):
    """Seal an offer, or make the exchange. With nothing picked, that is no offer, or no exchange."""


class Token(Action, frozen=True):
    white: bool


class Confront(Action, frozen=True):
    """Lay a card before a guest: first one of their own, and then one that is said to clash with it."""

    card: int


class Hint(Action, frozen=True):
    question: Question


Move = Point | Buy | Write | SeeSolution | Pick | Accept | Done | Token | Confront | Hint
