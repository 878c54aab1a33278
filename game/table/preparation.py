"""The next look of a table, laid out and painted a slice at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.table.geometry import Camera
from game.table.motion import Board
from game.table.pace import Pace
from game.table.paint.painter import Painter
from game.table.pieces import Piece
from game.table.systems.draw import is_painted, paint_ahead


class Preparation:
    def __init__(self, layout: Callable[[], Iterable[Piece]], pace: Pace) -> None:
        self.pieces: list[Piece] = []
        self.laid_out = False
        self.highlights: object = None  # What `wanted` was made for.
        self.wanted: list[Piece] | None = None  # With its highlights, until the table takes it.
        self._layout, self._pace = layout, pace
        self._coming: Iterator[Piece] | None = None
        self._unpainted: list[Piece] = []

    def lay_out(self) -> bool:
        """Says whether it is done."""
        while not self.laid_out and not self._pace.spent:
            self._coming = self._coming or iter(self._layout())
            if piece := next(self._coming, None):
                self.pieces.append(piece)
            else:
                self.laid_out = True
                self.also_paint(self.pieces[::-1])
        return self.laid_out

    def also_paint(self, pieces: Sequence[Piece]) -> None:
        self._unpainted += pieces

    def paint(self, board: Board, painter: Painter | None, camera: Camera) -> bool:
        """Says whether it is done, with time to spare."""
        while self._unpainted and not self._pace.spent:
            piece = self._unpainted.pop()
            if painter and not is_painted(piece, board):
                paint_ahead(piece, painter, camera)
        return not self._pace.spent
