"""Makes the entities match the pieces that the scene asks for."""

from collections.abc import Callable, Sequence

import esper

from game.ui.ecs.entities import Entities
from game.ui.pieces import Entrance, Piece

DEAL_GAP = 0.06
LONGEST_DEAL = 0.7


class ReconcileSystem(esper.Processor):
    def __init__(self, entities: Entities, wanted: Callable[[], Sequence[Piece] | None]) -> None:
        """`wanted` gives None while there is nothing new."""
        self._entities = entities
        self._wanted = wanted

    def process(self, _seconds: float) -> None:
        pieces, entities = self._wanted(), self._entities
        if pieces is None:
            return
        keys = {piece.key for piece in pieces}
        for key in [key for key in entities.pieces if key not in keys]:
            entities.take(key)
        dealt = [piece.key for piece in pieces if piece.entrance is Entrance.DEAL and piece.key not in entities.pieces]
        gap = min(DEAL_GAP, LONGEST_DEAL / max(1, len(dealt)))
        delays = {key: place * gap for place, key in enumerate(dealt)}
        for order, piece in enumerate(pieces):
            entities.put(piece, order, delays.get(piece.key, len(dealt) * gap))
