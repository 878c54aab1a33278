"""Checking an answer, and ending the case."""

from msgspec.structs import replace

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.state import Board, Phase, State


def check(state: State, seat: int, events: Events) -> bool:
    """Check a seat's answer. Every part must be right, and no part is confirmed by itself (AG-6)."""
    own = state.secrets[seat]
    answer = Answer(*own.written)
    state.secrets[seat] = replace(own, tried=(*own.tried, answer))
    right = answer == state.case.truth.answer
    events.append(ev.Tried(seat, answer, right, seen_by=(seat,)))
    return right


def end(board: Board, winners: tuple[int, ...], events: Events) -> None:
    board.phase, board.waiting, board.winners = Phase.OVER, (), winners
    board.subjects, board.lots = (), ()
    events.append(ev.Ended(winners))
