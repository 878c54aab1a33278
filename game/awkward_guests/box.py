"""Cases that are made ahead of time, and the record of those that have been played."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.awkward_guests.rules.case import CASE_SEEDS, EDITIONS, LEVELS, Case, Code, read_code
from game.awkward_guests.rules.cases.generator import Progress, attempt
from game.awkward_guests.rules.deduction import solver
from game.engine.errors import BadSetup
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
    stars: int = 0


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
            leagues.setdefault(league_of(entry), []).append((entry.code, entry.score))
    return dict(sorted(leagues.items()))


def league_of(entry: Entry) -> str:
    return f"Level {''.join(entry.code.split('-')[1:2])}, with {helper_named(entry.assistant)}"


def helper_named(assistant: str) -> str:
    return "no assistant" if assistant == "off" else f"the {assistant.title()}"


def stars_won() -> dict[str, int]:
    """The most for each case that has been opened."""
    return {entry.code: entry.stars for entry in sorted(casebook(), key=lambda entry: entry.stars)}


def was_played(code: Code) -> bool:
    return any(entry.code == str(code) for entry in casebook())


def _next_setting(edition: int) -> int:
    """The place of the setting after the last one played."""
    settings = EDITIONS[edition]
    for entry in reversed(casebook()):
        with suppress(BadSetup):
            if (code := read_code(entry.code)).edition == edition:
                return (settings.index(code.setting) + 1) % len(settings)
    return 0


def unplayed(edition: int, level: int) -> Code:
    """A random case that this player has not played, and not in the setting of their last one (AG-9)."""
    played, step = {entry.code for entry in casebook()}, len(EDITIONS[edition])
    turns, setting = CASE_SEEDS // step, _next_setting(edition)
    turn = checked_seed(None) % turns
    while str(code := Code(edition, level, turn * step + setting)) in played:
        turn = (turn + 1) % turns
    return code


def _stint(code: Code, so_far: Progress) -> Case | Progress:
    deadline = time.monotonic() + _STINT
    while isinstance(made := attempt(code, so_far), Progress) and time.monotonic() < deadline:
        so_far = made
    return made


class Making:
    """A case that is being made in the worker, one short job at a time. To cancel it, stop polling it."""

    def __init__(self, worker: Worker, code: Code) -> None:
        self._worker, self._stint = worker, partial(_stint, code)
        self._job = worker.start(partial(self._stint, Progress()))

    def poll(self) -> Case | None:
        if not self._job.done:
            return None
        if isinstance(made := self._job.answer(), Case):
            return made
        self._job = self._worker.start(partial(self._stint, made))
        return None


def _stock_file(edition: int, level: int) -> Path:
    return cache_folder() / f"AG{edition}-{level}-next.json"


def in_stock(edition: int, level: int) -> Case | None:
    """The case that is cached for this level, if its file is sound and `unplayed` could have chosen it."""
    with suppress(OSError, msgspec.DecodeError, ValueError, LookupError):
        case = msgspec.json.decode(_stock_file(edition, level).read_bytes(), type=Case)
        fresh = case.code.setting is EDITIONS[edition][_next_setting(edition)] and not was_played(case.code)
        if fresh and case.code[:2] == (edition, level):
            return case if solver.answers(case.cards, case.code.mystery) == [case.truth.answer] else None
    return None


class Restocking:
    """A background task that keeps one new case ready for each level, the likeliest first (AG-58)."""

    def __init__(self, worker: Worker, edition: int, level: int) -> None:
        self._worker, self._edition = worker, edition
        self._levels = sorted(LEVELS, key=lambda one: abs(one - level))
        self._making: Making | None = None

    def __call__(self) -> bool:
        """Returns whether there is more to do."""
        if self._making is None:
            if not in_stock(self._edition, level := self._levels.pop(0)):
                self._making = Making(self._worker, unplayed(self._edition, level))
        elif case := self._making.poll():
            self._making = None
            with suppress(OSError):
                write_whole(_stock_file(case.edition, case.level), msgspec.json.encode(case))
        return bool(self._levels or self._making)
