"""A proof on a sheet of paper, with lines that unfold. It answers "Why?", and ends the reconstruction."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction.why import Line
from game.awkward_guests.rules.wording import signer
from game.awkward_guests.scene.art import token
from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.style import OXBLOOD, PEN, PENCIL, THEME
from game.engine.wording import plural
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type, measure
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Paper, button, label

_WORDS = Type(25, INK, align="left")
_FACES, _ASK, _LINE = 100, 130, 58


def card_lines(cards: Sequence[Card], area: Area, across: int = 1, name: str = "") -> Iterator[Piece]:
    """As many cards as fit, one to a line, and a count of the rest."""
    down, width = int(area.height // _LINE), area.width / across
    shown = cards if len(cards) <= down * across else cards[: down * across - 1]
    lines = [
        area.part(place // down * width, place % down * _LINE, width - 3, _LINE - 2) for place in range(down * across)
    ]
    for place, (card, line) in enumerate(zip(shown, lines, strict=False)):
        yield Piece(("card", name, place), ClueLine(line.size, card), line.centre, tip=tip_of(card))
    if len(shown) < len(cards):
        yield label(("more cards", name), f"and {len(cards) - len(shown)} more", lines[-1], Type(32, PENCIL, Face.HAND))


class Proof:
    """Works a proof out in the worker process, and lays it out one page at a time."""

    def __init__(self, stage: Stage, prove: Callable[[], Line]) -> None:
        self._stage, self._job = stage, stage.worker.start(prove)
        self.trail: list[Line] = []  # The whole, and each line that has been unfolded within it.
        self._leaf = 0

    def arrived(self) -> bool:
        """Returns True once, when the worker has finished the proof."""
        if self.trail or not self._job.done:
            return False
        self.trail = [self._job.answer()]
        return True

    def unfold(self, line: Line) -> None:
        self.trail.append(line)
        self._leaf = 0

    def fold(self) -> bool:
        """Returns whether there was anything to fold."""
        folded = len(self.trail) > 1
        del self.trail[len(self.trail) - folded :]
        self._leaf = 0
        return folded

    def layout(self, area: Area) -> Iterator[Piece]:
        if not self.trail:
            yield label("thinking", "Thinking it through…", area, Type(48, PENCIL, Face.HAND))
            return
        line = self.trail[-1]
        yield label("claim", line.text, area._replace(height=80), Type(36, OXBLOOD, Face.HEADING, "left"))
        body = area.part(0, 86, area.width, area.height - 150)
        leaves = self._leaves(line, body)
        y = body.y
        for place, (step, height) in enumerate(leaves[self._leaf % len(leaves)]):
            yield from self._step(place, step, Area(body.x, y, body.width, height))
            y += height
        foot = Area(area.x, area.bottom - 56, 220, 56)
        if len(self.trail) > 1:
            yield button("fold", "Back", foot, Choosable(self.fold, tab=1), THEME)
        if len(leaves) > 1:
            more = Choosable(self._turn, repeats=True, tab=1, sound="table/page")
            yield button(
                "more",
                f"Page {self._leaf % len(leaves) + 1} of {len(leaves)}: turn",
                foot._replace(x=area.right - 280, width=280),
                more,
                THEME,
            )

    def _turn(self) -> None:
        self._leaf += 1

    def _leaves(self, line: Line, body: Area) -> list[list[tuple[Line, float]]]:
        leaves: list[list[tuple[Line, float]]] = [[]]
        for step in line.folded:
            width = body.width - _FACES - _ASK * bool(step.folded)
            height = max(56, measure(step.text, _WORDS, width, self._stage.text_scale)[1] + 16)
            if leaves[-1] and sum(used for _, used in leaves[-1]) + height > body.height:
                leaves.append([])
            leaves[-1].append((step, height))
        return leaves

    def _step(self, place: int, step: Line, area: Area) -> Iterator[Piece]:
        for order, card in enumerate(() if step.folded else step.cards[:2]):
            yield Piece(
                ("speaker", place, order),
                token(signer(card), 46),
                (area.x + 24 + 44 * order, area.centre[1]),
                tip=tip_of(card),
            )
        words = area.part(_FACES, 0, area.width - _FACES - _ASK * bool(step.folded), area.height)
        supposes = step.text.startswith(("Now suppose", "That cannot be"))
        yield label(
            ("step", place), step.text, words, Type(25, PEN, align="left") if step.folded or supposes else _WORDS
        )
        if step.folded:
            choice = Choosable(partial(self.unfold, step), sound="table/page")
            yield button(
                ("why", place), "Why?", Area.around((area.right - 58, area.centre[1]), (116, 50)), choice, THEME
            )


class WhyScene(Scene):
    overlay = True
    _SHEET = Area(120, 40, 1680, 1000)

    def __init__(self, stage: Stage, prove: Callable[[], Line]) -> None:
        super().__init__(stage)
        self.proof = Proof(stage, prove)

    def update(self) -> None:
        if self.proof.arrived():
            self.refresh()

    def command(self, command: Command) -> None:
        if command is Command.BACK and self.proof.fold():
            self.refresh()
        else:
            super().command(command)

    def layout(self) -> Iterator[Piece]:
        sheet = self._SHEET
        yield Piece("sheet", Paper(sheet.size), sheet.centre, lift=6)
        yield from self.proof.layout(sheet.part(40, 26, 1100, sheet.height - 56))
        side = sheet.part(1180, 30, 460, sheet.height - 60)
        if self.proof.trail:
            cards = self.proof.trail[0].cards
            heading = Type(28, OXBLOOD, Face.HEADING, "left")
            yield label("from", f"From {plural(len(cards), 'card')}", side._replace(height=60), heading)
            yield from card_lines(cards, side.part(0, 66, side.width, side.height - 136))
        close = Choosable(partial(self.stage.post, Close()), main=True, tab=2)
        yield button("close", "I see", Area(side.right - 260, side.bottom - 60, 260, 64), close, THEME, 26)
