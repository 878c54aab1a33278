"""A saved match, run again from its first state so that it can be watched."""

from contextlib import suppress
from pathlib import Path

from game.engine.contract import Event
from game.engine.event_log import opens_chapter, shown_to
from game.engine.match import Match
from game.storage.save_check import check_save
from game.storage.save_file import DATA_ERRORS, FindRules, blaming, decode_history, read_match


class ReplayReader:
    """Replays a save. Frame n is the match after n actions. Raises BadFile."""

    def __init__(self, path: Path, find_rules: FindRules) -> None:
        check_save(loaded := read_match(path, find_rules))
        self.last, sitting = loaded.match, loaded.sitting
        self.path, self.sitting, self.game = path, sitting.afresh(), self.last.setup.game
        with blaming(path):
            first, self.steps = decode_history(loaded.history, self.last.rules)
        self._states = [first]

    @property
    def end(self) -> int:
        return len(self.steps) - 1

    def runs_to(self, frame: int) -> bool:
        """Replay up to a frame. Returns whether today's rules give the saved events that far."""
        while len(self._states) <= frame:
            step, state, events = self.steps[len(self._states)], None, None
            with suppress(*DATA_ERRORS):
                if step.seat is not None and step.seat in range(len(self.sitting.seats)):
                    state, events = self.last.rules.apply(self._states[-1], step.action, step.seat)
            if events != step.events:
                return False
            self._states.append(state)
        return True

    def match_at(self, frame: int) -> Match:
        """The match after `frame` actions. Call `runs_to(frame)` first."""
        first = next((n for n in range(frame, 0, -1) if opens_chapter(self.steps[n].events)), 0)
        events = [event for step in self.steps[first : frame + 1] for event in step.events]
        return Match(self.last.rules, self.last.setup, self._states[frame], events, actions=frame)

    def moments(self, seat: int | None) -> list[int]:
        """The frames at which a seat saw something happen."""
        seen = (n for n, step in enumerate(self.steps) if shown_to(seat, step.events))
        return sorted({0, *seen, self.end})

    def saved_log(self, seat: int | None) -> list[Event]:
        return [event for step in self.steps for event in shown_to(seat, step.events)]
