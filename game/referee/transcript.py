"""Writes down what an onlooker saw of simulated matches, as one line of JSON for each."""

from typing import BinaryIO

import msgspec

from game.engine.event_log import opens_chapter
from game.engine.match import Match
from game.engine.names import portraits_of, seat_names
from game.engine.seating import Sitting
from game.engine.simulate import Steps
from game.referee.company import Company
from game.referee.presenter import AnyPresenter, Given
from game.referee.prompt import LogLine


class Transcript(msgspec.Struct):
    seed: int
    names: tuple[str, ...]
    finished: bool
    sides: tuple[str, ...]  # These two are empty for a match that was stopped before its end.
    winners: tuple[int, ...]
    log: list[LogLine]


def transcribe(file: BinaryIO, presenter: type[AnyPresenter], sitting: Sitting, match: Match, steps: Steps) -> Steps:
    """Pass the steps on, and write the match's line after the last."""
    view, log = match.view(None), []
    names = tuple(seat_names(sitting, presenter.stand_ins(view.table)))
    company = Company(
        names, tuple(seat.player for seat in sitting.seats), match.setup.options, (), portraits_of(sitting)
    )
    for action, events in steps:
        if opens_chapter(events):  # Views forget the old chapter now, so word it from the last view that had it.
            log += presenter(Given(view, company, ())).log
        view = match.view(None)
        yield action, events
    log += presenter(Given(view, company, ())).log
    outcome = match.outcome
    sides, winners = (outcome.sides, outcome.winners) if outcome else ((), ())
    file.write(msgspec.json.encode(Transcript(match.setup.seed, names, bool(outcome), sides, winners, log)) + b"\n")
