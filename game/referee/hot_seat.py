"""The rules of passing one screen round.

With two or more people, the screen shows an onlooker's prompt except during a *look*: the curtain names a person,
they lift it, and it falls again as they finish. Who gets a look depends on public facts alone. A phone never needs one.
"""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.engine.contract import Event, TableT, View
from game.engine.rng import Stream
from game.referee.company import Company, Viewpoint
from game.referee.desk import Desk
from game.referee.presenter import Given
from game.referee.referee import Referee
from game.referee.screen import Display, Screen
from game.referee.timing import Stop

T = TypeVar("T")


class Looks(Generic[TableT]):
    """What a game says about looks. Nothing here may depend on a secret that the others lack."""

    # Whoever has the screen looks first, which saves a hand-over. If False, looks keep to their order.
    holder_looks_first = True
    # Choosing a card ends a look, so a pointer that cannot be moved would show which, were the hand in a known order.
    reshuffles_hands = True

    def __init__(self, company: Company) -> None:
        self.company = company

    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        """Whether the curtain must fall, even though the same person moves next."""
        return False

    def keeps_look(self, view: View[TableT], events: Sequence[Event]) -> bool:
        """Whether a look stays open after its person's action, until they hide it. `view` is from before it."""
        return False

    def bots_wait(self, view: View[TableT]) -> bool:
        """Whether the bots hold back for the look that is open."""
        return True

    def order(self, table: TableT, waiting: Sequence[int]) -> Sequence[int]:
        return waiting

    def must_see(self, view: View[TableT], unseen: Sequence[Event]) -> bool:
        """Whether a person needs a look though they owe no move."""
        return False

    def heading(self, table: TableT, seat: int) -> str:
        """What the curtain says that the next look is for, with {name} for the person."""
        return "{name} is next"


class CurtainDisplay(Display, Protocol):
    def curtain_called(self) -> None: ...
    def curtain_lifted(self) -> None: ...

    def curtain_dropped(self) -> None:
        """Everything private must be off the screen before this returns."""


class HotSeat(Screen):
    """A client that picks which seat's prompt is on the screen."""

    def __init__(self, referee: Referee, display: CurtainDisplay, looks: type[Looks[Any]] = Looks) -> None:
        referee.share_one_screen()
        self.next_up: int | None = None  # Whom the curtain names.
        self.last_holder: int | None = None
        self._viewer = None if referee.company.sharing else next(iter(referee.company.at_screen), None)
        self._curtain, self._looks = display, looks
        self._dropping: Desk | None = None
        super().__init__(referee, display)

    @property
    def viewpoint(self) -> Viewpoint:
        if self.referee.host.replayed:
            return super().viewpoint
        if self._viewer is not None:
            return Viewpoint(self._viewer, (self._viewer,))
        return Viewpoint(None, self.referee.company.at_screen, may_move=self.next_up is None)

    @property
    def desk(self) -> Desk:
        return self._dropping or super().desk

    @property
    def looks(self) -> Looks[Any]:
        return self._looks(self.referee.company)

    @property
    def shared(self) -> bool:
        return bool(self.referee.company.sharing)

    @property
    def looking(self) -> bool:
        """Whether the rest of the room is looking away."""
        return self.shared and self._viewer is not None

    @property
    def curtain_is_down(self) -> bool:
        host = self.referee.host
        return self._viewer is None and bool(host.sitting.at_screen) and not (host.replayed or self._match.outcome)

    @property
    def away(self) -> list[int]:
        """The seats that bots are playing for people who had to leave."""
        return [seat for seat in self.referee.host.sitting.last_looks if seat not in self.referee.company.people]

    @property
    def look_is_due(self) -> bool:
        """Whether the curtain is about to name someone."""
        return self.curtain_is_down and not self.referee.waits_for_people and self._next_look() is not None

    def last_look(self, seat: int) -> int:
        """How many events the seat had seen when its last look ended."""
        return self.referee.host.sitting.last_looks.get(seat, 0)

    def as_held(self, cards: Sequence[T]) -> list[T]:
        """A hand in the order to show it."""
        if not self.looking or self._viewer is None or not self.looks.reshuffles_hands:
            return list(cards)
        return Stream(self._match.setup.seed, "hand", self._viewer, self.last_look(self._viewer)).shuffled(cards)

    def tick(self, now: float) -> None:
        """An automatic move comes before a look, and a look before the bots."""
        referee = self.referee
        due = self._next_look() if self.curtain_is_down and self.next_up is None and not referee.skipping else None
        if due is not None:
            referee.time.stop("curtain", Stop.BOTS)
        else:
            self._stop_time()
        if not referee.tick(now) and due is not None and not referee.waits_for_people:
            self.call(due)

    def call(self, seat: int) -> None:
        self.next_up = seat
        self._stop_time()
        self._curtain.curtain_called()

    def lift(self) -> None:
        self._viewer = self.last_holder = self.next_up
        self.next_up = None
        self._stop_time()
        self._curtain.curtain_lifted()
        self.changed()

    def drop(self, before: Given[Any] | None = None) -> None:
        """Drop the curtain.

        With `before`, the screen shows the moment before an action whose animation is still to play.
        """
        viewer, seen, self._viewer = self._viewer, len(self.view.events), None
        assert viewer is not None
        self.referee.keep(last_looks=self.referee.host.sitting.last_looks | {viewer: seen})
        if before:
            given = before._replace(speaks_for=self.referee.company.at_screen, may_move=False)
            self.view, self._dropping = before.view, self.referee.desk_for(given)
            self._display.prompt_changed()
        self._stop_time()
        self._curtain.curtain_dropped()
        self._dropping = None

    def reseat(self, seat: int, player: str) -> None:
        if self._viewer is not None:
            self.drop()
        self.next_up = None
        self.referee.reseat(seat, player)

    def played(self, seat: int, events: Sequence[Event], before: Given[Any]) -> None:
        """A look ends with its last move. It stays open if the same person would only be called again."""
        if self.looking and seat == self._viewer and not self.looks.keeps_look(self.view, events):
            again = (
                seat in self._match.waiting and not self.referee.is_open_move and not self.referee.automatic_move(seat)
            )
            if not again or self.looks.is_for_all_eyes(events):
                self.drop(before)
        super().played(seat, events, before)

    def _stop_time(self) -> None:
        if self.next_up is not None:
            self.referee.time.stop("curtain")
        elif self.looking:
            self.referee.time.stop("curtain", Stop.CLOCK | Stop.BOTS if self.looks.bots_wait(self.view) else Stop.CLOCK)
        else:
            self.referee.time.resume("curtain")

    def _next_look(self) -> int | None:
        match, people, looks = self._match, self.referee.company.people, self.looks
        if len(people) == 1:  # The others have left, and this one has not had the screen since.
            return people[0]
        private = set(match.waiting) <= set(people) and not self.referee.is_open_move
        at_screen = self.referee.company.at_screen
        movers = [seat for seat in looks.order(self.view.table, match.waiting) if private and seat in at_screen]
        if looks.holder_looks_first and self.last_holder in movers:  # They still have the screen in their hands.
            return self.last_holder
        for seat in at_screen:
            view = match.view(seat)
            if looks.must_see(view, view.events[self.last_look(seat) :]):
                return seat
        return next(iter(movers), None)
