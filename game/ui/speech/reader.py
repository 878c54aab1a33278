"""A match's whole prompt, a line at a time: its choices, cards, grids and log."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.referee.prompt import Choice, Grid, Prompt, Reason
from game.ui.commands import ARROWS, Command, Input
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Piece
from game.ui.render.colours import BRASS, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.speech.labels import sentences
from game.ui.stage import Stage
from game.ui.widgets.basic import label, panel

LOG, WHY = "Log", "Why"
_FRAME = Area.around(SCREEN.centre, (1500, 800))
_KEYS = "Arrows walk, Tab turns the page, Enter chooses, and Escape closes."
_TURNS = {Command.NEXT: 1, Command.PAGE_DOWN: 1, Command.PREVIOUS: -1, Command.PAGE_UP: -1}


class Spot(NamedTuple):
    text: str
    choice: str | None = None


class Line(NamedTuple):
    title: str
    spots: list[Spot]


def _offered(choice: Choice, more: str = "") -> Spot:
    state = "Chosen" * choice.selected, choice.why_not and f"Unavailable: {choice.why_not}"
    return Spot(sentences([choice.label, *state, more]), choice.id)


def _choices(prompt: Prompt) -> Iterator[Line]:
    """Those of a grid are on its own page."""
    choices = {choice.id: choice for choice in prompt.choices}
    cards = {card.choice: card.text for card in prompt.cards}
    grouped = {tile.choice for group in prompt.groups for tile in group.tiles}
    boxes = (cell for grid in prompt.grids if grid.kind == "boxes" for row in grid.rows for cell in row.cells)
    marking = {cell.choice.partition("/")[2] for cell in boxes if cell.choice}
    loose = [one for id, one in choices.items() if id not in grouped and id.partition("/")[2] not in marking]
    lines = [(one, Line("", [_offered(one, cards.get(one.id, ""))])) for one in loose]
    yield from (line for one, line in lines if one.main)
    yield from (Line(group.title, [_offered(choices[tile.choice]) for tile in group.tiles]) for group in prompt.groups)
    yield from (line for one, line in lines if not one.main)


def _rows(grid: Grid) -> Iterator[Line]:
    for row in grid.rows:
        headed = zip([""] * len(row.cells) if grid.kind == "boxes" else grid.columns, row.cells, strict=False)
        if spots := [Spot(sentences([column, cell.text or "Nothing"]), cell.choice) for column, cell in headed]:
            yield Line(row.title, spots)


def _steps(reason: Reason) -> Iterator[Line]:
    yield Line("", [Spot(reason.text)])
    for step in reason.because:
        yield from _steps(step)


def pages_of(prompt: Prompt) -> dict[str, list[Line]]:
    pages = {
        "Choices": list(_choices(prompt)),
        WHY: list(_steps(prompt.reason)) if prompt.reason else [],
        "Cards": [Line("", [Spot(sentences([card.title, card.text]), card.choice)]) for card in prompt.cards],
        **{grid.title: list(_rows(grid)) for grid in prompt.grids},
        LOG: [Line("", [Spot(text)]) for text in prompt.log or ("Nothing has happened yet.",)],
    }
    return {title: lines for title, lines in pages.items() if lines}


class Reader(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, current: Callable[[], Prompt], choose: Callable[[str], bool], page: str = ""
    ) -> None:
        """`choose` returns whether the match has moved on."""
        super().__init__(stage)
        self._current, self._choose, self._prompt = current, choose, current()
        self._pages = pages_of(self._prompt)
        self._turn_to(page or next(iter(self._pages)))

    def standing(self) -> list[str]:
        return [self._page, self._line.title, self._spot.text, _KEYS]

    def is_read_out(self, piece: Piece) -> bool:
        return False

    @property
    def _line(self) -> Line:
        lines = self._pages[self._page]
        return lines[min(self._down, len(lines) - 1)]

    @property
    def _spot(self) -> Spot:
        return self._line.spots[min(self._across, len(self._line.spots) - 1)]

    def update(self) -> None:
        if (prompt := self._current()).revision != self._prompt.revision or prompt.reason != self._prompt.reason:
            before, self._prompt, self._pages = self._prompt, prompt, pages_of(prompt)
            if prompt.reason and prompt.reason != before.reason:
                self._turn_to(WHY)
            elif self._page not in self._pages:
                self._turn_to(next(iter(self._pages)))
            else:
                self._speak()

    def layout(self) -> Iterator[Piece]:
        yield panel("panel", _FRAME)
        heading = " · ".join(filter(None, [self._page, self._line.title]))
        yield label("title", heading, _FRAME.part(40, 30, _FRAME.width - 80, 80), Type(52, BRASS, Face.TITLE))
        yield label("text", self._spot.text, _FRAME.inset(60, 130), Type(48))
        yield label("keys", _KEYS, _FRAME.part(40, _FRAME.height - 90, _FRAME.width - 80, 60), Type(26, PARCHMENT))

    def handle(self, given: Input, doubled: bool = False) -> None:
        command, titles = given.command, list(self._pages)
        if command in ARROWS:
            self._walk(*ARROWS[command])
        elif command in _TURNS:
            self._turn_to(titles[(titles.index(self._page) + _TURNS[command]) % len(titles)])
        elif command is Command.CHOOSE and (choice := self._spot.choice):
            if self._choose(choice):
                self.stage.requests.appendleft(Close())  # Before any question that the choice has opened.
        elif command in (Command.BACK, Command.READ, Command.LOG, Command.CLICK):
            self.stage.post(Close())

    def _turn_to(self, page: str) -> None:
        self._page, self._across = page, 0
        self._down = len(self._pages[page]) - 1 if page == LOG else 0
        self._speak(page, self._heading())

    def _walk(self, across: int, down: int) -> None:
        down_to, across_to = self._down + down, min(self._across, len(self._line.spots) - 1) + across
        if down_to not in range(len(self._pages[self._page])) or across_to not in range(len(self._line.spots)):
            self._speak("Edge")
            return
        self._down, self._across = down_to, 0 if down and self._page == "Choices" else across_to
        self._speak(self._heading() if down else "")

    def _heading(self) -> str:
        count = len(self._line.spots)
        return f"{self._line.title or 'A row'}, {count} across" if count > 1 else self._line.title

    def _speak(self, *before: str) -> None:
        self.stage.voice.say(" ".join([*(sentences([one]) for one in before if one), self._spot.text]))
        self.refresh()
