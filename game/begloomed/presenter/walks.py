"""Walks of several steps that one choice sets off (BG-53). Each is an errand: it sees the result of every step."""

from collections.abc import Generator
from typing import Any

from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules.actions import EndTurn, Step
from game.begloomed.rules.forecast import path_to
from game.begloomed.rules.grid import Square
from game.begloomed.rules.state import Phase, Table
from game.engine.contract import View
from game.referee.presenter import Errand, Move

LONGEST_WALK = 200  # Steps. A walk ends long before this, unless enemies keep turning it aside.


def stroll(table: Table, goal: Square) -> Errand:
    """Walk through a quiet room, and stop if an enemy arrives."""
    yield from _stroll(table, goal)


def take_all(table: Table) -> Errand:
    """Stroll to every item, nearest first."""
    while _is_quiet(table) and (room := table.run.room).items:
        walks = room.grid.walks(room.hero.at)
        table = yield from _stroll(table, min((item.at for item in room.items), key=walks.__getitem__))
        if table.run.room is room:
            return


def advance(table: Table, goal: Square) -> Errand:
    """In a fight, take one step a round until the hero could deal damage or would take it."""
    seat = table.run.room.turn
    for _ in range(LONGEST_WALK):
        if not (path := path_to(table.run.room, goal)):
            return
        table = (yield seat, Step(path[0])).table
        others_have_turns = len(table.run.room.standing) > 1
        if len(path) == 1 or others_have_turns or _in_contact(table):
            return
        table = (yield seat, EndTurn()).table
        if _in_contact(table):
            return


def _stroll(table: Table, goal: Square) -> Generator[Move, View[Any], Table]:
    for square in path_to(table.run.room, goal):
        table = (yield table.run.room.turn, Step(square)).table
        if not _is_quiet(table):
            break
    return table


def _is_quiet(table: Table) -> bool:
    return table.run.phase is Phase.ROOM and table.run.room.quiet and not table.run.room.asking


def _in_contact(table: Table) -> bool:
    forecasts = ForecastCache(table)
    if forecasts.room.asking or not forecasts.fighting:
        return True
    return forecasts.can_hurt or forecasts.round_end().harm_to(forecasts.room.turn) > 0
