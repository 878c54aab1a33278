"""The part of set-up where people and bots take their seats, and type their names."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.contract import STRENGTHS
from game.engine.sitting import HUMAN, Seat, Sitting
from game.table.cardtable.seats import Medal, players_of
from game.table.geometry import Area
from game.table.names import STAND_INS, can_show, fits, portrait_of
from game.table.paint.canvas import Art, Canvas
from game.table.paint.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.table.paint.fonts import Face, Type
from game.table.paint.shapes import Line, box, downward
from game.table.pieces import Choice, Entrance, Piece, Tip
from game.table.rows import Tab, row
from game.table.widgets import panel

_PLAYERS = {HUMAN: "Person", **{strength: f"{strength.title()} bot" for strength in (*STRENGTHS[1:], STRENGTHS[0])}}
_COLUMN = 196


class Field(Art, frozen=True):
    text: str
    typed: bool  # Otherwise it shows a stand-in, faintly.
    typing: bool

    def paint(self, canvas: Canvas) -> None:
        edge = Line(GLOW, 4) if self.typing else Line(BRASS)
        canvas.draw(box(canvas.area.inset(2), downward(WHITE if self.typing else "#e8d8b8", CREAM), 10, edge))
        style = Type(26, INK if self.typed else "#6e5e52", Face.BLACK)
        canvas.text(self.text + "|" * self.typing, canvas.area.inset(8, 4), style)


class Seating:
    def __init__(self, counts: range, seats: tuple[Seat, ...]) -> None:
        self._counts = counts
        self._count = min(max(len(seats), counts[0]), counts[-1])
        self._seats = [*seats, *[Seat("normal")] * counts[-1]]
        self.typing: int | None = None

    @property
    def sitting(self) -> Sitting:
        return Sitting(tuple(self._seats[: self._count]))

    def layout(self, area: Area) -> Iterator[Piece]:
        yield panel("seats", area)
        counts = [(count, str(count)) for count in self._counts]
        yield from row("Seats", area.part(36, 24, area.width - 72, 60), counts, self._count, self._take_count)
        for number, player in enumerate(players_of(self.sitting)):
            seat = self._seats[number]
            column = Area(area.centre[0] + (number - self._count / 2) * _COLUMN + 4, area.y + 96, _COLUMN - 8, 0)
            face = Choice(partial(self._next_portrait, number), repeats=True, tab=1, sound="table/card")
            at, tip = (column.centre[0], column.y + 80), Tip("", "Choose it for another face.")
            yield Piece(
                ("face", number),
                Medal((152, 152), player),
                at,
                lift=4,
                entrance=Entrance.POP,
                flips=True,
                choice=face,
                tip=tip,
            )
            field, typing = column.part(0, 168, column.width, 56), number == self.typing
            art = Field(field.size, seat.name if typing else player.name, bool(seat.name), typing)
            yield Piece(
                ("name", number),
                art,
                field.centre,
                choice=Choice(partial(self._begin_typing, number), tab=1),
                tip=None if typing else Tip("", "Choose it to type a name."),
            )
            for place, (who, text) in enumerate(_PLAYERS.items()):
                tab = column.part(0, 236 + place * 52, column.width, 48)
                choice = Choice(partial(self._change, number, player=who), repeats=True, tab=1, sound="table/token")
                yield Piece(("player", number, who), Tab(tab.size, text, who == seat.player), tab.centre, choice=choice)

    def type(self, text: str, erase: bool) -> str | None:
        """Returns why a letter was left out, if one was."""
        assert self.typing is not None
        name = self._seats[self.typing].name[: -1 if erase else None]
        if not all(map(can_show, text)):
            return "Lamplight’s letters are Latin, Greek and Cyrillic, so it cannot show that one."
        if text and not fits(name + text):
            return "That is as long as a name can be."
        self._change(self.typing, name=(name + text).lstrip())
        return None

    def _begin_typing(self, number: int) -> None:
        self.typing = number

    def _take_count(self, count: int) -> None:
        self._count = count

    def _change(self, number: int, **changes: object) -> None:
        self._seats[number] = replace(self._seats[number], **changes)

    def _next_portrait(self, number: int) -> None:
        sitting, faces = self.sitting, len(STAND_INS)
        taken = [portrait_of(sitting, seat) for seat in range(self._count)]
        onward = ((taken[number] + step) % faces for step in range(1, faces))
        self._change(number, portrait=next((face for face in onward if face not in taken), taken[number]))
