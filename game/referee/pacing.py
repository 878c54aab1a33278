"""What a game tells the referee about time: bots' pauses, clocks, and moves that are made unasked."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from game.engine.contract import Action, Bot, Event, TableT, View
from game.referee.company import Company


class Timed(NamedTuple):
    name: str  # Its time is saved under this name.
    seconds: int


class Blackout(NamedTuple):
    """A spell in which every phone shows the same words and nothing else."""

    text: str
    seconds: float


class Moment(NamedTuple):
    """What a move that is made unasked may depend on, besides the seat's view."""

    pause_is_over: bool  # A bot's pause has passed since the last public event, and nobody has stopped the bots.
    seconds_left: int | None
    notes: Mapping[str, Any]


class Pacing(Generic[TableT]):
    """A game's pacing.

    Except in `move_for` and `for_bot` it gets an onlooker's view, so no timing can give a secret away.
    """

    work_outlasts_moves = False  # Whether a result from the worker is still wanted after someone has moved.

    def __init__(self, company: Company) -> None:
        self.company = company

    def bot_pause(self, view: View[TableT]) -> float:
        """Seconds from one public event to a bot's next move."""
        return 0.7

    def is_step(self, view: View[TableT], action: Action) -> bool:
        """Whether an action is an unseen part of a choice. Bots never pause for one, or the count would show."""
        return False

    def is_news(self, event: Event) -> bool:
        """False for an event that only says that a sealed choice is in. It outdates no prompt and no bot's answer."""
        return True

    def clock(self, view: View[TableT]) -> Timed | None:
        return None

    def blackout(self, events: Sequence[Event]) -> Blackout | None:
        return None

    def move_for(self, view: View[TableT], moment: Moment) -> Action | None:
        """A move that is made for a person without asking, such as saying nothing."""
        return None

    def waits_for_people(self, view: View[TableT], drafts: Mapping[int | None, Any]) -> bool:
        """Whether nothing may happen until a person has read or finished something, or a clock has run out.

        `drafts` is by viewer.
        """
        return False

    def is_out(self, table: TableT, seat: int) -> bool:
        return False

    def anyone_may(self, action: Action) -> bool:
        """Whether any person may make this move on behalf of the seat that is waited for."""
        return False

    def people_play_for(self, table: TableT, seat: int) -> bool:
        """Whether the people decide a bot's move just now."""
        return False

    def in_character(self, bot: Bot, seat: int) -> Bot:
        """The bot as the character whose portrait that seat has."""
        return bot

    def for_bot(self, view: View[TableT], moves: Sequence[Action]) -> tuple[View[TableT], Sequence[Action]]:
        """What is sent to the worker process."""
        return view, moves

    def is_mid_choice(self, view: View[TableT]) -> bool:
        """Whether an action that can be undone is half of a choice, to be taken back when a save is resumed."""
        return True
