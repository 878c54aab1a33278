"""A question or an announcement, laid over the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area, in_a_row
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art
from game.ui.render.fonts import Type, measure
from game.ui.stage import Stage
from game.ui.widgets.basic import TABLE_THEME, Theme, button, label, panel, picture
from game.ui.widgets.cards import fan

_TEXT = Type(26)
_MARGIN = 40
_BUTTON = 290, 68


class Answer(Struct, frozen=True):
    """A button, or a card if it has art. The dialog closes before it acts."""

    text: str
    act: Callable[[], object] | None = None
    art: Art | None = None
    main: bool = False
    why_not: str | None = None
    shortcut: Command | None = None
    tip: Tip | None = None
    label: str = ""  # What a card is called aloud.


class Question(Struct, frozen=True):
    title: str
    text: str
    answers: Sequence[Answer]
    picture: Path | None = None
    back: Callable[[], object] | None = None  # What Esc does, if the question cannot simply be dismissed.


class Dialog(Scene):
    overlay = True

    def __init__(self, stage: Stage, question: Question, theme: Theme = TABLE_THEME) -> None:
        super().__init__(stage)
        self.question = question
        self._theme = theme
        self.input.guard.guard_all()

    def command(self, command: Command) -> None:
        if command is Command.BACK and self.question.back:
            self.question.back()
        elif command is Command.CHOOSE:
            self.focus.go_to(next(answer.text for answer in self.question.answers if not answer.why_not))
        else:
            super().command(command)

    def layout(self) -> Iterator[Piece]:
        question, theme = self.question, self._theme
        cards = [(answer, answer.art) for answer in question.answers if answer.art]
        buttons = [answer for answer in question.answers if not answer.art]
        card_width, card_height = cards[0][1].size if cards else (0, 0)
        width = max(820, len(cards) * (card_width + 14), len(buttons) * (_BUTTON[0] + 16))
        heights = [
            220 if question.picture else 0,
            64,
            min(360, measure(question.text, _TEXT, width, self.stage.text_scale)[1]),
            card_height + 40 if cards else 0,
            _BUTTON[1] + 12 if buttons else 0,
        ]
        frame = Area.around(SCREEN.centre, (width + 2 * _MARGIN, sum(h + 14 for h in heights if h) + 2 * _MARGIN - 14))
        y, rows = frame.y + _MARGIN, []
        for height in heights:
            rows.append(Area(frame.x + _MARGIN, y, width, height))
            y += height + 14 if height else 0
        art_row, title_row, text_row, card_row, button_row = rows

        yield panel("panel", frame, theme)
        if question.picture:
            yield picture("picture", question.picture, art_row)
        yield label("title", question.title, title_row, Type(48, theme.gold, theme.title, shadow=3))
        yield label("text", question.text, text_row, _TEXT)
        for (answer, art), (at, angle) in zip(cards, fan(len(cards), card_width, card_row), strict=True):
            choice = Choosable(
                partial(self.close_then, answer.act), answer.why_not, answer.shortcut, rise=16, label=answer.label
            )
            yield Piece(
                answer.text,
                art,
                (at[0], at[1] + 8),
                Layer.CARDS,
                angle,
                lift=5,
                dim=bool(answer.why_not),
                entrance=Entrance.DEAL,
                origin=(at[0], at[1] + 160),
                choice=choice,
                tip=answer.tip,
            )
        for place, answer in enumerate(buttons):
            x = button_row.centre[0] + in_a_row(place, len(buttons), _BUTTON[0] + 16)
            choice = Choosable(partial(self.close_then, answer.act), answer.why_not, answer.shortcut, answer.main)
            area = Area.around((x, button_row.bottom - _BUTTON[1] / 2), _BUTTON)
            yield button(answer.text, answer.text, area, choice, theme, size=26)
