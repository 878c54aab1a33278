"""The evening's awards, handed out one at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.storage.evening import Feat
from game.storage.paths import ASSETS
from game.ui.card_table.seats import Medal, Player
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import TABLE_THEME, Picture, button_row, label, panel

_FRAME = Area(360, 90, 1200, 900)
_ROSETTE = Picture((210, 280), ASSETS / "table/rosette.svg")


class Ceremony(Scene):
    overlay = True

    def __init__(self, stage: Stage, awards: Sequence[tuple[Feat, Player]]) -> None:
        super().__init__(stage)
        self._awards, self._place = awards, 0

    def layout(self) -> Iterator[Piece]:
        (feat, player), (x, y), theme = self._awards[self._place], _FRAME.centre, TABLE_THEME
        yield panel("panel", _FRAME, theme)
        yield _line("count", f"Award {self._place + 1} of {len(self._awards)}", 36, 40, Type(26, PARCHMENT))
        yield _line("award", feat.award, 80, 100, Type(72, theme.gold, theme.title, shadow=4))
        portrait = Medal((340, 340), player, "pleased")
        yield Piece(("winner", self._place), portrait, (x, y - 70), lift=4, glow=theme.gold, entrance=Entrance.POP)
        yield Piece(("rosette", self._place), _ROSETTE, (x + 200, y), Layer.CARDS, -10, entrance=Entrance.POP)
        # A key of its own, so that the name is read aloud even when one player wins twice running.
        yield _line(f"name {self._place}", player.name, 590, 70, Type(52, CREAM, Face.BLACK))
        yield _line("feat", f"…who {feat.text}.", 660, 110, Type(32))
        yield from button_row(self._buttons(), (x, _FRAME.bottom - 66))

    def _buttons(self) -> dict[str, Choosable]:
        close = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK)
        if self._place == len(self._awards) - 1:
            return {"Final scores": replace(close, main=True)}
        return {"Skip": close, "Next award": Choosable(self._hand_out_next, main=True, sound="table/flip")}

    def _hand_out_next(self) -> None:
        self._place += 1
        self.refresh()


def _line(key: str, text: str, top: float, height: float, style: Type) -> Piece:
    return label(key, text, _FRAME.part(50, top, _FRAME.width - 100, height), style)
