"""Cases that are made ahead of time, and the casebook of those that have been played."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.awkward_guests.rules.case import CASE_SEEDS, LEVELS, Case, code_of
from game.awkward_guests.rules.cases.generator import attempt
from game.awkward_guests.rules.deduction import solver
from game.engine.rng import checked_seed
from game.engine.worker import Worker
from game.storage.json_lines import add_line, read_lines
from game.storage.paths import cache_folder, data_folder, write_whole

_STINT = 0.1  # Seconds that one background job may spend making a case, so that a bot never waits long for the worker.


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line of the casebook: a case begun or, with a score, a solo case closed."""

    code: str
    score: int | None = None
    assistant: str = ""


def _casebook_file() -> Path:
    return data_folder() / "casebook.jsonl"


def casebook() -> list[Entry]:
    return read_lines(_casebook_file(), Entry)


def enter(entry: Entry) -> None:
    add_line(_casebook_file(), entry)


def best_scores() -> dict[str, list[tuple[str, int]]]:
    """Solo scores by level and assistant, best first (AG-16, AG-42)."""
    leagues: dict[str, list[tuple[str, int]]] = {}
    for entry in sorted(casebook(), key=lambda entry: -(entry.score or 0)):
        if entry.score:
            level = "".join(entry.code.split("-")[1:2])
            leagues.setdefault(f"Level {level}, with {helper_named(entry.assistant)}", []).append(
                (entry.code, entry.score)
            )
    return dict(sorted(leagues.items()))


def helper_named(assistant: str) -> str:
    return "no assistant" if assistant == "off" else f"the {assistant.title()}"


def was_played(code: str) -> bool:
    return any(entry.code == code for entry in casebook())


def unplayed_seed(level: int) -> int:
    """A random case number that this player has not played at this level (AG-9)."""
    played, seed = {entry.code for entry in casebook()}, checked_seed(None) % CASE_SEEDS
    while code_of(level, seed) in played:
        seed = (seed + 1) % CASE_SEEDS
    return seed


def _stint(level: int, seed: int, number: int) -> tuple[Case | None, int]:
    deadline = time.monotonic() + _STINT
    while not (case := attempt(level, seed, number)) and time.monotonic() < deadline:
        number += 1
    return case, number + 1


class Making:
    """A case that is being made in the worker, one short job at a time. To cancel it, stop polling it."""

    def __init__(self, worker: Worker, level: int, seed: int) -> None:
        self._worker, self._stint = worker, partial(_stint, level, seed)
        self._job = worker.start(partial(self._stint, 0))

    def poll(self) -> Case | None:
        if not self._job.done:
            return None
        case, number = self._job.answer()
        if case is None:
            self._job = self._worker.start(partial(self._stint, number))
        return case


def _stock_file(level: int) -> Path:
    return cache_folder() / f"{code_of(level, 0)[:-1]}next.json"


def in_stock(level: int) -> Case | None:
    """The case that is cached for this level, unless its file is damaged or it has been played."""
    with suppress(OSError, msgspec.DecodeError, ValueError, LookupError):
        case = msgspec.json.decode(_stock_file(level).read_bytes(), type=Case)
        sound = solver.answers(case.cards, LEVELS[level].has_accomplice) == [case.truth.answer]
        if sound and case.level == level and not was_played(case.code):
            return case
    return None


class Restocking:
    """A background task that keeps one new case ready for each level (AG-58)."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._levels = worker, list(LEVELS)
        self._making: Making | None = None

    def __call__(self) -> bool:
        """Returns whether there is more to do."""
        if self._making is None:
            if not in_stock(level := self._levels.pop(0)):
                self._making = Making(self._worker, level, unplayed_seed(level))
        elif case := self._making.poll():
            self._making = None
            with suppress(OSError):
                write_whole(_stock_file(case.level), msgspec.json.encode(case))
        return bool(self._levels or self._making)
