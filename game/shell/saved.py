"""The unfinished matches, so that starting a new one never puts an old one out of reach."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.engine import saves
from game.engine.savefile import Label
from game.shell.menus import TITLE
from game.table.commands import Command
from game.table.geometry import TABLE, Area
from game.table.pieces import Choice, Piece
from game.table.scene import Scene
from game.table.stage import Close, Stage
from game.table.widgets import button, label, panel

PAGE = 7


class SavedMatches(Scene):
    overlay = True

    def __init__(self, stage: Stage, describe: Callable[[Label], str], resume: Callable[[Label], None]) -> None:
        super().__init__(stage)
        self._describe, self._resume = describe, resume
        self._unread = saves.unfinished(lambda trouble: self.say(str(trouble)))
        self._read: list[Label] = []
        self._page = 0

    def layout(self) -> Iterator[Piece]:
        first = self._page * PAGE
        self._read += islice(self._unread, max(0, first + PAGE + 1 - len(self._read)))
        shown = self._read[first : first + PAGE]
        frame = Area.around(TABLE.centre, (1000, 250 + 78 * min(PAGE, len(self._read))))
        yield panel("panel", frame)
        yield label("title", "Saved matches", frame.part(40, 34, frame.width - 80, 64), TITLE)
        for place, saved in enumerate(shown):
            area = frame.part(50, 120 + place * 78, frame.width - 100, 68)
            yield button(
                ("save", place),
                self._describe(saved),
                area,
                Choice(partial(self.close_then, partial(self._resume, saved))),
                size=26,
            )
        turns = {
            "Newer": Choice(partial(self._turn, -1), None if self._page else "These are the newest.", tab=1),
            "Close": Choice(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=1),
            "Older": Choice(
                partial(self._turn, 1), None if self._read[first + PAGE :] else "There are no more.", tab=1
            ),
        }
        for place, (text, choice) in enumerate(turns.items()):
            yield button(text, text, frame.part(50 + place * 310, frame.height - 106, 280, 68), choice, size=26)

    def _turn(self, pages: int) -> None:
        self._page += pages
