"""A bot's passing remark in a race. It follows from public events alone."""

from functools import cache

import msgspec

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.state import Table
from game.engine.contract import Event, View
from game.engine.event_log import shown_to
from game.engine.rng import Stream
from game.referee.company import Company
from game.storage.paths import ASSETS

_ONE_IN = {"asks": 5, "trades": 4, "snubbed": 2, "wrong": 1, "gloats": 1}


@cache
def _lines() -> list[dict[str, list[str]]]:
    """By portrait."""
    return list(msgspec.toml.decode((ASSETS / "awkward-guests/banter.toml").read_bytes()).values())


def remark(view: View[Table], company: Company) -> tuple[int, str] | None:
    """Who has something to say about the last thing that happened, and what."""
    public = [event for event in shown_to(None, view.events) if not isinstance(event, ev.RoundBegan)]
    if not public or view.table.board.solo:
        return None
    chance = Stream(len(public), repr(public[-1]))
    bots = [seat for seat, strength in enumerate(company.strengths) if strength and seat not in view.table.board.out]
    seat, moment = _moment(public[-1], chance.shuffled(bots))
    if seat not in bots or chance.below(_ONE_IN[moment]):
        return None
    return seat, chance.pick(_lines()[company.portraits[seat]][moment])


def _moment(event: Event, bots: list[int]) -> tuple[int, str]:
    match event:
        case ev.Inquired(seat):
            return seat, "asks"
        case ev.Exchanged(seat, other):
            return seat if seat in bots else other, "trades"
        case ev.Drew(seat):
            return seat, "snubbed"
        case ev.Missed(seat):
            return (bots[0], "gloats") if bots and seat not in bots else (seat, "wrong")
    return -1, ""
