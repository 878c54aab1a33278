"""Crews, and the Asks that the game fills in for one."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from math import fsum

from game.engine.match_cache import for_a_match
from game.who_is_who.rules.actions import Ask, Move, Pick, Send
from game.who_is_who.rules.cards import HAND, Card, Cards, Job, Odds, succeeds, without
from game.who_is_who.rules.state import Asks, Board, Plan
from game.who_is_who.rules.suspicion import Suspects, Weights, suspects

SNITCHES_HELP = 0.15  # The chance of a plan that covers only with the Snitches' cards.


@cache
def crews(seats: int, needs: int) -> tuple[tuple[int, ...], ...]:
    """Every crew that may be sent: from three seats up to the number of skills that the job needs (WW-12)."""
    return tuple(crew for size in range(3, needs + 1) for crew in combinations(range(seats), size))


def is_buffed(board: Board, job: Job) -> bool:
    """Whether one card could meet two of its needs."""
    return any(job.needs.count(character) > 1 for character in board.cast.characters)


def steps_for(plan: Plan) -> list[Move]:
    """The actions that lay a plan on the table."""
    asks = [Ask(seat, card) for seat, card in zip(plan.crew, plan.asks, strict=True) if card]
    return [Pick(plan.crew), *asks, Send()]


def chance(plan: Plan, weights: Weights) -> float:
    """The chance that a plan succeeds: the total weight of the sets of Snitches whose cards it can do without."""
    values, places = _values(plan.odds, plan.asks), _places(plan.crew)
    return fsum([weight * values[places[group]] for group, weight in weights.items()])


@for_a_match(8192)
def _values(odds: Odds, asks: Asks) -> list[float]:
    """What a plan is worth, by which places in the crew are Snitches, as bits."""
    works = [
        succeeds(odds, tuple(ask for place, ask in enumerate(asks) if ask and not snitches >> place & 1))
        for snitches in range(1 << len(asks))
    ]
    return [1 if without_them else SNITCHES_HELP * works[0] for without_them in works]


@cache
def _places(crew: tuple[int, ...]) -> dict[Suspects, int]:
    groups = {*suspects(4), *suspects(6)}  # Every single seat and every pair.
    return {group: sum(1 << place for place, seat in enumerate(crew) if seat in group) for group in groups}


def covering(board: Board, job: Job, crew: tuple[int, ...]) -> Iterator[Plan]:
    """Every plan for this crew whose Asks come from the Claims and would do the job."""
    odds = board.cast.odds(job, crew, board.hired)
    for asks in _covering_asks(odds, tuple(board.claims[seat] for seat in crew)):
        yield Plan(board.leader, job, crew, asks, odds, board.forced)


@for_a_match(4096)
def _covering_asks(odds: Odds, claims: tuple[Cards, ...]) -> list[Asks]:
    offers: list[list[Card | None]] = []
    for claim in claims:
        useful: list[Card | None] = [card for card in dict.fromkeys(claim) if card in odds.needs]
        if odds.fixer and len(claim) < HAND:  # What is not claimed is likely a Blank.
            useful.append("blank")
        offers.append(useful or [None])
    return [asks for asks in product(*offers) if succeeds(odds, tuple(filter(None, asks)))]


def usual_plan(board: Board, job: Job, crew: tuple[int, ...], weights: Weights) -> Plan:
    """The Asks with the best chance, or any claimed skill that the job needs if nothing covers."""
    plans = list(covering(board, job, crew)) if board.talk else []
    if plans:
        return max(plans, key=lambda plan: chance(plan, weights))
    asks: list[Card | None] = []
    for seat in crew:
        lacking = without(job.needs, filter(None, [*asks, board.hired]))
        asks.append(next((card for card in (*lacking, *job.needs) if card in board.claims[seat]), None))
    return Plan(board.leader, job, crew, tuple(asks), board.cast.odds(job, crew, board.hired), board.forced)
