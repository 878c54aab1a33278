"""A list of things to choose from, laid over the table."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.fonts import Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import TABLE_THEME, Theme, button, label, panel

_ROW = 76
_DOWN = 9
_SHORT = 44  # Letters that fit a narrow button.


class Menu(Scene):
    """A menu. It closes before an item acts, so the item may open the next menu."""

    overlay = True

    def __init__(
        self, stage: Stage, title: str, items: Mapping[str, Callable[[], object]], theme: Theme = TABLE_THEME
    ) -> None:
        super().__init__(stage)
        self._title, self._items, self._theme = title, items, theme

    def layout(self) -> Iterator[Piece]:
        columns = -(-len(self._items) // _DOWN) or 1
        down = -(-len(self._items) // columns)
        column = 900 if columns < 3 and max(map(len, self._items), default=0) > _SHORT else 540
        frame = Area.around(SCREEN.centre, (max(700, 60 + column * columns), 230 + _ROW * down))
        width = (frame.width - 60) / columns
        yield panel("panel", frame, self._theme)
        yield label(
            "title",
            self._title,
            frame.part(30, 28, frame.width - 60, 66),
            Type(40, self._theme.gold, self._theme.title, shadow=3),
        )
        for place, (text, act) in enumerate(self._items.items()):
            area = frame.part(40 + place // down * width, 112 + place % down * _ROW, width - 20, _ROW - 10)
            yield button(text, text, area, Choosable(partial(self.close_then, act)), self._theme, 26)
        back = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=1)
        yield button(
            "back", "Never mind", Area.around((frame.centre[0], frame.bottom - 64), (300, 66)), back, self._theme, 26
        )
