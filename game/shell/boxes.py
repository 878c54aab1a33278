"""A game's box, and the Continue plaque."""

from typing import ClassVar

from game import catalog
from game.storage.paths import ASSETS
from game.storage.save_file import Label
from game.ui.box_art import COVER, BoxArt
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, oval, path
from game.ui.widgets.basic import Button

_DEPTH = 46
_LEAN = 14


class GameBox(Art, frozen=True):
    supersampled: ClassVar[bool] = True
    kept_on_disk: ClassVar[bool] = True

    cover: Art
    colour: str
    genre: str

    @classmethod
    def of(cls, lid: BoxArt) -> "GameBox":
        return cls((COVER[0] + _LEAN + 4, COVER[1] + _DEPTH + 4), lid.cover, lid.colour, lid.genre)

    def paint(self, canvas: Canvas) -> None:
        lid = Area(2, 2, *COVER)
        tray = f"M{lid.x + _LEAN} {lid.bottom + _DEPTH}h{lid.width}l-3 -9h{-lid.width}Z"
        edge = Line(INK, 1)
        canvas.draw(
            path(
                f"M{lid.right} {lid.y}l{_LEAN} {_DEPTH}v{lid.height}l{-_LEAN} {-_DEPTH}Z",
                darker(self.colour, 0.6),
                edge,
            ),
            path(
                f"M{lid.x} {lid.bottom}h{lid.width}l{_LEAN} {_DEPTH}h{-lid.width}Z",
                downward(darker(self.colour, 0.1), darker(self.colour, 0.5)),
                edge,
            ),
            path(tray, "#1a1214"),
        )
        canvas.text(
            self.genre,
            Area(lid.x + 16, lid.bottom + 4, lid.width - 16, 30),
            Type(20, lighter(self.colour, 0.8), Face.BOLD),
        )
        canvas.show(self.cover, lid)
        canvas.draw(
            box(lid, downward("#ffffff:0.14", "#ffffff:0", "#000000:0.12", slant=70)),
            box(lid.inset(1), None, 2, Line("#fff0d0"), opacity=0.35),
        )


class Plaque(Art, frozen=True):
    """The shelf's gold button."""

    title: str
    text: str
    emblem: Art

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.show(Button(self.size, "", BRASS, Type()), canvas.area)
        canvas.show(self.emblem, Area(11, 10, *self.emblem.size))
        words = Area(114, 10, width - 204, 50)
        canvas.text(self.title, words, Type(44, INK, Face.TITLE, "left"))
        canvas.text(self.text, words.part(2, 50, words.width, 34), Type(22, "#3a2008", Face.BOLD, "left"))
        disc = Area.around((width - 50, height / 2 - 3), (60, 60))
        canvas.draw(oval(disc, INK, opacity=0.85))
        canvas.picture(ASSETS / "table/icons/play.svg", disc.inset(2))


def described(saved: Label) -> str:
    title = next((entry.about.title for entry in catalog.GAMES if entry.about.name == saved.game), saved.game)
    return f"{title} · {saved.summary}"
