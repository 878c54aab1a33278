"""The frame of a debrief: a ledger that opens once all cards are face up, and the ways on from it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from game.ui.card_table.ledger import Ledger, Page
from game.ui.card_table.scene import CardTableScene
from game.ui.commands import Command
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import GLOW, INK
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.widgets.basic import chip

_ROSETTES = 4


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
        self._met = table.new_challenges()

    def layout(self) -> Iterator[Piece]:
        yield from super().layout()
        for place, (_, title, text) in enumerate(self._met[:_ROSETTES] if self.page == 0 else ()):
            art = chip(f"Challenge met: {title}", Type(22, INK, Face.BLACK), GLOW)
            at = (1856 - art.size[0] / 2 if place % 2 else 64 + art.size[0] / 2), 130 + 38 * (place // 2)
            yield Piece(("met", title), art, at, Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=Tip(title, text))

    def buttons(self) -> Mapping[str, Choosable]:
        return ways_on(self._table) | {"Next page": self.turning(self.page + 1, main=True)}
