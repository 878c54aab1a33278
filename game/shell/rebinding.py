"""The settings' pages of keys and of controller buttons."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.ui.commands import ARROWS, Command, Input
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.input.bindings import CONTROLLER, KEYBOARD, SPOKEN, printed
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import PARCHMENT
from game.ui.render.fonts import Type
from game.ui.widgets.basic import Field, button, label

_DEVICES = {"keys": KEYBOARD, "buttons": CONTROLLER}  # By their field of Settings.
_ROW = 60


class Rebinding:
    def __init__(self, scene: Scene, change: Callable[[str, object], None]) -> None:
        self._scene, self._change = scene, change
        self._waiting: tuple[str, Command] | None = None

    def keys(self, page: Area) -> Iterator[Piece]:
        yield from self._boxes("keys", (command for command in KEYBOARD.usual if command not in SPOKEN), page, 8)
        yield from self._foot(
            "keys", "Choose a box, and press its new key. The arrows, Tab, Enter, Esc and 1 to 8 always work.", page
        )

    def spoken_keys(self, page: Area) -> Iterator[Piece]:
        return self._boxes("keys", SPOKEN, page, 3)

    def buttons(self, page: Area) -> Iterator[Piece]:
        yield from self._boxes("buttons", CONTROLLER.usual, page, 6)
        text = (
            "Choose a box, and press its new button. The D-pad and the left stick always move, and Menu goes back. "
            "The triggers turn pages, and the right stick looks round a big room."
        )
        yield from self._foot("buttons", text, page)

    def _changed(self, field: str) -> dict[str, str]:
        settings = self._scene.stage.settings
        return settings.keys if field == "keys" else settings.buttons

    def _boxes(self, field: str, commands: Iterable[Command], page: Area, down: int) -> Iterator[Piece]:
        device, width = _DEVICES[field], page.width / 3
        bound = device.bound(self._changed(field))
        for place, command in enumerate(commands):
            area, waiting = (
                page.part(place // down * width, place % down * _ROW, 148, 54),
                self._waiting == (field, command),
            )
            name, key = device.usual[command][0], printed(bound[command]) or ("Arrow" if command in ARROWS else "None")
            yield replace(
                label((command, "name"), name, area.part(160, 0, width - 174, area.height), Type(24, align="left")),
                read_out=False,
            )
            art = Field(area.size, "Press…" if waiting else key, bool(bound[command]) and not waiting)
            choice = Choosable(partial(self._listen, (field, command)), tab=2, label=f"{name}: {art.text}")
            yield Piece((field[:-1], command), art, area.centre, choice=choice)

    def _foot(self, field: str, text: str, page: Area) -> Iterator[Piece]:
        usual = Choosable(
            partial(self._change, field, {}), None if self._changed(field) else f"These are the usual {field}.", tab=2
        )
        yield button(
            f"usual {field}", f"Usual {field}", page.part(page.width * 2 / 3, 7 * _ROW, page.width / 3 - 24, 54), usual
        )
        yield label(f"fixed {field}", text, page.part(0, 490, page.width, 70), Type(23, PARCHMENT))

    def take(self, given: Input) -> None:
        """The press that a box was waiting for. One from the other device only ends the wait."""
        assert self._waiting
        (field, command), scene = self._waiting, self._scene
        device, before = _DEVICES[field], _DEVICES[field].bound(self._changed(field))
        self._listen(None)
        if given.command is not Command.KEY or (given.pad is None) != (device is KEYBOARD):
            return
        if given.text in device.fixed:
            scene.refuse(f"{printed(given.text)} keeps its own job.")
        elif device is CONTROLLER and before[Command.CHOOSE] == given.text and not before[command]:
            scene.refuse("That would leave no button to choose with. Move Choose first.")
        else:
            self._change(field, device.rebound(self._changed(field), command, given.text))
            for other in (other for other, key in before.items() if key == given.text and other is not command):
                swapped = printed(before[command]) or "none"
                scene.say(f"“{device.usual[other][0]}” had that {field[:-1]}, and now has {swapped}.")

    def _listen(self, waiting: tuple[str, Command] | None) -> None:
        self._waiting, self._scene.binding = waiting, waiting is not None
        self._scene.refresh()
