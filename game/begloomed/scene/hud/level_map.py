"""The level's map. It lies on the mat between rooms, and opens on demand during one."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.begloomed.presenter.doors import describe, next_door, site_words
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules import legal
from game.begloomed.rules.descent.sector_map import spare_time
from game.begloomed.rules.descent_state import Site
from game.begloomed.rules.grid import beside
from game.begloomed.rules.level import SIDES, Level
from game.begloomed.rules.state import Phase, Run
from game.begloomed.scene.art.cards import enemy_face
from game.begloomed.scene.art.map_card import SIDE, MapCardFace, Standing
from game.begloomed.scene.art.mat import Frame
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, HEADING, WORDS, drawing, icon, picture_of
from game.engine.wording import plural
from game.ui.geometry import Area, shifted
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, label, picture

_LEGEND = {"armoury": "A weapon", "clinic": "Full health", "vault": "Extra score", "tick": "Complete"}
_SITE_ICONS = {"weapon": "armoury"}


def level_map(props: Props, mat: Area) -> Iterator[Piece]:
    forecasts = props.forecasts
    level, choosing = forecasts.run.level, forecasts.run.phase is Phase.MAP
    area, cells = mat.part(30, 30, mat.width - 60, mat.height - 116), {card.at for card in level.cards}
    columns, rows = (max(cell[axis] for cell in cells) + 1 for axis in (0, 1))
    step = min(area.width / columns, area.height / rows, 320) // 1
    corner = Area.around(area.centre, (columns * step, rows * step))
    open_rooms = legal.doors(forecasts.run) if choosing else []
    descent = forecasts.run.descent
    yield Piece("map mat", Frame(mat.size), mat.centre, Layer.MAT)
    for room, card in enumerate(level.cards):
        here, is_open = room == level.at and bool(level.entered), room in open_rooms
        standing: Standing = "open" if is_open else "here" if here else "done" if room in level.done else "far"
        sealed = tuple(side for side in card.halls if beside(card.at, SIDES[side]) not in cells)
        joined = tuple(side for side in card.halls if side not in sealed)
        plan, emblem = forecasts.box.map[card.card].rows, _emblem(forecasts, room, here)
        face = MapCardFace((SIDE, SIDE), plan, card.turns, joined, sealed, standing, card.special, emblem)
        if descent and room not in level.done:
            face = _site_face(forecasts, face, descent.sites[room], room)
        yield Piece(
            ("map", level.number, room),
            face,
            (corner.x + (card.at[0] + 0.5) * step, corner.y + (card.at[1] + 0.5) * step),
            Layer.CARDS,
            zoom=(step - 2) / SIDE,
            lift=3,
            glow=AMBER * (is_open or (here and not choosing)),
            entrance=Entrance.DEAL if choosing else Entrance.AT_ONCE,
            origin=mat.centre,
            choice=props.choices.choosable(f"enter/{room}", tab=0 if is_open else None, rise=6 * is_open, sound=""),
            tip=None if choosing else Tip(*describe(forecasts, room)),
        )
        if choosing and room == next_door(props.aim):
            reticle = Picture((step + 8, step + 8), drawing("effects", "reticle"))
            yield Piece("next door", reticle, (0, 0), Layer.EFFECTS, rides=("map", level.number, room))
    foot = mat.part(30, mat.height - 72, mat.width - 60, 44)
    yield from [_time_left(forecasts.run, foot)] * bool(descent.time) if descent else _legend(level, foot)


def _site_face(forecasts: ForecastCache, face: MapCardFace, site: Site, room: int) -> MapCardFace:
    """A Descent's card shows its name, what it gives, and a skull for each degree of threat."""
    level, emblem = forecasts.run.level, icon(_SITE_ICONS.get(site.reward, site.reward) or site.kind)
    if room in level.key_rooms:
        emblem = picture_of(level.boss if site.kind == "boss" else forecasts.box.key_codes[level.key_rooms.index(room)])
    threat = 3 if site.kind == "boss" else bool(site.monsters) + any(card.elite for card in site.monsters)
    return replace(face, emblem=emblem, caption=site_words(site)[0], threat=threat)


def _time_left(run: Run, area: Area) -> Piece:
    assert run.descent
    spare = spare_time(run)
    detours = f"{plural(spare, 'card')} can be off the shortest way." if spare else "None to spare."
    text = f"Time for {plural(run.descent.time, 'more card')}, the boss’s included. {detours}"
    return label("time left", text, area, Type(26, CREAM, Face.BOLD))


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


def _legend(level: Level, area: Area) -> Iterator[Piece]:
    entries = [(drawing("items", "amber"), "Key code"), (picture_of(level.boss), "Last key code")]
    entries += [(icon(name), text) for name, text in _LEGEND.items()]
    for place, (file, text) in enumerate(entries):
        cell = area.part(place * area.width / len(entries), 0, area.width / len(entries), area.height)
        yield picture(("legend", place), file, cell._replace(width=44))
        yield label(("legend", place, "words"), text, cell.part(52, 0, cell.width - 52, cell.height), WORDS)


def boss(props: Props, area: Area) -> Iterator[Piece]:
    """The card of this level's boss, beside the map (BG-10)."""
    level = props.forecasts.run.level
    beaten, card = level.boss_room in level.done, level.boss
    yield label("roster title", "THE BOSS", area.part(4, 0, area.width - 8, 30), HEADING)
    at, text = shifted(area.centre, 0, 14), "It waits in the key room that you enter last, and heals before it acts."
    if card.second:
        text = f"At half its Health: {card.second.text}"
    yield Piece(
        ("boss", level.number),
        enemy_face(card, (250, 354)),
        at,
        Layer.CARDS,
        2,
        min(1.26, (area.height - 44) / 354),
        lift=6,
        dim=beaten,
        entrance=Entrance.DEAL,
        origin=shifted(at, -300, 0),
        tip=Tip(card.name, "It is purged." if beaten else text),
    )
