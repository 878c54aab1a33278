"""The sheet on which an answer is written: who, why, how, and with whom."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.awkward_guests.presenter import words
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.scene.art import token
from game.awkward_guests.scene.props import CaseProps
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
    """One word that can be written. If the notebook rules it out, it is faint but can still be chosen."""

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

    def __init__(self, stage: Stage, current: Callable[[], CaseProps]) -> None:
        """`current` gives the table's props, which change with each word that is written."""
        super().__init__(stage)
        self._current = current

    def layout(self) -> Iterator[Piece]:
        props = self._current()
        board, murderer = props.presenter.board, props.presenter.draft.answer.get("murderer")
        yield Piece("sheet", Paper(_SHEET.size), _SHEET.centre, lift=6)
        yield label(
            "title",
            f"Who killed {board.setting.household.victim.short}?",
            _SHEET.part(40, 22, _BODY.width, 70),
            Type(52, INK, Face.TITLE),
        )
        half = _BODY.width / 2 - 14
        guests: dict[Box, str] = {("murderer", guest): short_name(guest) for guest in board.setting.guests}
        yield from _part(props, "murderer", "Who", _BODY.part(0, 0, half, 140), guests, 6)
        if board.accomplice:
            helpers: dict[Box, str] = {("plotter", guest): short_name(guest) for guest in board.setting.guests}
            yield from _part(props, "accomplice", "With whose help", _BODY.part(half + 28, 0, half, 140), helpers, 6)
        rumours = board.setting.guests[murderer].motives if murderer else {}
        motives: dict[Box, str] = {
            ("motive", murderer or "", theme): f"{theme.title()}: {rumour}" for theme, rumour in rumours.items()
        }
        yield from _part(
            props,
            "motive",
            "Why" if murderer else "Why (first choose who)",
            _BODY.part(0, 200, _BODY.width, 104),
            motives,
            3,
        )
        weapons: dict[Box, str] = {("weapon", weapon): short_name(weapon) for weapon in board.setting.weapons}
        yield from _part(props, "weapon", "How", _BODY.part(0, 364, _BODY.width, 156), weapons, 10)
        yield from self._foot(props)

    def _foot(self, props: CaseProps) -> Iterator[Piece]:
        foot, answer = Area(_BODY.x, _SHEET.bottom - 180, _BODY.width, 150), props.presenter.answer
        yield label(
            "answer", f"{words.answer(answer)}." if answer else "", foot._replace(height=70), Type(50, PEN, Face.HAND)
        )
        yield label("warning", props.presenter.risk, foot.part(280, 78, foot.width - 640, 68), Type(24, INK))
        back = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, tab=1)
        yield button("back", "Not yet", foot.part(0, 78, 260, 68), back, THEME, 26)
        if accuse := props.choices.choosable("accuse", main=True, tab=1, sound=""):
            accuse = replace(accuse, act=partial(self.close_then, accuse.act))
            yield button("accuse", "Accuse", foot.part(foot.width - 340, 78, 340, 68), accuse, THEME, 30)


def _part(
    props: CaseProps, part: str, heading: str, first: Area, options: dict[Box, str], across: int
) -> Iterator[Piece]:
    yield label((part, "heading"), heading, first._replace(height=44), _HEADING)
    reading, width = props.presenter.reading, first.width / across
    likely = reading.still_open(list(options)) if reading else []
    for place, (key, text) in enumerate(options.items()):
        area = first.part(place % across * width, 46 + place // across * first.height, width, first.height)
        id = f"write/{part}/{key[-1]}"
        choice = props.choices.choosable(id, repeats=True, sound="table/token")
        faint = key not in likely or bool(choice and choice.why_not)
        art = Option(area.size, key[-1], text, props.choices.selected(id), faint)
        yield Piece((part, key[-1]), art, area.centre, choice=choice)
