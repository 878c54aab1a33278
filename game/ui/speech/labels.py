"""What a piece is called aloud."""

from collections.abc import Iterable

from game.ui.pieces import Piece
from game.ui.render.painter import Painter
from game.ui.widgets.basic import Button, Label


def sentences(parts: Iterable[str | None]) -> str:
    """The parts with a stop after each, so that a voice pauses. One that an earlier part holds is left out."""
    kept: list[str] = []
    for part in (line.strip() for one in parts if one for line in one.splitlines()):
        if part and not any(part.rstrip(".").casefold() in one.casefold() for one in kept):
            kept.append(part if part[-1] in ".!?…:”" else f"{part}.")
    return " ".join(kept)


def words_on(piece: Piece, painter: Painter) -> str:
    if isinstance(piece.art, Label | Button):
        return piece.art.text
    return "" if piece.art.blank else " ".join(line.text for line in painter.writing_on(piece.art))


def label_of(piece: Piece, painter: Painter) -> str:
    """Its name, its state, why it is barred, and then its tooltip."""
    choice, tip = piece.choice, piece.tip
    name = (choice and choice.label) or words_on(piece, painter)
    state = ["Chosen" * choice.selected, choice.why_not and f"Unavailable: {choice.why_not}"] if choice else []
    return sentences(
        [name, *([tip.title] if tip and not name else []), *state, *([tip.title, tip.text] if tip else [])]
    )
