"""Something to look at, laid over the table until it is closed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, Point
from game.ui.pieces import Choosable, Piece
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Theme, button


class Sheet(Scene):
    """The key that opened it closes it too."""

    overlay = True

    def __init__(
        self, stage: Stage, pieces: Callable[[], Iterable[Piece]], button_at: Point, key: Command, theme: Theme
    ) -> None:
        super().__init__(stage)
        self._pieces, self._button_at, self._key, self._theme = pieces, button_at, key, theme

    def layout(self) -> Iterator[Piece]:
        yield from self._pieces()
        close = Choosable(partial(self.stage.post, Close()), shortcut=self._key, main=True)
        yield button("close", "Close", Area.around(self._button_at, (260, 62)), close, self._theme, 26)
