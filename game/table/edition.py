"""What a game gives the shell: its box, its rulebook and its scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.engine.host import Host
from game.table.paint.canvas import Art
from game.table.scene import Scene
from game.table.stage import Stage
from game.table.widgets import Theme

COVER = 376, 480


@dataclass(frozen=True, slots=True)
class Edition:
    cover: Art
    box_colour: str
    genre: str  # On the side of the box.
    blurb: str
    credit: str
    emblem: Art  # A small square, for Continue.
    theme: Theme
    rulebook: Path
    most_seats: int
    spilled: Callable[[], Sequence[Art]]  # Cards to lie beside the box, where the shelf has room.
    option_card: Callable[[str, str], Art | None]  # The card that stands for an option's value, if one does.
    gallery: Callable[[], Sequence[tuple[str, Sequence[Art]]]]  # Every card, by kind, for the rulebook.
    scene: Callable[[Stage, Host], Scene]
