"""The enemies in the order that they act, each with what it will do (BG-50). In a quiet room, the items."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.begloomed.bots.chores import wanted_item
from game.begloomed.presenter.readout import square_id
from game.begloomed.presenter.words import Intention, intentions, journey
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.forecast import path_to
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.scene.art.cards import Portrait, blows, range_of
from game.begloomed.scene.art.marks import Stat
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, ASIDE, HEADING, ROSE, STEEL, THEME, WORDS, picture_of
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import Panel, label

_TITLE = 32
_TALLEST, _LOWEST, _LOWEST_IN_FULL = 98, 54, 66
_MOST_COLUMNS = 5


def rows(area: Area, count: int) -> list[Area]:
    """A row for each enemy, or for as many of the first as fit."""
    area = area.part(0, _TITLE, area.width, area.height - _TITLE + 4)
    most_down = int(area.height // _LOWEST)
    columns = 1 if count * _LOWEST_IN_FULL <= area.height else min(_MOST_COLUMNS, max(2, -(-count // most_down)))
    count = min(count, columns * most_down)
    down = max(1, -(-count // columns))
    width, height = (area.width + 4) // columns, min(_TALLEST if columns == 1 else 66, area.height // down)
    return [area.part(place // down * width, place % down * height, width - 4, height - 4) for place in range(count)]


def roster(props: Props, area: Area) -> Iterator[Piece]:
    aim, room = props.aim, props.forecasts.room
    if room.quiet:
        yield from _on_the_floor(props, area)
        return
    listed = rows(area, len(room.enemies))
    more = len(room.queued) + room.unseen + len(room.enemies) - len(listed)
    yield _title(area, "GLOOMS ACT NEXT" + f"  (+{more})" * bool(more))
    shot = aim.preview if aim.shows_shot else None
    plans = intentions(aim.future.events, props.names)
    for enemy, row in zip(room.enemies, listed, strict=False):
        number, card = enemy.number, enemy.card
        plan = plans.get(number) or _idle(aim.future.room, number)
        later = f"\nAt half its Health: {card.second.text}" if card.second else ""
        figures = f"Damage {blows(card)} · Range {card.range}" + f" · Armour {card.armour}" * bool(card.armour)
        tip = Tip(card.name, f"{card.text}{later}\n{figures}\n{plan.text}.")
        choice = props.choices.choosable(f"enemy/{number}", tab=None, sound="")
        edge = AMBER if shot and number in shot.shot.targets else STEEL
        yield Piece(("row", number), Panel(row.size, THEME.panel, edge), row.centre, lift=3, choice=choice, tip=tip)
        face = _face(row)
        portrait = Portrait(face.size, picture_of(card), card.colour, 1.04, str(number) * (face.width >= 50))
        yield Piece(("row", number, "face"), portrait, face.centre)
        yield _health(row, enemy, shot.losses[number] if shot and aim.studies_shot else 0)
        yield from _words(row, enemy, plan)


def updated(area: Area, enemies: Sequence[Enemy], enemy: Enemy) -> Iterator[Piece]:
    """The pieces that change with a hit. A dead enemy's row stays until the cues end, and must promise no attack."""
    for listed, row in zip(enemies, rows(area, len(enemies)), strict=False):
        if listed is enemy:
            yield _health(row, enemy, 0)
            yield from () if enemy.health else _words(row, enemy, Intention("skull", "Purged"))


def _title(area: Area, text: str) -> Piece:
    return label("roster title", text, area.part(4, 0, area.width - 8, _TITLE - 2), HEADING)


def _idle(later: Room, number: int) -> Intention:
    if later.enemy(number) is None:
        return Intention("skull", "Dies from this shot")
    return Intention("wait", "The level ends first" if later.won else "Has no target")


def _face(row: Area) -> Area:
    side = min(row.height - 12, 64 if row.width > 200 else 54, row.width - 42)
    return Area(row.x + 6, row.centre[1] - side / 2, side, side)


def _text(row: Area) -> Area:
    left = _face(row).right + (8 if row.width > 200 else 3)
    margin = 5 if row.height >= 90 or row.width <= 200 else max(4, row.height / 2 - 29)
    return Area(left, row.y + margin, row.right - left - (12 if row.width > 200 else 5), row.height - 2 * margin)


def _health(row: Area, enemy: Enemy, losing: int) -> Piece:
    text, key = _text(row), ("row", enemy.number, "health")
    if row.width <= 200:
        return label(key, str(enemy.health), text._replace(height=text.height / 2), Type(20, CREAM, Face.TECH))
    number = f"{enemy.health}→{max(0, enemy.health - losing)}" if losing else str(enemy.health)
    if losing and enemy.health > 99:  # A party's boss: both numbers would not fit.
        number = f"→{max(0, enemy.health - losing)}"
    style = Type(23, AMBER if losing else CREAM, Face.TECH, "right")
    return label(key, number, text.part(text.width - 84, 0, 84, 28), style)


def _words(row: Area, enemy: Enemy, plan: Intention) -> Iterator[Piece]:
    key, card, text = ("row", enemy.number), enemy.card, _text(row)
    title, _, name = card.name.partition(" ") if card.elite else ("", "", card.name)
    if row.width <= 200:
        harm = text.part(0, text.height / 2, text.width, text.height / 2)
        yield label((*key, "intent"), str(plan.harm or ""), harm, Type(20, ROSE, Face.TECH))
        return
    yield label(
        (*key, "name"),
        name.upper(),
        text.part(0, 0, text.width - 84, 28),
        replace(HEADING, colour=AMBER) if card.elite else HEADING,
    )
    words, foot = plan.text, text.part(0, text.height - 28, text.width + 4, 26)
    while ", " in words and measure(words, Type(20))[0] > foot.width - 28:  # The tooltip has all of it.
        words = words.rpartition(", ")[0] if plan.icon == "mark" else words.partition(", ")[2].capitalize()
    if text.height >= 80:
        fits = measure(card.text, ASIDE)[0] <= text.width + 8
        ability = f"Elite: {title}" if title else card.text if fits else f"Damage {blows(card)} · Range {card.range}"
        yield label((*key, "ability"), ability, text.part(0, 28, text.width + 8, 26), ASIDE)
    style = Type(21, ROSE, align="left") if plan.harm else WORDS
    yield Piece((*key, "intent"), Stat(foot.size, plan.icon, words, style), foot.centre)


def _on_the_floor(props: Props, area: Area) -> Iterator[Piece]:
    room = props.forecasts.room
    yield _title(area, "LEFT ON THE FLOOR")
    wanted = wanted_item(room) if room.alarms else None
    for item, row in zip(room.items, rows(area, len(room.items)), strict=False):
        key, card, face, text = ("floor row", item.at), item.card, _face(row), _text(row)
        choice = Choosable(partial(props.choices.choose, square_id(item.at)), tab=None, sound="")
        art = Panel(row.size, THEME.panel, AMBER if item is wanted else STEEL)
        stats = f"Damage {card.damage}, Range {range_of(card)}. " if isinstance(card, WeaponCard) else ""
        yield Piece(key, art, row.centre, lift=3, choice=choice, tip=Tip(card.name, stats + card.text))
        yield Piece((*key, "face"), Portrait(face.size, picture_of(card), card.colour or "#2a7a70"), face.centre)
        if row.width > 200:
            yield label((*key, "name"), card.name.upper(), text.part(0, text.height / 2 - 28, text.width, 28), HEADING)
            way, below = journey(room, path_to(room, item.at)), text.part(0, text.height / 2, text.width, 28)
            yield label((*key, "steps"), way, below, Type(21, AMBER, align="left"))
