"""How people's matches went. Records outlive the saves that they came from."""

from datetime import date
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from game.engine.contract import Challenge, Score
from game.engine.match import Match
from game.engine.seating import Seat, Sitting
from game.storage.json_lines import add_line, read_lines
from game.storage.paths import data_folder


class Record(Struct, frozen=True, omit_defaults=True):
    match: str  # Its save's name.
    game: str
    day: date
    seed: int
    seats: tuple[Seat, ...]
    finished: bool = False
    winners: tuple[int, ...] = ()
    sides: tuple[str, ...] = ()
    score: Score | None = None
    challenges: tuple[str, ...] = ()  # The titles of those that its people met.

    @property
    def points(self) -> int:
        return self.score.points if self.score else 0

    @property
    def counts(self) -> bool:
        """Whether to list the record. A run that was only begun is not listed."""
        return self.finished or self.points > 0


def _file() -> Path:
    return data_folder() / "records.jsonl"


def records_of(game: str) -> list[Record]:
    """A game's records, oldest first.

    A match that was recorded more than once keeps its first place and its last figures.
    """
    return list({record.match: record for record in read_lines(_file(), Record) if record.game == game}.values())


def record_of(name: str, match: Match, sitting: Sitting) -> Record | None:
    """A match has a record once it is over, or has a score. Bots alone set none."""
    setup, outcome, score = match.setup, match.outcome, match.rules.score(match.state)
    if not sitting.people or not (outcome or score):
        return None
    ending = (True, outcome.winners, outcome.sides) if outcome else (False, (), ())
    met = tuple(challenge.title for challenge in challenges_met(match, sitting))
    return Record(name, setup.game, date.today(), setup.seed, sitting.seats, *ending, score, met)


def challenges_met(match: Match, sitting: Sitting) -> list[Challenge]:
    """They count only against bots that try."""
    if not match.outcome or not match.rules.challenges or any(seat.player == "random" for seat in sitting.seats):
        return []
    winners = (seat for seat in sitting.people if seat in match.outcome.winners)
    return list(dict.fromkeys(one for seat in winners for one in match.rules.challenges_met(match.log.events, seat)))


def titles_won(game: str, but: str = "") -> set[str]:
    """The challenges that have been met, in any match but the one named."""
    return {title for record in records_of(game) if record.match != but for title in record.challenges}


def keep(record: Record) -> bool:
    return add_line(_file(), record)


def leagues(records: list[Record]) -> dict[str, list[Record]]:
    """Each league's scores, best first, and the league that was played last comes first."""
    tables: dict[str, list[Record]] = {}
    for record in records:
        if score := record.score:
            table = tables[score.league] = tables.pop(score.league, [])
            if not (score.first_try_only and any(other.seed == record.seed for other in table)):
                table.append(record)
    counted = {name: [record for record in table if record.counts] for name, table in reversed(tables.items())}
    return {name: sorted(table, key=attrgetter("points"), reverse=True) for name, table in counted.items() if table}
