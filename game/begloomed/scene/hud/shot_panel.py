"""A shot, worked out before it is fired (BG-52)."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.begloomed.presenter.words import spread
from game.begloomed.rules.damage import Working, work_out
from game.begloomed.rules.forecast import Preview, Shot
from game.begloomed.rules.room import Enemy
from game.begloomed.rules.terrain import Sight
from game.begloomed.scene.art.marks import Bar
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, GUIDE_TITLE, MIST, NIGHT, ROSE, THEME, icon, picture_of
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.pieces import Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label, panel, picture

_RICOCHET = Tip("Ricochet", "Each square beyond Range halves a clear shot, but takes only 1 off a shot over cover.")

_MOST_TERMS = 6
Term = tuple[Path, str, str]  # A picture, its words, and its part in the sum.
_LINES: dict[Sight, Term] = {
    Sight.CLEAR: (icon("tick"), "Clear line", ""),
    Sight.LOW: (icon("crate"), "Over a crate", "−1"),
    Sight.HIGH: (icon("stack"), "Over a stack", "÷2"),
}


def shot_preview(props: Props, preview: Preview, enemy: Enemy) -> Iterator[Piece]:
    working, area = work_out(props.forecasts.room, preview.shot.weapon, enemy, preview.usual), props.places.guide
    inside = area.inset(14, 8)
    yield panel("guide", area, THEME, AMBER)
    yield from _heading(props, inside._replace(height=48), preview.shot, enemy)
    yield from _rows(inside.part(0, 48, inside.width, 150), _terms(preview, working))

    odds = inside.part(0, 200, inside.width, 28)
    lead = f"On number {enemy.number}:" if len(preview.shot.targets) > 1 else "Hits for"
    yield label(
        "spread", f"{lead} {spread(preview.hits)}", odds._replace(width=odds.width - 104), Type(21, MIST, align="left")
    )
    chance = f"Kills {round(100 * preview.kills / preview.cards)}%" if preview.kills else "No kill"
    style = Type(21, AMBER if preview.kills else MIST, Face.BOLD, "right")
    yield label("odds", chance, odds.part(odds.width - 104, 0, 104, 28), style)

    bar = area.part(10, area.height - 60, area.width - 20, 50)
    yield Piece("sum bar", Bar(bar.size), bar.centre)
    yield label("sum title", "USUALLY", bar.part(10, 0, 92, 50), Type(20, NIGHT, Face.TECH, "left"))
    yield label(
        "sum", sum_of(working, preview.slam), bar.part(104, 0, bar.width - 162, 50), Type(24, NIGHT, Face.TECH, "right")
    )
    total = bar.part(bar.width - 58, 0, 50, 50)
    yield label("sum total", str(working.hit + preview.slam), total, Type(40, NIGHT, Face.TECH, "right"))


def _heading(props: Props, area: Area, shot: Shot, enemy: Enemy) -> Iterator[Piece]:
    name = enemy.card.name.partition(" ")[2] if enemy.card.elite else enemy.card.name
    whom = f"{len(shot.targets)} ENEMIES" if len(shot.targets) > 1 else f"{name.upper()} {enemy.number}"
    picks = shot.weapon.card.targets > 1 and "targets" in props.choices
    yield label(
        "guide title", f"{'SHOT ' * (not picks)}AT {whom}", area._replace(width=area.width - 140 * picks), GUIDE_TITLE
    )
    if picks:
        corner = area.part(area.width - 136, 0, 140, 48)
        yield from props.choices.button("targets", corner, THEME, 20, shortcut=Command.TARGETS, tab=4)


def _rows(area: Area, terms: list[Term]) -> Iterator[Piece]:
    terms = terms[:1] + terms[1:][-_MOST_TERMS + 1 :]
    height = min(37, area.height / len(terms))
    for place, (file, words, figure) in enumerate(terms):
        row = area.part(0, place * height, area.width, height)
        colour, room_for_figure = ROSE if file == icon("skull") else CREAM, 14 * len(figure) + 6
        yield picture(("term", place), file, row.part(0, 1, 36, height - 2))
        left, right = (
            row.part(42, 0, row.width - 42 - room_for_figure, height),
            row.part(row.width - room_for_figure, 0, room_for_figure, height),
        )
        term = label(("term", place, "words"), words, left, Type(21, colour, align="left"))
        yield replace(term, tip=_RICOCHET) if "ricochet" in words else term
        yield label(("term", place, "figure"), figure, right, Type(23, colour, Face.TECH, "right"))


def _terms(preview: Preview, working: Working) -> list[Term]:
    card = preview.shot.weapon.card
    terms = [(picture_of(card), card.name, str(working.damage))]
    terms.append(_LINES[working.sight])
    if working.beyond:
        terms.append(
            (icon("range"), f"{working.beyond} past Range{': ricochet' * working.ricochet}", _falloff(working))
        )
    elif not working.too_close:
        terms += [(icon("range"), "Within Range", "")] * (not preview.slam)
    if working.armour:
        terms.append((icon("armour"), "Armour", f"−{working.armour}"))
    if preview.slam:
        terms.append((icon("wall"), "It slams", f"+{preview.slam}"))
    if others := sum(loss for number, loss in preview.losses.items() if number not in preview.shot.targets):
        terms.append((icon("damage"), "Others lose", str(others)))
    if preview.recoil[1]:
        terms.append(
            (
                icon("skull"),
                "Too close: you take" if working.too_close else "You also take",
                spread(preview.recoil, "–"),
            )
        )
    elif preview.hurts_others:
        terms.append((icon("skull"), "It may hurt another hero", ""))
    return terms


def _falloff(working: Working) -> str:
    return f"÷{2**working.beyond}" if working.sight is Sight.CLEAR else f"−{working.beyond}"


def sum_of(working: Working, slam: int = 0) -> str:
    """Such as "7 −1 −2 =". A plain hit needs no sum."""
    steps = [
        f"{working.power - working.damage:+}".replace("-", "−") * (working.power != working.damage),
        _LINES[working.sight][2],
        _falloff(working) * bool(working.beyond),
        f"−{working.armour}" * bool(working.armour),
        f"+{slam}" * bool(slam),
    ]
    sums = " ".join(f"{step[0]} {step[1:]}" for step in steps if step)
    return sums and f"{working.damage} {sums} ="
