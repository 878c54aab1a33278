"""The enemies in the order that they act, each with what it will do (BG-50)."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.begloomed.bots.chores import wanted_item
from game.begloomed.presenter.readout import square_id
from game.begloomed.presenter.words import Intention, intentions, journey
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.forecast import path_to
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.scene.art.cards import Portrait, blows, range_of
from game.begloomed.scene.art.marks import Gauge, Stat
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import (
    AMBER,
    ASIDE,
    HEADING,
    MIST,
    NIGHT,
    ON_CHIP,
    ROSE,
    ROSTER,
    ROSTER_TITLE,
    STEEL,
    THEME,
    THREAT,
    WORDS,
    picture_of,
)
from game.engine.wording import capitalised
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import Panel, chip, label

ROOMY, PACKED = 5, 10  # The most enemies for one column, and for two.


def rows(count: int) -> list[Area]:
    columns = 1 if count <= ROOMY else 2 if count <= PACKED else 3
    down = max(1, -(-count // columns))
    width, height = (ROSTER.width + 6) / columns, min(116 if columns < 3 else 68, (ROSTER.height + 4) // down)
    return [ROSTER.part(place // down * width, place % down * height, width - 6, height - 4) for place in range(count)]


def roster(props: Props) -> Iterator[Piece]:
    aim, room = props.aim, props.forecasts.room
    if room.quiet:
        yield from _on_the_floor(props)
        return
    waiting = f"  (+{len(room.queued)})" if room.queued else ""
    yield label("roster title", f"GLOOMS ACT NEXT{waiting}", ROSTER_TITLE, HEADING)
    shot = aim.preview if aim.shows_shot else None
    plans = intentions(aim.future.events, props.names)
    for enemy, area in zip(room.enemies, rows(len(room.enemies)), strict=True):
        number, card = enemy.number, enemy.card
        losing = shot.losses[number] if shot else 0
        plan = plans.get(number) or _idle(aim.future.room, number)
        aimed = shot is not None and number in shot.shot.targets
        tip = Tip(card.name, f"{card.text}\nDamage {blows(card)} · Range {card.range}\n{plan.text}.")
        choice = props.choices.choosable(f"enemy/{number}", tab=None, sound="")
        art = Panel(area.size, THEME.panel, AMBER if aimed else STEEL)
        narrow = len(room.enemies) > ROOMY
        yield Piece(("row", number), art, area.centre, lift=3, choice=choice, tip=tip)
        side = min(area.height - 16, 64 if narrow else 96)
        face = Area(area.x + 8, area.centre[1] - side / 2, side, side)
        small = side < 56  # Then its number would cover its face.
        portrait = Portrait(face.size, picture_of(card), card.colour, 1.04, "" if small else str(number))
        yield Piece(("row", number, "face"), portrait, face.centre)
        if small:
            tag = chip(str(number), ON_CHIP, CREAM, NIGHT)
            yield Piece(("row", number, "number"), tag, (area.right - 6 - tag.size[0] / 2, area.centre[1]))
        yield from health(room.enemies, enemy, losing)
        yield from (_brief if narrow else _in_full)(enemy, plan, _text_area(area, narrow))


def _idle(later: Room, number: int) -> Intention:
    if later.enemy(number) is None:
        return Intention("skull", "Dies from this shot")
    return Intention("wait", "The level ends first" if later.won else "Nobody is left for it")


def _text_area(row: Area, narrow: bool) -> Area:
    left = min(row.height - 16, 64 if narrow else 96) + 16
    return Area(row.x + left, row.y + 5, row.width - left - 12, row.height - 10).inset(0, max(0, row.height - 88) / 5)


def health(enemies: Sequence[Enemy], enemy: Enemy, losing: int = 0) -> Iterator[Piece]:
    """The pieces that change with a hit, which the cues bring up to date by themselves."""
    narrow = len(enemies) > ROOMY
    text = _text_area(rows(len(enemies))[enemies.index(enemy)], narrow)
    key, line = ("row", enemy.number), text.height / (3 if not narrow or text.height > 74 else 1)
    number = f"{enemy.health}→{max(0, enemy.health - losing)}" if losing else str(enemy.health)
    style = Type(23, AMBER if losing else CREAM, Face.TECH, "right")
    if narrow:
        stat = text.part(-4, -1, 66, 26) if len(enemies) > PACKED else text.part(0, text.height / 2 - 13, 86, 26)
        yield Piece((*key, "health"), Stat(stat.size, "health", str(enemy.health)), stat.centre)
        return
    yield label((*key, "health"), number, text.part(text.width - 84, 0, 84, line), style)
    gauge = text.part(166, line / 2 - 9, min(text.width - 246, 14 * enemy.card.health + 5), 18)
    yield Piece((*key, "pips"), Gauge(gauge.size, enemy.health, enemy.card.health, losing, THREAT, AMBER), gauge.centre)


def purged(enemies: Sequence[Enemy], enemy: Enemy) -> Iterator[Piece]:
    """Its row stays until the story ends, and must not go on promising an attack."""
    narrow = len(enemies) > ROOMY
    text = _text_area(rows(len(enemies))[enemies.index(enemy)], narrow)
    return (_brief if narrow else _in_full)(enemy, Intention("skull", "Purged"), text)


def _in_full(enemy: Enemy, plan: Intention, text: Area) -> Iterator[Piece]:
    key, card, line = ("row", enemy.number), enemy.card, text.height / 3
    yield label((*key, "name"), card.name.upper(), text.part(0, 0, 164, line), HEADING)
    stats = [("range", str(card.range), 46), ("damage", blows(card), 34 + 14 * len(blows(card)))]
    right = text.right
    for name, number, width in reversed(stats):
        right -= width
        area = Area(right, text.y + 2.5 * line - 12, width, 24)
        yield Piece((*key, name), Stat(area.size, name, number, Type(20, MIST, Face.TECH, "left")), area.centre)
    area = Area(text.x, text.y + 2.5 * line - 13, right - text.x - 4, 26)
    style = Type(21, ROSE, align="left") if plan.harm or plan.icon == "mark" else WORDS
    above, words = card.text, plan.text
    if ", " in words and measure(words, Type(20))[0] > area.width - 28:  # It takes the ability's line too.
        above, _, words = words.rpartition(", ")
    yield label((*key, "ability"), above, text.part(0, line, text.width, line), ASIDE if above == card.text else style)
    yield Piece((*key, "intent"), Stat(area.size, plan.icon, words, style), area.centre)


def _brief(enemy: Enemy, plan: Intention, text: Area) -> Iterator[Piece]:
    key = "row", enemy.number
    if text.height > 74:
        yield label((*key, "name"), enemy.card.name, text.part(0, 0, text.width, 26), WORDS)
        deed = capitalised(plan.text.rpartition(" for ")[0].rpartition(", ")[2] or plan.text)
        if measure(deed, ASIDE)[0] < text.width:
            yield label((*key, "deed"), deed, text.part(0, text.height - 26, text.width, 26), ASIDE)
    stacked = text.height < 62
    area = (
        text.part(-4, text.height - 24, 66, 26) if stacked else text.part(text.width - 70, text.height / 2 - 13, 70, 26)
    )
    yield Piece(
        (*key, "intent"),
        Stat(area.size, plan.icon, str(plan.harm or ""), Type(22, ROSE, Face.TECH, "left")),
        area.centre,
    )


def _on_the_floor(props: Props) -> Iterator[Piece]:
    """With no enemies to list, the items take their place."""
    room = props.forecasts.room
    yield label("roster title", "LEFT ON THE FLOOR", ROSTER_TITLE, HEADING)
    height = min(104, (ROSTER.height + 4) // max(1, len(room.items)))
    wanted = wanted_item(room) if room.alarms else None
    for place, item in enumerate(room.items):
        key, card, area = (("floor row", item.at), item.card, ROSTER.part(0, place * height, ROSTER.width, height - 4))
        choice = Choosable(partial(props.choices.choose, square_id(item.at)), tab=None, sound="")
        yield Piece(
            key, Panel(area.size, THEME.panel, AMBER if item is wanted else STEEL), area.centre, lift=3, choice=choice
        )
        face = area.part(8, 8, area.height - 16, area.height - 16)
        yield Piece((*key, "face"), Portrait(face.size, picture_of(card), card.colour or "#2a7a70"), face.centre)
        text = Area(face.right + 10, area.y + 6, area.right - face.right - 24, area.height - 12)
        yield label((*key, "name"), card.name.upper(), text.part(0, 0, text.width - 190, 30), HEADING)
        way = journey(room, path_to(room, item.at))
        yield label((*key, "steps"), way, text.part(text.width - 186, 0, 186, 30), Type(21, AMBER, align="right"))
        words = card.text
        if isinstance(card, WeaponCard):
            words = f"Damage {card.damage}, Range {range_of(card)}. {card.brief or card.text}"
        yield label((*key, "text"), words, text.part(0, 30, text.width, text.height - 30), ASIDE)
