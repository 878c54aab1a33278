"""The scene of a match. It shows one seat's view, plays actions through the host, and paces the bots."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic

from game.engine.contract import Action, Bot, Event, TableT, View
from game.engine.errors import IllegalAction
from game.engine.host import Host
from game.engine.log import shown_to
from game.engine.sitting import bot_seed
from game.engine.worker import Job
from game.table.commands import Command
from game.table.cues import Cue
from game.table.pieces import Choice, Piece, Tip
from game.table.scene import Scene
from game.table.stage import OpenRules, Pause, Stage
from game.table.widgets import knob

BOT_PAUSE = 0.35


class MatchScene(Scene, Generic[TableT]):
    """A game's scene reads `view`. The host, and with it the state, stays private to this class."""

    def __init__(self, stage: Stage, host: Host, new_bot: Callable[[str, int], Bot]) -> None:
        super().__init__(stage)
        self.game = host.match.setup.game
        self.sitting = host.sitting
        self._host = host
        self._bots = {
            number: new_bot(seat.player, bot_seed(host.match.setup.seed, number))
            for number, seat in enumerate(host.sitting.seats)
            if seat.is_bot
        }
        self._viewer = next(iter(host.sitting.people), None)
        self._thinking: tuple[int, Job[Action], float] | None = None
        self._complaint = ""
        self.view: View[TableT] = host.match.view(self._viewer)
        self._check_save()

    def cues_for(self, before: View[TableT], events: Sequence[Event]) -> Iterable[Cue]:
        """The story of the events that the viewer saw. `view` is already the table after them."""
        raise NotImplementedError

    def viewed(self) -> None:
        """`view` has changed."""

    @property
    def my_turn(self) -> bool:
        return self._viewer in self._host.match.waiting

    @property
    def why_not_undo(self) -> str | None:
        if self.my_turn and self._host.match.undos:
            return None
        return "Nothing to undo: what has been seen stays seen."

    def play(self, action: Action, seat: int | None = None) -> bool:
        """Says whether the action was allowed. If not, the player has been told why."""
        seat, before = self._viewer if seat is None else seat, self.view
        try:
            if seat is None:
                raise IllegalAction("The bots are playing this match.")
            events = self._host.play(action, seat)
        except IllegalAction as refusal:
            self.refuse(str(refusal))
            return False
        self._look()
        self.tell(self.cues_for(before, shown_to(self._viewer, events)))
        return True

    def undo(self) -> None:
        self._host.undo()
        self._look()

    def pause(self) -> None:
        self.stage.post(Pause(self.game))

    def corner(self) -> Iterator[Piece]:
        """The two round buttons at the top right of every game."""
        rules = Choice(partial(self.stage.post, OpenRules(self.game)), shortcut=Command.RULES, tab=9)
        yield knob("rules", "help", (1810, 40), rules, Tip("How to play", "The rules and every card. F1"))
        yield knob("menu", "menu", (1870, 40), Choice(self.pause, tab=9), Tip("Menu", "Every move is saved. Esc"))

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self.pause()

    def update(self) -> None:
        match = self._host.match
        if self._thinking is None:
            seat = next((seat for seat in match.waiting if seat in self._bots), None)
            if seat is not None:
                work = partial(self._bots[seat].choose, match.view(seat), match.rules.moves(match.state, seat))
                pause = BOT_PAUSE * 100 / max(100, self.stage.settings.animation_speed or 1000)
                self._thinking = seat, self.stage.worker.start(work), self.stage.now + pause
            return
        seat, job, not_before = self._thinking
        if job.done and self.stage.now >= not_before:
            self.play(job.answer(), seat)

    def leave(self) -> None:
        self._host.close()

    def _look(self) -> None:
        self._thinking = None  # An answer to an outdated view is dropped.
        self.view = self._host.match.view(self._viewer)
        self._check_save()
        self.viewed()
        self.refresh()

    def _check_save(self) -> None:
        complaint = str(self._host.trouble or "")
        if complaint and complaint != self._complaint:
            self.say(f"This match is not being saved, but you can play on. {complaint}")
        self._complaint = complaint
