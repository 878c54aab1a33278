"""The story of each job, pieced together from the events that one seat saw."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.contract import Event
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import Card, Cards
from game.who_is_who.rules.state import Plan


@dataclass(slots=True)
class Run:
    plan: Plan
    success: bool | None = None
    played: dict[int, Card] = field(default_factory=dict)
    pile: Cards | None = None
    reports: dict[int, Cards | None] = field(default_factory=dict)
    protests: dict[int, bool] = field(default_factory=dict)
    discards: dict[int, Card] = field(default_factory=dict)


@dataclass(slots=True)
class Record:
    runs: list[Run] = field(default_factory=list)
    # By (speaker, seat): whether the speaker's latest word on that seat was an accusation.
    verdicts: dict[tuple[int, int], bool] = field(default_factory=dict)


def record_of(events: Iterable[Event], openly: bool = False) -> Record:
    """Piece the record together. With `openly`, private events are left out, which gives an onlooker's record."""
    record = Record()
    runs = record.runs
    for event in events:
        kind = type(event)
        if kind in _IDLE or (openly and event.seen_by is not None):
            continue
        match event:
            case ev.Sent(plan):
                runs.append(Run(plan))
            case ev.Played(seat, card):
                runs[-1].played[seat] = card
            case ev.Resolved(success):
                runs[-1].success = success
            case ev.PileSeen(pile):
                runs[-1].pile = pile
            case ev.Reported(seat, said) | ev.Whispered(seat, said):
                runs[-1].reports[seat] = said
            case ev.Discarded(seat, card):
                runs[-1].discards[seat] = card
            case ev.Protested(seat, kept):
                runs[-1].protests[seat] = kept
            case ev.Judged(seat, other, snitch):
                record.verdicts[seat, other] = snitch
    return record


# Events that add nothing to the record. They are skipped first, since bots read the record at every move.
_IDLE = {ev.Claimed, ev.Laid, ev.TurnBegan, ev.JobShown, ev.JobDrawn, ev.Received, ev.Dealt}
