"""The Map page: the doors and rooms of the route, and each room's weapons with their class and traces."""

from collections.abc import Iterator

from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules.manor import DOORS, SCENE, WAYS, WEAPONS, short_name, weapons_on
from game.awkward_guests.rules.wording import SORT_WORDS
from game.awkward_guests.scene.art import icon
from game.awkward_guests.scene.notebook.boxes import box_piece, paint_ground, paint_marks
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.plan import brick, doorway
from game.awkward_guests.scene.style import PAGE, PENCIL, RULED
from game.ui.geometry import Area
from game.ui.pieces import Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, path
from game.ui.widgets.basic import label

_GAP = 48  # Between rows, where the doors are.
_PLAN = PAGE.part(0, -_GAP / 2 - 40, PAGE.width, PAGE.height + _GAP + 40)  # The Observatory needs less room.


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


class WeaponBox(Art, frozen=True):
    weapon: str
    marks: Marks
    settled: bool | None

    def paint(self, canvas: Canvas) -> None:
        (width, height), weapon = self.size, WEAPONS[self.weapon]
        paint_ground(canvas, self.settled)
        picture = canvas.window(canvas.area)
        picture.show(icon(self.weapon, 52), Area(2, (height - 52) / 2, 52, 52))
        for place, name in enumerate((weapon.sort, *weapon.traces)):
            picture.show(icon(name, 27), Area(width - 28 - 25 * (place == 1), height / 2 - 27 * (not place), 26, 26))
        if self.settled is False:
            picture.surface.set_alpha(90)
        canvas.paste(picture.surface, canvas.area)
        paint_marks(canvas, self.marks, Area(0, 4, 58, height - 4))


def page(book: OpenBook) -> Iterator[Piece]:
    reading = book.reading
    yield from _scene_of_the_crime(book)
    for room in WAYS:
        area = brick(_PLAN, room).inset(2, _GAP / 2 - 2)
        yield Piece(("walls", room), Walls(area.size), area.centre)
        key: tuple[str, ...] = "room", room
        name = area.part(4, 4, area.width - 8, 48)
        yield box_piece(book, key, name, RoomName(name.size, room, reading.marks(key), reading.settled(key)))
        for place, weapon in enumerate(weapons_on((room,))):
            key, spot = (
                ("weapon", weapon),
                area.part(4 + place * name.width / 2, 53, name.width / 2 - 1, area.height - 57),
            )
            art, facts = WeaponBox(spot.size, weapon, reading.marks(key), reading.settled(key)), WEAPONS[weapon]
            yield box_piece(
                book, key, spot, art, ["It is {}, and leaves {} and {}.".format(SORT_WORDS[facts.sort], *facts.traces)]
            )
    for door in DOORS:
        key, spot = ("door", *door), Area.around(doorway(_PLAN, door), (84, _GAP))
        yield box_piece(book, key, spot, DoorBox(spot.size, reading.marks(key), reading.settled(key)))


def _scene_of_the_crime(book: OpenBook) -> Iterator[Piece]:
    area = brick(_PLAN, SCENE).inset(2, _GAP / 2 - 2)
    area = Area(area.x, PAGE.y, area.width, area.bottom - PAGE.y)
    yield Piece(("walls", SCENE), Walls(area.size), area.centre)
    yield label("scene", short_name(SCENE), area.part(8, 4, area.width - 16, 28), Type(21, INK, Face.BLACK))
    yield label(
        "way up",
        "The murderer went up one row at each door, and took a weapon from a room on the way.",
        area.part(8, 30, area.width - 16, area.height - 34),
        Type(20, PENCIL),
    )
    sides = (
        PAGE.part(0, 0, area.x - PAGE.x - 6, area.height),
        Area(area.right + 6, PAGE.y, PAGE.right - area.right - 6, area.height),
    )
    for side, kind in zip(sides, ("not_class", "trace"), strict=True):
        for place, card in enumerate([card for card in book.reading.clerks if card.kind == kind][:3]):
            line, first = side.part(0, place * 30, side.width, 30), card.args[0]
            text = (
                f"Not {SORT_WORDS[first]}"
                if kind == "not_class"
                else f"Left {'no ' * (card.args[1] == 'absent')}{first}"
            )
            yield Piece((kind, place), icon(first, 28), (line.x + 18, line.centre[1]))
            yield label(
                (kind, place, "words"), text, line.part(38, 0, line.width - 38, 30), Type(22, INK, align="left")
            )
