"""How each kind of player tends to take a turn. Bots play by this table, and reason about others from it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.dossier.rules.cards import SLEEPERS, Card, Role, runner_of

# "infiltrator" and "sleeper" are Enemies who cannot use the live card.
Part = Literal["agent", "runner", "infiltrator", "sleeper"]
Trail = Literal["none", "spymaster", "another"]
# "desk" is a trade with the Spymaster, to deliver or to steal.
Habit = Literal["desk", "runner", "follow", "search", "grab"]


class Situation(NamedTuple):
    part: Part
    live: Card
    holds: bool
    trail: Trail
    turns_after: int


def habits(strength: str, situation: Situation) -> dict[Habit, float]:
    """The chance of each kind of trade. What is left over is a pass. Agents are alike at every strength."""
    part, live, holds, trail, turns_after = situation
    easy = strength == "easy" and part != "agent"
    if holds and part == "runner":
        return {"desk": 0.9} if strength == "hard" and live == "dossier" else {}
    if holds and part == "infiltrator" and live == "codes" and not turns_after:  # That wins at once.
        return {"runner": 1}
    if holds and part == "infiltrator" and strength != "hard":
        return {"runner": 1} if easy else {"runner": 0.3, "desk": 0.7}
    if holds:
        return {} if easy else {"desk": 1}
    if trail == "spymaster" and part == "runner":
        late = turns_after <= (strength == "normal" and live == "codes")
        return {"desk": 1} if easy or late else {}
    if trail == "spymaster":
        return {"desk": 1} if easy and not turns_after else {}
    if trail == "another":
        return {} if easy and part != "runner" else {"follow": 1}
    return {"grab": 0.5} if easy else {"search": 0.8}


def part_of(role: Role, live: Card, lost: Role | None) -> Part:
    if role == runner_of(live, lost):
        return "runner"
    return "infiltrator" if role == "infiltrator" else "sleeper" if role in SLEEPERS else "agent"


def trail_kind(trail: int | None, spymaster: int) -> Trail:
    return "none" if trail is None else "spymaster" if trail == spymaster else "another"


def targets(habit: Habit, order: Sequence[int], seat: int, spymaster: int, trail: int | None) -> list[int]:
    """The seats that a kind of trade may be made with. It uses public facts only, so it cannot know the runner."""
    place = order.index(seat)
    match habit:
        case "desk":
            return [spymaster]
        case "follow":
            return [] if trail is None else [trail]
        case "search" | "grab":
            return [one for one in (order[:place] if habit == "search" else order[place + 1 :]) if one != spymaster]
    return []
