"""Awkward Guests' faces, tokens and box."""

from typing import ClassVar

from game.awkward_guests.presenter.casebook import MOST_STARS
from game.awkward_guests.presenter.words import art_of
from game.awkward_guests.rules.setting import (
    ALL_GUESTS,
    ALL_PEOPLE,
    ALL_ROOMS,
    ALL_WEAPONS,
    EXHIBITS,
    SORTS,
    TRACES,
    short_name,
)
from game.awkward_guests.scene.style import GREEN, NEUTRAL, drawing
from game.storage.paths import ASSETS
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, oval
from game.ui.widgets.basic import Picture
from game.ui.widgets.cards import paint_blank, spotlight

_FOLDERS = (("themes", EXHIBITS), ("classes", SORTS), ("traces", TRACES))
_ROOM_HEIGHT = 150  # Of a room's picture, whose width is the room's own.


def icon(name: str, side: float) -> Picture:
    """The icon of a weapon, a theme, a class, a trace, an exhibit such as "money-2", or any file in icons/."""
    if name in ALL_WEAPONS:
        return Picture((side, side), ASSETS / f"{art_of(name)}.svg")
    folder = next((folder for folder, names in _FOLDERS if name in names), "exhibits" if "-" in name else "icons")
    return Picture((side, side), drawing(name, folder))


def colour_of(person: str) -> str:
    return ALL_GUESTS[person].colour if person in ALL_GUESTS else NEUTRAL


def paint_subject(canvas: Canvas, key: str, area: Area, corner: float) -> None:
    """A person or a room, cropped to fill the area."""
    file = ASSETS / f"{art_of(key)}.svg"
    if room := ALL_ROOMS.get(key):
        window, zoom = canvas.window(area), max(area.width / room.width, area.height / _ROOM_HEIGHT) * 1.02
        window.picture(file, Area.around(window.area.centre, (room.width * zoom, _ROOM_HEIGHT * zoom)))
    else:
        window, height = spotlight(canvas, area, colour_of(key)), area.height * 1.08
        window.picture(file, Area((area.width - height) / 2, 1, height, height))
    canvas.inlay(window, area, corner)


class Token(Art, frozen=True):
    """A round face, or a square room."""

    supersampled: ClassVar[bool] = True

    key: str

    def paint(self, canvas: Canvas) -> None:
        corner = 8 if self.key in ALL_ROOMS else self.size[0] / 2
        canvas.draw(
            box(canvas.area.inset(1), downward(lighter(BRASS, 0.5), darker(BRASS, 0.5)), corner, Line(INK, 1.5))
        )
        paint_subject(canvas, self.key, canvas.area.inset(3), corner - 3)


def token(key: str, side: float) -> Art:
    """A picture of anything that a card can name."""
    return Token((side, side), key) if key in ALL_ROOMS or key in ALL_PEOPLE else icon(key, side)


class PersonCard(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    key: str

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        strip = max(30, self.size[1] * 0.17)
        paint_subject(canvas, self.key, face._replace(height=face.height - strip), 8)
        name = Area(face.x, face.bottom - strip + 2, face.width, strip - 2)
        canvas.text(short_name(self.key), name, Type(strip * 0.74, INK, Face.HEADING))


class Coin(Art, frozen=True):
    value: int

    def paint(self, canvas: Canvas) -> None:
        disc = canvas.area.inset(1.5)
        canvas.draw(
            oval(disc, downward("#fff0b0", BRASS, darker(BRASS, 0.35), slant=50), Line(INK)),
            oval(disc.inset(disc.width * 0.1), None, Line(INK, 1), 0.4),
        )
        canvas.text(str(self.value), disc, Type(max(20, disc.width * 0.58), INK, Face.TITLE))


class Stars(Art, frozen=True):
    """A row of three, with faint ones for those not won."""

    won: int

    def paint(self, canvas: Canvas) -> None:
        side = self.size[1]
        for place in range(MOST_STARS):
            spot = Area(place * (self.size[0] - side) / (MOST_STARS - 1), 0, side, side)
            star = canvas.window(spot)
            icon("star", side).paint(star)
            if place >= self.won:
                star.tint("#404040")
                star.surface.set_alpha(70)
            canvas.paste(star.surface, spot)


class SolvingToken(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    white: bool | None  # None while the token has not been shown.

    def paint(self, canvas: Canvas) -> None:
        colour, disc = {True: "#fffaf0", False: "#7a4a28", None: GREEN}[self.white], canvas.area.inset(3)
        canvas.draw(
            oval(disc, downward(lighter(colour, 0.2), darker(colour, 0.2)), Line(INK, 3)),
            oval(disc.inset(9), None, Line(BRASS)),
        )
        canvas.picture(
            drawing({True: "dagger", False: "magnifier", None: "back"}[self.white]), disc.inset(disc.width * 0.2)
        )
