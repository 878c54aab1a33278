"""What the parts of a card table are drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.ui.card_table.seats import Player
from game.ui.match.choices import Choices
from game.ui.match.match_scene import PresenterT
from game.ui.pieces import Key


@dataclass(frozen=True, slots=True)
class Props(Generic[PresenterT]):
    presenter: PresenterT  # For reading: the view, the draft, and what follows from them.
    choices: Choices
    heading: str
    text: str
    players: Sequence[Player]
    nearest: int  # The seat at the near edge of the table.
    next_up: int | None  # Whom the curtain names.
    pointed: Key | None  # What has the focus.
    by_keys: bool
    as_held: Callable[[Sequence[Any]], list[Any]]  # A hand, in the order to lay it out in.
    open_menu: Callable[[str, Mapping[str, Callable[[], object]]], None]

    @property
    def names(self) -> Sequence[str]:
        return self.presenter.names

    @property
    def awaited(self) -> Sequence[int]:
        return self.presenter.awaited if self.next_up is None else [self.next_up]
