"""One match as one SQLite file. docs/saves.md describes the format."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec
from msgspec import Struct
from msgspec.json import decode, encode
from msgspec.structs import replace

from game.engine.contract import Action, AnyRules, Event
from game.engine.errors import BadFile, BadSetup, IllegalAction
from game.engine.event_log import opens_chapter
from game.engine.match import Match, Setup, Undo
from game.engine.options import read_options
from game.engine.seating import Sitting

FORMAT = 2  # Format 2 only adds fields and classes, so format 1 is read as it is.
LARGEST = 256_000_000  # Bytes. A hundred levels of Begloomed take about 11 MB.
APPLICATION = int.from_bytes(b"Lamp", "big")

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE match (setup BLOB, content BLOB, first_state BLOB);
CREATE TABLE now (
    revision INTEGER, actions INTEGER, finished INTEGER, summary TEXT, sitting BLOB, state BLOB
);
CREATE TABLE steps (number INTEGER PRIMARY KEY, seat INTEGER, action BLOB, events BLOB, opens INTEGER);
CREATE TABLE undos (number INTEGER PRIMARY KEY, events INTEGER, state BLOB);
"""

_TABLES = {" ".join(statement.split()) for statement in _SCHEMA.split(";") if "CREATE" in statement}
# What senseless data can raise, when it is read or played.
DATA_ERRORS: tuple[type[Exception], ...] = (
    AttributeError,
    StopIteration,
    IllegalAction,
    sqlite3.Error,
    OSError,
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
    AssertionError,
    RecursionError,
    msgspec.DecodeError,
)

_NOT_THE_FILES_FAULT = "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_READONLY", "SQLITE_BUSY"

FindRules = Callable[[str], type[AnyRules]]


class Label(Struct, frozen=True):
    """What a list of saves says of one."""

    file: str
    game: str
    actions: int
    finished: bool
    summary: str


class Step(Struct, frozen=True):
    """One action as it was played. Step 0 is the deal, and has no seat or action."""

    number: int
    seat: int | None
    action: Action | None
    events: Sequence[Event]


class StepRow(NamedTuple):
    """A row of the `steps` table, still encoded."""

    number: int
    seat: int | None
    action: bytes
    events: bytes
    opens: bool

    @classmethod
    def of(cls, number: int, seat: int | None, action: Action | None, events: Sequence[Event]) -> "StepRow":
        return cls(number, seat, encode(action), encode(events), opens_chapter(events))


class History(NamedTuple):
    """All that a save holds of the past. It stays in memory, so that a lost file can be written again."""

    first_state: bytes
    steps: list[StepRow]

    @classmethod
    def of_deal(cls, match: Match) -> "History":
        return cls(encode(match.state), [StepRow.of(0, None, None, match.log.events)])


class SaveIsBusy(BadFile):
    """Another program has the file locked, perhaps only for a moment."""


