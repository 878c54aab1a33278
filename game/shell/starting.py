"""The ways onto a table: a new match, a guided game, a saved match and a replay. Each may raise a Refusal."""

from collections.abc import Mapping
from pathlib import Path

from game import catalog
from game.engine import saves
from game.engine.film import Film
from game.engine.host import Host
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


def resume(stage: Stage, path: Path) -> None:
    stage.post(Switch(match_scene(Host.resume(path, catalog.find_rules), stage)))


def guide(stage: Stage, game: str) -> None:
    edition = catalog.find(game).edition()
    table = edition.scene(stage, Host.unsaved(edition.lesson.deal(), edition.lesson.sitting))
    stage.post(Switch(table, Coach(edition.lesson, table)))


def watch(stage: Stage, path: Path) -> None:
    film = Film(saves.where_now(path), catalog.find_rules)
    Replay(stage, film, catalog.find(film.game).edition().scene).begin()
