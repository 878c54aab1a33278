"""Makes the entities match the pieces that the scene asks for."""

from collections.abc import Callable, Sequence

import esper

from game.ui.ecs.entities import Board
from game.ui.pieces import Entrance, Piece

DEAL_GAP = 0.06
LONGEST_DEAL = 0.7


class ReconcileSystem(esper.Processor):
    def __init__(self, board: Board, wanted: Callable[[], Sequence[Piece] | None]) -> None:
        """`wanted` gives None while there is nothing new."""
        self._board = board
        self._wanted = wanted

    def process(self, _seconds: float) -> None:
        pieces, board = self._wanted(), self._board
        if pieces is None:
            return
        keys = {piece.key for piece in pieces}
        for key in [key for key in board.shown if key not in keys]:
            board.take(key)
        dealt = [piece.key for piece in pieces if piece.entrance is Entrance.DEAL and piece.key not in board.shown]
        gap = min(DEAL_GAP, LONGEST_DEAL / max(1, len(dealt)))
        delays = {key: place * gap for place, key in enumerate(dealt)}
        for order, piece in enumerate(pieces):
            board.put(piece, order, delays.get(piece.key, len(dealt) * gap))