class SaveFile:
    """A save that is open for writing."""

    def __init__(self, path: Path, revision: int) -> None:
        self.path = path
        self._revision = revision
        self._connection: sqlite3.Connection | None = None
        self._inodes = self._find_inodes()

    @classmethod
    def create(cls, path: Path, match: Match, sitting: Sitting, history: History) -> "SaveFile":
        """Write a whole save under another name and then rename it, so that a crash never leaves half of one."""
        draft = path.with_suffix(".new")
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                for leftover in (draft, *side_files(path)):
                    leftover.unlink(missing_ok=True)
                with closing(sqlite3.connect(draft)) as file, file:
                    file.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}")
                    fixed = encode(match.setup), encode(match.rules.content), history.first_state
                    file.execute("INSERT INTO match VALUES (?, ?, ?)", fixed)
                    file.execute("INSERT INTO now VALUES (0, ?, ?, ?, ?, ?)", _now(match, sitting))
                    _write_steps(file, match, history.steps)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        return cls(path, revision=0)

    def at(self, path: Path) -> "SaveFile":
        """The same save, after it has been moved."""
        return SaveFile(path, self._revision)

    @property
    def is_in_place(self) -> bool:
        """False once the file was deleted, moved or replaced. SQLite would go on writing to it without an error."""
        return self._inodes is not None and self._inodes == self._find_inodes()

    @property
    def is_overwritten(self) -> bool:
        """Whether another window has saved over what this one last wrote or read."""
        with suppress(BadFile), _reading(self.path) as file:
            return bool(_only_row(file, "SELECT revision FROM now") != (self._revision,))
        return False

    def record(self, match: Match, sitting: Sitting, steps: Sequence[StepRow]) -> None:
        """Save the current state and the new steps in one transaction, and drop any steps that were undone."""
        if not self.is_in_place:
            raise BadFile(f"{self.path}: this save was moved or deleted")
        with _writing(self.path), self._open() as file:
            changed = file.execute(
                "UPDATE now SET (actions, finished, summary, sitting, state) = (?, ?, ?, ?, ?),"
                " revision = revision + 1 WHERE revision = ?",
                (*_now(match, sitting), self._revision),
            )
            if not changed.rowcount:
                raise BadFile(f"{self.path}: another Lamplight window is playing this match")
            _write_steps(file, match, steps)
        self._revision += 1

    def close(self) -> None:
        """Closing folds the write-ahead log into the file, which can then travel alone."""
        if self._connection is not None:
            with suppress(sqlite3.Error):  # The log stays beside the file, and is read next time.
                self._connection.close()
            self._connection = None
            self._inodes = self._inodes and self._inodes[:1]

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            connection = sqlite3.connect(sqlite_uri(self.path.absolute(), "mode=rw"), uri=True, timeout=0.2)
            # NORMAL survives a killed program, and costs no disk flush on each action. The SELECT creates the log.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; SELECT 1 FROM now;")
            self._connection = connection
            self._inodes = self._find_inodes()
        return self._connection

    def _find_inodes(self) -> tuple[int, ...] | None:
        """Identify the file and, while it is open, its write-ahead log. None if either is missing."""
        files = (self.path, write_ahead_log(self.path)) if self._connection else (self.path,)
        with suppress(OSError):
            return tuple(file.stat().st_ino for file in files)
        return None


class Loaded(NamedTuple):
    match: Match
    sitting: Sitting
    history: History
    file: SaveFile


def read_label(path: Path) -> Label:
    with _reading(path) as file:
        setup, *now = _only_row(file, "SELECT setup, actions, finished, summary FROM match, now")
        actions, finished, summary = msgspec.convert(now, tuple[int, int, str])
        return Label(str(path), decode(setup, type=Setup).game, actions, bool(finished), summary)


def read_match(path: Path, find_rules: FindRules) -> Loaded:
    """Load the current state. No action is replayed, and no map file is needed."""
    with _reading(path) as file:
        setup, content, first_state, revision, actions, finished, sitting, state = _only_row(
            file, "SELECT setup, content, first_state, revision, actions, finished, sitting, state FROM match, now"
        )
        setup = decode(setup, type=Setup)
        try:
            game = find_rules(setup.game)
        except BadSetup as error:
            raise BadFile(f"{path}: this Lamplight has no game {setup.game!r}") from error
        sitting = decode(sitting, type=Sitting)
        setup = replace(setup, options=read_options(game.options, setup.options))  # With any that are new since.
        seats = range(setup.players)
        if setup.players not in game.players or len(sitting.seats) != setup.players:
            raise ValueError("its seats do not fit its game")
        if not all(seat in seats for seat in (*sitting.last_looks, *sitting.notebooks)):
            raise ValueError("it has notes for a seat that does not exist")
        undos = [
            Undo(decode(before, type=game.state_type), int(events))
            for events, before in file.execute("SELECT events, state FROM undos ORDER BY number")
        ]
        steps = list(map(StepRow._make, file.execute("SELECT * FROM steps ORDER BY number")))
        if not steps or steps[-1].number not in (0, actions) or len(undos) > actions:
            raise ValueError("some of its moves are missing")
        rules = game(decode(content, type=game.content_type))
        state = decode(state, type=game.state_type)
        match = Match(rules, setup, state, _last_chapter(steps, game), undos, int(actions))
        if bool(finished) != (match.outcome is not None):
            raise ValueError("it is both finished and unfinished")
        return Loaded(match, sitting, History(first_state, steps), SaveFile(path, int(revision)))


def decode_history(history: History, rules: AnyRules) -> tuple[Any, list[Step]]:
    """The first state and every step. Raises one of DATA_ERRORS if they are damaged."""
    actions = msgspec.json.Decoder(rules.action_type | None)
    events = msgspec.json.Decoder(list[rules.event_type])  # type: ignore[name-defined]
    steps = [Step(row.number, row.seat, actions.decode(row.action), events.decode(row.events)) for row in history.steps]
    return decode(history.first_state, type=rules.state_type), steps


