"""One match as one SQLite file. docs/saves.md describes the format."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.json import decode, encode
from msgspec.structs import replace

from game.engine.contract import Action, AnyRules, Event
from game.engine.errors import BadFile, BadSetup
from game.engine.log import opens_chapter
from game.engine.match import Match, Setup, Undo
from game.engine.options import read_options
from game.engine.sitting import Sitting

FORMAT = 1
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
_FAULTS = (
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
    undo: Undo | None = None


class SaveFile:
    """A save that is open for writing."""

    def __init__(self, path: Path, revision: int) -> None:
        self.path = path
        self._revision = revision
        self._connection: sqlite3.Connection | None = None

    @classmethod
    def create(cls, path: Path, match: Match, sitting: Sitting, first_state: Any, deal: Step) -> "SaveFile":
        """Built under another name, so that a crash never leaves half a save."""
        draft = path.with_suffix(".new")
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as file, file:
                file.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}")
                fixed = encode(match.setup), encode(match.rules.content), encode(first_state)
                file.execute("INSERT INTO match VALUES (?, ?, ?)", fixed)
                row = 0, False, "", encode(sitting), encode(first_state)
                file.execute("INSERT INTO now VALUES (0, ?, ?, ?, ?, ?)", row)
                _add(file, deal)
            draft.replace(path)
        return cls(path, revision=0)

    def record(self, match: Match, sitting: Sitting, steps: Sequence[Step]) -> None:
        """Bring the file level with the match, in one transaction. Undone steps are dropped."""
        summary = match.rules.summary(match.view(None).table)
        now = match.actions, match.outcome is not None, summary, encode(sitting), encode(match.state)
        with _writing(self.path), self._open() as file:
            changed = file.execute(
                "UPDATE now SET (actions, finished, summary, sitting, state) = (?, ?, ?, ?, ?),"
                " revision = revision + 1 WHERE revision = ?",
                (*now, self._revision),
            )
            if not changed.rowcount:
                raise BadFile(f"{self.path}: another Lamplight window is playing this match")
            for step in steps:
                _add(file, step)
            file.execute("DELETE FROM steps WHERE number > ?", (match.actions,))
            undoable = match.actions - len(match.undos) + 1, match.actions
            file.execute("DELETE FROM undos WHERE number NOT BETWEEN ? AND ?", undoable)
        self._revision += 1

    def close(self) -> None:
        """Closing folds the write-ahead log into the file, which can then travel alone."""
        if self._connection is not None:
            with suppress(sqlite3.Error):  # The log stays beside the file, and is read next time.
                self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(_uri(self.path, "mode=rw"), uri=True, timeout=0.2)
            # NORMAL survives a killed program, and costs no disk flush on each action.
            self._connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        return self._connection


def read_label(path: Path) -> Label:
    with _reading(path) as file:
        setup, *now = _only_row(file, "SELECT setup, actions, finished, summary FROM match, now")
        actions, finished, summary = msgspec.convert(now, tuple[int, int, str])
        return Label(str(path), decode(setup, type=Setup).game, actions, bool(finished), summary)


def read_match(path: Path, find_rules: FindRules) -> tuple[Match, Sitting, SaveFile]:
    """Load the current state. No action is replayed, and no map file is needed."""
    with _reading(path) as file:
        setup, content, revision, actions, sitting, state = _only_row(
            file, "SELECT setup, content, revision, actions, sitting, state FROM match, now"
        )
        setup = decode(setup, type=Setup)
        try:
            game = find_rules(setup.game)
        except BadSetup as error:
            raise BadFile(f"{path}: this Lamplight has no game {setup.game!r}") from error
        sitting = decode(sitting, type=Sitting)
        setup = replace(setup, options=read_options(game.options, setup.options))  # With any that are new since.
        if setup.players not in game.players or len(sitting.seats) != setup.players:
            raise ValueError("its seats do not fit its game")
        undos = [
            Undo(decode(before, type=game.state_type), int(events))
            for events, before in file.execute("SELECT events, state FROM undos ORDER BY number")
        ]
        rules = game(decode(content, type=game.content_type))
        state = decode(state, type=game.state_type)
        match = Match(rules, setup, state, _last_chapter(file, game), undos, int(actions))
        _try_out(match)
        return match, sitting, SaveFile(path, int(revision))


def read_history(path: Path, rules: AnyRules) -> tuple[Any, list[Step]]:
    """The first state and every step, for a replay."""
    with _reading(path) as file:
        actions = msgspec.json.Decoder(rules.action_type | None)
        events = msgspec.json.Decoder(list[rules.event_type])  # type: ignore[name-defined]
        rows = file.execute("SELECT number, seat, action, events FROM steps ORDER BY number")
        steps = [Step(number, seat, actions.decode(action), events.decode(seen)) for number, seat, action, seen in rows]
        if not steps:
            raise ValueError("it holds no deal")
        return decode(_only_row(file, "SELECT first_state FROM match")[0], type=rules.state_type), steps


def write_ahead_log(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _try_out(match: Match) -> None:
    """Data of the right shape may still be no match, and it is better to learn that here than at the table."""
    for seat in range(match.setup.players):
        match.rules.summary(match.view(seat).table)
        match.legal_actions(seat)
    if not (match.outcome or match.legal_actions()):
        raise ValueError("nobody can move")


def _last_chapter(file: sqlite3.Connection, game: type[AnyRules]) -> list[Event]:
    decoder = msgspec.json.Decoder(list[game.event_type])  # type: ignore[name-defined]
    steps = []
    with closing(file.execute("SELECT events, opens FROM steps ORDER BY number DESC")) as rows:
        for events, opens in rows:
            steps.append(decoder.decode(events))
            if opens:
                break
    return [event for events in reversed(steps) for event in events]


def _add(file: sqlite3.Connection, step: Step) -> None:
    row = step.number, step.seat, encode(step.action), encode(step.events), opens_chapter(step.events)
    file.execute("REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", row)
    if step.undo:
        file.execute("REPLACE INTO undos VALUES (?, ?, ?)", (step.number, step.undo.events, encode(step.undo.state)))


def _only_row(file: sqlite3.Connection, query: str) -> Any:
    rows = file.execute(query).fetchmany(2)
    if len(rows) != 1:
        raise ValueError("it holds no match")
    return rows[0]


def _uri(path: Path, how: str) -> str:
    return f"{path.absolute().as_uri()}?{how}"


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a save without changing a byte of it, and name what is wrong with it."""
    if not path.is_file():
        raise BadFile(f"{path}: there is no such file")
    try:
        logged = write_ahead_log(path).stat().st_size if write_ahead_log(path).exists() else 0
        # An ordinary open would fold a leftover log into the file. With no log, make no side files either.
        how = "mode=ro" if logged else "immutable=1"
        if path.stat().st_size + logged > LARGEST:
            raise BadFile(f"{path}: this file is over {LARGEST // 10**6} MB, which is too large for a save")
        with closing(sqlite3.connect(_uri(path, how), uri=True)) as file:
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
    except _FAULTS as error:
        if isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_NOT_THE_FILES_FAULT):
            raise BadFile(f"{path}: cannot open it ({error}); is the disk full, or the folder locked?") from error
        raise BadFile(f"{path}: this save is damaged ({error})") from error


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise BadFile(f"{path}: cannot save ({getattr(error, 'strerror', None) or error})") from error
