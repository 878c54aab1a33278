"""What the public record says for and against each seat. The case board shows it, and debates cite it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.debate.floor import DebateOpened, Fact, Said, Weight
from game.engine.contract import Event
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import HAND, SKILLS, Card, Cards
from game.who_is_who.rules.record import Run, record_of
from game.who_is_who.rules.suspicion import is_blamed

COPIES = 5  # Of each skill (WW-2).
DECK = 36
_STALE_AFTER = 3  # The same full Claim this many times running.

EVIDENCE = {
    "impossible": Weight(20, modelled=False),
    "stale": Weight(4, modelled=False),
    "hopeless": Weight(3),
    "blamed": Weight(2.5),
    "confessed": Weight(1.8),
    "crowded": Weight(1.5, modelled=False),
    "disputed": Weight(1.5),
    "failed": Weight(1.3),
    "turncoat": Weight(1.2, modelled=False),
    "led": Weight(0.85),
    "delivered": Weight(0.6),
}


def facts_of(events: Sequence[Event]) -> list[Fact]:
    """Gravest first, and the later of two alike first."""
    runs = record_of(events, openly=True).runs
    found = [Fact(seat, kind, job) for job, run in enumerate(runs, 1) for seat, kind in _of_a_job(run)]
    found += _of_words(events)
    return sorted(dict.fromkeys(found), key=lambda fact: (-EVIDENCE[fact.kind].ratio, -fact.when))


def _of_a_job(run: Run) -> Iterator[tuple[int, str]]:
    plan = run.plan
    if run.success:
        yield from ((seat, "delivered") for seat in plan.crew if plan.covers and not plan.works_without((seat,)))
        yield from [(plan.leader, "led")] * (plan.leader not in plan.crew)
    if run.success is not False:
        return
    if not plan.covers:
        yield from [(plan.leader, "hopeless")] * (not plan.forced and any(plan.asks))
        return
    for seat in plan.crew:
        yield seat, "confessed" if run.protests.get(seat) is False else "blamed" if is_blamed(run, seat) else "failed"
    told = {seat: pile for seat, pile in run.reports.items() if pile is not None}
    denied = any(kept and is_blamed(run, seat) for seat, kept in run.protests.items())
    yield from ((seat, "disputed") for seat in told if denied or len(set(told.values())) > 1)


def _of_words(events: Sequence[Event]) -> Iterator[Fact]:
    """Claims that cannot be true or are too good to be, and crews that go against their leader's word."""
    claims: dict[int, list[Cards]] = {}
    same_hand = set[int]()  # Those who stayed home from the last job.
    spent, job, accused, pile = Counter[Card](), 1, set[tuple[int, int | None]](), 0
    for event in events:
        match event:
            case ev.Resolved():
                job, same_hand = job + 1, set(claims)
            case ev.Discarded(seat, card):
                same_hand.discard(seat)
                pile += 1
                spent[card] += 1
            case ev.Claimed(seat, skills) if seat in same_hand:
                claims[seat][-1] = skills
            case ev.Claimed(seat, skills):
                claims.setdefault(seat, []).append(skills)
            case DebateOpened():
                accused = set()
            case Said(seat, "despite", other):
                accused.discard((seat, other))
            case Said(seat, _, other, True):
                accused = {pair for pair in accused if pair[0] != seat} | {(seat, other)}
            case ev.Sent(plan) if len(claims) > HAND and any((plan.leader, seat) in accused for seat in plan.crew):
                yield Fact(plan.leader, "turncoat", job)
            case ev.JobShown():
                # Once the discards may have been shuffled back in, they prove nothing.
                yield from _of_claims(claims, spent if pile + HAND * (len(claims) + 2) < DECK else Counter(), job)


def _of_claims(claims: dict[int, list[Cards]], spent: Counter[Card], job: int) -> Iterator[Fact]:
    claimed = Counter(skill for made in claims.values() for skill in made[-1])
    for seat, made in claims.items():
        if len(made[-1]) == HAND and made[-_STALE_AFTER:] == made[-1:] * _STALE_AFTER:
            yield Fact(seat, "stale", job)
        for skill in SKILLS:
            if made[-1].count(skill) > COPIES - spent[skill]:
                yield Fact(seat, "impossible", job)
            elif made[-1].count(skill) > 1 and claimed[skill] > COPIES - spent[skill]:
                yield Fact(seat, "crowded", job)
