"""A scene's next layout, which is built and painted over several frames before it is shown."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future

from game.ui.devices.frame_budget import FrameBudget
from game.ui.ecs.entities import Entities
from game.ui.ecs.systems.draw import is_painted, paint_ahead
from game.ui.geometry import Camera
from game.ui.pieces import Piece
from game.ui.render.painter import Painter


class PaintQueue:
    """Pieces that must be painted before they are shown."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget
        self._unchecked: list[Piece] = []
        self._unpainted: list[Piece] = []
        self._work: Future[None] | None = None

    def add(self, pieces: Iterable[Piece]) -> None:
        self._unchecked += pieces

    def abandon(self) -> None:
        self._unchecked, self._unpainted = [], []

    def paint(self, entities: Entities, painter: Painter | None, camera: Camera) -> bool:
        """Paint as much as this frame allows. Returns whether all is painted."""
        if painter is None:
            return True

        def paint_one() -> bool:
            if unpainted := self._unpainted:
                paint_ahead(unpainted.pop(), painter, camera)
            return bool(unpainted)

        while not self._work or self._budget.wait_for(self._work):
            self._work = None
            while self._unchecked and not self._budget.spent:
                if not is_painted(piece := self._unchecked.pop(), entities, painter, camera):
                    self._unpainted.append(piece)
            if not self._unpainted:
                return not self._unchecked
            self._work = self._budget.aside(paint_one)
        return False


class NextLayout:
    def __init__(self, layout: Callable[[], Iterable[Piece]], budget: FrameBudget) -> None:
        self.pieces: list[Piece] = []
        self.laid_out = False
        self.highlights: object = None  # The highlights that `wanted` includes.
        # The layout with its highlights. It is None again once the entities have been updated from it.
        self.wanted: list[Piece] | None = None
        self.paint_queue = PaintQueue(budget)
        self._layout, self._budget = layout, budget
        self._coming: Iterator[Piece] | None = None

    def lay_out(self) -> bool:
        """Build as much of the layout as this frame allows. Returns whether it is complete."""
        while not self.laid_out and not self._budget.spent:
            self._coming = self._coming or iter(self._layout())
            if piece := next(self._coming, None):
                self.pieces.append(piece)
            else:
                self.laid_out = True
                self.paint_queue.add(self.pieces)
        return self.laid_out
