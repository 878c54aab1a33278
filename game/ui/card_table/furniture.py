"""The parts of the card table that every game has: the log, the prompt and the curtain."""

from collections.abc import Iterator, Sequence
from typing import Literal

from game.ui.card_table.seats import Medal, Player
from game.ui.commands import Command
from game.ui.geometry import Area, in_a_row
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, PARCHMENT, RUBRIC, darker, lighter
from game.ui.render.fonts import Face, Type, as_measured, measure
from game.ui.render.shapes import Line, box, downward, path, stitched
from game.ui.widgets.basic import Paper, Theme, label, panel

LOG = Area(1534, 78, 366, 520)
PROMPT = Area(1534, 610, 366, 388)
UNDER_PROMPT = Area(1534, 1006, 366, 58)
PRIVATE = Area(246, 796, 1272, 274)  # A player's own cards, or the curtain over them.

_OLD, _NEW = Type(20, "#5a4a42", align="left", top=True), Type(20, INK, Face.BOLD, "left", top=True)
_HEADED_FROM = 230  # A shorter log has no room for a heading.
_VELVET = "#7a1c2c"


def logbook(
    area: Area, lines: Sequence[str], new: int | None, open_it: Choosable, text_scale: float
) -> Iterator[Piece]:
    """The log's panel, with the latest lines. The last is bold, or in a look, the `new` ones."""
    tip = Tip(with_key("Log", Command.LOG), "Open all that has happened.")
    yield Piece("log", Paper(area.size), area.centre, lift=4, choice=open_it, tip=tip)
    inside = area.inset(18, 16)
    head = 42 * (area.height > _HEADED_FROM or new is not None)
    heading, new = ("What has happened", 1) if new is None else ("Since your last look", new)
    if head:
        yield label("log title", heading, inside._replace(height=34), Type(26, RUBRIC, Face.HEADING, "left"))
    rows, left = [], inside.height - head
    for age, line in enumerate(reversed(lines)):
        style = _NEW if age < new else _OLD
        height = measure(line, style, inside.width, text_scale)[1] + 5
        if (left := left - height) < 0:
            break
        rows.append((as_measured(line, style, inside.width, text_scale), style, height))
    y = inside.y + head
    for place, (line, style, height) in enumerate(reversed(rows)):
        yield label(("log", place), line, Area(inside.x, y, inside.width, height), style)
        y += height


def prompt_panel(title: str, text: str, theme: Theme, room: float = 184) -> Iterator[Piece]:
    """Whose turn it is, and what they can do. The text takes `room`, and the game may fill the rest."""
    yield panel("prompt", PROMPT, theme)
    yield label("prompt title", title, PROMPT.part(16, 14, PROMPT.width - 32, 66), Type(27, theme.gold, Face.BLACK))
    yield label("prompt text", text, PROMPT.part(20, 82, PROMPT.width - 40, room), Type(22, top=True))


def faces(players: Sequence[Player]) -> Iterator[Piece]:
    """Portraits of the seats that are waited for, along the foot of the prompt."""
    step = min(104, (PROMPT.width - 40) / max(1, len(players)))
    for place, player in enumerate(players):
        at = PROMPT.centre[0] + in_a_row(place, len(players), step), PROMPT.bottom - 72
        yield Piece(("awaited", player.name), Medal((96, 96), player), at, zoom=min(1, (step - 2) / 96), lift=3)


MAIN_BUTTON = PROMPT.part(18, PROMPT.height - 84, PROMPT.width - 36, 68)
ABOVE_MAIN = MAIN_BUTTON._replace(y=MAIN_BUTTON.y - 62, height=56)


class Drape(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        folds = round(width / 53)
        fold = width / folds
        pleat = downward(darker(_VELVET, 0.55), lighter(_VELVET, 0.1), _VELVET, darker(_VELVET, 0.6), slant=100, drop=0)
        hem = height - 22
        canvas.draw(
            *(path(f"M{n * fold} 8h{fold + 0.5}V{hem}q{-fold / 2} 22 {-fold - 0.5} 0Z", pleat) for n in range(folds)),
            box(Area(0, 8, width, hem - 8), downward("#000000:0.45", "#000000:0", "#000000:0.15")),
            stitched(Area(8, hem - 14, width - 16, 0.1), 0, Line(BRASS, 3), 14, opacity=0.8),
            box(Area(0, 1, width, 14), downward("#fff0c0", BRASS, darker(BRASS, 0.6)), 7, Line(INK, 1.5)),
        )


def curtain(area: Area, next_up: Player | None, again: bool) -> Iterator[Piece]:
    """The curtain, naming who looks next. `again` words it for the person who has just had the screen."""
    yield Piece("curtain", Drape(area.size), area.centre, Layer.CARDS, lift=5)
    if next_up is None:
        words = Type(30, PARCHMENT, Face.HEADING, shadow=3)
        yield label("curtain words", "Hands are hidden. Everyone may look.", area.inset(60, 60), words, Layer.LIFTED)
        return
    align: Literal["left", "centre"]
    if area.width > 2 * area.height:
        face = Area.around((area.centre[0] - 346, area.centre[1] - 6), (170, 170))
        call, align = Area(face.right + 35, face.y + 4, 840, 100), "left"
    else:
        face = Area.around((area.centre[0], area.centre[1] - 77), (140, 140))
        call, align = Area(area.x + 16, face.bottom + 4, area.width - 32, 70), "centre"
    yield Piece("curtain face", Medal(face.size, next_up), face.centre, Layer.LIFTED, lift=6)
    text = f"{'Back' if again else 'Pass'} to {next_up.name}"
    yield label("curtain words", text, call, Type(72, CREAM, Face.TITLE, align, shadow=5), Layer.LIFTED)
    text = "Once all have seen the table, everyone else looks away." if again else "Everyone else, look away."
    aside = Type(26, PARCHMENT, align=align, top=True, shadow=2)
    yield label("curtain aside", text, call._replace(y=call.bottom + 4, height=60), aside, Layer.LIFTED)


def on_phones(area: Area, thinking: Sequence[Player], theme: Theme) -> Iterator[Piece]:
    """In the place of the curtain: whose phones the table is waiting for."""
    yield panel("on phones", area, theme)
    words = "Waiting for" if thinking else "Every hand is on a phone."
    heading = area.part(16, 14, area.width - 32, 50) if thinking else area.inset(20, 20)
    yield label("on phones words", words, heading, Type(30, PARCHMENT, Face.HEADING, shadow=3))
    across = min(len(thinking), int(area.width // 112)) or 1
    lines = -(-len(thinking) // across) or 1
    height = min(190, (area.height - 110) // lines)
    step, side = min(190, (area.width - 16) / across), int(min(height - 38, (area.width - 16) / across - 12))
    for place, player in enumerate(thinking):
        x = area.centre[0] + in_a_row(place % across, across, step)
        top = area.y + 68 + (area.height - 110 - lines * height) / 2 + place // across * height
        yield Piece(("thinking", player), Medal((side, side), player), (x, top + side / 2), entrance=Entrance.POP)
        name = Area(x - step / 2, top + side + 2, step, 32)
        yield label(("thinking", player, "name"), player.name, name, Type(24, CREAM, Face.BLACK))
