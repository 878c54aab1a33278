"""The sheet on which hints are bought and read (AG-65)."""

from collections.abc import Callable, Iterator
from functools import partial

from game.awkward_guests.presenter.pressing import ASKS, advice
from game.awkward_guests.rules import hints
from game.awkward_guests.rules.state import Question
from game.awkward_guests.scene.art import Coin
from game.awkward_guests.scene.proof import WhyScene, card_lines
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import OXBLOOD, PEN, PENCIL, THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Paper, button, label

_SHEET = Area(100, 60, 1720, 960)
_STEPS = "Where to look", "Which cards", "The deduction"
_TERMS = (
    "Hints work from the cards that you have read, a step at a time: where to look, which cards, then the deduction."
)


class HintSheet(Scene):
    overlay = True

    def __init__(self, stage: Stage, current: Callable[[], CaseProps]) -> None:
        super().__init__(stage)
        self._current = current

    def layout(self) -> Iterator[Piece]:
        props, width = self._current(), (_SHEET.width - 60) / len(hints.QUESTIONS)
        yield Piece("sheet", Paper(_SHEET.size), _SHEET.centre, lift=6)
        yield label(
            "title", "A word in your ear", _SHEET.part(140, 22, _SHEET.width - 280, 70), Type(52, INK, Face.TITLE)
        )
        yield Piece("points", Coin((70, 70), props.presenter.board.points), (_SHEET.right - 80, _SHEET.y + 58), lift=3)
        for place, question in enumerate(hints.QUESTIONS):
            yield from self._column(props, question, _SHEET.part(40 + place * width, 110, width - 26, 740))
        foot = Area(_SHEET.x + 40, _SHEET.bottom - 96, _SHEET.width - 86, 68)
        yield label("terms", _TERMS, foot._replace(width=foot.width - 300), Type(24, INK, align="left"))
        close = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        yield button("close", "Back to the case", foot.part(foot.width - 290, 0, 290, 68), close, THEME, 24)

    def _column(self, props: CaseProps, question: Question, area: Area) -> Iterator[Piece]:
        table = props.presenter.view.table
        assert table.mine
        nudge = hints.latest(table.mine, question)
        yield label((question, "heading"), ASKS[question], area._replace(height=56), Type(40, OXBLOOD, Face.HEADING))
        if buy := props.choices.choosable(f"hint/{question}", sound=""):
            following = _STEPS[nudge.step] if nudge and nudge.box and nudge.step < hints.LAST_STEP else "A hint"
            text = f"{following}, for {hints.PRICE} points"
            yield button(("hint", question), text, area.part(60, 62, area.width - 120, 64), buy, THEME, 25)
        words = area.part(0, 140, area.width, 170)
        if nudge is None:
            yield label((question, "words"), "Nothing asked yet.", words, Type(36, PENCIL, Face.HAND))
            return
        text, cards, proof = advice(table, nudge)
        yield label((question, "words"), text, words._replace(height=100) if proof else words, Type(36, PEN, Face.HAND))
        if proof:
            show = Choosable(lambda: self.stage.post(Open(WhyScene(self.stage, proof))), sound="table/page")
            yield button(("proof", question), "Why?", area.part(160, 246, area.width - 320, 58), show, THEME)
        yield from card_lines(cards, area.part(0, 320, area.width, area.height - 320), name=question)
