"""The role cards and the Information cards."""

from typing import Literal

Role = Literal["agent", "spymaster", "sleeper-1", "sleeper-2", "infiltrator"]
Card = Literal["blank", "dossier", "codes"]  # A blank is a No Dossier.

SEATS = 8
ROLES: tuple[Role, ...] = ("agent", "spymaster", "sleeper-1", "sleeper-2", "infiltrator")
ROLE_CARDS: tuple[Role, ...] = ("agent", "agent", "agent", *ROLES)  # The roles that are dealt (DO-2).
SLEEPERS: tuple[Role, ...] = ("sleeper-1", "sleeper-2")
ENEMIES: tuple[Role, ...] = (*SLEEPERS, "infiltrator")
LIVE_CARDS: tuple[Card, ...] = ("dossier", "codes")


def side_of(role: Role) -> str:
    return "enemies" if role in ENEMIES else "allies"


def runner_of(live: Card, lost: Role | None) -> Role:
    """The Enemy who can use the live card, when `lost` is the Sleeper who is out (DO-16)."""
    sleeper = SLEEPERS[LIVE_CARDS.index(live)]
    return "infiltrator" if sleeper == lost else sleeper
