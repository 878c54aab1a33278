"""The host keeps a match, its sitting, its save and its record in step."""

from pathlib import Path

from game.engine import records, saves
from game.engine.contract import Action, Event
from game.engine.errors import BadFile
from game.engine.match import Match
from game.engine.savefile import FindRules, SaveFile, Step, read_match
from game.engine.sitting import Sitting


class Host:
    """Saves after every action. If saving fails, play goes on, and each action tries again."""

    def __init__(self, match: Match, sitting: Sitting, file: SaveFile | None, practice: bool = False) -> None:
        self.match = match
        self.sitting = sitting
        self.practice = practice  # Nothing of it is kept.
        self.replayed = False  # It is only being watched, from `watched_from`.
        self.watched_from: int | None = None
        self.trouble: BadFile | None = None  # Why the last action is not on disk.
        self.path = file.path if file else saves.new_path(match.setup.game)
        self._file = file
        self._opening = match.state, Step(0, None, None, list(match.log.events))
        self._unsaved: list[Step] = []
        self._recorded = records.record_of(self.path.stem, match, sitting) if file else None

    @classmethod
    def begin(cls, match: Match, sitting: Sitting) -> "Host":
        host = cls(match, sitting, None)
        host._save()
        return host

    @classmethod
    def unsaved(cls, match: Match, sitting: Sitting) -> "Host":
        """For a guided game, or a room on trial."""
        return cls(match, sitting, None, practice=True)

    @classmethod
    def replaying(cls, match: Match, sitting: Sitting, seat: int | None) -> "Host":
        host = cls.unsaved(match, sitting)
        host.replayed, host.watched_from = True, seat
        return host

    @classmethod
    def resume(cls, path: Path, find_rules: FindRules) -> "Host":
        return cls(*read_match(path, find_rules))

    def play(self, action: Action, seat: int) -> list[Event]:
        events = self.match.apply(action, seat)
        undo = self.match.undos[-1] if self.match.undos else None
        self._unsaved.append(Step(self.match.actions, seat, action, events, undo))
        self._save()
        return events

    def undo(self) -> None:
        self.match.undo()
        del self._unsaved[-1:]
        self._save()

    def seat(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._save()

    def keep(self) -> None:
        """Practice becomes a match like any other, saved from its first move."""
        self.practice = False
        self._save()

    def close(self) -> None:
        if self.trouble:
            self._save()
        if self._file:
            self._file.close()
            if self.match.outcome and not self.trouble:
                self.path = saves.put_away(self.path)

    def _save(self) -> None:
        if self.practice:
            return
        try:
            if self._file is None:
                self._file = SaveFile.create(self.path, self.match, self.sitting, *self._opening)
            self._file.record(self.match, self.sitting, self._unsaved)
        except BadFile as error:
            self.trouble = error
        else:
            self.trouble = None
            self._unsaved.clear()
            self._record()

    def _record(self) -> None:
        record = records.record_of(self.path.stem, self.match, self.sitting)
        if record and record != self._recorded:
            self._recorded = record
            records.keep(record)
