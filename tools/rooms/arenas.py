"""Rooms written as Tiled files, and crowds put into them."""

from pathlib import Path

from msgspec.structs import replace

from game.begloomed.rules.actions import Enter
from game.begloomed.rules.events import Events
from game.begloomed.rules.grid import Rows, distance
from game.begloomed.rules.harm import arrive
from game.begloomed.rules.room import MOST_ENEMIES, Weapon
from game.engine.rng import Stream
from game.storage.host import Host
from game.storage.paths import MAPS, maps_folder
from tools.playing.people import sit_down

_TILES = {"#": 8, "H": 9, "l": 10}
_SPOTS = {"@": "start", "m": "monster", "i": "item"}


def write_room(path: Path, rows: Rows, **properties: str) -> Path:
    """Write a Tiled room from the marks that `check-map` prints."""
    width, height = len(rows[0]), len(rows)
    size = f'width="{width}" height="{height}"'
    marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    floor = ",".join(str(1 + (7 * x + 3 * y) % 6) for x, y, _ in marks)
    things = ",".join(str(_TILES.get(mark, 0)) for _, _, mark in marks)
    layers = "".join(f'<layer {size}><data encoding="csv">{data}</data></layer>' for data in (floor, things))
    spots = "".join(
        f'<object type="{_SPOTS[mark]}" x="{x + 0.5}" y="{y + 0.5}"/>' for x, y, mark in marks if mark in _SPOTS
    )
    notes = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="1" tileheight="1"><properties>{notes}</properties>'
        f'<tileset firstgid="1" source="{MAPS / "mainframe.tsx"}"/>{layers}<objectgroup>{spots}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


def hall(side: int = 64) -> Rows:
    """One square in six is cover, and the start is in the middle."""
    chance = Stream(side, "hall")
    marks = [[chance.pick("#Hl" + "." * 15) for _ in range(side)] for _ in range(side)]
    marks[side // 2][side // 2 - 1 : side // 2 + 2] = ".@."
    return tuple("".join(row) for row in marks)


def crowded_hall() -> Host:
    """A 64x64 room with every weapon and twenty enemies: ten close by, and ten anywhere."""
    write_room(maps_folder() / "hall.tmx", hall())
    host = sit_down("begloomed", "human", rooms="own", hero="mainstay")
    host.play(Enter(host.match.state.run.level.start), 0)
    box, room, chance = host.match.rules.content, host.match.state.run.room, Stream(1, "crowd")
    room.gear = replace(room.gear, weapons=tuple(map(Weapon, box.weapons)), memory=40)
    room.hero.health = room.max_health(room.hero)
    free = chance.shuffled(square for square in room.grid.walks(room.hero.at) if square not in room.taken())
    near = [square for square in free if 3 <= distance(square, room.hero.at) <= 6][:10]
    events: Events = []
    for square in [*near, *(square for square in free if square not in near)][: MOST_ENEMIES - len(room.enemies)]:
        arrive(room, chance.pick(box.monsters), square, "dealt", events)
    host.match.log.add(events)
    return host
