"""The ways onto a table: a new match, a guided game, a saved match and a replay. Each may raise a Refusal."""

from collections.abc import Mapping
from pathlib import Path

from game import api, catalog
from game.engine.match import Match
from game.engine.seating import Sitting
from game.storage import save_folder
from game.storage.host import Host
from game.storage.replay_reader import ReplayReader
from game.storage.save_file import blaming
from game.ui.ecs.scene import Scene, Switch
from game.ui.match.game_ui import Start
from game.ui.match.replay import Replay
from game.ui.match.tutorial import Coach
from game.ui.stage import Stage


def new_table(
    stage: Stage,
    game: str,
    sitting: Sitting,
    options: Mapping[str, str],
    seed: int | None = None,
    start: Start | None = None,
) -> Scene:
    """The match's scene, or one that gets the match ready. `start` is one of the game's other ways to begin."""
    ui = catalog.find(game).ui()

    def begin(seated: Sitting) -> Scene:
        if way := start or next(iter((ui.starts or {}).values()), None):
            return way(stage, seated, options, seed)
        return ui.scene(stage, Host.begin(api.new_match(game, len(seated.seats), seed, options), seated))

    if not sitting.phones:
        return begin(sitting)
    from game.shell.phone_seats import Lobby  # Its libraries are for phones alone.

    return Lobby(stage, game, sitting, begin)


def match_scene(host: Host, stage: Stage) -> Scene:
    return catalog.find(host.match.setup.game).ui().scene(stage, host)


def load(path: Path) -> Host:
    """Raises BadFile for a save that cannot be played on."""
    host = Host.resume(path, catalog.find_rules)
    _check_content(host.match, path)
    return host


def resume(stage: Stage, path: Path) -> None:
    stage.post(Switch(resumed_scene(load(path), stage)))


def resumed_scene(host: Host, stage: Stage) -> Scene:
    """The scene of a loaded match. It is laid out once here, so that any error can be blamed on the file."""
    with blaming(host.path):
        scene = match_scene(host, stage)
        list(scene.layout())
    return scene


def _check_content(match: Match, path: Path) -> None:
    if check := catalog.find(match.setup.game).ui().check_content:
        with blaming(path):
            check(match.rules.content)


def guide(stage: Stage, game: str) -> None:
    ui = catalog.find(game).ui()
    table = ui.scene(stage, Host.unsaved(ui.lesson.deal(), ui.lesson.sitting))
    stage.post(Switch(table, Coach(ui.lesson, table)))


def watch(stage: Stage, path: Path) -> None:
    reader = ReplayReader(save_folder.where_now(path), catalog.find_rules)
    _check_content(reader.last, reader.path)
    with blaming(reader.path):
        Replay(stage, reader, catalog.find(reader.game).ui().scene).begin()
