"""What a player can do."""

from game.begloomed.rules.grid import Square
from game.engine.contract import Action

MEND = "mend"


class Step(Action, frozen=True):
    to: Square


class Jump(Action, frozen=True):
    """Use a Goto."""

    to: Square


class Aim(Action, frozen=True):
    """Choose a further target before an Attack. Choosing targets one at a time keeps Fork's list of actions short."""

    enemy: int


class Attack(Action, frozen=True):
    """Fire on an enemy and on those already aimed at. A weapon that hits all names none."""

    weapon: str
    enemy: int | None = None


class Interrupt(Action, frozen=True):
    pass


class Heal(Action, frozen=True):
    card: str  # MEND, or the key of a card in the pack.
    patient: int


class EndTurn(Action, frozen=True):
    pass


class HandOver(Action, frozen=True):
    """Let another hero go first."""

    seat: int


class Grab(Action, frozen=True):
    """The Courier takes an item a step away, or none."""

    at: Square | None


class Discard(Action, frozen=True):
    card: str


class Overclock(Action, frozen=True):
    weapon: str


class Leave(Action, frozen=True):
    pass


class Flee(Action, frozen=True):
    pass


class Concede(Action, frozen=True):
    pass


class TryAgain(Action, frozen=True):
    pass


class Enter(Action, frozen=True):
    room: int


class Upgrade(Action, frozen=True):
    """Pass the Firewall. With no upgrade to give, it names no weapon."""

    weapon: str | None


class UseAbility(Action, frozen=True):
    at: Square | None = None


class Pick(Action, frozen=True):
    """Answer a Descent's dilemma."""

    option: int


class Lay(Action, frozen=True):
    """Lay the next Room card. With no square, the game lays all that are left."""

    at: Square | None


class Retire(Action, frozen=True):
    """End the run where it stands. The menu offers it, and it is never among the moves that a bot is given."""


Move = (
    Step
    | Jump
    | Aim
    | Attack
    | Interrupt
    | Heal
    | EndTurn
    | HandOver
    | Grab
    | Discard
    | Overclock
    | Leave
    | Flee
    | Concede
    | TryAgain
    | Enter
    | Upgrade
    | Retire
    | UseAbility
    | Pick
    | Lay
)
