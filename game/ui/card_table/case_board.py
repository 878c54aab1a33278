"""A case board: a line for each seat, with its clues and the player's own mark."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.storage.paths import ASSETS
from game.ui.card_table.props import Props
from game.ui.card_table.seats import Medal
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import INK, RUBRIC
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, path
from game.ui.widgets.basic import Paper, Picture, Theme, button, label

HEAD = 66  # The height of its heading.
_MOST_TOKENS = 4
_IN_A_TIP = 8


class Note(NamedTuple):
    text: str
    token: str  # "accuse" for a grave clue, "found" for a slight one, and "vouch" for one in the seat's favour.


def token(name: str, side: float = 36) -> Picture:
    return Picture((side, side), ASSETS / f"table/tokens/{name}.svg")


class Entry(Art, frozen=True):
    """One seat's line: its name, a token for each clue, and the gravest clue in words."""

    face: Medal
    tokens: tuple[str, ...]
    text: str
    grave: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        rule = path(f"M4 1H{width - 4}", line=Line("#8a7a5a", 1.2), opacity=0.6)
        canvas.draw(box(canvas.area.inset(1), "#f6eccf", 6), rule)
        canvas.show(self.face, Area(2, 5, *self.face.size))
        left, top = height, height / 2 - 30
        name = Area(left, top + 2, width - left - 44 - 26 * len(self.tokens), 30)
        canvas.text(self.face.player.name, name, Type(23, INK, Face.BLACK, "left"))
        for place, kind in enumerate(self.tokens):
            canvas.picture(token(kind).file, Area(width - 70 - 26 * place, top + 4, 26, 26))
        style = Type(20, "#a8241a", Face.BOLD, "left") if self.grave else Type(20, "#4a3c36", Face.BODY, "left")
        canvas.text(self.text, Area(left, top + 31, width - left - 4, 27), style)


def heading(area: Area, ledger: str, open_it: Choosable, theme: Theme) -> Iterator[Piece]:
    yield Piece("case board", Paper(area.size), area.centre, lift=4)
    yield label("case title", "Case board", area.part(16, 14, 156, 44), Type(28, RUBRIC, Face.HEADING, "left"))
    width = min(208, area.width - 196)
    yield button("rounds", ledger, area.part(area.width - width - 18, 12, width, 48), open_it, theme, 22)


def entry(props: Props[Any], seat: int, area: Area, clues: Sequence[Note], role: str = "") -> Iterator[Piece]:
    """`clues` come gravest first. A role that everyone knows is shown in place of them."""
    for_it = [clue.token for clue in clues if clue.token == "vouch"]
    against = [clue.token for clue in clues if clue.token != "vouch"][: _MOST_TOKENS - bool(for_it)]
    tokens = (*against, *for_it)[:_MOST_TOKENS]
    text, grave = role or (clues[0].text if clues else "Nothing known yet"), not role and against[:1] == ["accuse"]
    marking = props.choices.choosable(f"mark/{seat}", repeats=True, tab=7, sound="")
    lines = [clue.text for clue in clues[:_IN_A_TIP]]
    lines += ["Choose this line to mark it trusted or suspect."] * bool(marking)
    art = Entry(area.size, Medal((area.height - 10,) * 2, props.players[seat]), tokens, text, grave)
    tip = Tip(props.names[seat], "\n".join(lines)) if lines else None
    yield Piece(("entry", seat), art, area.centre, choice=marking, tip=tip)
    if mark := props.presenter.notes.marks.get(seat):
        yield Piece(("mark", seat), token(mark, 34), (area.right - 22, area.y + 20))
