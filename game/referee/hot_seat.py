"""The rules of passing one screen round.

With two or more people, the view is an onlooker's except during a *look*: the curtain names a person,
they lift it, and it falls again as they finish. Who gets a look depends on public facts alone.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.engine.contract import Action, Bot, Event, TableT, View
from game.engine.rng import Stream
from game.storage.host import Host
from game.ui.card_table import furniture
from game.ui.commands import ARROWS, Command, Input
from game.ui.match.match_scene import MatchScene
from game.ui.requests import MovePointer
from game.ui.stage import Stage

T = TypeVar("T")

GUARD = 0.6  # Seconds after the curtain moves in which nothing can be chosen.
_HARMLESS = {Command.POINT, Command.NEXT, Command.PREVIOUS, Command.BACK, *ARROWS}


class HotSeatScene(MatchScene[TableT]):
    private = furniture.PRIVATE  # Where a player's own cards lie, and so where the curtain hangs.
    holder_looks_first = True  # It saves a hand-over. Otherwise looks keep to their order.

    def __init__(self, stage: Stage, host: Host, new_bot: Callable[[str, int], Bot]) -> None:
        super().__init__(stage, host, new_bot)
        self.next_up: int | None = None  # Whom the curtain names.
        self._guarded_until = 0.0
        self._last_holder: int | None = None

    # What a game defines.

    def is_open_move(self, table: TableT) -> bool:
        """Whether the move that is owed needs no secret, and so is made with everyone watching."""
        return False

    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        """Whether the curtain must fall, even though the same person moves next."""
        return False

    def table_waits(self) -> bool:
        """Whether the bots hold back for the look that is open."""
        return True

    def keeps_look(self, events: Sequence[Event]) -> bool:
        """Whether a look stays open after this action, until its person hides it."""
        return False

    def look_order(self, table: TableT, waiting: Sequence[int]) -> Sequence[int]:
        return waiting

    def must_see(self, view: View[TableT], unseen: Sequence[Event]) -> bool:
        """Whether a person needs a look though they owe no move. It may tell nothing that is secret."""
        return False

    def move_for(self, view: View[TableT]) -> Action | None:
        """A move that the sitting makes for a person, unasked."""
        return None

    # What a game reads.

    @property
    def hot_seat(self) -> bool:
        return len(self.sitting.people) > 1 and not self.replayed

    @property
    def looking(self) -> bool:
        """Whether the rest of the room is looking away."""
        return self.hot_seat and self._viewer is not None

    @property
    def awaited(self) -> Sequence[int]:
        """The seats that the table is waiting for."""
        if self.next_up is not None:
            return [self.next_up]
        if self.hot_seat and self._viewer is not None:
            return [self._viewer]
        return self._host.match.waiting if self.mover is None else [self.mover]

    @property
    def mover(self) -> int | None:
        """The person whose move may be made on the screen as it is now."""
        match = self._host.match
        people = [seat for seat in match.waiting if seat in self.sitting.people and not self.replayed]
        if self._viewer is not None:
            return self._viewer if self._viewer in people else None
        return people[0] if people and self.next_up is None and self.is_open_move(self.view.table) else None

    def as_held(self, cards: Sequence[T]) -> list[T]:
        """In hot-seat a hand lies in a secret order, or the pointer left behind would show which card was chosen."""
        if not self.hot_seat or self._viewer is None:
            return list(cards)
        return Stream(self._host.match.setup.seed, "hand", self._viewer, self._last_look(self._viewer)).shuffled(cards)

    # Looks.

    def update(self) -> None:
        if self.next_up is None and not self._move_for_someone():
            if self._viewer is None and (seat := self._next_look()) is not None:
                self._call(seat)
            elif not (self.looking and self.table_waits()):
                super().update()

    def handle(self, given: Input, doubled: bool = False) -> None:
        if given.command in _HARMLESS or self.telling or self.stage.now >= self._guarded_until:
            super().handle(given, doubled)

    def leave(self) -> None:
        self.stage.private_look = False
        super().leave()

    def _move_for_someone(self) -> bool:
        match = self._host.match
        for seat in match.waiting:
            if seat in self.sitting.people and (action := self.move_for(match.view(seat))):
                return self.play(action, seat)
        return False

    def _next_look(self) -> int | None:
        match, people = self._host.match, self.sitting.people
        if len(people) == 1:  # The others have left, and this one has not had the screen since.
            return people[0]
        private = set(match.waiting) <= set(people) and not self.is_open_move(self.view.table)
        movers = self.look_order(self.view.table, match.waiting) if private else []
        if self.holder_looks_first and self._last_holder in movers:  # They still have the screen in their hands.
            return self._last_holder
        for seat in people:
            view = match.view(seat)
            if self.must_see(view, view.events[self._last_look(seat) :]):
                return seat
        return next(iter(movers), None)

    def _call(self, seat: int) -> None:
        self.next_up = seat
        self.stage.play("table/turn")
        self._guard()

    def _lift(self) -> None:
        self._viewer = self._last_holder = self.next_up
        self.next_up = None
        self.stage.play("table/curtain")
        self.stage.private_look = self.looking
        self._guard()
        self._look()

    def _drop(self, open_view: View[TableT] | None = None) -> None:
        """All that is private is gone within this frame, before any cue plays."""
        assert self._viewer is not None
        self._keep(last_looks=self.sitting.last_looks | {self._viewer: len(self.view.events)})
        self._viewer, self.view = None, open_view or self._host.match.view(None)
        self.viewed()
        self.focus.key, self.focus.pointer = None, self.private.centre
        self.stage.post(MovePointer(self.private.centre))  # Or it would be left on what was chosen.
        self.say("")
        self._guard()
        self.finish()
        self.stage.private_look = False
        self.stage.play("table/curtain")

    def _guard(self) -> None:
        self._guarded_until = self.stage.now + GUARD
        if self.focus.by_keys:
            self.focus.go_to(None)
        self.refresh()

    def _played(self, seat: int, open_view: View[TableT], events: Sequence[Event]) -> None:
        """A look ends with its last move. It stays open if the same person would only be called again."""
        super()._played(seat, open_view, events)
        match = self._host.match
        if not self.hot_seat or seat != self._viewer or self.keeps_look(events):
            return
        table = match.view(None).table
        again = seat in match.waiting and not self.is_open_move(table) and not self.move_for(match.view(seat))
        if not again or self.is_for_all_eyes(events):
            self._drop(open_view)

    def _first_viewer(self) -> int | None:
        return None if self.hot_seat else super()._first_viewer()

    def _last_look(self, seat: int) -> int:
        return self.sitting.last_looks.get(seat, 0)

    def _keep(self, **changes: object) -> None:
        self._host.seat(replace(self.sitting, **changes))
        self._check_save()
        self.refresh()
