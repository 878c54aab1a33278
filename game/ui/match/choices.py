"""Turns a prompt's choices into things that can be pressed."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.referee.presenter import Offer
from game.referee.prompt import Choice
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.widgets.basic import Theme, button


class Choices:
    def __init__(self, offers: Mapping[str, Offer], choose: Callable[[str], object]) -> None:
        self._offers, self.choose = offers, choose

    def __contains__(self, id: str) -> bool:
        return id in self._offers

    def __getitem__(self, id: str) -> Choice:
        return self._offers[id].choice

    def under(self, prefix: str) -> list[Choice]:
        """Those whose ids begin with the prefix and a slash."""
        return [offer.choice for id, offer in self._offers.items() if id.startswith(f"{prefix}/")]

    def selected(self, id: str) -> bool:
        return id in self and self[id].selected

    def choosable(self, id: str, **how: Any) -> Choosable | None:
        """None if the prompt has no such choice. `how` has further fields of Choosable, such as its shortcut."""
        if id not in self:
            return None
        choice = self[id]
        usual = Choosable(
            partial(self.choose, id), choice.why_not, main=choice.main, label=choice.label, selected=choice.selected
        )
        return replace(usual, **how)

    def button(self, id: str, area: Area, theme: Theme, size: float = 24, **how: Any) -> Iterator[Piece]:
        """A button with the choice's id as its key, if the prompt has that choice."""
        if choosable := self.choosable(id, **how):
            yield button(id, self[id].label, area, choosable, theme, size)
