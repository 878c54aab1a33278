"""The level's map: small beside a room, and spread over the mat between rooms."""

from collections.abc import Iterator
from pathlib import Path

from game.begloomed.presenter.doors import describe, next_door
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules.grid import beside
from game.begloomed.rules.level import SIDES, Level
from game.begloomed.rules.state import Phase
from game.begloomed.scene.art.cards import enemy_face
from game.begloomed.scene.art.map_card import SIDE, MapCardFace, Standing
from game.begloomed.scene.art.mat import Frame
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import (
    AMBER,
    HEADING,
    MAT,
    ROSTER,
    ROSTER_TITLE,
    SMALL_MAP,
    STEEL,
    THEME,
    THREAT,
    WORDS,
    drawing,
    icon,
    picture_of,
)
from game.ui.geometry import Area, shifted
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.fonts import Type
from game.ui.widgets.basic import Picture, label, panel, picture

_LEGEND = {
    "armoury": "Armoury: a weapon",
    "clinic": "Clinic: full health",
    "vault": "Vault: extra score",
    "tick": "Complete",
}


def level_map(props: Props) -> Iterator[Piece]:
    forecasts = props.forecasts
    run, level = forecasts.run, forecasts.run.level
    spread, choosing = not run.on_mat, run.phase is Phase.MAP
    area = MAT.inset(30) if spread else SMALL_MAP
    cells = {card.at for card in level.cards}
    columns, rows = (max(cell[axis] for cell in cells) + 1 for axis in (0, 1))
    step = min(area.width / columns, area.height / rows) // 1
    corner = Area.around(area.centre, (columns * step, rows * step))
    open_rooms = level.open_rooms if choosing else []
    if spread:
        yield Piece("map mat", Frame(MAT.size), MAT.centre, Layer.MAT, lift=7)
    for room, card in enumerate(level.cards):
        here = room == level.at and (not spread or bool(level.done))
        standing: Standing = (
            "open" if room in open_rooms else "here" if here else "done" if room in level.done else "far"
        )
        sealed = tuple(side for side in card.halls if beside(card.at, SIDES[side]) not in cells)
        joined = tuple(side for side in card.halls if side not in sealed)
        plan = forecasts.box.map[card.card].rows
        art = MapCardFace(
            (SIDE, SIDE), plan, card.turns, joined, sealed, standing, card.special, _emblem(forecasts, room, here)
        )
        at = corner.x + (card.at[0] + 0.5) * step, corner.y + (card.at[1] + 0.5) * step
        is_open = room in open_rooms
        choice = props.choices.choosable(f"enter/{room}", tab=0 if is_open else None, rise=6 * is_open, sound="")
        yield Piece(
            ("map", level.number, room),
            art,
            at,
            Layer.CARDS,
            zoom=(step - 2) / SIDE,
            lift=3 if spread else 1,
            glow=AMBER if room in open_rooms or (here and not spread) else "",
            entrance=Entrance.DEAL,
            origin=SMALL_MAP.centre,
            choice=choice,
            tip=None if spread else Tip(*describe(forecasts, room)),
        )
        if choosing and room == next_door(props.aim):
            reticle = Picture((step + 8, step + 8), drawing("effects", "reticle"))
            yield Piece("next door", reticle, (0, 0), Layer.EFFECTS, rides=("map", level.number, room))
    if spread:
        yield from _legend(level)
        yield from _boss(level)


def _emblem(forecasts: ForecastCache, room: int, here: bool) -> Path | None:
    level = forecasts.run.level
    if here:
        return picture_of(forecasts.room.hero.card)
    if room in level.done:
        return icon("tick")
    fled = icon("monster") if room in level.entered else None
    if room not in level.key_rooms:
        return fled
    key = forecasts.box.key_codes[level.key_rooms.index(room)]
    if key in forecasts.room.gear.keys:
        return fled
    return picture_of(level.boss if room == level.boss_room else key)


def _legend(level: Level) -> Iterator[Piece]:
    yield panel("legend", SMALL_MAP.inset(2, 0), THEME, STEEL)
    yield label("legend title", "ON THE MAP", SMALL_MAP.part(22, 14, 260, 32), HEADING)
    entries = [(drawing("items", "amber"), "Key code"), (picture_of(level.boss), "The last key code")]
    entries += [(icon(name), text) for name, text in _LEGEND.items()]
    for place, (file, text) in enumerate(entries):
        row = SMALL_MAP.part(20, 52 + place * 41, 280, 38)
        yield picture(("legend", place), file, row._replace(width=38))
        yield label(("legend", place, "words"), text, row.part(48, 0, 228, 38), WORDS)


def _boss(level: Level) -> Iterator[Piece]:
    """The card of this level's boss, beside the map (BG-10)."""
    yield label("roster title", "THIS LEVEL’S BOSS", ROSTER_TITLE, HEADING)
    yield panel("boss panel", ROSTER.inset(0, 2), THEME, THREAT)
    at = ROSTER.x + 162, ROSTER.centre[1]
    face = enemy_face(level.boss, (250, 354))
    yield Piece(
        ("boss", level.number),
        face,
        at,
        Layer.CARDS,
        2,
        1.08,
        lift=6,
        entrance=Entrance.DEAL,
        origin=shifted(at, 300, 0),
    )
    text = f"{level.boss.name} waits in the key room that you enter last.\n\nA boss heals before it acts."
    if level.boss_room in level.done:
        text = f"{level.boss.name} is purged."
    yield label("boss words", text, ROSTER.part(320, 20, 168, 400), Type(23, align="left"))
