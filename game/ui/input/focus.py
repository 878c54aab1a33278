"""What the player is pointing at, with the mouse or with the keys."""

import math
from collections.abc import Hashable, Sequence

from game.ui.commands import Command
from game.ui.geometry import Camera, Point
from game.ui.pieces import Key, Layer, Piece


class Focus:
    def __init__(self) -> None:
        self.key: Key | None = None
        self.by_keys = False
        self.pointer: Point | None = None
        self._pieces: dict[Key, Piece] = {}
        self.camera = Camera()

    @property
    def piece(self) -> Piece | None:
        return self._pieces.get(self.key)

    @property
    def pieces(self) -> list[Piece]:
        """All that can be chosen, or that explains itself."""
        return list(self._pieces.values())

    def chosen_by(self, command: Command) -> Piece | None:
        """What a click, Enter or a shortcut would choose."""
        if command is Command.CLICK or (command is Command.CHOOSE and self.by_keys and self.piece):
            return self.piece
        for piece in self._pieces.values():
            if piece.choice and (piece.choice.main if command is Command.CHOOSE else piece.choice.shortcut is command):
                return piece
        return None

    def meanings(self) -> dict[Command, Hashable]:
        shortcuts = {piece.choice.shortcut: piece for piece in self._pieces.values() if piece.choice}
        chosen = shortcuts | {command: self.chosen_by(command) for command in (Command.CLICK, Command.CHOOSE)}
        return {
            command: (piece.key, piece.choice.meaning)
            for command, piece in chosen.items()
            if command and piece and piece.choice
        }

    def offer(self, pieces: Sequence[Piece], camera: Camera) -> None:
        """The table has changed under the pointer, or under the focus."""
        self._pieces = {piece.key: piece for piece in pieces if piece.choice or piece.tip}
        self.camera = camera
        if not self.by_keys and self.pointer:
            self.point(self.pointer)
        elif self.key not in self._pieces:
            self.key = None

    def point(self, at: Point) -> None:
        camera = self.camera
        on_mat = camera.viewport.holds(at)
        under = [
            (piece.layer, piece.at[1] if piece.layer is Layer.STANDING else 0, order, piece.key)
            for order, piece in enumerate(self._pieces.values())
            if (on_mat or not piece.on_mat) and piece.area(camera).holds(at)
        ]
        self.pointer, self.by_keys, self.key = at, False, max(under)[-1] if under else None

    def go_to(self, key: Key | None) -> None:
        self.by_keys, self.key = True, key

    def tab(self, step: int) -> None:
        stops = [
            (piece.choice.tab, piece.key) for piece in self.pieces if piece.choice and piece.choice.tab is not None
        ]
        keys = [key for _, key in sorted(stops, key=lambda stop: stop[0] or 0)]
        if keys:
            place = keys.index(self.key) if self.key in keys else min(0, -step)
            self.go_to(keys[(place + step) % len(keys)])

    def move(self, way: Point, home: Key | None) -> None:
        """To the nearest piece that way. With no focus yet, start from `home`, or else at the main choice."""
        here = self.piece or self._pieces.get(home)
        if here is None:
            self.go_to(next((piece.key for piece in self.pieces if piece.choice and piece.choice.main), None))
            if self.key is None:
                self.tab(1)
            return
        costs = {piece.key: self._cost(here, piece, way) for piece in self.pieces if piece is not here}
        nearest = min(costs, key=costs.__getitem__, default=None)
        self.go_to(nearest if nearest is not None and costs[nearest] < math.inf else here.key)

    def _cost(self, here: Piece, there: Piece, way: Point) -> float:
        """Straight ahead beats a nearer piece that is off to one side."""
        one, other = here.area(self.camera), there.area(self.camera)
        across, down = other.centre[0] - one.centre[0], other.centre[1] - one.centre[1]
        ahead, aside = across * way[0] + down * way[1], abs(across * way[1] + down * way[0])
        length = min(one.width, other.width) if way[0] else min(one.height, other.height)
        breadth = max(one.height, other.height) if way[0] else max(one.width, other.width)
        if ahead < length / 2:
            return math.inf
        off_mat = 1000 * (here.on_mat and not there.on_mat)  # What lies over a mat is reached from its edge.
        return off_mat + ahead + 0.2 * aside + 4 * max(0, aside - breadth / 2)
