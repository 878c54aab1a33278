"""The round buttons that unfold what a fight does not need: the legend, the level's map and the log."""

from collections.abc import Iterator
from functools import partial

from game.begloomed.scene.hud import legend
from game.begloomed.scene.hud.level_map import level_map
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Open
from game.ui.geometry import SCREEN, Area, shifted
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.requests import OpenLog
from game.ui.stage import Stage
from game.ui.widgets.basic import knob
from game.ui.widgets.sheet import Sheet

_MAP = Area.around(shifted(SCREEN.centre, 0, -40), (1200, 960))


def knobs(props: Props, stage: Stage) -> Iterator[Piece]:
    def open_legend() -> None:
        stage.post(Open(Sheet(stage, legend.legend, (960, legend.FRAME.bottom - 52), Command.LEGEND, THEME)))

    def open_map() -> None:
        stage.post(Open(Sheet(stage, partial(level_map, props, _MAP), (960, _MAP.bottom + 50), Command.NOTES, THEME)))

    def open_log() -> None:
        stage.post(OpenLog(tuple(line.text for line in props.presenter.log)))

    area, no_map = props.places.knobs, None if props.forecasts.run.on_mat else "The map is on the table."
    for place, (key, icon, act, why_not, command, title, text) in enumerate(
        (
            ("legend", "legend", open_legend, None, Command.LEGEND, "Legend", "What each mark in a room means."),
            ("open map", "map", open_map, no_map, Command.NOTES, "Map", "This level’s rooms, and its key codes."),
            ("log", "log", open_log, None, Command.LOG, "Log", "All that has happened in this room."),
        )
    ):
        choice, at = Choosable(act, why_not, command, steady=True, tab=8), (area.x + 28 + 60 * place, area.centre[1])
        yield knob(key, icon, at, choice, Tip(with_key(title, command), text))
