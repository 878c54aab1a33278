"""The left side: where the run stands, the key codes, the log, and the hero (BG-54)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.rules.room import Room
from game.begloomed.rules.turns import ACTIONS
from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.art.marks import Gauge, Stat
from game.begloomed.scene.hud.party import log_area
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import (
    AMBER,
    ASIDE,
    CYAN,
    HEADING,
    HERO,
    KEYS,
    LOG,
    MIST,
    ROSE,
    STEEL,
    THEME,
    THREAT,
    WORDS,
    drawing,
    icon,
    picture_of,
)
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Entrance, Piece, Tip
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import Panel, Picture, label, panel, picture

_NEXT = {
    "attack": "Attack, move or heal next.",
    "move": "No second move this round.",
    "heal": "No second heal this round.",
}
_MORTAL = {"one-life": "One life", "daily": "The Daily"}
_HERO_TEXT = HERO.part(154, 0, HERO.width - 172, HERO.height)


def heading(props: Props) -> Iterator[Piece]:
    run = props.forecasts.run
    level = run.level
    yield label("title", "BEGLOOMED", Area(26, 14, 300, 56), Type(46, CYAN, Face.TECH, "left", shadow=3))
    if run.on_mat:
        place = f"Room {level.entered.index(level.at) + 1}  ·  " + (
            "Quiet" if run.room.quiet else f"Round {run.room.round}"
        )
    else:
        place = f"{len(level.done)} of {len(level.cards)} complete"
    yield label(
        "place", f"Level {level.number}  ·  {place}", Area(28, 70, 312, 30), Type(22, PARCHMENT, align="left", shadow=1)
    )
    yield label(
        "score title",
        "SCORE",
        Area(384, 22, 80, 26),
        Type(20, PARCHMENT, Face.TECH, "right", shadow=1),
    )
    if mode := _MORTAL.get(run.mode):
        yield picture("mode", icon("skull"), Area(352, 19, 30, 30), Tip(mode, "The first defeat ends the run."))
    score = label("score", f"{run.score:,}", Area(344, 48, 120, 36), Type(32, AMBER, Face.TECH, "right", shadow=2))
    yield replace(
        score,
        tip=Tip(
            "Score", "A finished level scores a lot. Until then, its key codes score a little. Kills score nothing."
        ),
    )


def key_codes(props: Props) -> Iterator[Piece]:
    forecasts = props.forecasts
    yield panel("keys", KEYS, THEME)
    yield label("keys title", "KEY\nCODES", KEYS.part(8, 12, KEYS.width - 16, 52), Type(20, CREAM, Face.TECH))
    for place, card in enumerate(forecasts.box.key_codes):
        held = card in forecasts.room.gear.keys
        area = KEYS.part(24, 70 + place * 78, 74, 74)
        art = Picture(area.size, picture_of(card) if held else drawing("items", f"{card.key}-missing"))
        tip = Tip(
            f"{card.name} key code", "You have it." if held else "The map shows its room. All three open the Firewall."
        )
        yield Piece(("key code", card.key, held), art, area.centre, glow=CYAN * held, entrance=Entrance.POP, tip=tip)


def journal(props: Props) -> Iterator[Piece]:
    """The last lines of the log, or the hint while there is one."""
    lines, heroes = [line.text for line in props.presenter.log], len(props.forecasts.room.heroes)
    frame = LOG if props.hint else log_area(heroes)
    choice = Choosable(props.open_log, shortcut=Command.LOG, tab=8)
    art = Panel(frame.size, THEME.panel, AMBER if props.hint else STEEL)
    yield Piece(
        "log",
        art,
        frame.centre,
        lift=4,
        choice=choice,
        tip=Tip(with_key("Log", Command.LOG), "Open all that has happened in this room."),
    )
    inside = frame.inset(20, 14 if frame == LOG else 7)
    if hint := props.hint:
        yield label("hint title", "HINT", inside._replace(height=30), Type(22, AMBER, Face.TECH, "left"))
        yield label("hint", hint.advice, inside.part(0, 32, inside.width, 88), Type(24, CREAM, Face.BOLD, "left"))
        yield label("hint reason", hint.reason, inside.part(0, 122, inside.width, 56), Type(21, MIST, align="left"))
        return
    bottom = inside.bottom
    fitting = []
    for age, line in enumerate(reversed(lines)):
        if not age and measure(line, WORDS, inside.width, props.text_scale)[1] > inside.height:
            line = line.partition(". ")[0]  # A big party leaves little room.
        height = measure(line, WORDS, inside.width * 1.05, props.text_scale)[1] + 2
        if bottom - height < inside.y:
            break
        bottom -= height
        fitting.append((age, line, bottom, height))
    for age, line, y, height in fitting:
        area = Area(inside.x, y - (bottom - inside.y), inside.width, height)
        yield label(("log", age), line, area, WORDS if age == 0 else Type(21, MIST, align="left"))


def hero(props: Props) -> Iterator[Piece]:
    forecasts, room = props.forecasts, props.forecasts.room
    card, text = room.hero.card, _HERO_TEXT
    incoming = props.aim.future.harm_to(room.turn)
    yield panel("hero panel", HERO, THEME)
    area = HERO.part(13, 13, 130, HERO.height - 26)
    yield Piece(
        "portrait", Portrait(area.size, picture_of(card), card.colour, 1.62), area.centre, tip=Tip(card.name, card.text)
    )
    yield label(
        "hero name",
        props.names[room.turn].upper(),
        text.part(0, 16, 152, 36),
        Type(25, CREAM, Face.TECH, "left"),
    )
    yield from health(room, room.turn, incoming)
    if incoming:
        fatal = props.aim.future.fatal_to(room.turn)
        warning = f"{incoming}+ incoming: fatal!" if fatal else f"{incoming} damage incoming"
    else:
        warning = "Nothing incoming" if forecasts.fighting else ""
    yield label("incoming", warning, text.part(0, 100, 200, 28), Type(21, ROSE if incoming else MIST, align="left"))
    yield from _actions(room, forecasts.fighting)


def health(room: Room, seat: int, incoming: int = 0) -> Iterator[Piece]:
    """The pieces that change with a hit, which the cues bring up to date by themselves."""
    hero, text = room.heroes[seat], _HERO_TEXT
    most = max(hero.health, room.max_health(hero))
    colour = CYAN if 3 * hero.health > most else THREAT
    yield label("health", str(hero.health), text.part(152, 12, 60, 42), Type(36, colour, Face.TECH, "right"))
    yield label("most health", f"/ {most}", text.part(214, 22, 56, 28), Type(21, MIST, Face.TECH, "right"))
    area = text.part(-2, 58, text.width + 4, 36)
    yield Piece(
        "health pips", Gauge(area.size, hero.health, most, max(0, incoming - hero.shield), CYAN, THREAT), area.centre
    )
    area = text.part(text.width - 56, 99, 58, 30)
    tip = Tip("Shield", "It absorbs damage before your health does, and lasts until it is used.")
    yield Piece(
        "shield", Stat(area.size, "shield", str(hero.shield)), area.centre, opacity=1 if hero.shield else 0.6, tip=tip
    )


def _actions(room: Room, fighting: bool) -> Iterator[Piece]:
    text, spent = _HERO_TEXT, room.hero.spent
    left = ACTIONS - len(spent)
    yield label("actions", "ACTIONS", text.part(0, 140, 140, 28), HEADING)
    yield label(
        "actions left",
        f"{left} of {ACTIONS} left" if fighting else "Free while quiet" * room.quiet,
        text.part(0, 168, 150, 26),
        ASIDE,
    )
    tip = Tip("Two actions a round", "Attack, Move and Heal, in any order. Only Attack may be repeated.")
    for place in range(ACTIONS):
        file = icon("action" if place < left and room.hero.health else "action-spent")
        yield picture(("action pip", place), file, text.part(152 + place * 58, 138, 58, 58), tip)
    remark = "" if not fighting or not spent else _NEXT[spent[0]] if left else "Both are spent."
    yield label("barred", remark, text.part(0, 200, text.width + 6, 28), Type(20, AMBER, align="left"))
