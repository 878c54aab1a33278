"""The ways onto a table: a new match, a guided game, a saved match and a replay. Each may raise a Refusal."""

from collections.abc import Mapping
from pathlib import Path

from game import catalog
from game.engine import saves
from game.engine.film import Film
from game.engine.host import Host
from game.engine.match import Match
from game.engine.savefile import blaming
from game.engine.sitting import Sitting
from game.table.coach import Coach
from game.table.replay import Replay
from game.table.scene import Scene
from game.table.stage import Stage, Switch


def new_table(stage: Stage, game: str, sitting: Sitting, options: Mapping[str, str], seed: int | None = None) -> Scene:
    """The match's scene, or one that gets the match ready."""
    edition = catalog.find(game).edition()
    if edition.starts:
        return next(iter(edition.starts.values()))(stage, sitting, options, seed)
    return edition.scene(stage, Host.begin(catalog.new_match(game, len(sitting.seats), seed, options), sitting))


def match_scene(host: Host, stage: Stage) -> Scene:
    return catalog.find(host.match.setup.game).edition().scene(stage, host)


def load(path: Path) -> Host:
    """Raises BadFile for a save that cannot be played on."""
    host = Host.resume(path, catalog.find_rules)
    _check_content(host.match, path)
    return host


def resume(stage: Stage, path: Path) -> None:
    stage.post(Switch(resumed_scene(load(path), stage)))


def resumed_scene(host: Host, stage: Stage) -> Scene:
    """The scene is laid out once here, where an error can still be put down to the file."""
    with blaming(host.path):
        scene = match_scene(host, stage)
        list(scene.layout())
    return scene


def _check_content(match: Match, path: Path) -> None:
    if check := catalog.find(match.setup.game).edition().check_content:
        with blaming(path):
            check(match.rules.content)


def guide(stage: Stage, game: str) -> None:
    edition = catalog.find(game).edition()
    table = edition.scene(stage, Host.unsaved(edition.lesson.deal(), edition.lesson.sitting))
    stage.post(Switch(table, Coach(edition.lesson, table)))


def watch(stage: Stage, path: Path) -> None:
    film = Film(saves.where_now(path), catalog.find_rules)
    _check_content(film.last, film.path)
    with blaming(film.path):
        Replay(stage, film, catalog.find(film.game).edition().scene).begin()
