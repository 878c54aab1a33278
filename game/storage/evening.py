"""The evening's scoreboard: the matches that a company has finished together, with no long break between them."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.contract import Outcome
from game.engine.names import portrait_of
from game.engine.seating import Seat, Sitting
from game.storage.json_lines import add_line, read_lines
from game.storage.paths import data_folder

LONGEST_BREAK = timedelta(hours=8)
WIN, WIN_AGAINST_ODDS = 2, 3  # Points. The second is for a side that is outnumbered, or a lone winner.


class Feat(Struct, frozen=True):
    """Something in a match's log that may earn an award."""

    award: str
    name: str
    merit: float  # The evening's greatest takes the award.
    text: str


class Played(Struct, frozen=True):
    match: str  # Its save's name. An entry with none ends the evening.
    at: datetime
    game: str = ""
    people: tuple[tuple[Seat, int], ...] = ()  # Each with its points.
    feats: tuple[Feat, ...] = ()


def _file() -> Path:
    return data_folder() / "evening.jsonl"


def so_far() -> list[Played]:
    """This evening's matches, oldest first."""
    evening, later = list[Played](), datetime.now(UTC)
    for played in reversed(read_lines(_file(), Played)):
        if not played.match or not played.at.tzinfo or later - played.at > LONGEST_BREAK:
            break
        evening, later = [played, *evening], played.at
    return evening


def add(match: str, game: str, sitting: Sitting, names: Sequence[str], outcome: Outcome, feats: Sequence[Feat]) -> None:
    """Only people score, and a match counts once."""
    if any(played.match == match for played in read_lines(_file(), Played)):
        return
    points = WIN_AGAINST_ODDS if 2 * len(outcome.winners) < len(names) else WIN
    people = tuple(
        (
            replace(sitting.seats[seat], name=names[seat], portrait=portrait_of(sitting, seat)),
            points * (seat in outcome.winners),
        )
        for seat in sitting.people
    )
    theirs = tuple(feat for feat in feats if any(seat.name == feat.name for seat, _ in people))
    add_line(_file(), Played(match, datetime.now(UTC), game, people, theirs))


def end() -> None:
    add_line(_file(), Played("", datetime.now(UTC)))


def company(evening: Sequence[Played]) -> list[Seat]:
    """Everyone who has played, as they last sat. The last match's people come first."""
    seats: dict[str, Seat] = {}
    for played in reversed(evening):
        for seat, _ in played.people:
            seats.setdefault(seat.name.casefold(), seat)
    return list(seats.values())


def company_for(game: str) -> list[Seat]:
    """Whom to seat at a game that the evening is turning to. After the same game, its set-up is as it was left."""
    evening = so_far()
    return company(evening) if evening and evening[-1].game != game else []


def points_of(seat: Seat, played: Played) -> int | None:
    """None if they sat it out."""
    return next((points for other, points in played.people if other.name.casefold() == seat.name.casefold()), None)


def awards(evening: Sequence[Played]) -> list[Feat]:
    """Each award's winner. A tie goes to whoever has fewer so far."""
    feats, held, given = [feat for played in evening for feat in played.feats], Counter[str](), list[Feat]()
    for award in dict.fromkeys(feat.award for feat in feats):
        given.append(max((one for one in feats if one.award == award), key=lambda one: (one.merit, -held[one.name])))
        held[given[-1].name] += 1
    return given
