"""The panel that explains what is being pointed at: a shot's sum (BG-52), a square, or what to do next."""

from collections.abc import Iterator
from pathlib import Path

from game.begloomed.bots.chores import wanted_item
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Jump, Step
from game.begloomed.rules.cards import STEADY
from game.begloomed.rules.damage import Working, work_out
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.grid import FLOOR, TERRAIN, Sight, Square
from game.begloomed.rules.room import Enemy
from game.begloomed.rules.state import Phase
from game.begloomed.scene.aim import Aim
from game.begloomed.scene.art.marks import Bar
from game.begloomed.scene.level_map import describe, next_door
from game.begloomed.scene.look import AMBER, GUIDE, MIST, NIGHT, ROSE, STEEL, THEME, icon, picture_of
from game.begloomed.scene.orders import Orders
from game.begloomed.scene.words import plural, spread
from game.engine.folders import MAPS
from game.table.commands import Command
from game.table.paint.colours import CREAM
from game.table.paint.fonts import Face, Type
from game.table.pieces import Choice, Piece
from game.table.widgets import button, label, panel, picture

_INSIDE = GUIDE.inset(22, 12)
_TITLE = Type(22, AMBER, Face.TECH, "left")

Term = tuple[Path, str, str]  # A picture, its words, and its part in the sum.
_LINES: dict[Sight, Term] = {
    Sight.CLEAR: (icon("tick"), "Clear line", ""),
    Sight.LOW: (MAPS / "tiles/crate.svg", "Over a crate", "−1"),
    Sight.HIGH: (MAPS / "tiles/stack.svg", "Over a stack", "÷2"),
}


def guide(orders: Orders) -> Iterator[Piece]:
    aim = orders.aim
    useful = aim.on_enemy or aim.on_weapon or aim.weapon or not aim.why_not_fire
    if aim.preview and aim.enemy and aim.shows_shot and useful:
        yield from _preview(orders, aim.preview, aim.enemy)
        return
    file, title, text = _advice(aim)
    yield panel("guide", GUIDE, THEME, STEEL)
    yield label("guide title", title.upper(), _INSIDE.part(0, 4, _INSIDE.width, 34), _TITLE)
    yield picture("guide picture", file, _INSIDE.part(0, 52, 84, 84))
    yield label("guide text", text, _INSIDE.part(102, 46, _INSIDE.width - 102, 204), Type(23, align="left", top=True))


def _preview(orders: Orders, preview: Preview, enemy: Enemy) -> Iterator[Piece]:
    room, shot = orders.outlook.room, preview.shot
    working = work_out(room, shot.weapon, enemy, STEADY)
    others = len(shot.targets) - 1
    yield panel("guide", GUIDE, THEME, AMBER)
    title = f"{enemy.card.name} {enemy.number}" + (f" + {others}" if others else "")
    yield label("guide title", f"SHOT AT {title.upper()}", _INSIDE.part(0, 2, 290, 34), _TITLE)
    if shot.weapon.card.targets > 1:
        choice = Choice(orders.pick_targets, shortcut=Command.TARGETS, tab=4)
        text = "Automatic" if orders.aim.tool == "targets" else "Targets"
        yield button("targets", text, _INSIDE.part(_INSIDE.width - 166, 0, 174, 42), choice, THEME, 20)
    elif working.ricochet:
        yield label(
            "ricochet", "RICOCHET!", _INSIDE.part(_INSIDE.width - 150, 2, 150, 34), Type(22, CREAM, Face.TECH, "right")
        )

    terms = _terms(preview, working)
    height = min(38, 124 / len(terms))
    for place, (file, words, figure) in enumerate(terms):
        row = _INSIDE.part(0, 42 + place * height, _INSIDE.width, height)
        colour = ROSE if file == icon("skull") else CREAM
        yield picture(("term", place), file, row.part(0, 1, 44, height - 2))
        yield label(("term", place, "words"), words, row.part(54, 0, 290, height), Type(22, colour, align="left"))
        yield label(
            ("term", place, "figure"),
            figure,
            row.part(row.width - 116, 0, 116, height),
            Type(25, colour, Face.TECH, "right"),
        )

    odds = _INSIDE.part(0, 168, _INSIDE.width, 28)
    yield label(
        "spread", f"With the card drawn: {spread(preview.hits)}", odds._replace(width=300), Type(21, MIST, align="left")
    )
    chance = f"Kills {round(100 * preview.kills / preview.cards)}%" if preview.kills else "Cannot kill"
    yield label(
        "odds",
        chance,
        odds.part(odds.width - 140, 0, 140, 28),
        Type(21, AMBER if preview.kills else MIST, Face.BOLD, "right"),
    )
    bar = GUIDE.part(14, GUIDE.height - 66, GUIDE.width - 28, 52)
    yield Piece("sum bar", Bar(bar.size), bar.centre)
    yield label("sum title", "HIT", bar.part(14, 0, 60, 52), Type(26, NIGHT, Face.TECH, "left"))
    yield label("sum", sum_of(working), bar.part(80, 0, bar.width - 160, 52), Type(25, NIGHT, Face.TECH, "right"))
    yield label("sum total", str(working.hit), bar.part(bar.width - 76, 0, 62, 52), Type(44, NIGHT, Face.TECH, "right"))


