"""Who is Who? between bots that are seated by side."""

from collections.abc import Iterator
from functools import cache, partial
from statistics import mean

import game
from game.who_is_who.rules.who_is_who import RECOMMENDED
from tools.studies.matches import over_seeds, p99_ms, seated, timed
from tools.targets import Figure

SEATS = (3, 4, 5, 6)
MARGINS = {"random": 30, "easy": 8, "normal": 3}


def play(seats: int, printed: bool, gangsters: str, snitches: str, seed: int) -> tuple[bool, list[float]]:
    """Whether the Gangsters won as a side, and how long each decision took."""
    match = game.new_match("who-is-who", seats, seed, {} if printed else RECOMMENDED[seats])
    sides = [snitches if match.view(seat).table.mine.snitches else gangsters for seat in range(seats)]
    times = timed(match, seated(match, sides))
    assert match.outcome
    return match.outcome.side == "gangsters", times


def _won(seats: int, printed: bool, gangsters: str, snitches: str, seed: int) -> bool:
    return play(seats, printed, gangsters, snitches, seed)[0]


@cache
def gang_wins(games: int, seats: int, gangsters: str, snitches: str, printed: bool = False) -> float:
    return 100 * mean(over_seeds(partial(_won, seats, printed, gangsters, snitches), games))


def figures(runs: int) -> Iterator[Figure]:
    games = 10 * runs
    for strength in ("normal", "hard"):
        for seats in SEATS:
            rate = gang_wins(games, seats, strength, strength)
            yield Figure(f"All {strength.title()}, {seats} seats: Gangsters win, %", rate, 38, 62)
    hard = mean(gang_wins(games, seats, "hard", "hard") for seats in SEATS)
    for weaker, margin in MARGINS.items():
        as_gang = mean(gang_wins(games, seats, weaker, "hard") for seats in SEATS)
        as_snitch = mean(gang_wins(games, seats, "hard", weaker) for seats in SEATS)
        yield Figure(f"As Gangsters, Hard beats {weaker.title()} by, points", hard - as_gang, margin)
        yield Figure(f"As Snitches, Hard beats {weaker.title()} by, points", as_snitch - hard, margin)
    for seats in filter(RECOMMENDED.get, SEATS):
        rate = gang_wins(games, seats, "normal", "normal", printed=True)
        yield Figure(f"All Normal, {seats} seats, as printed: Gangsters win, %", rate)
    times = [took for seed in range(50) for took in play(6, False, "hard", "hard", seed)[1]]
    yield Figure("A Hard decision at 6 seats, 99th percentile ms", p99_ms(times), most=200)
