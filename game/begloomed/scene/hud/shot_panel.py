"""A shot, worked out before it is fired (BG-52)."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.begloomed.presenter.words import spread
from game.begloomed.rules.damage import Working, work_out
from game.begloomed.rules.forecast import Preview, Shot
from game.begloomed.rules.grid import Sight
from game.begloomed.rules.room import Enemy
from game.begloomed.scene.art.marks import Bar
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, GUIDE, GUIDE_TITLE, IN_GUIDE, MIST, NIGHT, ROSE, THEME, icon, picture_of
from game.storage.paths import MAPS
from game.ui.commands import Command
from game.ui.pieces import Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label, panel, picture

_RICOCHET = Tip("Ricochet", "Each square beyond Range halves a clear shot, but takes only 1 off a shot over cover.")

Term = tuple[Path, str, str]  # A picture, its words, and its part in the sum.
_LINES: dict[Sight, Term] = {
    Sight.CLEAR: (icon("tick"), "Clear line", ""),
    Sight.LOW: (MAPS / "tiles/crate.svg", "Over a crate", "−1"),
    Sight.HIGH: (MAPS / "tiles/stack.svg", "Over a stack", "÷2"),
}


def shot_preview(props: Props, preview: Preview, enemy: Enemy) -> Iterator[Piece]:
    working = work_out(props.forecasts.room, preview.shot.weapon, enemy, preview.usual)
    yield panel("guide", GUIDE, THEME, AMBER)
    yield from _heading(props, preview.shot, enemy, working)
    yield from _rows(_terms(preview, working))

    odds = IN_GUIDE.part(0, 168, IN_GUIDE.width, 28)
    lead = f"On number {enemy.number}" if len(preview.shot.targets) > 1 else "By the card drawn"
    yield label("spread", f"{lead}: {spread(preview.hits)}", odds._replace(width=300), Type(21, MIST, align="left"))
    chance = f"Kills {round(100 * preview.kills / preview.cards)}%" if preview.kills else "Cannot kill it"
    style = Type(21, AMBER if preview.kills else MIST, Face.BOLD, "right")
    yield label("odds", chance, odds.part(odds.width - 150, 0, 150, 28), style)

    bar = GUIDE.part(14, GUIDE.height - 66, GUIDE.width - 28, 52)
    yield Piece("sum bar", Bar(bar.size), bar.centre)
    yield label("sum title", "USUAL DAMAGE", bar.part(14, 0, 190, 52), Type(21, NIGHT, Face.TECH, "left"))
    yield label(
        "sum", sum_of(working, preview.slam), bar.part(206, 0, bar.width - 276, 52), Type(25, NIGHT, Face.TECH, "right")
    )
    yield label(
        "sum total",
        str(working.hit + preview.slam),
        bar.part(bar.width - 68, 0, 56, 52),
        Type(44, NIGHT, Face.TECH, "right"),
    )


def _heading(props: Props, shot: Shot, enemy: Enemy, working: Working) -> Iterator[Piece]:
    *others, last = map(str, sorted(shot.targets))
    whom = f"{', '.join(others)} AND {last}" if others else f"{enemy.card.name.upper()} {enemy.number}"
    title = f"SHOT AT {whom}" if len(others) < 4 else f"SHOT AT {len(shot.targets)} ENEMIES"
    yield label("guide title", title, IN_GUIDE.part(0, 2, 300, 34), GUIDE_TITLE)
    corner = IN_GUIDE.part(IN_GUIDE.width - 152, 0, 160, 42)
    if shot.weapon.card.targets > 1:
        yield from props.choices.button("targets", corner, THEME, 20, shortcut=Command.TARGETS, tab=4)
    elif working.ricochet:
        ricochet = label("ricochet", "RICOCHET!", corner.inset(8, 2), Type(22, CREAM, Face.TECH, "right"))
        yield replace(ricochet, tip=_RICOCHET)


def _rows(terms: list[Term]) -> Iterator[Piece]:
    height = min(38, 124 / len(terms))
    for place, (file, words, figure) in enumerate(terms):
        row = IN_GUIDE.part(0, 42 + place * height, IN_GUIDE.width, height)
        colour = ROSE if file == icon("skull") else CREAM
        yield picture(("term", place), file, row.part(0, 1, 44, height - 2))
        yield label(("term", place, "words"), words, row.part(54, 0, 290, height), Type(22, colour, align="left"))
        right = row.part(row.width - 116, 0, 116, height)
        yield label(("term", place, "figure"), figure, right, Type(25, colour, Face.TECH, "right"))


def _terms(preview: Preview, working: Working) -> list[Term]:
    card = preview.shot.weapon.card
    terms = [(picture_of(card), card.name, str(working.damage))]
    terms.append(_LINES[working.sight])
    if working.beyond:
        how = "in the open" if working.sight is Sight.CLEAR else "glancing off it"
        terms.append((icon("range"), f"{working.beyond} past Range, {how}", _falloff(working)))
    elif not working.too_close:
        terms.append((icon("range"), "Within the dashed Range", ""))
    if working.armour:
        terms.append((icon("armour"), "Armour", f"−{working.armour}"))
    if preview.slam:
        terms.append((MAPS / "tiles/wall.svg", "No room to push: it slams", f"+{preview.slam}"))
    if preview.recoil[1]:
        terms.append(
            (icon("skull"), "Too close: you take" if working.too_close else "You also take", spread(preview.recoil))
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
