"""The notebook, enlarged to fill the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.awkward_guests.scene.notebook.book import notebook
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import NOTEBOOK
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Camera
from game.ui.pieces import Piece
from game.ui.requests import Close
from game.ui.stage import Stage


class Spread(Scene):
    overlay = True

    def __init__(self, stage: Stage, open_book: Callable[[Scene], OpenBook]) -> None:
        super().__init__(stage)
        self._open_book, self.camera = open_book, Camera.fitting(NOTEBOOK.inset(-4), SCREEN)

    def layout(self) -> Iterator[Piece]:
        pieces = notebook(self._open_book(self), "zoom-out", partial(self.stage.post, Close()), has_log=False)
        return (replace(piece, on_mat=True) for piece in pieces)
