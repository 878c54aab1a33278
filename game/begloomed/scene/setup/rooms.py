"""The player's own rooms: each to be tried, or with the reason that it was refused."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.begloomed.box import own_rooms
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.scene.art.overview import Overview
from game.begloomed.scene.style import AMBER, MIST, ROSE, STEEL, THEME, icon
from game.begloomed.scene.trial import Trial
from game.begloomed.tiled.folder import Found, copy_kit
from game.desktop import show_folder
from game.engine.errors import BadFile
from game.engine.seating import Sitting
from game.engine.wording import sentence
from game.storage.paths import maps_folder
from game.ui.ecs.scene import Scene, Switch
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import OpenRules
from game.ui.widgets.basic import button, label, panel, picture
from game.ui.widgets.rows import Pager

_ROW, _ROWS = 140, 5
_LONGEST_PATH = 48
_WATCH_EVERY = 1.0  # Seconds.
_HOW = (
    "To draw, open lamplight.tiled-project from that folder in Tiled, and then my-first-room.tmx.\n"
    "Rooms that you save in the folder appear here."
)
_EMPTY = (
    "Draw a room in Tiled, a free map editor, and fight in it a minute later.\n\n"
    "Make a room puts a template in your maps folder and opens the folder. "
    "Rooms that you save there appear here. You can also drop a map on this window."
)


def _ending(path: str) -> str:
    return path if len(path) <= _LONGEST_PATH else f"…{path[1 - _LONGEST_PATH :]}"


class Rooms:
    def __init__(self, scene: Scene, chosen: Callable[[], tuple[Sitting, Mapping[str, str]]]) -> None:
        self._scene, self._chosen = scene, chosen
        self._found, self._watched_at = own_rooms(), scene.stage.now
        self._pager = Pager(_ROWS)

    @property
    def refused(self) -> int:
        return sum(found.plan is None for found in self._found)

    def watch(self) -> None:
        if self._scene.stage.now >= self._watched_at + _WATCH_EVERY:
            self._watched_at = self._scene.stage.now
            if (found := own_rooms()) != self._found:
                self._found = found
                self._scene.refresh()

    def layout(self, area: Area) -> Iterator[Piece]:
        yield panel("rooms", area)
        stage, inside = self._scene.stage, area.inset(30, 26)
        guide = Choosable(partial(stage.post, OpenRules(Begloomed.name, "Your own rooms")), tab=1)
        yield button("make", "Make a room", inside.part(0, 0, 300, 64), Choosable(self._make, tab=1), THEME, 26)
        yield button("guide", "How to draw one", inside.part(316, 0, 300, 64), guide, THEME, 26)
        yield label(
            "folder", _ending(str(maps_folder())), inside.part(640, 0, 570, 64), Type(20, PARCHMENT, align="left")
        )
        if not self._found:
            yield label("no rooms", _EMPTY, inside.inset(160, 200), Type(30, CREAM))
        elif len(self._found) < _ROWS:
            yield label("how", _HOW, inside.part(0, inside.height - 150, inside.width, 130), Type(26, CREAM))
        for place, found in enumerate(self._pager.of(self._found)):
            yield from self._row(found, inside.part(0, 90 + place * (_ROW + 6), inside.width, _ROW))
        yield from self._pager.buttons(len(self._found), (inside.centre[0], inside.bottom - 34))

    def _row(self, found: Found, area: Area) -> Iterator[Piece]:
        key, plan, face = found.path.name, found.plan, area.part(10, 10, 150, _ROW - 20)
        yield panel((key, "row"), area, THEME, STEEL if plan else ROSE)
        words = area.part(178, 12, area.width - 178 - (280 if plan else 20), 36)
        if plan is None:
            yield picture((key, "face"), icon("skull"), face.inset(30))
            title, text = f"{key} is refused", sentence(found.reason)
        else:
            yield Piece((key, "face"), Overview.of(plan, face.size), face.centre)
            title = f"{plan.name}  ·  {len(plan.rows[0])} × {len(plan.rows)}"
            text = "\n".join([plan.idea or key, *(f"Note: {remark}." for remark in found.warnings[:2])])
            trying = Choosable(partial(self._try, found), tab=1)
            yield button((key, "try"), "Try this room", area.part(area.width - 264, 38, 244, 64), trying, THEME, 26)
        yield label((key, "title"), title, words, Type(26, AMBER if plan else ROSE, Face.BOLD, "left"))
        yield label((key, "text"), text, words.part(0, 38, words.width, 82), Type(22, MIST, align="left", top=True))

    def _make(self) -> None:
        try:
            copy_kit(maps_folder())
        except BadFile as trouble:
            self._scene.refuse(str(trouble))
            return
        self._found = own_rooms()
        if not show_folder(maps_folder()):
            self._scene.say(f"The template is in {maps_folder()}", seconds=20)

    def _try(self, found: Found) -> None:
        try:
            self._scene.stage.post(Switch(Trial(self._scene.stage, found.path, *self._chosen(), self._scene)))
        except BadFile as refusal:
            self._scene.refuse(str(refusal))
