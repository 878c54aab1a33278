"""The pause menu and the settings."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.table.commands import Command
from game.table.geometry import TABLE, Area
from game.table.paint.colours import BRASS, PARCHMENT
from game.table.paint.fonts import Face, Type
from game.table.pieces import Choice, Piece
from game.table.rows import row
from game.table.scene import Scene
from game.table.stage import ChangeSettings, Close, OpenRules, OpenSettings, Pause, Quit, Request, Stage, ToShelf
from game.table.widgets import button, label, panel

TITLE = Type(48, BRASS, Face.TITLE, shadow=3)
_SETTINGS: tuple[tuple[str, str, list[tuple[int, str]]], ...] = (
    ("full_screen", "Screen", [(False, "Window"), (True, "Full screen")]),
    ("volume", "Sound", [(0, "Off"), (25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")]),
    ("animation_speed", "Animation", [(0, "Off"), (100, "Normal"), (160, "Fast"), (250, "Faster")]),
    ("text_size", "Text size", [(100, "100%"), (125, "125%"), (150, "150%")]),
)


class PauseMenu(Scene):
    overlay = True

    def __init__(self, stage: Stage, pause: Pause) -> None:
        super().__init__(stage)
        self._game, self._extras, self._saved = pause.game, pause.extras, pause.saved

    def layout(self) -> Iterator[Piece]:
        frame = Area.around(TABLE.centre, (540, 640 + 88 * len(self._extras)))
        yield panel("panel", frame)
        yield label("title", "Paused", frame.part(40, 34, 460, 64), TITLE)
        keeping = "Every move is saved as you make it." if self._saved else "This match is not saved."
        yield label("saved", keeping, frame.part(30, 100, 480, 40), Type(22, PARCHMENT))
        requests: dict[str, Request] = {
            "Resume": Close(),
            "How to play": OpenRules(self._game),
            "Settings": OpenSettings(),
            "To the shelf": ToShelf(),
            "Quit": Quit(),
        }
        acts: list[tuple[str, Callable[[], object]]] = [
            (text, partial(self.stage.post, one)) for text, one in requests.items()
        ]
        acts[3:3] = [(text, partial(self.close_then, act)) for text, act in self._extras.items()]
        for place, (text, act) in enumerate(acts):
            yield button(text, text, frame.part(70, 164 + place * 88, 400, 74), Choice(act, main=place == 0), size=28)


class SettingsMenu(Scene):
    overlay = True

    def layout(self) -> Iterator[Piece]:
        frame = Area.around(TABLE.centre, (1000, 600))
        yield panel("panel", frame)
        yield label("title", "Settings", frame.part(40, 34, frame.width - 80, 64), TITLE)
        for place, (field, name, values) in enumerate(_SETTINGS):
            area = frame.part(56, 134 + place * 82, frame.width - 100, 82)
            yield from row(name, area, values, getattr(self.stage.settings, field), partial(self._change, field))
        done = Choice(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        yield button("done", "Done", Area.around((frame.centre[0], frame.bottom - 76), (300, 72)), done, size=28)

    def _change(self, field: str, value: int) -> None:
        self.stage.post(ChangeSettings(replace(self.stage.settings, **{field: value})))
