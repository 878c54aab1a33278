"""Creates, changes and removes the entity of each piece, in the current world."""

import math
from collections.abc import Callable

import esper

from game.ui.ecs.components import Depth, Finish, Flip, Leaving, OnMat, Parent, Pose, Sprite, Transform, Tween
from game.ui.geometry import Point
from game.ui.pieces import Entrance, Key, Piece

DEAL_SECONDS = 0.28
HOVER_SECONDS = 0.09
FADE_SECONDS = 0.16
JOLT_SECONDS = 0.22
DRIFT_SECONDS = 0.6


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def components_of(piece: Piece) -> list[object]:
    """The optional components that a piece asks for."""
    return [*piece.parts, *[OnMat()] * piece.on_mat, *([] if piece.rides is None else [Parent(piece.rides)])]


class Entities:
    """An index from each piece's key to its entity."""

    def __init__(self) -> None:
        self.pieces: dict[Key, Piece] = {}  # Each piece as it was last put, to compare with the next layout.
        self._drawn: dict[Key, tuple[int, Transform, Sprite, Depth]] = {}

    def transform(self, key: Key) -> Transform:
        return self._drawn[key][1]

    def sprite(self, key: Key) -> Sprite:
        return self._drawn[key][2]

    def clear(self) -> None:
        self.pieces, self._drawn = {}, {}

    def put(self, piece: Piece, order: int | None = None, delay: float = 0) -> None:
        before, self.pieces[piece.key] = self.pieces.get(piece.key), piece
        if before is None:
            self._create(piece, len(self.pieces) if order is None else order, delay)
            return
        entity, transform, sprite, depth = self._drawn[piece.key]
        if order is not None:
            depth.order = order
        if (piece is before or piece == before) and piece.at == transform.goal[:2]:
            return
        depth.layer, sprite.finish = piece.layer, Finish.of(piece)
        if piece.art != before.art:
            if piece.flips:
                esper.add_component(entity, Flip(piece.art))
            else:
                sprite.art = piece.art
        if (piece.parts, piece.on_mat, piece.rides) != (before.parts, before.on_mat, before.rides):
            for component in components_of(before):
                esper.remove_component(entity, type(component))
            for component in components_of(piece):
                esper.add_component(entity, component)
        goal = Pose.of(piece)
        if goal == transform.goal:
            return
        if piece.entrance is Entrance.AT_ONCE:
            transform.pose = transform.goal = goal
        elif piece.entrance is Entrance.DRIFT:
            self.glide(piece.key, goal, DRIFT_SECONDS, ease=ease_in_out)
        else:
            far = math.dist(goal[:2], transform.pose[:2]) > 40
            self.glide(piece.key, goal, DEAL_SECONDS if far else HOVER_SECONDS)

    def glide(
        self, key: Key, goal: Pose, seconds: float, arc: float = 0, ease: Callable[[float], float] = ease_out
    ) -> None:
        entity, transform, _, _ = self._drawn[key]
        transform.goal = goal
        esper.add_component(entity, Tween(transform.pose, seconds, ease, arc))

    def jolt(self, key: Key, by: Point) -> None:
        if key in self.pieces:
            transform = self.transform(key)
            transform.pose = transform.goal._replace(x=transform.goal.x + by[0], y=transform.goal.y + by[1])
            self.glide(key, transform.goal, JOLT_SECONDS)

    def take(self, key: Key) -> None:
        piece, (entity, transform, _, _) = self.pieces.pop(key), self._drawn.pop(key)
        if piece.entrance in (Entrance.AT_ONCE, Entrance.DRIFT) or piece.rides is not None:
            esper.delete_entity(entity, immediate=True)
            return
        popped, pose = piece.entrance is Entrance.POP, transform.pose
        esper.add_component(entity, Leaving())
        esper.add_component(entity, Tween(pose, FADE_SECONDS * (1 + popped), ease_out))
        transform.goal = pose._replace(opacity=0, zoom=pose.zoom * (0.4 if popped else 1))

    def _create(self, piece: Piece, order: int, delay: float) -> None:
        goal = start = Pose.of(piece)
        tween = None
        match piece.entrance:
            case Entrance.FADE:
                tween = Tween(start := goal._replace(opacity=0), FADE_SECONDS, ease_out)
            case Entrance.POP:
                start = goal._replace(opacity=0, zoom=goal.zoom * 0.4)
                tween = Tween(start, DEAL_SECONDS, overshoot, elapsed=-delay)
            case Entrance.DEAL:
                x, y = piece.origin or piece.at
                start = goal._replace(x=x, y=y, opacity=0)
                sound = "" if piece.quiet else "table/token" if piece.on_mat else "table/card"
                tween = Tween(start, DEAL_SECONDS, ease_out, 0 if piece.on_mat else 30, -delay, sound)
        drawn = Transform(start, goal), Sprite(piece.art, Finish.of(piece)), Depth(piece.layer, order)
        entity = esper.create_entity(*drawn, *components_of(piece), *([tween] if tween else []))
        self._drawn[piece.key] = entity, *drawn
