"""Keeps one match on disk, whatever happens to its file."""

from collections.abc import Sequence

from game.engine.contract import Action, Event
from game.engine.errors import BadFile
from game.engine.match import Match
from game.engine.seating import Sitting
from game.storage import save_folder
from game.storage.save_file import History, SaveFile, SaveIsBusy, StepRow


class Autosave:
    """If the file is deleted, it is written again. If it cannot be written to, the match goes on in a copy."""

    def __init__(self, match: Match, history: History | None = None, file: SaveFile | None = None) -> None:
        self.path = file.path if file else save_folder.new_path(match.setup.game)
        self.error: BadFile | None = None  # Why the match is not on disk as it stands.
        self._match, self._file = match, file
        self._history = history or History.of_deal(match)
        self._steps_saved = len(self._history.steps) if file else 0
        # Whether it has changed since it was loaded. A match that was only looked at needs no copy.
        self._changed = False

    def add_step(self, seat: int, action: Action, events: Sequence[Event]) -> None:
        self._history.steps.append(StepRow.of(self._match.actions, seat, action, events))

    def drop_step(self) -> None:
        self._history.steps.pop()
        self._steps_saved = min(self._steps_saved, len(self._history.steps))

    def save(self, sitting: Sitting) -> None:
        """Never raises: a failure is left in `error`."""
        self._changed = True
        try:
            self._write(sitting)
        except BadFile as error:
            self.error = error
        else:
            self.error, self._steps_saved = None, len(self._history.steps)

    def repair(self, sitting: Sitting, thoroughly: bool) -> None:
        """Save again if the last try failed or the file has gone. `thoroughly` also looks for a second writer."""
        file = self._file
        if file and not file.is_in_place and self._match.outcome and save_folder.where_now(self.path) != self.path:
            file.close()  # Another window has put this finished match away.
            self.path = save_folder.where_now(self.path)
            self._file = file.at(self.path)
        elif self.error or not (file and file.is_in_place) or (thoroughly and self._changed and file.is_overwritten):
            self.save(sitting)

    def close(self) -> None:
        if self._file:
            self._file.close()
            if self._match.outcome and not self.error:
                self.path = save_folder.put_away(self.path)

    def _write(self, sitting: Sitting) -> None:
        if self._file:
            try:
                self._file.record(self._match, sitting, self._history.steps[self._steps_saved :])
                return
            except BadFile as error:
                if isinstance(error, SaveIsBusy) and not self.error:
                    raise  # A backup or a virus scanner lets go soon, so try once more before making a copy.
                self._file.close()
        path = self.path if save_folder.is_free(self.path) else save_folder.new_path(self._match.setup.game)
        self._file, self.path = SaveFile.create(path, self._match, sitting, self._history), path
