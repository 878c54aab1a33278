"""The frame of a debrief: a ledger that opens once all cards are face up, and the ways on from it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.ui.card_table.ledger import Ledger, Page
from game.ui.card_table.scene import CardTableScene
from game.ui.commands import Command
from game.ui.pieces import Choosable
from game.ui.requests import Close


def ways_on(table: CardTableScene[Any]) -> dict[str, Choosable]:
    return {
        "See the table": Choosable(partial(table.stage.post, Close()), shortcut=Command.BACK, tab=2),
        **table.ways_on(),
    }


class Debrief(Ledger):
    def __init__(self, table: CardTableScene[Any], pages: Sequence[Page]) -> None:
        super().__init__(table.stage, table.players, pages, table.theme)
        self._table = table
        self.input.guard.guard_all()

    def buttons(self) -> Mapping[str, Choosable]:
        return ways_on(self._table) | {"Next page": self.turning(self.page + 1, main=True)}
