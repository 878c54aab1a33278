"""Someone other than the players runs the table: the coach of a guided game, or a replay."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Protocol

from game.ui.geometry import Area
from game.ui.pieces import Piece, kind_of

if TYPE_CHECKING:
    from game.ui.ecs.scene import Scene

_HARMLESS = ("rules", "menu", "log", "page", "overview", "zoom-in", "zoom-out", "centre")


class Director(Protocol):
    def dress(self, scene: "Scene", pieces: Iterable[Piece]) -> Iterable[Piece]:
        """A scene's layout, with the director's own pieces, and only the choices that it allows."""

    def holds(self, scene: "Scene") -> bool:
        """Called each frame in which no story is playing. While it holds the table, no bot moves."""


def is_clear_of(corner: Area, piece: Piece) -> bool:
    """A director's own pieces take the place of those in its corner."""
    return piece.on_mat or piece.rides is not None or not corner.holds(piece.at)


def is_harmless(piece: Piece) -> bool:
    """Whether choosing it only looks at something."""
    return kind_of(piece.key) in _HARMLESS
