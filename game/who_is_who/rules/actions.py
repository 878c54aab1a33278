"""What a player can do."""

from game.debate.floor import Say
from game.engine.contract import Action
from game.who_is_who.rules.cards import Card, Cards


class Swap(Action, frozen=True):
    seat: int


class DropJob(Action, frozen=True):
    job: str


class ShowJob(Action, frozen=True):
    job: str


class Pick(Action, frozen=True):
    """A step: the crew, who are so far asked for anything."""

    crew: tuple[int, ...]


class Ask(Action, frozen=True):
    """A step: ask one of them for a card."""

    seat: int
    card: Card


class Send(Action, frozen=True):
    """The last step: the crew is fixed."""


class Play(Action, frozen=True):
    card: Card


class Report(Action, frozen=True):
    pile: Cards | None  # None is "No comment".


class Discard(Action, frozen=True):
    card: Card


class Claim(Action, frozen=True):
    skills: Cards


class Protest(Action, frozen=True):
    kept: bool


class Judge(Action, frozen=True):
    """Accuse, or Vouch."""

    seat: int
    snitch: bool


class Hush(Action, frozen=True):
    """Say nothing."""


Move = Swap | DropJob | ShowJob | Pick | Ask | Send | Play | Report | Discard | Claim | Protest | Judge | Hush | Say
