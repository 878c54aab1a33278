"""Setting pieces in motion: the moves that reconciling and cues both make, in the current world."""

import math
from collections.abc import Callable

import esper

from game.ui.ecs.components import Flip, Leaving, Pose, Shown, Tween
from game.ui.geometry import Point
from game.ui.pieces import Entrance, Key, Piece

DEAL_SECONDS = 0.28
HOVER_SECONDS = 0.09
FADE_SECONDS = 0.16
JOLT_SECONDS = 0.22


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def rest_pose(piece: Piece) -> Pose:
    return Pose(*piece.at, piece.angle, piece.zoom, piece.opacity)


class Board:
    """Which entity each key is."""

    def __init__(self) -> None:
        self.entities: dict[Key, int] = {}
        self.shown: dict[Key, Shown] = {}

    def put(self, piece: Piece, order: int | None = None, delay: float = 0) -> None:
        shown = self.shown.get(piece.key)
        if shown is None:
            self._bring(piece, len(self.shown) if order is None else order, delay)
            return
        entity, before = self.entities[piece.key], shown.piece
        shown.piece, shown.order = piece, shown.order if order is None else order
        if piece is before and piece.at == shown.goal[:2]:
            return
        if piece.art != before.art:
            if piece.flips:
                esper.add_component(entity, Flip())
            else:
                shown.art = piece.art
        if piece.parts != before.parts:
            for part in before.parts:
                esper.remove_component(entity, type(part))
            for part in piece.parts:
                esper.add_component(entity, part)
        goal = rest_pose(piece)
        if goal == shown.goal:
            return
        if piece.entrance is Entrance.AT_ONCE:
            shown.pose = shown.goal = goal
        else:
            far = math.dist(goal[:2], shown.pose[:2]) > 40
            self.glide(piece.key, goal, DEAL_SECONDS if far else HOVER_SECONDS)

    def glide(
        self, key: Key, goal: Pose, seconds: float, arc: float = 0, ease: Callable[[float], float] = ease_out
    ) -> None:
        shown = self.shown[key]
        shown.goal = goal
        esper.add_component(self.entities[key], Tween(shown.pose, seconds, ease, arc))

    def jolt(self, key: Key, by: Point) -> None:
        if shown := self.shown.get(key):
            shown.pose = shown.goal._replace(x=shown.goal.x + by[0], y=shown.goal.y + by[1])
            self.glide(key, shown.goal, JOLT_SECONDS)

    def take(self, key: Key) -> None:
        entity, shown = self.entities.pop(key), self.shown.pop(key)
        if shown.piece.entrance is Entrance.AT_ONCE or shown.piece.rides is not None:
            esper.delete_entity(entity, immediate=True)
            return
        popped = shown.piece.entrance is Entrance.POP
        esper.add_component(entity, Leaving())
        esper.add_component(entity, Tween(shown.pose, FADE_SECONDS * (1 + popped), ease_out))
        shown.goal = shown.pose._replace(opacity=0, zoom=shown.pose.zoom * (0.4 if popped else 1))

    def _bring(self, piece: Piece, order: int, delay: float) -> None:
        goal = start = rest_pose(piece)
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
        shown = self.shown[piece.key] = Shown(piece, piece.art, start, goal, order)
        self.entities[piece.key] = esper.create_entity(shown, *piece.parts, *([tween] if tween else []))
