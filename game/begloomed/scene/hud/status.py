"""The top left: where the run stands, the key codes, and the hero who is up (BG-54)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.presenter.advice import actions_left
from game.begloomed.rules.cards import Sector
from game.begloomed.rules.room import ACTIONS, Room
from game.begloomed.rules.state import Run
from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.art.marks import Gauge, Stat
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, CYAN, MIST, ROSE, THEME, THREAT, drawing, icon, picture_of
from game.ui.geometry import Area
from game.ui.pieces import Entrance, Piece, Tip
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import SMALLEST, Face, Type, measure
from game.ui.widgets.basic import Picture, label, panel, picture

_NAME = Type(24, CREAM, Face.TECH, "left")
_SCORE = Tip("Score", "A finished level scores a lot. Until then, its key codes score a little. Kills score nothing.")
_ACTIONS = Tip("Two actions a round", "Attack, Move and Heal, in any order. Only Attack may be repeated.")
_SHIELD = Tip("Shield", "It absorbs damage before your health does, and lasts until it is used.")


def heading(props: Props) -> Iterator[Piece]:
    run, area = props.forecasts.run, props.places.heading
    if sector := props.presenter.view.table.sector:
        yield from _descent_heading(props, sector)
    else:
        yield from _level_heading(run, area)
    for place_in_row, card in enumerate(props.forecasts.box.key_codes):
        held, at = card in run.room.gear.keys, (area.right - 22 - 46 * (2 - place_in_row), area.y + 24)
        art = Picture((46, 46), picture_of(card) if held else drawing("items", f"{card.key}-missing"))
        text = "You have it." if held else "The map shows its room. All three open the Firewall."
        tip = Tip(f"{card.name} key code", text)
        yield Piece(("key code", card.key, held), art, at, glow=CYAN * held, entrance=Entrance.POP, tip=tip)


def _level_heading(run: Run, area: Area) -> Iterator[Piece]:
    level = run.level
    if run.on_mat:
        place = f"Room {level.entered.index(level.at) + 1} · {'Quiet' if run.room.quiet else f'Round {run.room.round}'}"
    else:
        place = f"{len(level.done)} of {len(level.cards)} complete"
    yield label("title", f"LEVEL {level.number}", area.part(0, 0, 200, 44), Type(36, CYAN, Face.TECH, "left", shadow=3))
    yield label("place", place, area.part(0, 46, 214, 28), Type(22, PARCHMENT, align="left", shadow=1))
    style = Type(24, AMBER, Face.TECH, "right", shadow=2)
    yield replace(label("score", f"{run.score:,}", area.part(area.width - 110, 50, 110, 28), style), tip=_SCORE)


def _descent_heading(props: Props, sector: Sector) -> Iterator[Piece]:
    run, area, cards = props.forecasts.run, props.places.heading, props.forecasts.box.descent
    assert run.descent and cards
    descent, name = run.descent, sector.name.upper().removeprefix("THE ")
    title = label(
        "title", name, area.part(0, 0, area.width - 140, 44), Type(32, sector.colour, Face.TECH, "left", shadow=3)
    )
    yield replace(title, tip=Tip(f"{sector.name}, {run.level.number} of {len(cards.depths)}", sector.hazard))
    twists = "\n".join(twist.text for twist in cards.twists[: descent.danger]) or "No twists."
    figures = (
        ("life", descent.lives, Tip("Lives", "A defeat spends one and resets the room. The last ends the run.")),
        ("time", descent.time, Tip("Time", "How many more cards of this sector you can enter, the boss’s included.")),
        ("danger", descent.danger, Tip(f"Danger {descent.danger}", twists)),
        ("bits", run.room.gear.bits, Tip("Bits", "Money for shops and bargains. Kills earn none.")),
    )
    for place, (icon_name, figure, tip) in enumerate(figures):
        cell = area.part(place * 78, 46, 76 if place < 3 else area.width - 234, 32)
        style = Type(24, AMBER if icon_name == "bits" else CREAM, Face.TECH, "left", shadow=1)
        yield Piece(("figure", icon_name), Stat(cell.size, icon_name, str(figure), style), cell.centre, tip=tip)


def hero(props: Props) -> Iterator[Piece]:
    room, area, future = props.forecasts.room, props.places.hero, props.aim.future
    card, text, incoming = room.hero.card, _text(area), future.harm_to(room.turn)
    yield panel("hero panel", area, THEME)
    face = area.part(11, 11, 84, 84)
    portrait = Portrait(face.size, picture_of(card), card.colour, 1.7)
    yield Piece("portrait", portrait, face.centre, tip=Tip(card.name, card.text))
    name, place = props.names[room.turn], text.part(-2, 0, text.width - 86, 36)
    is_short = measure(name.upper(), replace(_NAME, size=SMALLEST))[0] <= place.width
    style = _NAME if is_short else replace(_NAME, face=Face.BOLD)
    yield label("hero name", name.upper() if is_short else name, place, style)
    yield from health(area, room, room.turn, incoming)
    if incoming:
        warning = f"{incoming}+ incoming: fatal!" if future.fatal_to(room.turn) else f"{incoming} damage incoming"
    else:
        warning = "Nothing incoming" if props.forecasts.fighting else ""
    style = Type(21, ROSE if incoming else MIST, Face.BOLD if incoming else Face.BODY, "left")
    yield label("incoming", warning, text.part(0, 64, text.width, 26), style)
    yield from _actions(area.part(12, 100, area.width - 24, 42), room, props.forecasts.fighting)


def _text(hero_panel: Area) -> Area:
    return hero_panel.part(104, 8, hero_panel.width - 118, 90)


def health(hero_panel: Area, room: Room, seat: int, incoming: int = 0) -> Iterator[Piece]:
    """The pieces that change with a hit, which the cues bring up to date by themselves."""
    hero, text = room.heroes[seat], _text(hero_panel)
    most = max(hero.health, room.max_health(hero))
    style = Type(32, CYAN if 3 * hero.health > most else THREAT, Face.TECH, "right")
    yield label("health", str(hero.health), text.part(text.width - 88, 0, 42, 36), style)
    yield label("most health", f"/ {most}", text.part(text.width - 46, 8, 48, 26), Type(20, MIST, Face.TECH, "right"))
    area = text.part(-2, 38, text.width + 4, 24)
    gauge = Gauge(area.size, hero.health, most, max(0, incoming - hero.shield), CYAN, THREAT)
    yield Piece("health pips", gauge, area.centre)
    area = hero_panel.part(hero_panel.width - 74, 106, 62, 30)
    shield = Stat(area.size, "shield", str(hero.shield))
    yield Piece("shield", shield, area.centre, opacity=1 if hero.shield else 0.6, tip=_SHIELD)


def _actions(row: Area, room: Room, fighting: bool) -> Iterator[Piece]:
    left = ACTIONS - len(room.hero.spent)
    for place in range(ACTIONS):
        file = icon("action" if place < left and room.hero.health else "action-spent")
        yield picture(("action pip", place), file, row.part(place * 42, 0, 42, 42), _ACTIONS)
    text = actions_left(room) if fighting else "Free while quiet" * room.quiet
    style = Type(21, MIST if left == ACTIONS else AMBER, align="left")
    yield label("actions left", text, row.part(92, 0, row.width - 160, 42), style)
