"""The part of set-up where people and bots take their seats, and type their names."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.contract import STRENGTHS
from game.engine.names import STAND_INS, portrait_of
from game.engine.seating import HUMAN, PHONE, PLAYERS, Seat, Sitting
from game.ui.card_table.seats import Medal, Player, players_of
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Entrance, Piece, Tip
from game.ui.render.colours import PARCHMENT
from game.ui.render.fonts import Type
from game.ui.render.names import why_not_name
from game.ui.requests import Typing
from game.ui.widgets.basic import BOT_THEME, PERSON_THEME, Field, button, label, panel
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import row

_ACROSS = 4
_ROW, _CELL = 62, 126
_PHONES = Tip("Phones", "Each person holds their secrets on a phone, so nobody has to look away. Nothing is installed.")


def _numbers(numbers: range) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in numbers]


class Seating:
    def __init__(self, scene: Scene, counts: range, seats: tuple[Seat, ...]) -> None:
        self._scene, self._stage, self._counts = scene, scene.stage, counts
        self._count = min(max(len(seats), counts[0]), counts[-1])
        self._seats = [*seats, *[Seat("normal")] * counts[-1]]

    @property
    def sitting(self) -> Sitting:
        return Sitting(tuple(self._seats[: self._count]))

    @property
    def height(self) -> float:
        return self._cells_at + _CELL * -(-self._count // _ACROSS) + 14

    @property
    def _cells_at(self) -> float:
        return 26 + _ROW * (1 + (len(self._counts) > 1))

    def layout(self, area: Area) -> Iterator[Piece]:
        yield panel("seats", area._replace(height=self.height))
        line = area.part(36, 22, area.width - 262, _ROW)
        if len(self._counts) > 1:
            yield from row("Seats", line, _numbers(self._counts), self._count, self._take_count)
            line = line._replace(y=line.bottom)
        if self._count > 1:
            people = _numbers(range(1, self._count + 1))
            yield from row("People", line, people, len(self.sitting.people), self._take_people)
            yield self._phones_button(line.part(line.width + 10, 0, 180, 54))
        else:
            text = "One seat is for playing alone, or together with nothing hidden. With more, you compete."
            yield label("one seat", text, line.part(214, 0, line.width - 24, 50), Type(22, PARCHMENT, align="left"))
        width = (area.width - 40) / _ACROSS
        for number, player in enumerate(players_of(self.sitting)):
            down, across = divmod(number, _ACROSS)
            yield from self._seat(number, player, area.part(24 + across * width, self._cells_at + down * _CELL, 0, 0))

    def _phones_button(self, area: Area) -> Piece:
        text, player = ("No phones", HUMAN) if self.sitting.phones else ("Use phones", PHONE)
        piece = button("phones", text, area, Choosable(partial(self._every_person, player), tab=1), PERSON_THEME, 23)
        return replace(piece, tip=_PHONES)

    def _every_person(self, player: str) -> None:
        self._seats = [seat if seat.is_bot else replace(seat, player=player) for seat in self._seats]

    def _seat(self, number: int, player: Player, corner: Area) -> Iterator[Piece]:
        seat, caret = self._seats[number], self._scene.caret_in(("name", number))
        naming = Typing(("name", number), lambda: self._seats[number].name, partial(self._type, number))
        face, field, who = corner.part(0, 2, 108, 108), corner.part(114, 0, 180, 54), corner.part(116, 58, 176, 54)
        yield Piece(
            ("face", number),
            Medal(face.size, player),
            face.centre,
            lift=4,
            entrance=Entrance.POP,
            flips=True,
            choice=Choosable(
                partial(self._next_portrait, number),
                repeats=True,
                tab=1,
                sound="table/card",
                label=f"{player.name}’s face",
            ),
            tip=Tip("", "Choose it for another face."),
        )
        yield Piece(
            ("name", number),
            Field(field.size, seat.name if caret else player.name, bool(seat.name), caret),
            field.centre,
            choice=Choosable(
                partial(self._scene.type_into, naming), tab=1, label=f"Seat {number + 1}’s name: {player.name}"
            ),
            tip=None if caret else Tip("", "Choose it to type a name."),
        )
        ask = Choosable(
            partial(self._ask_who_plays, number, player.name),
            tab=1,
            label=f"Who plays {player.name}: {PLAYERS[seat.player]}",
        )
        yield button(("player", number), PLAYERS[seat.player], who, ask, BOT_THEME if seat.is_bot else PERSON_THEME, 23)

    def _type(self, number: int, name: str) -> str | None:
        if not (why_not := why_not_name(name)):
            self._change(number, name=name.lstrip())
        return why_not

    def _take_count(self, count: int) -> None:
        self._count = count

    def _take_people(self, people: int) -> None:
        for number, seat in enumerate(self._seats):
            if (number < people) == seat.is_bot:
                self._change(number, player=HUMAN if seat.is_bot else "normal")

    def _ask_who_plays(self, number: int, name: str) -> None:
        def every_bot(strength: str) -> None:
            self._seats = [replace(seat, player=strength) if seat.is_bot else seat for seat in self._seats]

        items = {text: partial(self._change, number, player=who) for who, text in PLAYERS.items()}
        items |= {f"All bots {strength.title()}": partial(every_bot, strength) for strength in STRENGTHS[1:]}
        self._stage.post(Open(Menu(self._stage, f"Who plays {name}?", items)))

    def _change(self, number: int, **changes: object) -> None:
        self._seats[number] = replace(self._seats[number], **changes)

    def _next_portrait(self, number: int) -> None:
        sitting, faces = self.sitting, len(STAND_INS)
        taken = [portrait_of(sitting, seat) for seat in range(self._count)]
        onward = ((taken[number] + step) % faces for step in range(1, faces))
        self._change(number, portrait=next((face for face in onward if face not in taken), taken[number]))
