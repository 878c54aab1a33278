import base64
import gzip
import json
import re
import shutil
import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.begloomed.box import load_box
from game.begloomed.rules.actions import Enter
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.tiled import printout
from game.begloomed.tiled.loader import load_map_card, load_room
from game.cli import main
from game.engine.errors import BadFile
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.storage.host import Host
from game.storage.paths import MAPS
from tests.screen import pixels
from tools.rooms.hostile import HOSTILE

SAMPLES = Path(__file__).parents[2] / "samples/rooms"
CLEAN = (SAMPLES / "clean.tmx").read_text()
EXPECTED = (SAMPLES / "expected.txt").read_text()
DATA = re.search(r'<data encoding="csv">(.*?)</data>', CLEAN, re.DOTALL)
GIDS = [int(gid) for gid in DATA[1].split(",")]
PACKED = struct.pack("<70I", *GIDS)


@pytest.fixture
def saved(tmp_path):
    """Writes a map beside the samples' tileset."""

    def save(text, tileset=("", "")):
        (tmp_path / "tiles.tsx").write_text((SAMPLES / "tiles.tsx").read_text().replace(*tileset))
        path = tmp_path / "rum på 房.tmx"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def encoded(packed, compression=""):
    return CLEAN.replace(
        DATA[0], f'<data encoding="base64" compression="{compression}">{base64.b64encode(packed).decode()}</data>'
    )


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.tm[xj]")))
def test_check_map_prints_the_room(name, capsys):
    assert main(["check-map", str(SAMPLES / name)]) == 0
    assert capsys.readouterr() == (EXPECTED, "")


def test_check_map_prints_what_a_square_sees(capsys):
    assert main(["check-map", str(SAMPLES / "clean.tmx"), "--from", "0,6"]) == 0
    seen = ".=.#xx..-- .H.#x..-== ...#..l=== .....-H=-. ....l-..xx ......##xx @........."
    assert capsys.readouterr().out.split() == seen.split()


