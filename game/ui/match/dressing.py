"""What the guided game and the replay share when they change a match's layout."""

from game.ui.geometry import Area
from game.ui.pieces import Piece, kind_of

_HARMLESS = ("rules", "menu", "log", "legend", "open map", "page", "overview", "zoom-in", "zoom-out", "centre")


def is_clear_of(corner: Area, piece: Piece) -> bool:
    """Whether a piece stays on show when a director puts its own pieces in that corner."""
    return piece.on_mat or piece.rides is not None or not corner.holds(piece.at)


def is_harmless(piece: Piece) -> bool:
    """Whether choosing it only looks at something."""
    return kind_of(piece.key) in _HARMLESS
