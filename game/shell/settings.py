"""The settings. Each applies at once, and is remembered."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.shell.pause_menu import done_button, headed_panel
from game.ui.commands import ARROWS, Command, Input
from game.ui.devices.window import fits_desktop
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.input import bindings
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import ChangeSettings
from game.ui.stage import Stage
from game.ui.widgets.basic import Field, button, label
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
        (
            "text_size",
            "Text size",
            [(100, "100%"), (125, "125%"), (150, "150%")],
            "Text grows as far as its place allows.",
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
        (
            "auto_end",
            "Rounds",
            [(False, "I end them"), (True, "End by themselves")],
            "In Begloomed, when there is nothing left to do. A fatal round still asks.",
        ),
    ),
}
_KEYS, _PAD = "Keys", "Controller"
_BUTTONS = {
    "D-pad, left stick": "Move the focus",
    "LB, RB": "Go through all that can be chosen",
    "A, B": "Choose, and go back or open the menu",
    "X, Y": "Fire or act, and end the turn or pass",
    "LT, RT": "Turn pages",
    "Right stick": "Look round a big room",
    "Press a stick": "Left to undo, and right for a hint",
    "View": "The rule for what has the focus",
}


class SettingsMenu(Scene):
    overlay = True
    notices = Area(_FRAME.x, _FRAME.y - 70, _FRAME.width, 0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = next(iter(_PAGES))
        self._unbound: Command | None = None  # The command that is waiting for its new key.

    def layout(self) -> Iterator[Piece]:
        yield from headed_panel("Settings", _FRAME)
        pages = [(page, page) for page in (*_PAGES, _KEYS, _PAD)]
        yield from tabs("page", _FRAME.part(56, 110, _PAGE.width + 8, 58), pages, self._page, self._turn_to)
        yield from {_KEYS: self._keys, _PAD: self._pad}.get(self._page, self._rows)()
        yield done_button(self.stage, _FRAME)

    def _rows(self) -> Iterator[Piece]:
        sizes = [(size, f"{size[0]}×{size[1]}") for size in _SIZES if fits_desktop(size)]
        for place, (field, name, values, help) in enumerate(_PAGES[self._page]):
            area, taken = _PAGE.part(0, 10 + place * 144, _PAGE.width, 134), getattr(self.stage.settings, field)
            yield from explained_row(
                name, area, values or [(None, "Fitted"), *sizes], taken, partial(self._change, field), help
            )

    def _keys(self) -> Iterator[Piece]:
        down, width = 8, _PAGE.width / 3
        for place, (command, key) in enumerate(bindings.bound(self.stage.settings.keys).items()):
            area, waiting = (
                _PAGE.part(place // down * width, place % down * 60, width - 24, 54),
                command is self._unbound,
            )
            yield label(
                (command, "name"),
                bindings.USUAL[command][0],
                area.part(160, 0, area.width - 150, area.height),
                Type(24, align="left"),
            )
            field = area._replace(width=148)
            art = Field(
                field.size,
                "Press…" if waiting else bindings.printed(key) or ("Arrow" if command in ARROWS else "None"),
                bool(key) and not waiting,
                False,
            )
            yield Piece(("key", command), art, field.centre, choice=Choosable(partial(self._listen, command), tab=2))
        usual = Choosable(
            partial(self._change, "keys", {}), None if self.stage.settings.keys else "These are the usual keys.", tab=2
        )
        yield button("usual keys", "Usual keys", _PAGE.part(2 * width, 7 * 60, width - 24, 54), usual)
        fixed = "Choose a box, and press its new key. The arrows, Tab, Enter, Esc and 1 to 8 always work."
        yield label("fixed keys", fixed, _PAGE.part(0, 490, _PAGE.width, 70), Type(23, PARCHMENT))

    def _pad(self) -> Iterator[Piece]:
        for place, (name, use) in enumerate(_BUTTONS.items()):
            line = _PAGE.part(160, 20 + place * 66, _PAGE.width - 200, 58)
            yield label((name, "name"), name, line._replace(width=290), Type(28, CREAM, Face.HEADING, "left"))
            yield label((name, "use"), use, line.part(310, 0, line.width - 310, 58), Type(26, PARCHMENT, align="left"))

    def handle(self, given: Input, doubled: bool = False) -> None:
        command = self._unbound
        if command is None or given.command is Command.POINT or doubled:
            super().handle(given, doubled)
            return
        self._listen(None)
        if given.text in bindings.FIXED:
            self.refuse(f"{bindings.printed(given.text)} keeps its own job.")
        elif given.command is Command.KEY:
            before = bindings.bound(self.stage.settings.keys)
            self._change("keys", bindings.rebound(self.stage.settings.keys, command, given.text))
            for other in (other for other, key in before.items() if key == given.text and other is not command):
                swapped = bindings.printed(before[command]) or "none"
                self.say(f"“{bindings.USUAL[other][0]}” had that key, and now has {swapped}.")

    def _listen(self, command: Command | None) -> None:
        self._unbound, self.binding = command, command is not None
        self.refresh()

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _change(self, field: str, value: object) -> None:
        self.stage.post(ChangeSettings(replace(self.stage.settings, **{field: value})))
