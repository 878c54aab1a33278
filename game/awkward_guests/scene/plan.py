"""The plan of Grumbleigh Towers: four rows of rooms, laid like bricks."""

from collections.abc import Iterator
from typing import ClassVar

from game.awkward_guests.rules.manor import DOORS, ROOMS, SCENE, Door
from game.awkward_guests.scene.art import paint_subject
from game.awkward_guests.scene.style import GREEN, OXBLOOD
from game.ui.geometry import Area, Point
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, outward, path
from game.ui.widgets.basic import chip

_MARGIN = 23, 19
_ROWS = [[key for key, room in ROOMS.items() if room.row == row] for row in range(4)]


def brick(within: Area, room: str) -> Area:
    row, (width, height) = _ROWS[ROOMS[room].row], (within.width / 4, within.height / 4)
    width *= 2 if room == SCENE else 1
    left = within.centre[0] + (row.index(room) - len(row) / 2) * width
    return Area(left, within.y + ROOMS[room].row * height, width, height)


def doorway(within: Area, door: Door) -> Point:
    below, above = (brick(within, room) for room in door)
    return (max(below.x, above.x) + min(below.right, above.right)) / 2, below.y


def floor(board: Area) -> Area:
    return board.inset(*_MARGIN)


class Lawn(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        top = canvas.area.inset(1)._replace(height=self.size[1] - 7)
        canvas.draw(
            box(top._replace(y=6), darker(GREEN, 0.6), 12, Line(INK)),
            box(top, outward(top.centre, top.width * 0.6, lighter(GREEN, 0.12), darker(GREEN, 0.2)), 12, Line(INK)),
            box(top.inset(7), None, 8, Line(BRASS, 1.4), opacity=0.8),
            *(box(brick(floor(canvas.area), room).inset(-5), "#d8c8a8", 2, Line(INK)) for room in ROOMS),
            *(box(brick(floor(canvas.area), room).inset(-4), "#d8c8a8") for room in ROOMS),
            # Dark floors, which show if a room's picture is missing.
            *(box(brick(floor(canvas.area), room).inset(4), "#080a18") for room in ROOMS),
        )


class RoomTile(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    key: str
    chosen: bool = False

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area.inset(4)
        paint_subject(canvas, self.key, area, 1)
        canvas.draw(box(area, None, 1, Line(GLOW, 6) if self.chosen else Line(INK, 2)))
        colour = GLOW if self.chosen else OXBLOOD if self.key == SCENE else CREAM
        plate = chip(ROOMS[self.key].short, Type(20, CREAM if colour == OXBLOOD else INK, Face.HEADING), colour)
        canvas.show(
            plate,
            Area.around(
                (
                    area.centre[0] - 130 * (self.key == SCENE),
                    area.bottom - 30 if self.key == SCENE else area.bottom - 18,
                ),
                plate.size,
            ),
        )


class Doorway(Art, frozen=True):
    """An opening in a wall, with a chevron for the one way that the murderer went."""

    def paint(self, canvas: Canvas) -> None:
        area, (x, y) = canvas.area.inset(2), canvas.area.centre
        canvas.draw(box(area, "#b98650", 3, Line(INK)), path(f"M{x - 8} {y + 4}l8 -8l8 8", line=Line(CREAM, 3)))


def grounds(board: Area) -> Iterator[Piece]:
    """The lawn and the doorways: everything on the plan except the rooms."""
    yield Piece("lawn", Lawn(board.size), board.centre, Layer.FLOOR, lift=7)
    for door in DOORS:
        yield Piece(("doorway", door), Doorway((34, 22)), doorway(floor(board), door), Layer.CARDS)
