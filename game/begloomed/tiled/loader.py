"""What a drawing means: a room, or a Map card."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import get_args

from game.begloomed.rules.cards import MapCard, Plan, Special, Tile
from game.begloomed.rules.grid import Square
from game.begloomed.rules.plans import fault, named, warning
from game.begloomed.rules.terrain import FLOOR
from game.begloomed.tiled.drawing import Drawing, read_drawing
from game.begloomed.tiled.files import Fault
from game.engine.errors import BadFile
from game.storage.paths import MAPS

_QUOTED = 160
_LONGEST_NAME, _LONGEST_IDEA = 30, 120


def load_room(path: Path) -> Plan:
    return read_room(path)[0]


def read_room(path: Path) -> tuple[Plan, list[str]]:
    """A room and any warnings about it. Raises BadFile if it cannot be played (BG-23, BG-24)."""
    with _naming(path):
        drawing = read_drawing(path)
        starts = _spots(drawing, "start")
        if not starts:
            hidden = [remark for remark in drawing.oversights if remark.startswith("the start")]
            advice = ["the room has no start; add a point object whose class is start", *drawing.oversights[:1]]
            raise Fault(hidden[0] if hidden else ". Note that ".join(advice))
        if len(starts) > 1:
            raise Fault(f"the room has starts at {named(starts[0])} and {named(starts[1])}; keep only one")
        notes = drawing.notes
        plan = Plan(
            drawing.rows,
            starts[0],
            _spots(drawing, "monster"),
            _spots(drawing, "item"),
            drawing.tiles,
            name=_one_line(notes["name"] or re.sub("[-_]", " ", path.stem).capitalize())[:_LONGEST_NAME],
            idea=_one_line(notes["idea"])[:_LONGEST_IDEA],
            boss=notes["boss"].lower().replace(" ", "-"),
            lights=tuple(drawing.lights.items()),
        )
        if reason := fault(plan):
            hidden_tiles = f". Or show the hidden layer {drawing.hidden_tiles!r}" * bool(drawing.hidden_tiles)
            raise Fault(reason + hidden_tiles)
        return plan, [*map(_one_line, drawing.oversights), *_warnings(plan)]


def _warnings(plan: Plan) -> list[str]:
    images = dict.fromkeys(tile.image for tile in plan.tiles if tile.image)
    missing = [image for image in images if not _is_file(MAPS / image)]
    lost = [_one_line(f"the image {Path(image).name} is missing") for image in missing[:1]]
    return [*filter(None, [warning(plan)]), *lost]


def _is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):  # Such as a name that is too long.
        return path.is_file()
    return False


def load_pieces(path: Path) -> tuple[Tile, ...]:
    with _naming(path):
        return read_drawing(path).palette


def load_map_card(path: Path) -> MapCard:
    """A side has a hallway where floor reaches the edge."""
    with _naming(path):
        drawing = read_drawing(path)
        rows = drawing.rows
        edges = rows[0], [row[-1] for row in rows], rows[-1], [row[0] for row in rows]
        halls = tuple(side for side, edge in enumerate(edges) if FLOOR in edge)
        if not halls:
            raise Fault("this Map card has no hallway; paint floor up to the middle of an edge")
        special: Special | None = next(
            (one for one in get_args(Special) if one == drawing.notes["special"].lower()), None
        )
        if special is None:
            raise Fault(f"the map's property special is {drawing.notes['special']!r}; use armoury, clinic or vault")
        return MapCard(path.stem, rows, halls, special)


def _spots(drawing: Drawing, kind: str) -> tuple[Square, ...]:
    return tuple(dict.fromkeys(at for found, at in drawing.spots if found == kind))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Fault as error:
        raise BadFile(f"{path}: {_one_line(str(error))}") from error


def _one_line(text: str) -> str:
    """Shorten a message to one line. It may quote text of any length from a file."""
    text = text if len(text) <= 2 * _QUOTED else f"{text[:_QUOTED]}…{text[-_QUOTED:]}"
    return "".join(letter if letter.isprintable() else " " for letter in text)
