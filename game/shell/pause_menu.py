"""The pause menu, and what the shell's panels share."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import BRASS, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close, OpenRules, OpenSettings, Pause, Quit, Request, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.basic import button, label, panel

TITLE = Type(48, BRASS, Face.TITLE, shadow=3)


def headed_panel(title: str, frame: Area) -> Iterator[Piece]:
    yield panel("panel", frame)
    yield label("title", title, frame.part(40, 28, frame.width - 80, 64), TITLE)


def done_button(stage: Stage, frame: Area) -> Piece:
    done = Choosable(partial(stage.post, Close()), shortcut=Command.BACK, main=True, tab=3)
    return button("done", "Done", Area.around((frame.centre[0], frame.bottom - 66), (300, 72)), done, size=28)


class PauseMenu(Scene):
    overlay = True

    def __init__(self, stage: Stage, pause: Pause, table: Scene) -> None:
        super().__init__(stage)
        self._game, self._extras, self._saved = pause.game, pause.extras, pause.saved
        self._unsaved = table.why_unsaved()

    def layout(self) -> Iterator[Piece]:
        frame = Area.around(SCREEN.centre, (540, 640 + 88 * len(self._extras)))
        yield from headed_panel("Paused", frame)
        keeping = "Every move is saved as you make it." if self._saved else "Nothing here is saved."
        style = Type(22, PARCHMENT)
        if self._unsaved:
            keeping, style = "Your latest moves are not saved.", Type(22, "#ff9a80", Face.BOLD)
        yield label("saved", keeping, frame.part(30, 100, 480, 40), style)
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
            yield button(
                text, text, frame.part(70, 164 + place * 88, 400, 74), Choosable(act, main=place == 0), size=28
            )
