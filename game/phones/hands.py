"""A match as its phones get it: each seat's own prompt, and nothing else."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.contract import Event
from game.engine.event_log import shown_to
from game.phones.guests import Guest
from game.phones.messages import Choose, Dark, Hand, Write
from game.referee.company import Viewpoint
from game.referee.presenter import Given
from game.referee.referee import Referee

_LOG_LINES = 120
_RECAP_LINES = 3


class Hands:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.changes = 0  # It goes up whenever a phone's message may have changed.
        self._now, self._dark_until, self._dark = 0.0, -math.inf, Dark("")
        referee.listeners.append(self)

    def seat_of(self, guest: Guest) -> int | None:
        sitting = self.referee.host.sitting
        return next((seat for seat in sitting.phones if guest.is_named(sitting.seats[seat].name)), None)

    @property
    def is_dark(self) -> bool:
        return self._now < self._dark_until

    def tick(self, now: float) -> None:
        was_dark, self._now = self.is_dark, now
        self.changes += was_dark != self.is_dark

    def message(self, seat: int) -> Hand | Dark:
        if self.is_dark:
            return self._dark
        referee = self.referee
        recap = tuple(line.text for line in referee.desk(None).presenter.log[-_RECAP_LINES:])
        prompt, company = referee.prompt(self._viewpoint(seat)), referee.company
        prompt = replace(prompt, log=prompt.log[-_LOG_LINES:])
        return Hand(referee.host.match.setup.game, company.names[seat], company.portraits[seat], prompt, recap)

    def take(self, seat: int, message: Choose | Write) -> str:
        """Returns anything that the phone should be told."""
        if self.is_dark:
            return ""
        if isinstance(message, Choose):
            return self.referee.choose(self._viewpoint(seat), message.id, message.revision).message
        presenter = self.referee.desk(seat).presenter
        if presenter.free_text() is not None:
            self.referee.keep_notes(seat, presenter.with_free_text(message.text))
        return ""

    def _viewpoint(self, seat: int) -> Viewpoint:
        """A move that is about to be made for the seat is not offered, or its phone would call it for nothing."""
        referee = self.referee
        automatic = seat in referee.host.match.waiting and referee.automatic_move(seat)
        return referee.viewpoint(seat)._replace(may_move=not automatic)

    def played(self, seat: int, events: Sequence[Event], before: Given[Any]) -> None:
        self.changed()
        if blackout := self.referee.pacing.blackout(shown_to(None, events)):
            self._dark, self._dark_until = Dark(blackout.text), self._now + blackout.seconds

    def changed(self) -> None:
        self.changes += 1
