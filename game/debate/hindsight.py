"""What each bot believed as a finished match went on, and where a person's words moved it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.debate.beliefs import Beliefs
from game.debate.floor import DebateOpened, Said
from game.engine.contract import Event
from game.engine.event_log import shown_to

_MOVED = 0.04  # A smaller change is not worth showing.


class Point(NamedTuple):
    when: int
    suspicions: dict[int, float]
    swayed: int | None = None  # The seat that a person's remark moved it about.


class Sway(NamedTuple):
    when: int
    about: int
    before: float
    after: float


class History(NamedTuple):
    points: list[Point]
    greatest: Sway | None


def history(
    events: Sequence[Event],
    seat: int,
    seats: int,
    people: Sequence[int],
    mind: Callable[[Sequence[Event]], Beliefs],
    steps: Sequence[type[Event]] = (),
) -> History:
    """`mind` is that seat's bot's, from some of the events that it saw. Each debate has points, and each of `steps`."""
    seen, points, sways, when = shown_to(seat, events), list[Point](), list[Sway](), 0

    def after(count: int) -> dict[int, float]:
        beliefs = mind(seen[:count])
        return {other: beliefs.suspicion(other) for other in range(seats)}

    for place, event in enumerate(seen):
        when = event.when if isinstance(event, DebateOpened) else when
        by_a_person = isinstance(event, Said) and event.seat in people and event.against is not None
        if isinstance(event, Said) and event.other is not None and by_a_person:
            before, now = after(place), after(place + 1)
            sways.append(sway := Sway(when, event.other, before[event.other], now[event.other]))
            points += [
                Point(when, before),
                Point(when, now, sway.about if abs(sway.after - sway.before) >= _MOVED else None),
            ]
        elif isinstance(event, (DebateOpened, *steps)) or (
            isinstance(event, Said) and not any(isinstance(one, Said) for one in seen[place + 1 : place + 2])
        ):
            points.append(Point(when, after(place + 1)))
    greatest = max(sways, key=lambda one: abs(one.after - one.before), default=None)
    return History(points, greatest if greatest and abs(greatest.after - greatest.before) >= _MOVED else None)
