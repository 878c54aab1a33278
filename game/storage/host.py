"""The host keeps a match, its sitting, its save and its record in step."""

from pathlib import Path

from game.engine.contract import Action, Event
from game.engine.errors import BadFile
from game.engine.match import Match
from game.engine.seating import Sitting
from game.storage import records
from game.storage.autosave import Autosave
from game.storage.save_check import check_save
from game.storage.save_file import FindRules, read_match


class Host:
    """Saves after every action. If saving fails, play goes on, and each action tries again."""

    def __init__(self, match: Match, sitting: Sitting, autosave: Autosave, practice: bool = False) -> None:
        self.match = match
        self.sitting = sitting
        self.practice = practice  # Nothing of it is kept.
        self.replayed = False  # It is only being watched, from `watched_from`.
        self.watched_from: int | None = None
        self.autosave = autosave
        self._recorded: records.Record | None = None

    @classmethod
    def begin(cls, match: Match, sitting: Sitting) -> "Host":
        host = cls(match, sitting, Autosave(match))
        host._save()
        return host

    @classmethod
    def unsaved(cls, match: Match, sitting: Sitting) -> "Host":
        """For a guided game, or a room on trial."""
        return cls(match, sitting, Autosave(match), practice=True)

    @classmethod
    def replaying(cls, match: Match, sitting: Sitting, seat: int | None) -> "Host":
        host = cls.unsaved(match, sitting)
        host.replayed, host.watched_from = True, seat
        return host

    @classmethod
    def resume(cls, path: Path, find_rules: FindRules) -> "Host":
        """Load and check a save. Raises BadFile."""
        check_save(loaded := read_match(path, find_rules))
        host = cls(loaded.match, loaded.sitting, Autosave(loaded.match, loaded.history, loaded.file))
        host._recorded = records.record_of(path.stem, host.match, host.sitting)
        return host

    @property
    def path(self) -> Path:
        return self.autosave.path

    @property
    def trouble(self) -> BadFile | None:
        """Why the last action is not on disk."""
        return self.autosave.error

    def play(self, action: Action, seat: int) -> list[Event]:
        events = self.match.apply(action, seat)
        self.autosave.add_step(seat, action, events)
        self._save()
        return events

    def undo(self) -> None:
        self.match.undo()
        self.autosave.drop_step()
        self._save()

    def seat(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._save()

    def keep(self) -> None:
        """Turn practice into a match like any other, saved from its first move."""
        self.practice = False
        self._save()

    def repair_save(self, thoroughly: bool = False) -> None:
        """Call it now and then, and `thoroughly` before the match is left."""
        if not self.practice:
            self.autosave.repair(self.sitting, thoroughly)
            self._record()

    def close(self) -> None:
        self.repair_save(thoroughly=True)
        self.autosave.close()

    def _save(self) -> None:
        if not self.practice:
            self.autosave.save(self.sitting)
            self._record()

    def _record(self) -> None:
        record = records.record_of(self.path.stem, self.match, self.sitting)
        if record and record != self._recorded and not self.trouble and records.keep(record):
            self._recorded = record
