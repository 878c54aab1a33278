"""What a Who is Who? bot argues from. A Snitch's is the case that a Gangster in its seat would have."""

from collections.abc import Sequence

from game.debate.beliefs import Beliefs, Case
from game.debate.cast import character
from game.engine.contract import Event
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.clues import EVIDENCE, facts_of
from game.who_is_who.rules.record import record_of
from game.who_is_who.rules.suspicion import even_weights, weigh

# A Snitch is made to answer more often than a Gangster, and most that it could cite are seats that it framed. So it
# leans the other way, by just enough to make each kind of remark, and bring up each kind of fact, as often as they do.
_SNITCH_LEANINGS = {
    "accuse": 0.6,
    "object": 0.13,
    "defend": 0.22,
    "vouch": 1.6,
    "whom": 1.8,
    "pass": 2.2,
    "agree": 4.7,
    "stale": 0.05,
    "blamed": 0.12,
    "confessed": 0.45,
    "failed": 0.5,
    "delivered": 1.3,
    "disputed": 1.8,
}


def case_of(events: Sequence[Event], seat: int, seats: int, strength: str) -> Case:
    snitches = next(event.snitches for event in events if isinstance(event, ev.Dealt))
    record, facts = record_of(events), facts_of(events)
    for run in record.runs if snitches else ():  # It played as asked, and saw what it said that it saw.
        asked = run.plan.ask_of(seat) if seat in run.played else None
        run.played = {seat: asked} if asked and run.protests.get(seat) is not False else {}
        run.pile = run.reports.get(seat)
    if strength == "easy":  # It infers nothing, and goes by the facts that it notices.
        worlds = even_weights(seats, seat)
        weights = {kind: weight._replace(modelled=False) for kind, weight in EVIDENCE.items()}
    else:
        worlds, weights = weigh(seats, record, seat), EVIDENCE
    return Case(
        seat,
        worlds,
        facts,
        weights,
        events,
        partners=dict.fromkeys(snitches, 1.0),
        witnessed=[job for job, run in enumerate(record.runs, 1) if seat in run.reports],
        leanings=_SNITCH_LEANINGS if snitches else {},
    )


def beliefs_of(events: Sequence[Event], seat: int, seats: int, strength: str, seed: int, portrait: int) -> Beliefs:
    return Beliefs(case_of(events, seat, seats, strength), character(portrait), strength, seed)
