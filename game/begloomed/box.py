"""Fills the box from assets/begloomed/cards.toml, the Tiled files in maps/, and the player's own rooms."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.begloomed.descent_box import read_descent
from game.begloomed.rules import modes
from game.begloomed.rules.cards import Box, DescentBox, Plan
from game.begloomed.rules.level import DRAWN
from game.begloomed.rules.soundness import all_cards
from game.begloomed.tiled.folder import Found, rooms_in
from game.begloomed.tiled.loader import load_map_card, load_pieces, load_room
from game.engine.errors import BadFile, BadSetup
from game.storage.paths import ASSETS, MAPS, maps_folder

MATS = ("solo", "pair", "squad", "crowd")


@cache
def load_cards() -> Box:
    """The box without what is drawn in Tiled."""
    box = msgspec.toml.decode((ASSETS / "begloomed/cards.toml").read_bytes(), type=Box)
    return replace(box, bosses=tuple(replace(card, boss=True) for card in box.bosses))


@cache
def descent_cards() -> DescentBox:
    return read_descent(load_cards())


def load_box(maps: Path = MAPS) -> Box:
    """The whole box. It is read again if a file has changed, so that the next match shows what Tiled just saved."""
    files = sorted([*maps.glob("cards/*.tmx"), *maps.glob("mats/*.tmx"), *maps.glob("*.tsx")])
    return _load(maps, tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=2)
def _load(maps: Path, _stamps: object) -> Box:
    cards = sorted((maps / "cards").glob("*.tmx"), key=lambda path: path.name)
    if len(cards) < DRAWN:
        raise BadFile(f"{maps / 'cards'}: a level needs {DRAWN} Map cards, and here are {len(cards)}")
    mats = [maps / f"mats/{name}.tmx" for name in MATS]
    return replace(
        load_cards(),
        map=tuple(map(load_map_card, cards)),
        mats=tuple(map(load_room, mats)),
        pieces=load_pieces(mats[0]),
    )


def our_rooms() -> list[Found]:
    return rooms_in(MAPS / "rooms")


def own_rooms() -> list[Found]:
    return rooms_in(maps_folder())


def box_for(options: Mapping[str, str]) -> Box:
    """The box with the hand-made rooms that these options ask for. Files that cannot be played are left out."""
    rooms = modes.in_force(options)["rooms"]
    found = [] if rooms == "dealt" else own_rooms()
    plans: list[Plan] = [replace(one.plan, own=True) for one in found if one.plan]
    if rooms == "own" and not plans:
        raise BadSetup(f"{found[0].path}: {found[0].reason}" if found else f"there are no rooms in {maps_folder()}")
    if options["mode"] in modes.DESCENTS:
        return _descent_box([plan for plan in plans if not plan.boss], rooms == "own")
    if rooms == "mixed":
        plans += [one.plan for one in our_rooms() if one.plan]
    return replace(load_box(), rooms=tuple(plans), rooms_only=rooms == "own") if plans else load_box()


def sector_rooms(key: str) -> list[Plan]:
    folder = MAPS / "sectors" / key
    found = rooms_in(folder)
    if refused := next((one for one in found if not one.plan), None):
        raise BadFile(f"{refused.path}: {refused.reason}")
    if len({bool(one.plan and one.plan.boss) for one in found}) < 2:
        raise BadFile(f"{folder}: a sector needs a room, and an arena with the property boss")
    return [one.plan for one in found if one.plan]


def _descent_box(own: list[Plan], own_only: bool) -> Box:
    """A player's rooms can come in any sector. Bosses keep their arenas."""
    plans, sectors = list(own), []
    for sector in descent_cards().sectors:
        ours = sector_rooms(sector.key)
        rooms = (*range(len(own)), *range(len(plans), len(plans) + len(ours)))
        sectors.append(replace(sector, rooms=rooms))
        plans += ours
    return replace(
        load_box(),
        rooms=tuple(plans),
        rooms_only=own_only and bool(own),
        descent=replace(descent_cards(), sectors=tuple(sectors)),
    )


def check_cards(box: Box) -> None:
    """Raise ValueError if a saved box holds a card that has no rules or art here."""
    ours = replace(load_cards(), descent=box.descent and descent_cards())
    saved, printed = ({(type(card), card.key) for card in all_cards(one)} for one in (box, ours))
    for _, key in saved - printed:
        raise ValueError(f"the card {key!r} is unknown")
