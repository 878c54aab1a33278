"""The Map page: the doors and rooms of the route, and the weapons that lie in each room."""

from collections.abc import Iterator

from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules.setting import full_name, short_name
from game.awkward_guests.scene.art import icon
from game.awkward_guests.scene.notebook.boxes import box_piece, paint_ground, paint_marks
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.notebook.weapons import nature_of
from game.awkward_guests.scene.plan import brick, doorway
from game.awkward_guests.scene.style import OXBLOOD, PAGE, PENCIL, RULED
from game.ui.geometry import Area
from game.ui.pieces import Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, path
from game.ui.widgets.basic import label

_GAP = 48  # Between rows, where the doors are.
_PLAN = PAGE.part(0, -_GAP / 2 - 40, PAGE.width, PAGE.height + _GAP + 40)  # The scene needs less room.


class Walls(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area.inset(1.5), "#e8dcbc", 5, Line("#5a4a42", 2.5)))


class RoomName(Art, frozen=True):
    room: str
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        paint_ground(canvas, self.settled)
        canvas.text(
            short_name(self.room), Area(8, 1, self.size[0] - 60, self.size[1] - 2), Type(21, INK, Face.BLACK, "left")
        )
        paint_marks(canvas, self.marks, Area(self.size[0] - 56, 0, 54, self.size[1]))


class DoorBox(Art, frozen=True):
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        paint_ground(canvas, self.settled)
        x, y = canvas.area.centre
        if self.marks == Marks():
            canvas.draw(path(f"M{x} {y + 9}v-18m-8 8l8 -8l8 8", line=Line(RULED, 3)))
        paint_marks(canvas, self.marks, canvas.area)


class WeaponName(Art, frozen=True):
    """It follows the weapon's box on the Weapons page."""

    weapon: str
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        (width, height), struck = self.size, self.settled is False
        canvas.show(icon(self.weapon, height), Area(0, 0, height, height))
        style = Type(
            21, {True: OXBLOOD, False: PENCIL, None: INK}[self.settled], Face.BODY if struck else Face.BOLD, "left"
        )
        canvas.text(short_name(self.weapon), Area(height + 4, 0, width - height - 4, height), style)
        if struck:
            canvas.draw(path(f"M2 {height / 2 + 1}H{width - 6}", line=Line(PENCIL, 2)))


def page(book: OpenBook) -> Iterator[Piece]:
    reading, setting = book.reading, book.reading.setting
    yield from _scene_of_the_crime(setting.scene)
    for room in setting.ways:
        area = brick(_PLAN, room).inset(2, _GAP / 2 - 2)
        yield Piece(("walls", room), Walls(area.size), area.centre)
        key: tuple[str, ...] = "room", room
        name = area.part(4, 4, area.width - 8, 48)
        yield box_piece(book, key, name, RoomName(name.size, room, reading.marks(key), reading.settled(key)))
        for place, weapon in enumerate(setting.weapons_on((room,))):
            line = area.part(6, 53 + place * 34, area.width - 12, 33)
            art = WeaponName(line.size, weapon, reading.settled(("weapon", weapon)))
            yield Piece(("lies in", weapon), art, line.centre, tip=Tip(full_name(weapon), nature_of(weapon)))
    for door in setting.doors:
        key, spot = ("door", *door), Area.around(doorway(_PLAN, door), (74, _GAP))
        yield box_piece(book, key, spot, DoorBox(spot.size, reading.marks(key), reading.settled(key)))


def _scene_of_the_crime(scene: str) -> Iterator[Piece]:
    area = brick(_PLAN, scene).inset(2, _GAP / 2 - 2)
    area = Area(area.x, PAGE.y, area.width, area.bottom - PAGE.y)
    yield Piece(("walls", scene), Walls(area.size), area.centre)
    yield label("scene", short_name(scene), area.part(8, 4, area.width - 16, 28), Type(21, INK, Face.BLACK))
    text = "The murderer went up one row at each door, and took a weapon from a room on the way."
    yield label("way up", text, area.part(8, 30, area.width - 16, area.height - 34), Type(20, PENCIL))