def damaged(path: Path, cause: Exception) -> BadFile:
    """Our own checks raise ValueError with a readable cause. Any other error's text would mean nothing to a player."""
    readable = isinstance(cause, ValueError | sqlite3.Error | msgspec.DecodeError)
    return BadFile(f"{path}: this save is damaged ({cause if readable else 'what it holds makes no sense'})")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report an error that a save's contents cause as damage to that file."""
    try:
        yield
    except DATA_ERRORS as error:
        raise damaged(path, error) from error


def write_ahead_log(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def side_files(path: Path) -> tuple[Path, Path]:
    """The files that SQLite keeps beside an open save."""
    return write_ahead_log(path), path.with_name(f"{path.name}-shm")


def sqlite_uri(path: PurePath, query: str) -> str:
    """`Path.as_uri` makes a network share's server the URI's host, which SQLite refuses. Here it stays in the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?{query}"


def _last_chapter(steps: Sequence[StepRow], game: type[AnyRules]) -> list[Event]:
    decoder = msgspec.json.Decoder(list[game.event_type])  # type: ignore[name-defined]
    first = next((place for place in reversed(range(len(steps))) if steps[place].opens), 0)
    return [event for row in steps[first:] for event in decoder.decode(row.events)]


def _now(match: Match, sitting: Sitting) -> tuple[object, ...]:
    summary = match.rules.summary(match.view(None).table)
    return match.actions, match.outcome is not None, summary, encode(sitting), encode(match.state)


def _write_steps(file: sqlite3.Connection, match: Match, steps: Sequence[StepRow]) -> None:
    file.executemany("REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", steps)
    file.execute("DELETE FROM steps WHERE number > ?", (match.actions,))
    first_undo = match.actions - len(match.undos) + 1
    for number in (step.number for step in steps if step.number >= first_undo):
        undo = match.undos[number - first_undo]
        file.execute("REPLACE INTO undos VALUES (?, ?, ?)", (number, undo.events, encode(undo.state)))
    file.execute("DELETE FROM undos WHERE number NOT BETWEEN ? AND ?", (first_undo, match.actions))


def _only_row(file: sqlite3.Connection, query: str) -> Any:
    rows = file.execute(query).fetchmany(2)
    if len(rows) != 1:
        raise ValueError("it holds no match")
    return rows[0]


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a save without changing a byte of it, and name what is wrong with it."""
    try:
        if not path.is_file():
            raise BadFile(f"{path}: there is no such file")
        logged = write_ahead_log(path).stat().st_size if write_ahead_log(path).exists() else 0
        # An ordinary open would fold a leftover log into the file. With no log, make no side files either.
        how = "mode=ro" if logged else "immutable=1"
        if path.stat().st_size + logged > LARGEST:
            raise BadFile(f"{path}: this file is over {LARGEST // 10**6} MB, which is too large for a save")
        with closing(sqlite3.connect(sqlite_uri(path.absolute(), how), uri=True)) as file:
            if _only_row(file, "PRAGMA application_id") != (APPLICATION,):
                cause = "is not a Lamplight save" if path.stat().st_size else "is empty"
                raise BadFile(f"{path}: this file {cause}")
            (version,) = _only_row(file, "PRAGMA user_version")
            if version > FORMAT:
                raise BadFile(f"{path}: this save is from a newer Lamplight (format {version})")
            # A view, a trigger or a computed column would be a stranger's code.
            if {" ".join(str(sql).split()) for (sql,) in file.execute("SELECT sql FROM sqlite_master")} != _TABLES:
                raise ValueError("its tables are not a save's")
            yield file
    except DATA_ERRORS as error:
        if isinstance(error, OSError):
            raise BadFile(f"{path}: cannot open it ({error.strerror})") from error
        if getattr(error, "sqlite_errorname", "").startswith(_NOT_THE_FILES_FAULT):
            raise BadFile(f"{path}: cannot open it ({error}); is the disk full, or the folder locked?") from error
        raise damaged(path, error) from error


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        kind = SaveIsBusy if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY") else BadFile
        raise kind(f"{path.parent}: cannot save there ({getattr(error, 'strerror', None) or error})") from error
