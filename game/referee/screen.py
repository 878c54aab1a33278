"""A client of the referee that shows one prompt at a time on one screen."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.engine.contract import Event, View
from game.engine.event_log import shown_to
from game.referee.company import Viewpoint
from game.referee.desk import Desk
from game.referee.presenter import Given
from game.referee.prompt import Reply
from game.referee.referee import Referee


class Display(Protocol):
    """What draws the screen."""

    def prompt_changed(self) -> None: ...

    def animate(self, before: View[Any], events: Sequence[Event]) -> None:
        """Show events that the viewer saw. The prompt is already the one after them."""


class Screen:
    """For one person, a replay, or a party with no secrets between them. It follows the turn."""

    def __init__(self, referee: Referee, display: Display) -> None:
        self.referee, self._display, self._match = referee, display, referee.host.match
        self.view = self._match.view(self.viewpoint.viewer)
        referee.listeners.append(self)

    @property
    def viewpoint(self) -> Viewpoint:
        referee = self.referee
        if referee.host.replayed:
            return Viewpoint(referee.host.watched_from)
        people = referee.company.people
        speaks_for = (*people, *referee.lent_seats)
        movers = (seat for seat in self._match.waiting if seat in speaks_for)
        return Viewpoint(next(movers, people[0] if people else None), speaks_for)

    @property
    def desk(self) -> Desk:
        return self.referee.desk(self.viewpoint)

    def choose(self, id: str) -> Reply:
        return self.referee.choose(self.viewpoint, id, self.desk.revision)

    def reseat(self, seat: int, player: str) -> None:
        self.referee.reseat(seat, player)

    def tick(self, now: float) -> None:
        self.referee.tick(now)

    def played(self, seat: int, events: Sequence[Event], before: Given[Any]) -> None:
        shown = self.view
        self.changed()
        if seen := shown_to(self.view.seat, events):
            self._display.animate(shown, seen)

    def changed(self) -> None:
        self.view = self._match.view(self.viewpoint.viewer)
        self._display.prompt_changed()
