"""What a Who is Who? bot argues from. A Snitch's is the case that a Gangster in its seat would have."""

from collections.abc import Sequence

from game.debate.beliefs import Beliefs, Case
from game.debate.cast import character
from game.engine.contract import Event
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.clues import EVIDENCE, facts_of
from game.who_is_who.rules.record import record_of
from game.who_is_who.rules.suspicion import even_weights, weigh

_SNITCH_JOINS_IN = 6


def case_of(events: Sequence[Event], seat: int, seats: int, strength: str) -> Case:
    snitches = next(event.snitches for event in events if isinstance(event, ev.Dealt))
    record, facts = record_of(events), facts_of(events)
    for run in record.runs if snitches else ():  # It played as asked, and saw what it said that it saw.
        asked = run.plan.ask_of(seat) if seat in run.played else None
        run.played = {seat: asked} if asked and run.protests.get(seat) is not False else {}
        run.pile = run.reports.get(seat)
    partners = dict.fromkeys(snitches, 1.0)
    seen = [job for job, run in enumerate(record.runs, 1) if seat in run.reports]
    keen = _SNITCH_JOINS_IN if snitches else 1
    if strength == "easy":  # It infers nothing, and goes by the facts that it notices.
        weights = {kind: weight._replace(modelled=False) for kind, weight in EVIDENCE.items()}
        return Case(
            seat, even_weights(seats, seat), facts, weights, events, partners=partners, witnessed=seen, joins_in=keen
        )
    return Case(
        seat, weigh(seats, record, seat), facts, EVIDENCE, events, partners=partners, witnessed=seen, joins_in=keen
    )


def beliefs_of(events: Sequence[Event], seat: int, seats: int, strength: str, seed: int, portrait: int) -> Beliefs:
    return Beliefs(case_of(events, seat, seats, strength), character(portrait), strength, seed)
