"""A setting's plan: four rows of rooms, laid like bricks."""

from collections.abc import Iterator
from typing import ClassVar

from game.awkward_guests.rules.setting import ALL_ROOMS, PLAN_WIDTH, SETTINGS, Door, Setting
from game.awkward_guests.scene.art import paint_subject
from game.awkward_guests.scene.style import OXBLOOD
from game.ui.geometry import Area, Point
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, outward, path
from game.ui.widgets.basic import chip

_MARGIN = 23, 19


def brick(within: Area, room: str) -> Area:
    place, unit, height = ALL_ROOMS[room], within.width / PLAN_WIDTH, within.height / 4
    return within.part(place.left * unit, place.row * height, place.width * unit, height)


def doorway(within: Area, door: Door) -> Point:
    below, above = (brick(within, room) for room in door)
    return (max(below.x, above.x) + min(below.right, above.right)) / 2, below.y


def floor(board: Area) -> Area:
    return board.inset(*_MARGIN)


class Grounds(Art, frozen=True):
    setting: str

    def paint(self, canvas: Canvas) -> None:
        setting = SETTINGS[self.setting]
        top = canvas.area.inset(1)._replace(height=self.size[1] - 7)
        canvas.draw(
            box(top._replace(y=6), darker(setting.ground, 0.6), 12, Line(INK)),
            box(
                top,
                outward(top.centre, top.width * 0.6, lighter(setting.ground, 0.12), darker(setting.ground, 0.2)),
                12,
                Line(INK),
            ),
            box(top.inset(7), None, 8, Line(BRASS, 1.4), opacity=0.8),
            *(box(brick(floor(canvas.area), room).inset(-5), "#d8c8a8", 2, Line(INK)) for room in setting.rooms),
            *(box(brick(floor(canvas.area), room).inset(-4), "#d8c8a8") for room in setting.rooms),
            # Dark floors, which show if a room's picture is missing.
            *(box(brick(floor(canvas.area), room).inset(4), "#080a18") for room in setting.rooms),
        )


class RoomTile(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    key: str
    chosen: bool = False

    def paint(self, canvas: Canvas) -> None:
        area, scene = canvas.area.inset(4), not ALL_ROOMS[self.key].row
        paint_subject(canvas, self.key, area, 1)
        canvas.draw(box(area, None, 1, Line(GLOW, 6) if self.chosen else Line(INK, 2)))
        colour = GLOW if self.chosen else OXBLOOD if scene else CREAM
        plate = chip(ALL_ROOMS[self.key].short, Type(20, CREAM if colour == OXBLOOD else INK, Face.HEADING), colour)
        canvas.show(
            plate,
            Area.around(
                (
                    area.centre[0] - 130 * scene,
                    area.bottom - 30 if scene else area.bottom - 18,
                ),
                plate.size,
            ),
        )


class Doorway(Art, frozen=True):
    """An opening in a wall, with a chevron for the one way that the murderer went."""

    def paint(self, canvas: Canvas) -> None:
        area, (x, y) = canvas.area.inset(2), canvas.area.centre
        canvas.draw(box(area, "#b98650", 3, Line(INK)), path(f"M{x - 8} {y + 4}l8 -8l8 8", line=Line(CREAM, 3)))


def grounds(setting: Setting, board: Area) -> Iterator[Piece]:
    """The grounds and the doorways: everything on the plan except the rooms."""
    yield Piece("lawn", Grounds(board.size, setting.key), board.centre, Layer.FLOOR, lift=7)
    for door in setting.doors:
        yield Piece(("doorway", door), Doorway((34, 22)), doorway(floor(board), door), Layer.CARDS)
