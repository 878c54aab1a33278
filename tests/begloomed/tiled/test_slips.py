"""A room that is drawn another way is read as the clean one, or its real cause is named."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.begloomed.tiled import folder
from game.begloomed.tiled.loader import load_room, read_room
from game.engine.errors import BadFile
from game.storage.paths import MAPS

SAMPLES = Path(__file__).parents[2] / "samples/template-rooms"
TEMPLATE = (MAPS / "template.tmx").read_text()
OBJECTS = (SAMPLES / "walls-as-tile-objects.tmx").read_text()
JSON = (SAMPLES / "json-1.1-properties.json").read_text()
TWO_WALLS = re.compile(r'<object id="50".*?<object id="62"', re.DOTALL)


@pytest.fixture
def read(tmp_path):
    folder.copy_kit(tmp_path)

    def read_text(text):
        (tmp_path / "room.tmx").write_text(text)
        return read_room(tmp_path / "room.tmx")

    return read_text


def walls_as(objects):
    return TWO_WALLS.sub(f'{objects}<object id="62"', OBJECTS)


def with_old_tileset():
    kinds = {0: "floor", 6: "floor", 7: "wall", 8: "stack", 9: "crate"}
    tiles = {str(number): {"type": kind, "image": "tiles/wall.svg"} for number, kind in kinds.items()}
    return json.dumps(json.loads(JSON) | {"tilesets": [{"firstgid": 1, "name": "old", "tiles": tiles}]})


CLEAN_WAYS = {
    "walls as tile objects": OBJECTS,
    "off the grid": OBJECTS.replace('x="300" y="320"', 'x="321.5" y="298"'),
    "one stretched tile": walls_as('<object gid="8" x="300" y="320" width="200" height="150"/>'),
    "a flipped tile": OBJECTS.replace('gid="9"', f'gid="{9 | 1 << 31}"'),
    "a rectangle": walls_as('<object type="Wall" x="300" y="240" width="200" height="80"/>'),
    "a turned rectangle": walls_as('<object type="wall" x="500" y="240" width="80" height="200" rotation="90"/>'),
    "points": walls_as('<object type="walls" x="350" y="280"/><object class="wall" x="450" y="280"/>'),
    "plural classes": TEMPLATE.replace('type="monster"', 'type="Monsters"').replace('type="item"', 'type=" ITEMS"'),
    "a layer's name": TEMPLATE.replace('name="Spots"', 'name="Monsters"').replace('name="Monster" type="monster"', ""),
    "Tiled 1.1's JSON": JSON,
    "Tiled 1.1's tileset": with_old_tileset(),
}


@pytest.mark.parametrize("text", CLEAN_WAYS.values(), ids=CLEAN_WAYS)
def test_it_is_read_as_the_clean_room(read, text):
    (plan, warnings), clean = read(text), load_room(MAPS / "template.tmx")
    for field in ("rows", "start", "monster_spots", "item_spots", "name", "idea"):
        assert getattr(plan, field) == getattr(clean, field)
    assert warnings == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="Spots"', 'name="Spots" visible="0"', "start spot is on the hidden layer 'Spots'; show"),
        ('type="start"', 'type="start" visible="0"', "start spot is hidden"),
        ('type="start"', 'type="spawn"', "objects of class 'spawn' are ignored"),
        ('name="Floor"', 'name="Floor" visible="0"', "show the hidden layer 'Floor'"),
        ("</objectgroup>", '<object type="wall"><polygon points="0,0 9,9 0,9"/></object></objectgroup>', "polygon"),
        ("</objectgroup>", '<object type="wall" width="9e8" height="9e8"/></objectgroup>', "cover far too much"),
    ],
)
def test_a_refusal_names_the_real_cause(read, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        read(TEMPLATE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('type="monster"', 'type="Monstr"', "objects of class 'monstr' are ignored (3 of them)"),
        ('name="Item" type="item"', "", "objects with no class are ignored (3 of them)"),
        ('type="monster"', 'type="monster" visible="0"', "the monster spot is hidden"),
    ],
)
def test_spots_that_are_left_out_are_warned_of(read, old, new, warning):
    (said,) = read(TEMPLATE.replace(old, new))[1]
    assert warning in said


def test_of_300_rooms_only_the_one_that_changed_is_read_again(tmp_path, monkeypatch):
    folder.copy_kit(tmp_path)
    for number in range(299):
        shutil.copy(MAPS / "template.tmx", tmp_path / f"room-{number}.{'tmx' if number % 2 else 'xml'}")
    reads, clean = [], read_room(MAPS / "template.tmx")
    monkeypatch.setattr(folder, "read_room", lambda path: reads.append(path.name) or clean)
    assert len(folder.rooms_in(tmp_path)) == len(reads) == 300
    (tmp_path / "room-7.tmx").write_text(TEMPLATE + " ")
    assert len(folder.rooms_in(tmp_path)) == 300
    assert reads[300:] == ["room-7.tmx"]
