"""What the player is pointing at, with the mouse or with the keys."""

import math
from collections.abc import Hashable, Sequence

import esper

from game.ui.commands import Command
from game.ui.ecs.components import HitArea
from game.ui.geometry import Camera, Point
from game.ui.pieces import Choosable, Key, Layer, Piece


class Focus:
    """Each piece that can be pointed at has an entity with a HitArea, apart from the one that is drawn.

    They are kept apart because input acts on the newest layout, which may still be waiting to be painted.
    """

    def __init__(self) -> None:
        self.key: Key | None = None
        self.by_keys = False
        self.pointer: Point | None = None
        self.camera = Camera()
        self._targets: dict[Key, tuple[int, Piece]] = {}

    @property
    def piece(self) -> Piece | None:
        return self._targets[self.key][1] if self.key in self._targets else None

    @property
    def pieces(self) -> list[Piece]:
        """All that can be chosen, or that has a tooltip."""
        return [piece for _, piece in self._targets.values()]

    def offer(self, pieces: Sequence[Piece], camera: Camera) -> None:
        """Take a new layout, which may put something else under the pointer or remove what had the focus."""
        before, self._targets, self.camera = self._targets, {}, camera
        for order, piece in enumerate({piece.key: piece for piece in pieces if piece.choice or piece.tip}.values()):
            entity, was = before.pop(piece.key) if piece.key in before else (esper.create_entity(), None)
            self._targets[piece.key] = entity, piece
            height = piece.layer, piece.at[1] if piece.layer is Layer.STANDING else 0, order
            esper.add_component(entity, HitArea(piece.key, piece.area(), piece.on_mat, height))
            if piece.choice:
                esper.add_component(entity, piece.choice)
            elif was and was.choice:
                esper.remove_component(entity, Choosable)
        for entity, _ in before.values():
            esper.delete_entity(entity, immediate=True)
        if not self.by_keys and self.pointer:
            self.point(self.pointer)
        elif self.key not in self._targets:
            self.key = None

    def clear(self) -> None:
        """Forget every target. Call it when the scene's world has been deleted."""
        self._targets = {}

    def point(self, at: Point) -> None:
        under = [hit for _, hit in esper.get_component(HitArea) if hit.holds(at, self.camera)]
        self.pointer, self.by_keys = at, False
        self.key = max(under, key=lambda hit: hit.height).key if under else None

    def go_to(self, key: Key | None) -> None:
        self.by_keys, self.key = True, key

    def chosen_by(self, command: Command) -> Piece | None:
        """What a click, Enter or a shortcut would choose."""
        if command is Command.CLICK or (command is Command.CHOOSE and self.by_keys and self.piece):
            return self.piece
        for key, choosable in self._choosables():
            if choosable.main if command is Command.CHOOSE else choosable.shortcut is command:
                return self._targets[key][1]
        return None

    def meanings(self) -> dict[Command, Hashable]:
        """What each command would choose now, in a form to compare with another layout's."""
        meanings: dict[Command, Hashable] = {
            one.shortcut: (hit.key, one.meaning)
            for _, (hit, one) in esper.get_components(HitArea, Choosable)
            if one.shortcut
        }
        for command in (Command.CLICK, Command.CHOOSE):
            if (piece := self.chosen_by(command)) and piece.choice:
                meanings[command] = piece.key, piece.choice.meaning
        return meanings

    @property
    def tab_stops(self) -> list[Key]:
        tabs = {key: choosable.tab for key, choosable in self._choosables() if choosable.tab is not None}
        return sorted(tabs, key=tabs.__getitem__)

    def tab(self, step: int) -> None:
        if keys := self.tab_stops:
            place = keys.index(self.key) if self.key in keys else min(0, -step)
            self.go_to(keys[(place + step) % len(keys)])

    def move(self, way: Point, home: Key | None) -> None:
        """Go to the nearest piece that way. With no focus yet, start from `home`, or else at the main choice."""
        hits = {hit.key: hit for _, hit in sorted(esper.get_component(HitArea), key=lambda one: one[1].height[2])}
        here = hits.get(self.key) or hits.get(home)
        if here is None:
            self.go_to(next((key for key, choosable in self._choosables() if choosable.main), None))
            if self.key is None:
                self.tab(1)
            return
        costs = {key: self._cost(here, hit, way) for key, hit in hits.items() if hit is not here}
        nearest = min(costs, key=costs.__getitem__, default=None)
        self.go_to(nearest if nearest is not None and costs[nearest] < math.inf else here.key)

    def _choosables(self) -> list[tuple[Key, Choosable]]:
        """In the layout's order, which esper's queries do not keep."""
        return [(piece.key, piece.choice) for piece in self.pieces if piece.choice]

    def _cost(self, here: HitArea, there: HitArea, way: Point) -> float:
        """How far a piece is in a direction, for the arrow keys.

        Straight ahead beats a nearer piece that is off to one side.
        """
        one, other = here.on_screen(self.camera), there.on_screen(self.camera)
        across, down = other.centre[0] - one.centre[0], other.centre[1] - one.centre[1]
        ahead, aside = across * way[0] + down * way[1], abs(across * way[1] + down * way[0])
        length = min(one.width, other.width) if way[0] else min(one.height, other.height)
        breadth = max(one.height, other.height) if way[0] else max(one.width, other.width)
        if ahead < length / 2:
            return math.inf
        off_mat = 1000 * (here.on_mat and not there.on_mat)  # What lies over a mat is reached from its edge.
        return off_mat + ahead + 0.2 * aside + 4 * max(0, aside - breadth / 2)
