"""The settings. Each applies at once, and is remembered."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.shell.pause_menu import done_button, headed_panel
from game.shell.rebinding import Rebinding
from game.ui.commands import Command, Input
from game.ui.devices.window import fits_desktop
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Piece
from game.ui.requests import ChangeSettings
from game.ui.stage import Stage
from game.ui.widgets.rows import explained_row, tabs

_FRAME = Area.around(SCREEN.centre, (1300, 900))
_PAGE = _FRAME.part(56, 200, _FRAME.width - 112, 570)
_LOUDNESS = [(0, "Off"), (25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")]
_SIZES = (1280, 720), (1600, 900), (1920, 1080), (2560, 1440)

Row = tuple[str, str, Sequence[tuple[Any, str]], str]  # A field of Settings, its name, its values and its help.

_PAGES: dict[str, Sequence[Row]] = {
    "Screen": (
        ("full_screen", "Screen", [(False, "Window"), (True, "Full screen")], "F11 changes it at any time."),
        ("window", "Window", (), "Or drag its edge. The size is remembered."),
        ("text_size", "Text size", [(100, "100%"), (125, "125%"), (150, "150%")], ""),
        (
            "text_scrolls",
            "Large text",
            [(True, "Scrolls the table"), (False, "Grows where it fits")],
            "Scrolling enlarges every word, and the view follows the pointer or the focus.",
        ),
        (
            "high_contrast",
            "Contrast",
            [(False, "Lamplit"), (True, "High")],
            "High: a black table, even light, and stark ink.",
        ),
    ),
    "Sound": (
        ("volume", "Volume", _LOUDNESS, ""),
        ("music", "Music", _LOUDNESS, ""),
        ("effects", "Effects", _LOUDNESS, "Cards, shots and clicks."),
        (
            "narrator",
            "Narrator",
            [(False, "Off"), (True, "On")],
            "Among two or more people, it calls turns and results.",
        ),
    ),
    "Pace": (
        (
            "animation_speed",
            "Animation",
            [(0, "Off"), (100, "Normal"), (160, "Fast"), (250, "Faster")],
            "Any click or key also skips one.",
        ),
        (
            "reduced_motion",
            "Motion",
            [(False, "Full"), (True, "Reduced")],
            "Reduced: things fade, and nothing flies, shakes or scrolls.",
        ),
        (
            "bot_pace",
            "Bots",
            [(60, "Slow"), (100, "Normal"), (200, "Fast"), (1000, "At once")],
            "A click also hurries them.",
        ),
        ("clocks", "Clocks", [(100, "Normal"), (200, "Twice as long"), (400, "Four times"), (0, "Stopped")], ""),
        (
            "auto_end",
            "Rounds",
            [(False, "I end them"), (True, "End by themselves")],
            "In Begloomed, when there is nothing left to do. A fatal round still asks.",
        ),
    ),
    "Speech": (
        ("speech", "Speech", [(False, "Off"), (True, "On")], "Through your screen reader, or else a system voice."),
    ),
}
_KEYS, _PAD = "Keys", "Controller"


class SettingsMenu(Scene):
    overlay = True
    notices = Area(_FRAME.x, _FRAME.y - 70, _FRAME.width, 0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = next(iter(_PAGES))
        self._rebinding = Rebinding(self, self._change)

    def layout(self) -> Iterator[Piece]:
        yield from headed_panel("Settings", _FRAME)
        pages = [(page, page) for page in (*_PAGES, _KEYS, _PAD)]
        yield from tabs("page", _FRAME.part(56, 110, _PAGE.width + 8, 58), pages, self._page, self._turn_to)
        yield from self._rows(_PAGES.get(self._page, ()))
        if self._page == "Speech":
            yield from self._rebinding.spoken_keys(_PAGE.part(0, 170, _PAGE.width, 400))
        elif self._page in (_KEYS, _PAD):
            yield from (self._rebinding.keys if self._page == _KEYS else self._rebinding.buttons)(_PAGE)
        yield done_button(self.stage, _FRAME)

    def _rows(self, rows: Sequence[Row]) -> Iterator[Piece]:
        sizes = [(size, f"{size[0]}×{size[1]}") for size in _SIZES if fits_desktop(size)]
        for place, (field, name, values, help) in enumerate(rows):
            step, taken = min(144, _PAGE.height / len(rows)), getattr(self.stage.settings, field)
            area, take = _PAGE.part(0, 10 + place * step, _PAGE.width, step - 10), partial(self._change, field)
            yield from explained_row(name, area, values or [(None, "Fitted"), *sizes], taken, take, help)

    def handle(self, given: Input, doubled: bool = False) -> None:
        if self.binding and given.command is not Command.POINT and not doubled:
            self._rebinding.take(given)
        else:
            super().handle(given, doubled)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _change(self, field: str, value: object) -> None:
        self.stage.post(ChangeSettings(replace(self.stage.settings, **{field: value})))
