"""How likely each set of Snitches is. The game's own Asks use a watcher's view of this, and bots their own."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import fsum, prod

from game.engine.contract import Event
from game.engine.match_cache import for_a_match
from game.who_is_who.rules.cards import Cards, in_order, without
from game.who_is_who.rules.record import Record, Run, record_of
from game.who_is_who.rules.state import Plan, snitch_count

Suspects = tuple[int, ...]
Weights = dict[Suspects, float]

UNLIKELY = 0.02
# The chance of breaking an Ask, and of keeping it: each for a Gangster and for a Snitch.
_BROKE, _KEPT = (0.05, 0.75), (0.95, 0.25)


@cache
def suspects(seats: int) -> tuple[Suspects, ...]:
    return tuple(combinations(range(seats), snitch_count(seats)))


def even_weights(seats: int, gangster: int | None = None) -> Weights:
    return weigh(seats, Record(), gangster)


def watcher_weights(seats: int, events: Iterable[Event]) -> Weights:
    """How likely each set of Snitches is to an onlooker. Private events are ignored."""
    return weigh(seats, record_of(events, openly=True))


def weigh(seats: int, record: Record, gangster: int | None = None) -> Weights:
    """`gangster` is the seat that is reasoning, if it knows that it is clean.

    Only *, / and `fsum` are used, which round alike on every platform and Python. Plain `sum` does not.
    """
    weights = [float(gangster not in group) for group in suspects(seats)]
    for run in record.runs:
        if run.success is not None:
            weights = [old * new for old, new in zip(weights, _evidence(seats, run, gangster), strict=True)]
    for (speaker, other), snitch in record.verdicts.items():
        for place, group in enumerate(suspects(seats)):
            if speaker != gangster and speaker not in group and other in group:
                weights[place] *= 1.3 if snitch else 0.7
    total = fsum(weights)
    return {group: weight / total for group, weight in zip(suspects(seats), weights, strict=True) if weight}


def suspicion(weights: Weights, seat: int) -> float:
    return fsum(weight for group, weight in weights.items() if seat in group)


def missing(plan: Plan, pile: Cards) -> Cards:
    """The asked cards that a pile lacks."""
    return in_order(without(tuple(filter(None, plan.asks)), pile))


def is_blamed(run: Run, seat: int) -> bool:
    """Whether another seat's Report says that the card asked of this one was missing."""
    reports = (pile for speaker, pile in run.reports.items() if speaker != seat and pile is not None)
    return seat in run.plan.crew and any(run.plan.ask_of(seat) in missing(run.plan, pile) for pile in reports)


def _evidence(seats: int, run: Run, me: int | None) -> tuple[float, ...]:
    own = tuple((seat, card == run.plan.ask_of(seat)) for seat, card in run.played.items())
    reports = tuple((seat, pile) for seat, pile in run.reports.items() if seat != me and pile is not None)
    protests = tuple(item for item in run.protests.items() if item[0] != me)
    return _likelihoods(seats, run.plan, bool(run.success), own, run.pile, reports, protests)


@for_a_match(512)
def _likelihoods(
    seats: int,
    plan: Plan,
    success: bool,
    own: tuple[tuple[int, bool], ...],
    pile: Cards | None,
    reports: tuple[tuple[int, Cards], ...],
    protests: tuple[tuple[int, bool], ...],
) -> tuple[float, ...]:
    """For each set of Snitches, a sum over every group of the asked crew that may have broken its Asks."""
    asked = [seat for seat in plan.crew if plan.ask_of(seat)]
    if not asked:  # With talk aloud, there is only the result to go on.
        return tuple(1.0 if success or set(group) & set(plan.crew) else 0.5 for group in suspects(seats))
    unknown = [seat for seat in asked if seat not in dict(own)]
    surely = tuple(seat for seat, kept in own if not kept and seat in asked)
    seen = None if pile is None else missing(plan, pile)
    told = [(seat, missing(plan, said)) for seat, said in reports]
    terms = []  # What no set changes, and then each seat's factor if it is a Gangster and if it is a Snitch.
    for broken in (surely + some for size in range(len(unknown) + 1) for some in combinations(unknown, size)):
        lost = in_order(filter(None, map(plan.ask_of, broken)))
        fixed = (1 if plan.works_without(broken) == success else UNLIKELY) * (1 if seen in (None, lost) else UNLIKELY)
        factors = [(seat, *(_BROKE if seat in broken else _KEPT)) for seat in unknown]
        for seat, said in told:
            factors.append(
                (seat, 0.95 if said == lost else UNLIKELY, (0.8 if said == lost else 0.1) if success else 0.3)
            )
        factors += [(seat, 0.95 if kept != (seat in broken) else 0.05, 0.5) for seat, kept in protests]
        terms.append((fixed, factors))
    hopeless = not plan.forced and not plan.covers
    return tuple(
        fsum(
            [fixed * prod([lie if seat in group else true for seat, true, lie in factors]) for fixed, factors in terms]
        )
        * (0.1 if hopeless and plan.leader not in group else 1)
        for group in suspects(seats)
    )
