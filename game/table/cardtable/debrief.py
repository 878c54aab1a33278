"""The frame of a debrief: a ledger that opens once all cards are face up, and the ways on from it."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.table.cardtable.ledger import Ledger, Page
from game.table.cardtable.seats import Player
from game.table.commands import Command
from game.table.pieces import Choice
from game.table.stage import Close, Stage, ToShelf
from game.table.widgets import Theme


def ways_on(stage: Stage, game: str) -> dict[str, Choice]:
    return {
        "See the table": Choice(partial(stage.post, Close()), shortcut=Command.BACK, tab=2),
        "To the shelf": Choice(partial(stage.post, ToShelf()), tab=2),
        "Play again": Choice(partial(stage.post, ToShelf(game)), tab=2),
    }


class Debrief(Ledger):
    def __init__(self, stage: Stage, game: str, players: Sequence[Player], pages: Sequence[Page], theme: Theme) -> None:
        super().__init__(stage, players, pages, theme)
        self._game = game

    def buttons(self) -> Mapping[str, Choice]:
        return ways_on(self.stage, self._game) | {"Next page": self.turning(self.page + 1, main=True)}