def _terms(preview: Preview, working: Working) -> list[Term]:
    card = preview.shot.weapon.card
    terms = [(picture_of(card), card.name, str(working.damage))]
    terms.append(_LINES[working.sight])
    if working.beyond:
        terms.append((icon("range"), f"{plural(working.beyond, 'square')} beyond Range", _falloff(working)))
    elif not working.too_close:
        terms.append((icon("range"), "Within Range", ""))
    if working.armour:
        terms.append((icon("armour"), "Armour", f"−{working.armour}"))
    if preview.recoil[1]:
        terms.append(
            (icon("skull"), "Too close: you take" if working.too_close else "You also take", spread(preview.recoil))
        )
    return terms


def _falloff(working: Working) -> str:
    return f"÷{2**working.beyond}" if working.sight is Sight.CLEAR else f"−{working.beyond}"


def sum_of(working: Working) -> str:
    """Such as "7 −1 −2 =". A plain hit needs no sum."""
    steps = [
        _LINES[working.sight][2],
        _falloff(working) * bool(working.beyond),
        f"−{working.armour}" * bool(working.armour),
    ]
    sums = " ".join(f"{step[0]} {step[1:]}" for step in steps if step)
    return sums and f"{working.damage} {sums} ="


def _advice(aim: Aim) -> tuple[Path, str, str]:
    outlook = aim.outlook
    room, phase = outlook.room, outlook.run.phase
    if phase is Phase.MAP:
        title, text = describe(outlook, next_door(aim) if aim.room is None else aim.room)
        lead = (
            "Choose a lit card to enter it."
            if outlook.run.level.done
            else "Find three key codes to open the Firewall. Start at the lit card."
        )
        return icon("map"), title, f"{text}\n\n{lead}"
    if phase is not Phase.ROOM:
        return (
            (icon("skull"), "Defeat", "The room will reset.")
            if phase is Phase.DEFEAT
            else (icon("key"), "Firewall", "The level is complete.")
        )
    if aim.on_square:
        return _square(aim, aim.on_square)
    if aim.tool == "goto":
        return icon("move"), "Goto", "Choose a lit square to jump to. Esc puts the card back."
    if room.quiet:
        wanted = wanted_item(room) if room.alarms else None
        fetch = f" Fetch heads for {wanted.card.name}." if wanted else ""
        alarms = (
            f"Every second step draws a monster, {room.alarms} at the most." if room.alarms else "No alarms are left."
        )
        return (icon("bell"), "The room is quiet", f"Walk to the items that you want, or leave. {alarms}{fetch}")
    if legal.barred(room, "attack"):
        return (
            icon("wait"),
            "Both actions spent",
            "End the round, and the Glooms do what their arrows show. You can still undo.",
        )
    step = "" if legal.barred(room, "move") else " Each lit square shows the damage for ending the round there."
    return icon("range"), "No good shot", f"{aim.why_not_fire or 'Point at an enemy to aim.'}{step}"


def _square(aim: Aim, square: Square) -> tuple[Path, str, str]:
    outlook, room = aim.outlook, aim.outlook.room
    mark = room.rows[square[1]][square[0]]
    if mark != FLOOR:
        card = next(card for card in outlook.box.room if TERRAIN[card.key] == mark)
        return (MAPS / f"tiles/{card.key}.svg", card.name, f"{card.text} It does so for both sides.")
    if square == room.hero.at:
        return picture_of(room.hero.card), room.hero.card.name, room.hero.card.text
    item, way = room.item_at(square), _way_there(aim, square)
    if item:
        return picture_of(item.card), item.card.name, f"{item.card.text}\n{way}"
    marked = any(square in enemy.mark for enemy in room.enemies)
    return (
        (icon("mark"), "Marked square", f"It blows up on its owner’s next turn.\n{way}")
        if marked
        else (icon("move"), "Floor", way)
    )


def _way_there(aim: Aim, square: Square) -> str:
    outlook, room = aim.outlook, aim.outlook.room
    if isinstance(aim.move, Step | Jump) and outlook.fighting:
        harm = aim.future.harm_to(room.turn)
        fatal = ", which is fatal" if aim.future.fatal_to(room.turn) else ""
        return f"End the round here and you take {harm or 'no'} damage{fatal}."
    if aim.tool == "goto":
        return outlook.why_not(Jump(square)) or "Jump here."
    if not outlook.steps or not aim.path:
        return legal.barred(room, "move") or "There is no way through."
    steps = plural(len(aim.path), "step")
    if outlook.fighting:
        return f"{steps}, one a round. The walk stops when you could hit or be hit."
    bells = len(forecast.bells(room, aim.path))
    return f"{steps}, and {plural(bells, 'alarm') if bells else 'no alarm'}."
