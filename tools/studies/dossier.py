"""Dossier between bots that are seated by side."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from statistics import mean

import game
from game.dossier.rules.actions import Ready
from game.dossier.rules.cards import ENEMIES, SEATS
from game.dossier.rules.state import Phase
from game.engine.contract import Bot
from game.engine.match import Match
from game.engine.simulate import play_out
from tools.studies.matches import over_seeds, p99_ms, seated, timed
from tools.targets import Figure

MARGINS = {"random": 35, "easy": 15, "normal": 3}
MODES = {"As printed": "off", "Three Sources": "on"}


def deal(allies: str, enemies: str, seed: int, **options: str) -> tuple[Match, list[Bot]]:
    match = game.new_match("dossier", SEATS, seed, options)
    return match, seated(match, [enemies if own.role in ENEMIES else allies for own in match.state.secrets])


def _play(allies: str, enemies: str, house_rule: str, seed: int) -> tuple[bool, int]:
    match, bots = deal(allies, enemies, seed, house_rule=house_rule)
    timed(match, bots)
    assert match.outcome
    return match.outcome.side == "allies", match.state.board.round


@cache
def results(games: int, allies: str, enemies: str, house_rule: str) -> tuple[float, float]:
    """The Allies' wins in percent, and the mean number of rounds."""
    wins, rounds = zip(*over_seeds(partial(_play, allies, enemies, house_rule), games), strict=True)
    return 100 * mean(wins), mean(rounds)


def _who_goes_out(match: Match, bots: Sequence[Bot], last_word: Ready) -> tuple[int, ...]:
    trial = Match(match.rules, match.setup, match.state, match.log.events)
    trial.apply(last_word)
    for _ in play_out(trial, bots):
        if trial.state.board.out != match.state.board.out:
            break
    return tuple(trial.state.board.out)


def last_words(seed: int) -> list[bool]:
    """For each vote at which a lone Agent speaks, whether what it says can change who goes out."""
    match, bots = deal("normal", "normal", seed, house_rule="on", role="agent", last_speaker="1")
    mattered = []
    for _ in play_out(match, bots):
        if match.state.board.phase is Phase.LAST_WORD:
            words = [one for one in match.legal_actions() if isinstance(one, Ready)]
            mattered.append(len({_who_goes_out(match, bots, word) for word in words}) > 1)
    return mattered


def figures(runs: int) -> Iterator[Figure]:
    games = 10 * runs
    for mode, house_rule in MODES.items():
        for strength in ("easy", "normal", "hard"):
            wins, rounds = results(games, strength, strength, house_rule)
            band = (40, 60) if house_rule == "on" and strength != "easy" else ()
            yield Figure(f"{mode}, all {strength.title()}: Allies win, %", wins, *band)
            yield Figure(f"{mode}, all {strength.title()}: rounds", rounds)
    as_allies, as_enemies = results(games, "hard", "normal", "on")[0], 100 - results(games, "hard", "hard", "on")[0]
    yield Figure("Hard Allies against Normal Enemies win, %", as_allies)
    for weaker, margin in MARGINS.items():
        lead = as_allies - results(games, weaker, "normal", "on")[0]
        yield Figure(f"As Allies against Normal, Hard beats {weaker.title()} by, points", lead, margin)
        lead = as_enemies - (100 - results(games, "hard", weaker, "on")[0])
        yield Figure(f"As Enemies against Hard, Hard beats {weaker.title()} by, points", lead, margin)
    votes = [mattered for one in over_seeds(last_words, runs) for mattered in one]
    yield Figure(f"Votes that a lone Agent can turn, % of {len(votes)}", 100 * mean(votes), 100 / 3)
    times = [took for seed in range(50) for took in timed(*deal("hard", "hard", seed, house_rule="on"))]
    yield Figure("A Hard decision, 99th percentile ms", p99_ms(times), most=100)
