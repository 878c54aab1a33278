"""What is still open, in the five parts that the notebook's marks are read from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from game.awkward_guests.rules.setting import Mystery, uses

Plot = tuple[str, ...]  # The murderer, and the accomplice if there is one.

# One possibility, which may be struck out:
# ("plot", murderer[, accomplice]), ("at", guest, room), ("motive", guest, theme), ("route", *rooms), ("weapon", key).
Fact = tuple[str, ...]

# One box of the notebook: ("murderer", guest), ("plotter", guest), ("at", guest, room), ("motive", guest, theme),
# ("door", from, to), ("room", room) or ("weapon", key).
Box = tuple[str, ...]


@cache
def plots(mystery: Mystery) -> tuple[Plot, ...]:
    return tuple(permutations(mystery.setting.guests, 1 + mystery.accomplice))


@dataclass(frozen=True, slots=True)
class Sides:
    """The facts that would make a box true, and those that would make it false. Exactly one of them all holds."""

    yes: tuple[Fact, ...]
    no: tuple[Fact, ...]


@cache
def boxes(mystery: Mystery) -> dict[Box, Sides]:
    return dict(_boxes(mystery))


def _boxes(mystery: Mystery) -> Iterator[tuple[Box, Sides]]:
    def split(facts: list[Fact], true: list[bool]) -> Sides:
        pairs = list(zip(facts, true, strict=True))
        return Sides(tuple(fact for fact, yes in pairs if yes), tuple(fact for fact, yes in pairs if not yes))

    def one_of(facts: list[Fact]) -> Iterator[tuple[Box, Sides]]:
        return ((box, split(facts, [fact == box for fact in facts])) for box in facts)

    setting = mystery.setting
    plotted: list[Fact] = [("plot", *plot) for plot in plots(mystery)]
    routes: list[Fact] = [("route", *route) for route in setting.routes]
    for guest in setting.guests:
        yield ("murderer", guest), split(plotted, [fact[1] == guest for fact in plotted])
        if mystery.accomplice:
            yield ("plotter", guest), split(plotted, [guest in fact for fact in plotted])
        yield from one_of([("at", guest, room) for room in setting.starts])
        yield from one_of([("motive", guest, theme) for theme in setting.guests[guest].motives])
    for door in setting.doors:
        yield ("door", *door), split(routes, [uses(route, door) for route in setting.routes])
    for room in setting.ways:
        yield ("room", room), split(routes, [room in route for route in setting.routes])
    yield from one_of([("weapon", weapon) for weapon in setting.weapons])


def verdict(sides: Sides, still_open: set[Fact]) -> bool | None:
    if still_open.isdisjoint(sides.yes):
        return False
    return True if still_open.isdisjoint(sides.no) else None


def verdicts(still_open: set[Fact], mystery: Mystery) -> dict[Box, bool]:
    """Each box that is settled."""
    found = {box: verdict(sides, still_open) for box, sides in boxes(mystery).items()}
    return {box: true for box, true in found.items() if true is not None}
