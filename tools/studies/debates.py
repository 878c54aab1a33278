"""Both hidden-role games with the debate on: tells, persuasion, whether good play pays, and variety."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from statistics import mean
from typing import Any, NamedTuple

import numpy as np

import game
from game import catalog
from game.debate.floor import PASS, Say
from game.dossier.rules import actions as spy
from game.dossier.rules import events as spy_events
from game.dossier.rules.clues import EVIDENCE as SPY_EVIDENCE
from game.dossier.rules.record import rounds_of
from game.engine import match_cache
from game.engine.contract import Bot, Event, View
from game.engine.match import Match
from game.engine.names import STAND_INS
from game.engine.rng import Stream
from game.referee.company import Company
from game.referee.presenter import Given
from game.referee.prompt import LogLine
from game.who_is_who.rules import actions as heist
from game.who_is_who.rules import events as heist_events
from game.who_is_who.rules.cards import KINDS
from game.who_is_who.rules.clues import EVIDENCE as HEIST_EVIDENCE
from game.who_is_who.rules.debrief import truth_of
from game.who_is_who.rules.who_is_who import RECOMMENDED
from tools.studies.matches import over_seeds, seated
from tools.targets import Figure

UNTUNED = 500_000  # The first seed. The bots were tuned on seeds below it.
OFTEN = 50
OPINIONS = {"accused", "vouched", "defended", "agreed", "objected", "proposed", "changed"}
_NAMES = re.compile(r"\b(?:{}|me)\b".format("|".join(STAND_INS)))
_CARDS = re.compile("|".join(kind.title() for kind in KINDS))

Override = Callable[[View[Any], Sequence[Any], Any], Any]  # A seat's view, its actions and its bot's choice.


class Talk(NamedTuple):
    traitor: bool
    lines: list[tuple[str, str]]  # Each with its kind and its pattern.


class Played(NamedTuple):
    seats: int
    innocents_won: bool
    talk: list[Talk]
    opinions: list[str]
    slowest: float
    thrown: bool  # A Gangster's Wanted sank a job, and the gang lost.


def deal(name: str, strength: str, seed: int, debate: str = "on", seats: int = 0) -> tuple[Match, list[Bot]]:
    """In the recommended mode. Who is Who? goes through its four sizes of table by seed."""
    seats = 8 if name == "dossier" else seats or 3 + seed % 4
    options = {"debate": debate} | ({"house_rule": "on"} if name == "dossier" else RECOMMENDED[seats])
    match = game.new_match(name, seats, UNTUNED + seed, options)
    return match, seated(match, [strength] * seats)


def is_traitor(match: Match, seat: int) -> bool:
    own = match.state.secrets[seat]
    return bool(own.snitches) if match.setup.game == "who-is-who" else own.role not in ("agent", "spymaster")


def play(match: Match, bots: Sequence[Bot], first_seat: Override | None = None) -> Iterator[list[Event]]:
    while (seat := match.to_act) is not None:
        view, actions = match.view(seat), match.legal_actions()
        action = bots[seat].choose(view, actions)
        yield match.apply(first_seat(view, actions, action) if first_seat and seat == 0 else action)


def _pattern(line: LogLine) -> str:
    """Names, cards and numbers are targets and results, so they are masked."""
    text = _CARDS.sub("C", _NAMES.sub("X", line.text))
    return re.sub(r"\d+", "N", re.sub(r"\b([XC])(, \1)*( and \1)?\b", r"\1", text))


def _one(name: str, strength: str, debate: str, seed: int) -> Played:
    match_cache.forget()  # As the game does. Otherwise a decision is timed while the last matches are collected.
    match, bots = deal(name, strength, seed, debate)
    seats, moments = len(bots), [time.process_time(), *(time.process_time() for _ in play(match, bots))]
    company = Company(STAND_INS[:seats], (strength,) * seats, match.setup.options, (), tuple(range(seats)))
    log = [line for line in catalog.find(name).presenter()(Given(match.view(None), company, ())).log if line.talk]
    public = match.state.board.spymaster if name == "dossier" else None
    talk = [
        Talk(is_traitor(match, seat), [(line.kind, _pattern(line)) for line in log if line.seat == seat])
        for seat in range(seats)
        if seat != public
    ]
    assert match.outcome
    won = match.outcome.side in ("allies", "gangsters")
    truth = truth_of(match.log.events) if name == "who-is-who" and not won else None
    thrown = bool(truth and any(one.thrown_by(truth.snitches) is not None for one in truth.heists))
    opinions = [line.text.partition(": ")[2] for line in log if line.kind in OPINIONS]
    return Played(seats, won, talk, opinions, max(b - a for a, b in pairwise(moments)), thrown)


@cache
def matches(name: str, strength: str, debate: str, count: int) -> list[Played]:
    return over_seeds(partial(_one, name, strength, debate), count)


def lopsided(talks: Sequence[Talk], part: int) -> list[tuple[float, str]]:
    """For each common kind (0) or pattern (1): the rarer side's use of it over the other's, a seat. Lowest first."""
    sides = [[talk for talk in talks if talk.traitor == traitor] for traitor in (False, True)]
    counts = [Counter(line[part] for talk in side for line in talk.lines) for side in sides]
    common = [key for key, count in (counts[0] + counts[1]).items() if count >= OFTEN]
    rates = {key: sorted(count[key] / len(side) for count, side in zip(counts, sides, strict=True)) for key in common}
    return sorted((low / high, key) for key, (low, high) in rates.items())


def classifier_auc(talks: Sequence[Talk]) -> float:
    """Logistic regression on counts of kinds, of pairs of kinds in order, and of sentences. A fifth is held out."""
    bags = [_features(talk) for talk in talks]
    common = [key for key, count in sum(bags, Counter[str]()).items() if count >= OFTEN // 2]
    x, y = np.array([[bag[key] for key in common] for bag in bags], float), np.array([talk.traitor for talk in talks])
    x = np.column_stack([(x - x.mean(0)) / (x.std(0) + 0.3), np.ones(len(x))])
    cut, weights = len(x) * 4 // 5, np.zeros(x.shape[1])
    for _ in range(8):  # Newton's method, with a ridge.
        chances = 1 / (1 + np.exp(-x[:cut] @ weights))
        curve = (x[:cut].T * (chances * (1 - chances))) @ x[:cut] + 100 * np.eye(len(weights))
        weights += np.linalg.solve(curve, x[:cut].T @ (y[:cut] - chances) - 100 * weights)
    scores, truth = x[cut:] @ weights, y[cut:]
    return float((scores[truth][:, None] > scores[~truth]).mean())


def _features(talk: Talk) -> Counter[str]:
    kinds = [kind for kind, _ in talk.lines]
    sentences = (part for _, pattern in talk.lines for part in re.split(r"(?<=[.!?]) ", pattern))
    return Counter([*kinds, *map(" then ".join, pairwise(kinds)), *sentences])


def _decided(events: Sequence[Event]) -> tuple[int, ...] | None:
    """Who is voted out, or who is sent."""
    for event in events:
        if isinstance(event, spy_events.Eliminated | heist_events.Sent):
            return event.plan.crew if isinstance(event, heist_events.Sent) else (event.seat,)
    return None


def _after(match: Match, bots: Sequence[Bot], remark: Say) -> tuple[int, ...]:
    trial, speaker = Match(match.rules, match.setup, match.state, match.log.events), match.to_act
    decided = _decided(trial.apply(remark))
    while decided is None and (seat := trial.to_act) is not None:
        silent = seat == speaker and PASS in trial.legal_actions()
        decided = _decided(trial.apply(PASS if silent else bots[seat].choose(trial.view(seat), trial.legal_actions())))
    return decided or ()


def _persuasion(name: str, strength: str, seed: int) -> list[bool]:
    """Seat 0, an innocent, listens and then accuses the traitor against whom the gravest fact stands."""
    match, bots = deal(name, strength, seed, seats=4 + seed % 3)
    evidence, changed, tried = SPY_EVIDENCE if name == "dossier" else HEIST_EVIDENCE, list[bool](), set[int]()
    for _ in () if is_traitor(match, 0) else play(match, bots, _silent):
        board = match.state.board
        is_turn = board.phase == "debate" and match.to_act == 0 and board.floor.lap == 2 and not board.floor.owed
        moment = board.round if name == "dossier" else board.turn
        if not is_turn or moment in tried or getattr(board, "leader", None) == 0:
            continue
        tried.add(moment)
        quiet, by_vote = _after(match, bots, PASS), name == "dossier"
        if by_vote and is_traitor(match, quiet[0]):
            continue
        accusations = [
            one
            for one in match.legal_actions()
            if isinstance(one, Say) and one.kind == "accuse" and one.fact and is_traitor(match, one.fact.seat)
            if by_vote or (one.other in quiet and one.other != board.leader)
        ]
        if gravest := max(accusations, key=lambda one: evidence[one.fact.kind].ratio if one.fact else 0, default=None):
            changed.append((gravest.other in _after(match, bots, gravest)) == by_vote)
    return changed


def _silent(_view: View[Any], actions: Sequence[Any], choice: Any) -> Any:
    return PASS if PASS in actions else choice


def _accuses_at_random(view: View[Any], actions: Sequence[Any], choice: Any) -> Any:
    if PASS not in actions or view.table.board.floor.lap != 2:
        return _silent(view, actions, choice)
    bare = [one for one in actions if one.kind == "accuse" and not one.fact]
    return Stream(len(view.events), "whim").pick(bare)


def _passive(view: View[Any], actions: Sequence[Any], choice: Any) -> Any:
    """Always passes, says nothing, votes with most, and plays what it is asked."""
    board = view.table.board
    drops = [one for one in actions if isinstance(one, heist.DropJob)]
    for idle in (PASS, spy.Pass(), spy.Hush(), heist.Hush(), heist.Report(None), *drops):
        if idle in actions:
            return idle
    if isinstance(choice, spy.Vote):
        named = Counter(other for other in rounds_of(view.events)[-1].named.values() if other != 0)
        return spy.Vote(named.most_common(1)[0][0]) if named else choice
    if isinstance(choice, heist.Play) and heist.Play(board.plan.ask_of(0)) in actions:
        return heist.Play(board.plan.ask_of(0))
    return choice


def _constant_claim(_view: View[Any], _actions: Sequence[Any], choice: Any) -> Any:
    return heist.Claim(("lookout", "shooting", "driving")) if isinstance(choice, heist.Claim) else choice


def _first_seat_wins(name: str, table: str, first_seat: Override | None, seed: int) -> bool:
    match, bots = deal(name, table, seed)
    bots[0] = seated(match, ["hard"] * len(bots))[0]
    for _ in play(match, bots, first_seat):
        pass
    return bool(match.outcome and 0 in match.outcome.winners)


def _first_seat(name: str, table: str, first_seat: Override | None, count: int) -> float:
    return 100 * mean(over_seeds(partial(_first_seat_wins, name, table, first_seat), count))


def tells(name: str, runs: int) -> Iterator[Figure]:
    for strength in ("normal", "hard"):
        played, who = matches(name, strength, "on", 10 * runs), strength.title()
        talks = [talk for one in played for talk in one.talk]
        quiet = [talk for one in matches(name, strength, "off", 2 * runs) for talk in one.talk]
        for what, pairs in (
            ("kind", lopsided(talks, 0)),
            ("pattern", lopsided(talks, 1)),
            ("kind, debate off", lopsided(quiet, 0)),
        ):
            yield Figure(f"{who}: the most one-sided {what} ({pairs[0][1]})", pairs[0][0], 1 / 3)
        yield Figure(f"{who}: the classifier's AUC", classifier_auc(talks), most=0.65)
        yield Figure(f"{who}: sentence patterns", len({line[1] for talk in talks for line in talk.lines}), 300)
        repeats = sum(len(one.opinions) - len(set(one.opinions)) for one in played)
        yield Figure(
            f"{who}: opinions that repeat one, %", 100 * repeats / sum(len(one.opinions) for one in played), most=10
        )
        for seats in sorted({one.seats for one in played}):
            won = 100 * mean(one.innocents_won for one in played if one.seats == seats)
            yield Figure(f"{who}, {seats} seats: the innocents win, %", won, 40, 60)
        if name == "who-is-who":
            yield Figure(
                f"{who}: losses with a job thrown for Wanted, %",
                100 * mean(one.thrown for one in played if not one.innocents_won),
            )
        yield Figure(
            f"{who}: the slowest decision, ms", 1000 * max(one.slowest for one in played[len(played) // 10 :]), most=200
        )


def influence(name: str, runs: int) -> Iterator[Figure]:
    for table in ("normal", "hard"):
        who, count = table.title(), 3 * runs
        cases = [case for one in over_seeds(partial(_persuasion, name, table), count) for case in one]
        yield Figure(
            f"{who}: votes or crews turned by a true accusation, % of {len(cases)}", 100 * mean(cases), 100 / 3
        )
        own, silent = _first_seat(name, table, None, count), _first_seat(name, table, _silent, count)
        yield Figure(
            f"{who}: accusing at random, over silence, points",
            _first_seat(name, table, _accuses_at_random, count) - silent,
            most=0,
        )
        yield Figure(
            f"{who}: Hard's play over a passive seat's, points", own - _first_seat(name, table, _passive, count), 10
        )
        if name == "who-is-who":
            yield Figure(
                f"{who}: Hard's Claims over a constant one, points",
                own - _first_seat(name, table, _constant_claim, count),
                0,
            )


def _by_side(name: str, innocents: str, traitors: str, seed: int) -> bool:
    match, _ = deal(name, innocents, seed)
    bots = seated(match, [traitors if is_traitor(match, seat) else innocents for seat in range(match.setup.players)])
    for _ in play(match, bots):
        pass
    return bool(match.outcome and match.outcome.side in ("allies", "gangsters"))


def ladder(name: str, runs: int) -> Iterator[Figure]:
    def wins(innocents: str, traitors: str) -> float:
        return 100 * mean(over_seeds(partial(_by_side, name, innocents, traitors), 3 * runs))

    level = wins("hard", "hard")
    for weaker in ("easy", "normal"):
        yield Figure(f"As the innocents, Hard beats {weaker.title()} by, points", level - wins(weaker, "hard"), 0)
        yield Figure(f"As the traitors, Hard beats {weaker.title()} by, points", wins("hard", weaker) - level, 0)


def figures(name: str, runs: int) -> Iterator[Figure]:
    for part in (tells, influence, ladder):
        yield from part(name, runs)
