"""What the records say of past Descents: the danger that is open, wins by hero, and the daily streak (BG-81, BG-82)."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from game.begloomed.rules import modes
from game.storage.records import Record


def _is_daily(record: Record) -> bool:
    return bool(record.score and record.score.first_try_only and "danger" in record.score.facts)


def best_wins(records: Sequence[Record]) -> dict[str, int]:
    """The highest danger that each hero has won at. The Daily does not count, since it is open to all."""
    best: dict[str, int] = {}
    for record in records:
        if record.winners and record.score and not _is_daily(record):
            for hero in record.score.cast:
                best[hero] = max(best.get(hero, 0), record.score.facts.get("danger", 0))
    return best


def open_dangers(records: Sequence[Record]) -> int:
    """How many levels of danger set-up offers."""
    return min(len(modes.DANGER.values), 2 + max(best_wins(records).values(), default=-1))


def first_daily_tries(records: Sequence[Record]) -> dict[int, Record]:
    """By seed, which is the date."""
    return {record.seed: record for record in reversed(records) if _is_daily(record)}


def streak(records: Sequence[Record], today: int) -> int:
    """The days running that were won at the first try. A day that is not yet decided does not break it."""
    tries, days = first_daily_tries(records), 0
    day = day_of(today) - timedelta(days=today not in tries or not tries[today].finished)
    while (record := tries.get(int(f"{day:%Y%m%d}"))) and record.winners:
        day, days = day - timedelta(days=1), days + 1
    return days


def day_of(seed: int) -> date:
    """Raises ValueError for a seed that is no date."""
    return datetime.strptime(str(seed), "%Y%m%d").date()
