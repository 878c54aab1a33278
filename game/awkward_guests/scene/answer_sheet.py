"""The sheet on which an answer is written: who, why, how, and with whom."""

from collections.abc import Callable, Iterator
from functools import partial

from game.awkward_guests.presenter import words
from game.awkward_guests.presenter.notes import Reading
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.manor import GUESTS, WEAPONS, short_name
from game.awkward_guests.scene.art import token
from game.awkward_guests.scene.style import BLANK, OXBLOOD, PEN, PENCIL, RULED, THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Paper, button, label

_SHEET = Area(100, 30, 1720, 1020)
_BODY = _SHEET.part(40, 100, _SHEET.width - 86, 0)
_HEADING = Type(32, OXBLOOD, Face.HEADING, "left")


class Option(Art, frozen=True):
    """One that the notebook rules out is faint, but can still be chosen."""

    picture: str
    text: str
    chosen: bool
    faint: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), edge = self.size, Line(PEN, 6) if self.chosen else Line(RULED, 1.5)
        canvas.draw(
            box(canvas.area.inset(4), "#fff8d8" if self.chosen else "#e4d8bc" if self.faint else BLANK, 12, edge)
        )
        wide = width > 2 * height
        side = height - 24 if wide else height - 52
        spot = Area(14, 12, side, side) if wide else Area((width - side) / 2, 10, side, side)
        picture = canvas.window(spot)
        token(self.picture, side).paint(picture)
        picture.surface.set_alpha(100 if self.faint and not self.chosen else 255)
        canvas.paste(picture.surface, spot)
        room = (
            Area(spot.right + 10, 8, width - side - 34, height - 16) if wide else Area(6, spot.bottom, width - 12, 34)
        )
        canvas.text(self.text, room, Type(23, PENCIL if self.faint else INK, Face.BOLD, "left" if wide else "centre"))


class AnswerSheet(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, reading: Reading, warning: str, chosen: dict[str, str], give: Callable[[Answer], object]
    ) -> None:
        super().__init__(stage)
        self._reading, self._warning, self._give = reading, warning, give
        self._chosen = chosen  # The table's, so that it is still filled in after a look at the notebook.

    def layout(self) -> Iterator[Piece]:
        reading, murderer = self._reading, self._chosen.get("murderer")
        yield Piece("sheet", Paper(_SHEET.size), _SHEET.centre, lift=6)
        yield label("title", "Who killed Sir Osbert?", _SHEET.part(40, 22, _BODY.width, 70), Type(52, INK, Face.TITLE))
        half = _BODY.width / 2 - 14
        guests: dict[Box, str] = {("murderer", guest): short_name(guest) for guest in GUESTS}
        yield from self._part("murderer", "Who", _BODY.part(0, 0, half, 140), guests, 6)
        if reading.accomplice:
            helpers: dict[Box, str] = {("plotter", guest): short_name(guest) for guest in GUESTS}
            yield from self._part("accomplice", "With whose help", _BODY.part(half + 28, 0, half, 140), helpers, 6)
        rumours = GUESTS[murderer].motives if murderer else {}
        motives: dict[Box, str] = {
            ("motive", murderer or "", theme): f"{theme.title()}: {rumour}" for theme, rumour in rumours.items()
        }
        yield from self._part(
            "motive", "Why" if murderer else "Why (first choose who)", _BODY.part(0, 200, _BODY.width, 104), motives, 3
        )
        weapons: dict[Box, str] = {("weapon", weapon): short_name(weapon) for weapon in WEAPONS}
        yield from self._part("weapon", "How", _BODY.part(0, 364, _BODY.width, 156), weapons, 10)
        yield from self._foot()

    def _part(self, part: str, heading: str, first: Area, options: dict[Box, str], across: int) -> Iterator[Piece]:
        yield label((part, "heading"), heading, first._replace(height=44), _HEADING)
        reading, width = self._reading, first.width / across
        likely = reading.still_open(list(options))
        for place, (key, text) in enumerate(options.items()):
            area = first.part(place % across * width, 46 + place // across * first.height, width, first.height)
            why_not = "Nobody is their own accomplice." if key == ("plotter", self._chosen.get("murderer")) else None
            art = Option(
                area.size, key[-1], text, self._chosen.get(part) == key[-1], key not in likely or bool(why_not)
            )
            yield Piece(
                (part, key[-1]),
                art,
                area.centre,
                choice=Choosable(partial(self._write, part, key[-1]), why_not, repeats=True, sound="table/token"),
            )

    def _write(self, part: str, word: str) -> None:
        if part == "murderer" and self._chosen.get(part) != word:
            for stale in [other for other, was in self._chosen.items() if other == "motive" or was == word]:
                del self._chosen[stale]
        self._chosen[part] = word

    def _foot(self) -> Iterator[Piece]:
        foot = Area(_BODY.x, _SHEET.bottom - 180, _BODY.width, 150)
        answer = Answer(**self._chosen) if len(self._chosen) == 3 + self._reading.accomplice else None
        yield label(
            "answer", f"{words.answer(answer)}." if answer else "", foot._replace(height=70), Type(50, PEN, Face.HAND)
        )
        yield label("warning", self._warning, foot.part(280, 78, foot.width - 640, 68), Type(24, INK))
        back = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, tab=1)
        yield button("back", "Not yet", foot.part(0, 78, 260, 68), back, THEME, 26)
        give = partial(self.close_then, answer and partial(self._give, answer))
        accuse = Choosable(give, None if answer else "Choose one in each part first.", main=True, tab=1, sound="")
        yield button("accuse", "Accuse", foot.part(foot.width - 340, 78, 340, 68), accuse, THEME, 30)