@pytest.mark.parametrize(
    "text",
    [
        encoded(PACKED),
        encoded(zlib.compress(PACKED), "zlib"),
        encoded(gzip.compress(PACKED, mtime=0), "gzip"),
        encoded(struct.pack("<70I", *(gid | (place % 16) << 28 for place, gid in enumerate(GIDS)))),
        CLEAN.replace(DATA[0], "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('type="start"', 'name=" START "'),
        CLEAN.replace('x="32" y="416"', 'x="64" y="448" width="64" height="64" rotation="180"'),
        CLEAN.encode("utf-16"),
        CLEAN.replace('source="tiles.tsx"', 'source=".\\tiles.tsx"'),
        re.sub(r'x="32" y="416">\s*<point/>', 'x="96" y="416"><polygon points="0,0 -128,-9 -60,9"/>', CLEAN),
    ],
    ids=["base64", "zlib", "gzip", "flipped", "xml", "notepad", "named", "turned", "utf-16", "backslash", "polygon"],
)
def test_other_ways_to_write_a_tmx_give_the_same_room(saved, text):
    assert list(printout.with_spots(load_room(saved(text)))) == EXPECTED.split()


def test_a_template_may_be_json_and_numbers_its_tile_by_its_own_tileset(saved):
    path = saved(CLEAN.replace('type="start" x="32" y="416"', 'template="more/start.tj" x="0" y="448"'))
    (path.parent / "more").mkdir()
    tileset = {
        "tilewidth": 64,
        "tileheight": 64,
        "tiles": [{"id": 0, "class": " Start", "image": "a.png", "imagewidth": 64, "imageheight": 64}],
    }
    (path.parent / "more/spots.tsj").write_text(json.dumps(tileset))
    with pytest.raises(BadFile, match=r"template more/start.tj is missing.*Detach"):
        load_room(path)
    template = {"type": "template", "tileset": {"firstgid": 1, "source": "spots.tsj"}, "object": {"gid": 1}}
    (path.parent / "more/start.tj").write_text(json.dumps(template))
    assert load_room(path).start == (0, 6)


def test_a_missing_image_is_a_warning_and_not_a_refusal(saved, capsys):
    assert main(["check-map", str(saved(CLEAN))]) == 0
    out, err = capsys.readouterr()
    assert (out, "warning: the image tiles.png is missing" in err) == (EXPECTED, True)


@pytest.mark.parametrize("name", HOSTILE)
def test_a_map_that_is_built_to_be_costly_is_refused_in_one_short_line(saved, name):
    make, cause = HOSTILE[name]
    with pytest.raises(BadFile, match=f"房.tmx: [^\n]{{0,320}}{cause}[^\n]{{0,160}}$"):
        load_room(saved(make()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("<html/>", "not a Tiled map"),
        (CLEAN[:400], "damaged"),
        (CLEAN.replace("orthogonal", "isometric"), "is isometric"),
        (CLEAN.replace('width="10"', 'width="1000000"'), "1000000x7"),
        (CLEAN.replace('tilewidth="64"', 'tilewidth="0"'), "tilewidth"),
        (CLEAN.replace("tiles.tsx", "gone.tsx"), "gone.tsx is missing"),
        (CLEAN.replace("1,3,1,2", "1,9,1,2"), r"\(1,1\) is in no tileset"),
        (CLEAN.replace("1,3,1,2", "1,5,1,2"), r"\(1,1\) has only tiles with no class"),
        (CLEAN.replace("1,3,1,2,", ""), "layer 'Room' is damaged"),
        (encoded(zlib.compress(bytes(10**7)), "zlib"), "layer 'Room' is damaged"),
        (CLEAN.replace('type="start"', 'type="door"'), "no start"),
        (CLEAN.replace('type="item" x="608" y="32"', 'type="start" x="608" y="32"'), r"starts at \(9,0\) and \(0,6\)"),
        (CLEAN.replace('x="32" y="416"', 'x="-32" y="416"'), r"start at \(-1,6\) is not on floor"),
        (CLEAN + " " * 4_000_000, "over 4 MB"),
    ],
    ids=range(15),
)
def test_bg24_a_bad_map_is_refused_in_one_line_that_names_the_file_and_the_cause(saved, text, cause):
    with pytest.raises(BadFile, match=f"^[^\n]*rum på 房.tmx: [^\n]*{cause}[^\n]*$"):
        load_room(saved(text))


def test_bg24_an_unknown_class_is_refused(saved):
    with pytest.raises(BadFile, match=r"\(3,0\) has the class 'wal'"):
        load_room(saved(CLEAN, ('"wall"', '"wal"')))


@given(st.data())
def test_a_map_with_any_attribute_changed_loads_or_is_refused(saved, data):
    value = data.draw(st.sampled_from(list(re.finditer(r'="([^"]*)"', CLEAN))))
    wrong = data.draw(st.sampled_from(["", "0", "-1", "0.5", "1e99", "nan", "99999999999", "x", ".", "65"]))
    path = saved(CLEAN[: value.start(1)] + wrong + CLEAN[value.end(1) :])
    try:
        assert len(load_room(path).rows) == 7
    except BadFile as refusal:
        assert path.name in str(refusal)


@pytest.mark.parametrize(
    "document",
    [{"layers": [{"type": "group", "layers": 2}]}, {"layers": [], "tilesets": [{"tiles": [7]}]}],
    ids=["layers", "tiles"],
)
def test_json_with_a_part_of_the_wrong_shape_deep_inside_is_called_damaged(saved, document):
    with pytest.raises(BadFile, match="is damaged"):
        load_room(saved(json.dumps(document)))


@pytest.fixture
def maps(tmp_path):
    return Path(shutil.copytree(MAPS, tmp_path / "maps"))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def first_room(maps):
    match = deal_match(Begloomed(load_box(maps)), 1, 1, {})
    match.apply(Enter(match.state.run.level.start))
    return Host.begin(match, read_seats("human"))


def test_a_wall_painted_on_a_mat_stands_in_the_dealt_room(maps, drive):
    edit(maps / "mats/solo.tmx", "0,0,0,0,0,0,0\n</data>", "0,8,0,0,0,0,0\n</data>")
    driver = drive(first_room(maps))
    assert driver.piece(("cover", (1, 6))).art.tile.kind == "wall"
    driver.click(("square", (1, 6)))
    assert driver.scene.view.table.run.room.hero.at == (0, 6)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("mainframe.tsx", "floor-rivets.svg", "floor-grate.svg"),
        ("mats/solo.tmx", "\n7,", "\n5,"),
        ("tiles/crate.svg", "</svg>", '<circle cx="50" cy="99" r="20" fill="#f00"/></svg>'),
    ],
)
def test_a_change_in_tiled_shows_on_the_table(maps, tmp_path, drive, monkeypatch, file, old, new):
    edited = Path(shutil.copytree(maps, tmp_path / "edited"))
    edit(edited / file, old, new)
    seen = []
    for folder in (MAPS, maps, edited):
        monkeypatch.setattr("game.begloomed.scene.art.mat.MAPS", folder)
        driver = drive(first_room(folder))
        seen.append(pixels(driver))
        driver.close()
    assert seen[0] == seen[1] != seen[2]


def test_a_hallway_painted_on_a_map_card_joins_rooms(maps):
    path = maps / "cards/dead-end-vault.tmx"
    edit(path, "0,0,0,0,0,0,0,0,0\n</data>", "0,0,0,0,2,0,0,0,0\n</data>")
    assert (load_map_card(path).halls, load_map_card(path).special) == ((0, 2), "vault")
    edit(path, '"vault"', '"bank"')
    with pytest.raises(BadFile, match="special is 'bank'"):
        load_box(maps)


def test_a_match_goes_on_after_its_map_files_are_gone(maps, drive):
    host = first_room(maps)
    host.close()
    shutil.rmtree(maps)
    driver = drive()
    driver.click("plaque")
    driver.click(("square", (1, 5)))
    assert driver.scene.view.table.run.room.hero.at == (1, 5)
