"""The rules of a debate: who has the floor, and what may be said (DO-24, WW-24).

In the first lap each seat has one say. Later laps are for last words, and a new point in one of them begins another.
A seat that is asked answers at once. So does one that is accused, unless it has spoken in this lap.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.contract import Action, Event
from game.engine.options import OFF, ON, Option

Kind = Literal[
    "pass",
    "accuse",
    "vouch",
    "defend",
    "agree",
    "object",
    "why",
    "whom",
    "unsure",
    "propose",
    "decide",
    "changed",
    "despite",
]

MOST_LAPS = 6
FACTS_A_SEAT = 3  # How many may be cited against a seat. One may be cited for it.
QUESTIONS: tuple[Kind, ...] = ("why", "whom")
CLOSING: tuple[Kind, ...] = ("pass", "unsure", "decide", "changed", "despite")  # These raise no new point.

DEBATE = Option(
    "debate", "Debate", "Bots argue from the evidence before they decide, and you can sway them.", (OFF, ON)
)


class Fact(Struct, frozen=True, array_like=True, cache_hash=True):
    """Something that everyone saw a seat do."""

    seat: int
    kind: str
    when: int  # The round or the job.


class Weight(NamedTuple):
    ratio: float  # How much likelier a traitor is to do it than an innocent. Below 1 it speaks for the seat.
    modelled: bool = True  # The game's own inference already counts it.


class Say(Action, frozen=True, omit_defaults=True):
    kind: Kind
    other: int | None = None
    fact: Fact | None = None
    crew: tuple[int, ...] = ()


PASS = Say("pass")


class DebateOpened(Event, frozen=True):
    when: int


class Said(Event, frozen=True):
    seat: int
    kind: Kind
    other: int | None = None  # Whom it is about, or who is asked.
    against: bool | None = None  # For an opinion of that seat, whether it is a bad one.
    fact: Fact | None = None
    crew: tuple[int, ...] = ()
    to: int | None = None  # Whose remark it answers.


class Floor(Struct, frozen=True, forbid_unknown_fields=True):
    order: tuple[int, ...]
    suspects: tuple[int, ...]  # The seats whose role is not known.
    facts: tuple[Fact, ...]  # Gravest first.
    crews: tuple[tuple[int, ...], ...]  # What may be proposed. With none, a name may be.
    queue: tuple[int, ...]  # Who is yet to speak in this lap. The first has the floor.
    lap: int = 1
    owed: Said | None = None  # What the first must answer.
    opinion: Said | None = None  # The latest, which may be agreed with.
    answered: tuple[int, ...] = ()  # Seats that owe no further answer to an accusation in this lap.


def open_floor(
    order: Sequence[int], suspects: Sequence[int], facts: Sequence[Fact], crews: Sequence[tuple[int, ...]] = ()
) -> Floor:
    """Where there is a choice of crews, the last speaker, who picks, also opens by naming one."""
    opener = order[-1:] if len(crews) > 1 else ()
    return Floor(tuple(order), tuple(suspects), tuple(facts), tuple(crews), (*opener, *order))


def citable(facts: Sequence[Fact], seat: int, weights: dict[str, Weight], against: bool) -> list[Fact]:
    about = [fact for fact in facts if fact.seat == seat and (weights[fact.kind].ratio > 1) == against]
    return about[:FACTS_A_SEAT] if against else about[-1:]


def remarks(floor: Floor, weights: dict[str, Weight]) -> list[Say]:
    return [PASS, *_remarks(floor, floor.queue[0], weights)]


def _remarks(floor: Floor, seat: int, weights: dict[str, Weight]) -> Iterator[Say]:
    def backed(kind: Kind, other: int | None, against: bool) -> Iterator[Say]:
        facts = citable(floor.facts, seat if other is None else other, weights, against)
        return (Say(kind, other, fact) for fact in (*facts, None))

    for other in (other for other in floor.suspects if other != seat):
        yield from backed("accuse", other, True)
        yield from backed("vouch", other, False)
        yield from backed("changed", other, True)
        yield from [Say("despite", other)] if floor.crews else [Say("propose", other), Say("decide", other)]
    for crew in floor.crews:
        yield from (Say("propose", crew=crew), Say("decide", crew=crew))
    if seat in floor.suspects:
        yield from backed("defend", None, False)
    if floor.opinion and seat not in (floor.opinion.seat, floor.opinion.other):
        yield from (Say("agree"), Say("object"))
    elif floor.opinion and floor.opinion.against and floor.opinion.other == seat:
        yield Say("object")
    if floor.owed is None:
        yield from (Say(kind, other) for kind in QUESTIONS for other in floor.order if other != seat)
    else:
        yield Say("unsure")


def speak(floor: Floor, say: Say) -> tuple[Floor | None, list[Event]]:
    """The floor after a remark, or None once the debate is over."""
    (seat, *queue), said = floor.queue, _said(floor, say)
    lap, answered, owed = floor.lap, floor.answered, None
    if floor.owed is None and say.kind not in CLOSING and 1 < lap < MOST_LAPS:
        lap, answered, queue = lap + 1, (), [*(other for other in floor.order if other != seat), seat]
    is_accusation = say.kind == "accuse" and say.other not in answered
    if floor.owed is None and say.other is not None and (is_accusation or say.kind in QUESTIONS):
        # In the first lap, an answer is that seat's say.
        queue = [say.other, *(other for other in queue if other != say.other or lap > 1)]
        owed, answered = said, (*answered, say.other)
    if said and lap == 1:
        answered = (*answered, seat)
    if not queue and lap == 1:
        lap, answered, queue = 2, (), list(floor.order)
    opinion = said if said and said.against is not None and say.kind not in ("agree", "object") else floor.opinion
    after = replace(floor, queue=tuple(queue), lap=lap, owed=owed, opinion=opinion, answered=answered)
    return after if queue else None, [said] if said else []


def _said(floor: Floor, say: Say) -> Said | None:
    seat, opinion = floor.queue[0], floor.opinion
    if say.kind == "pass":
        return None
    if say.kind == "object" and opinion and opinion.other == seat:
        return Said(seat, say.kind, to=opinion.seat)
    if say.kind in ("agree", "object") and opinion:
        return Said(seat, say.kind, opinion.other, opinion.against == (say.kind == "agree"), to=opinion.seat)
    is_opinion = say.other is not None and say.kind not in (*QUESTIONS, "despite")
    against = say.kind != "vouch" if is_opinion else None
    return Said(seat, say.kind, say.other, against, say.fact, say.crew, floor.owed.seat if floor.owed else None)


def crew_named(debate: Sequence[Said], seat: int) -> tuple[int, ...]:
    """The last that a seat proposed, if any."""
    return next((said.crew for said in reversed(debate) if said.seat == seat and said.crew), ())


def this_debate(events: Sequence[Event]) -> list[Said]:
    said: list[Said] = []
    for event in events:
        if isinstance(event, Said):
            said.append(event)
        elif isinstance(event, DebateOpened):
            said = []
    return said
