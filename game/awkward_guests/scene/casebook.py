"""The casebook: the named cases with their stars, the daily case, and a way in by code (AG-66)."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial

from game.awkward_guests import box
from game.awkward_guests.presenter.casebook import MOST_STARS, daily_case, named_cases
from game.awkward_guests.rules import voices
from game.awkward_guests.rules.awkward_guests import AwkwardGuests, options_for
from game.awkward_guests.rules.case import LEVELS, Code
from game.awkward_guests.scene.art import Stars, paint_subject
from game.awkward_guests.scene.opening import CodeEntry, Opening
from game.awkward_guests.scene.style import OXBLOOD, PAPER, THEME
from game.engine.seating import Sitting
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Key, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line
from game.ui.render.shapes import box as rectangle
from game.ui.requests import Close, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.basic import button, label, panel

_FRAME = Area(40, 24, 1840, 1032)
_GRID = _FRAME.part(290, 106, 1526, 812)
_ACROSS = 3


class Folder(Art, frozen=True):
    code: Code
    stars: int

    def paint(self, canvas: Canvas) -> None:
        (width, height), setting = self.size, self.code.setting
        canvas.draw(rectangle(canvas.area.inset(2), PAPER, 10, Line(setting.ground, 4)))
        paint_subject(canvas, setting.household.victim.id, Area(8, 8, height - 16, height - 16), 6)
        words = Area(height + 2, 8, width - height - 12, height - 50)
        canvas.text(voices.opening(self.code).title, words, Type(28, INK, Face.HEADING, "left"))
        foot = Area(words.x, words.bottom, words.width - 112, 34)
        canvas.text(setting.name.removeprefix("The "), foot, Type(20, OXBLOOD, align="left"))
        canvas.show(Stars((108, 34), self.stars), Area(foot.right + 2, foot.y, 108, 34))


class Casebook(Scene):
    overlay = True

    def __init__(self, stage: Stage, sitting: Sitting, options: Mapping[str, str], seed: int | None = None) -> None:
        super().__init__(stage)
        self._sitting, self._options, self._seed = sitting, options, seed
        self._stars = box.stars_won()
        self._due = next((code for code in named_cases() if not self._stars.get(str(code))), None)

    def home(self) -> Key | None:
        return "case", str(self._due or named_cases()[0])

    def layout(self) -> Iterator[Piece]:
        cases = named_cases()
        won = sum(self._stars.get(str(code), 0) for code in cases)
        yield panel("panel", _FRAME, THEME)
        yield label(
            "title", "The casebook", _FRAME.part(30, 20, 600, 76), Type(56, BRASS, Face.TITLE, "left", shadow=3)
        )
        tally = f"{won} of {MOST_STARS * len(cases)} stars. Solve a case alone at par or better for all three."
        yield label("tally", tally, _FRAME.part(640, 30, 1170, 56), Type(26, PARCHMENT, align="right"))
        width, height = _GRID.width / _ACROSS, _GRID.height / len(LEVELS)
        for place, code in enumerate(cases):
            area = _GRID.part(place % _ACROSS * width, place // _ACROSS * height, width - 8, height - 6)
            yield self._folder(code, area)
            if place % _ACROSS == 0:
                name = f"Level {code.level}\n{LEVELS[code.level].name}"
                yield label(
                    ("level", code.level),
                    name,
                    Area(_FRAME.x + 30, area.y, 250, area.height),
                    Type(26, CREAM, Face.HEADING, "left"),
                )
        yield from self._foot(Area(_FRAME.x + 30, _FRAME.bottom - 96, _FRAME.width - 60, 72))

    def _folder(self, code: Code, area: Area) -> Piece:
        story, stars = voices.opening(code), self._stars.get(str(code), 0)
        choice = Choosable(partial(self._open, code), main=code == self._due, rise=3, sound="table/page")
        tip = Tip(story.title, f"{story.occasion}. Case {code}.")
        art, glow = Folder(area.size, code, stars), GLOW * (code == self._due)
        return Piece(("case", str(code)), art, area.centre, lift=3, glow=glow, choice=choice, tip=tip)

    def _foot(self, foot: Area) -> Iterator[Piece]:
        way_out = ToShelf(AwkwardGuests.name) if self._sitting.phones else Close()  # A lobby leaves nothing below.
        back = Choosable(partial(self.stage.post, way_out), shortcut=Command.BACK, tab=1)
        yield button("back", "Back", foot._replace(width=240), back, THEME, 26)
        today = daily_case(date.today())
        text = f"Today’s case: {voices.opening(today).title} (level {today.level})"
        yield button("daily", text, foot.part(260, 0, 880, 72), Choosable(partial(self._open, today), tab=1), THEME, 26)
        if stars := self._stars.get(str(today)):
            yield Piece("daily stars", Stars((170, 54), stars), (foot.x + 1244, foot.centre[1]))
        typed = Choosable(
            lambda: self.stage.post(Open(CodeEntry(self.stage, self._sitting, self._options, self._seed))), tab=1
        )
        yield button("Case code", "Case code", foot.part(foot.width - 300, 0, 300, 72), typed, THEME, 26)

    def _open(self, code: Code) -> None:
        self.stage.post(
            Close(), Open(Opening(self.stage, self._sitting, {**self._options, **options_for(code)}, self._seed))
        )
