"""Pieces that draw nothing themselves, and only light a scene."""

from typing import ClassVar

from game.ui.ecs.components import Darkness, Dimmer, Light
from game.ui.geometry import SCREEN, Point
from game.ui.pieces import Entrance, Key, Piece
from game.ui.render.canvas import Art, Canvas


class _Nothing(Art, frozen=True):
    blank: ClassVar[bool] = True

    def paint(self, canvas: Canvas) -> None:
        pass


_NOTHING = _Nothing((1, 1))


def lamp(key: Key, at: Point, *parts: Light | Darkness | object, on_mat: bool = False) -> Piece:
    return Piece(key, _NOTHING, at, on_mat=on_mat, entrance=Entrance.DRIFT, parts=parts)


def dark(depth: float, colour: str = "#05060e") -> Piece:
    """Turn a lit scene's lamp down, or out. Effects and tooltips shine through."""
    return Piece("dark", _NOTHING, SCREEN.centre, opacity=depth, entrance=Entrance.FADE, parts=(Dimmer(colour),))
