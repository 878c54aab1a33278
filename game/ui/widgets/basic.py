"""The plain things on a table: labels, pictures, panels, chips and buttons."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.engine.match_cache import for_a_match
from game.storage.paths import ASSETS
from game.ui.geometry import Area, Point, in_a_row
from game.ui.input.bindings import key_name
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas, Caret
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, LEATHER, SLATE, WHITE, darker, lighter, mix
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, downward, oval, path


class Theme(NamedTuple):
    """The colours and face that a game gives the shared widgets."""

    panel: str = SLATE
    edge: str = BRASS
    gold: str = BRASS
    button: str = LEATHER
    title: Face = Face.TITLE
    label: Face = Face.BOLD


TABLE_THEME = BOT_THEME = Theme()
PERSON_THEME = Theme(button="#2a6a58")


class Label(Art, frozen=True):
    text: str
    style: Type

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, canvas.area.inset(_BLEED), self.style)


_BLEED = 10  # Room round a label for descenders, outlines and shadows.
_WIDEST_ROW = 1500


class Picture(Art, frozen=True):
    file: Path

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.file, canvas.area)


class Panel(Art, frozen=True):
    colour: str = SLATE
    edge: str = BRASS

    def paint(self, canvas: Canvas) -> None:
        with canvas.widened(ends=20) as slim:
            slim.draw(
                box(slim.area.inset(1), downward(lighter(self.colour, 0.06), darker(self.colour)), 14, Line("#0d090c")),
                box(slim.area.inset(5), None, 10, Line(self.edge, 1.4), opacity=0.6),
            )


class Paper(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.draw(
            box(canvas.area.inset(1), "#b8a47c", 8, Line(INK)),
            box(
                canvas.area.part(2, 2, self.size[0] - 8, self.size[1] - 8), downward("#f8eed4", "#ecdcb6", slant=40), 6
            ),
        )


class Chip(Art, frozen=True):
    text: str
    style: Type
    colour: str
    edge: str
    icon: Path | None

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        fill = downward(lighter(self.colour, 0.12), self.colour)
        canvas.draw(box(area.inset(1), fill, area.height / 2 - 1, Line(self.edge)))
        words = area.inset(6, 2)
        if self.icon:
            side = area.height - 8
            canvas.picture(self.icon, Area(7, 4, side, side))
            words = Area(side + 8, 2, area.width - side - 16, words.height)
        canvas.text(self.text, words, self.style)


@for_a_match(256)
def chip(text: str, style: Type, colour: str, edge: str = INK, icon: Path | None = None) -> Chip:
    height = style.size + 12
    width = measure(text, style)[0] + 20 + (height - 8 if icon else 0)
    return Chip((max(width, height), height), text, style, colour, edge, icon)


class Button(Art, frozen=True):
    text: str
    colour: str
    style: Type
    key: str = ""
    dim: bool = False

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        colour = mix(self.colour, "#241e26", 0.72) if self.dim else self.colour
        face = Area(1, 1, width - 2, height - 7)
        canvas.draw(
            box(Area(1, 6, width - 2, height - 7), darker(colour, 0.55), 13, Line(INK)),
            box(
                face, downward(lighter(colour, 0.1 if self.dim else 0.26), colour, darker(colour, 0.14)), 13, Line(INK)
            ),
            path(f"M14 5H{width - 14}", line=Line(lighter(colour, 0.7)), opacity=0.15 if self.dim else 0.6),
        )
        words = face.inset(8, 3)
        if self.key:
            style = Type(20, "#a8a0a8" if self.dim else CREAM, Face.BOLD)
            cap_width = measure(self.key, style)[0] + 14
            cap = Area(face.right - cap_width - 9, face.centre[1] - 14, cap_width, 28)
            canvas.draw(box(cap, INK, 7, opacity=0.78))
            canvas.text(self.key, cap, style)
            words = words._replace(width=words.width - cap_width - 4)
        canvas.text(self.text, words, Type(self.style.size, "#a8a0a8", self.style.face) if self.dim else self.style)


class Field(Art, frozen=True):
    text: str
    typed: bool  # Otherwise it shows a stand-in, faintly.
    caret: Caret | None = None

    def paint(self, canvas: Canvas) -> None:
        edge = Line(GLOW, 4) if self.caret else Line(BRASS)
        canvas.draw(box(canvas.area.inset(2), downward(WHITE if self.caret else "#e8d8b8", CREAM), 10, edge))
        style = Type(26, INK if self.typed or self.caret else "#6e5e52", Face.BLACK)
        canvas.text(self.text, canvas.area.inset(8, 4), style, self.caret)


class Knob(Art, frozen=True):
    """A round button with one of the table's icons."""

    supersampled: ClassVar[bool] = True
    icon: str

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(oval(canvas.area.inset(2), downward("#4a3a42", INK), Line(BRASS, 1.6)))
        canvas.picture(ASSETS / f"table/icons/{self.icon}.svg", canvas.area.inset(3))


def label(key: Key, text: str, area: Area, style: Type, layer: Layer = Layer.PANELS, on_mat: bool = False) -> Piece:
    return Piece(key, Label(area.inset(-_BLEED).size, text, style), area.centre, layer, on_mat=on_mat)


def picture(key: Key, file: Path, area: Area, tip: Tip | None = None) -> Piece:
    return Piece(key, Picture(area.size, file), area.centre, tip=tip)


def panel(key: Key, area: Area, theme: Theme = TABLE_THEME, edge: str = "") -> Piece:
    return Piece(key, Panel(area.size, theme.panel, edge or theme.edge), area.centre, lift=4)


def button(key: Key, text: str, area: Area, choice: Choosable, theme: Theme = TABLE_THEME, size: float = 24) -> Piece:
    """A button. The main choice is gold."""
    colour, ink = (theme.gold, INK) if choice.main else (theme.button, CREAM)
    shortcut = key_name(choice.shortcut) if choice.shortcut else ""
    art = Button(area.size, text, colour, Type(size, ink, theme.label), shortcut, bool(choice.why_not))
    return Piece(key, art, area.centre, lift=3, choice=choice, entrance=Entrance.FADE)


def button_row(choices: Mapping[str, Choosable], centre: Point, theme: Theme = TABLE_THEME) -> Iterator[Piece]:
    step = min(320, _WIDEST_ROW // max(1, len(choices)))
    for place, (text, choice) in enumerate(choices.items()):
        at = centre[0] + in_a_row(place, len(choices), step), centre[1]
        yield button(text, text, Area.around(at, (step - 20, 68)), choice, theme, 26)


def knob(key: Key, icon: str, at: Point, choice: Choosable, tip: Tip | None = None) -> Piece:
    return Piece(key, Knob((50, 50), icon), at, lift=3, choice=choice, tip=tip, entrance=Entrance.FADE)
