"""Saved matches: to resume, to watch again, to delete and to fetch back."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from game import catalog
from game.engine.errors import BadFile
from game.engine.wording import capitalised
from game.shell import starting
from game.shell.boxes import described
from game.shell.pause_menu import done_button, headed_panel
from game.storage import save_folder
from game.storage.save_file import read_label
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import CREAM, PARCHMENT, SLATE, lighter
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import Panel, button, knob, label
from game.ui.widgets.rows import Pager, tabs

PAGE = 6
_FRAME = Area.around(SCREEN.centre, (1400, 1020))
_LIST = _FRAME.part(40, 186, _FRAME.width - 80, 104 * PAGE)
# Each folder's tab, and what is said when it is empty.
_SHELVES = {
    "": ("Unfinished", "A match is saved here from its first move."),
    save_folder.FINISHED: ("Finished", "Finish a match, and you can watch it again from any seat."),
    save_folder.DELETED: ("Deleted", "A match that you delete waits here, in case you want it back."),
}


class SavedMatches(Scene):
    """The list of saves. It opens only the files that are on the page."""

    overlay = True

    def __init__(self, stage: Stage, changed: Callable[[], object]) -> None:
        super().__init__(stage)
        self._changed = changed
        self._deleted: list[Path] = []
        self._label = cache(lambda path, _played: read_label(path))
        self._turn_to("")

    def _turn_to(self, shelf: str) -> None:
        self._shelf, self._pager, self._files = shelf, Pager(PAGE), save_folder.latest_first(shelf)

    def _put_away_finished(self) -> None:
        """Move finished saves to their folder. A program that was killed on a match's last screen leaves one behind."""
        for path, played in self._pager.of(self._files) if not self._shelf else ():
            with suppress(BadFile):
                if self._label(path, played).finished and save_folder.put_away(path) != path:
                    self._files = save_folder.latest_first(self._shelf)
                    self._put_away_finished()
                    return

    def layout(self) -> Iterator[Piece]:
        self._put_away_finished()
        yield from headed_panel("Saved matches", _FRAME)
        pages = [(shelf, name) for shelf, (name, _) in _SHELVES.items()]
        yield from tabs("page", _FRAME.part(254, 108, 900, 58), pages, self._shelf, self._turn_to)
        if not self._files:
            yield label("none", _SHELVES[self._shelf][1], _LIST.inset(200), Type(30, PARCHMENT))
        for place, (path, played) in enumerate(self._pager.of(self._files)):
            yield from self._row(place, path, played, _LIST.part(0, place * 104, _LIST.width, 98))
        yield from self._pager.buttons(len(self._files), (_LIST.centre[0], _LIST.bottom + 40))
        if self._deleted:
            undo = Choosable(self._undo, shortcut=Command.UNDO, tab=3, sound="table/undo")
            yield button("undo", "Undo delete", Area(_LIST.x, _FRAME.bottom - 102, 280, 72), undo)
        yield done_button(self.stage, _FRAME)

    def _row(self, place: int, path: Path, played: float, area: Area) -> Iterator[Piece]:
        yield Piece(("row", place), Panel(area.size, lighter(SLATE, 0.09), lighter(SLATE)), area.centre)
        uses: dict[str, Callable[[], object]] = {}
        try:
            saved = self._label(path, played)
        except BadFile as trouble:
            title, text = path.name[:60], capitalised(str(trouble).removeprefix(f"{path}: ")[:90])
        else:
            title, text = described(saved), time.strftime("%d %B %Y, %H:%M", time.localtime(max(0, played))).lstrip("0")
            opening = starting.watch if saved.finished else starting.resume
            uses = {"Replay" if saved.finished else "Resume": partial(opening, self.stage, path)}
            for entry in (entry for entry in catalog.GAMES if entry.about.name == saved.game):
                yield Piece(("emblem", place), entry.box_art().emblem, (area.x + 54, area.centre[1]), zoom=0.9)
        yield label(("what", place), title, area.part(108, 12, 890, 38), Type(27, CREAM, Face.BOLD, "left"))
        yield label(("when", place), text, area.part(108, 52, 890, 32), Type(22, PARCHMENT, align="left"))
        if self._shelf == save_folder.DELETED:
            uses = {"Restore": partial(self._move, save_folder.restore, path)}
        for words, use in uses.items():
            yield button(
                ("save", place),
                words,
                area.part(area.width - 306, 17, 210, 66),
                Choosable(partial(self._try, use), tab=2),
            )
        if self._shelf != save_folder.DELETED:
            delete = Choosable(
                partial(self._try, lambda: self._deleted.append(self._move(save_folder.delete, path))), tab=2
            )
            yield knob(
                ("delete", place),
                "bin",
                (area.right - 48, area.centre[1]),
                delete,
                Tip("Delete", "It can be fetched back."),
            )

    def _undo(self) -> None:
        self._try(partial(self._move, save_folder.restore, self._deleted.pop()))

    def _move(self, move: Callable[[Path], Path], path: Path) -> Path:
        moved = move(path)
        self._files = save_folder.latest_first(self._shelf)
        self._deleted[:] = [other for other in self._deleted if other != path]
        self._changed()
        return moved

    def _try(self, act: Callable[[], object]) -> None:
        try:
            act()
        except BadFile as trouble:
            self.refuse(str(trouble))
