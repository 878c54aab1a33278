"""The seats beside the invitation: before a match, while phones join, and during one, to change who plays."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from game.engine.errors import Refusal
from game.engine.seating import HUMAN, PHONE, PLAYERS, Sitting
from game.phones.guests import Guest
from game.phones.lobby import with_guests
from game.shell.invitation import HELP_AFTER, invitation
from game.shell.pause_menu import headed_panel
from game.ui.card_table.seats import Medal, Player, players_of
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene, Switch
from game.ui.geometry import Area
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Choosable, Entrance, Piece
from game.ui.render.colours import CREAM, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.basic import button, label
from game.ui.widgets.menu import Menu

_FRAME = Area(140, 40, 1640, 1000)
_INVITATION, _SEATS = _FRAME.part(50, 120, 720, 830), _FRAME.part(850, 120, 740, 760)
_WAY_OUT = Area.around((_SEATS.centre[0], _FRAME.bottom - 62), (300, 68))


class _Seats(Scene):
    title = ""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._opened_at, self._seen = stage.now, self._standing_at(stage.now)

    @property
    def sitting(self) -> Sitting:
        raise NotImplementedError

    @property
    def seated(self) -> dict[int, Guest]:
        return self.stage.phones.seated if self.stage.phones else {}

    def players(self) -> list[Player]:
        return players_of(self.sitting)

    def changes_for(self, seat: int) -> Mapping[str, Callable[[], object]]:
        raise NotImplementedError

    def layout(self) -> Iterator[Piece]:
        yield from headed_panel(self.title, _FRAME)
        yield from invitation(self, _INVITATION, self._seen[1])
        players = self.players()
        height = min(110, _SEATS.height // len(players))
        for seat, player in enumerate(players):
            yield from self._seat(seat, player, _SEATS.part(0, seat * height, _SEATS.width, height - 8))

    def update(self) -> None:
        if (standing := self._standing_at(self._opened_at)) != self._seen:
            self._seen = standing
            self.refresh()

    def _standing_at(self, since: float) -> tuple[int, bool]:
        phones = self.stage.phones
        return (phones.changes, not phones.present and self.stage.now > since + HELP_AFTER) if phones else (0, False)

    def _seat(self, seat: int, player: Player, row: Area) -> Iterator[Piece]:
        kind, guest = self.sitting.seats[seat].player, self.seated.get(seat)
        is_free, side = kind == PHONE and guest is None, row.height
        status = "At the screen" if kind == HUMAN else "Waiting for a phone…" if is_free else PLAYERS[kind]
        if guest and not self.stage.with_phones().is_online(guest):
            status = "Phone, with no signal"
        name = "Free seat" if is_free and not self.overlay else player.name
        face, at = Medal((side, side), player), (row.x + side / 2, row.centre[1])
        yield Piece(("face", seat, is_free), face, at, opacity=0.25 if is_free else 1, entrance=Entrance.POP)
        yield label(("name", seat), name, row.part(120, 0, 190, side), Type(30, CREAM, Face.BLACK, "left"))
        yield label(("status", seat), status, row.part(320, 0, 250, side), Type(24, PARCHMENT, align="left"))
        if items := self.changes_for(seat):
            ask = Choosable(lambda: self.stage.post(Open(Menu(self.stage, f"Who plays {player.name}’s seat?", items))))
            yield button(("change", seat), "Change", Area.around((row.right - 80, row.centre[1]), (160, 56)), ask)


class Lobby(_Seats):
    """It gives way to the match as soon as every phone seat is taken."""

    title = "Take a seat"

    def __init__(self, stage: Stage, game: str, sitting: Sitting, begin: Callable[[Sitting], Scene]) -> None:
        """Raises Refusal if there is no way to listen."""
        self._game, self._asked, self._begin = game, sitting, begin
        self._phones = stage.with_phones()
        self._phones.open()
        super().__init__(stage)
        self._begun = False

    @property
    def sitting(self) -> Sitting:
        return with_guests(self._asked, self.seated)

    def open(self) -> None:
        super().open()
        self._phones.open()
        self._phones.gather(self._asked)

    def changes_for(self, seat: int) -> Mapping[str, Callable[[], object]]:
        guest = self.seated.get(seat)
        return {"Another phone": partial(self._phones.revoke, guest)} if guest else {}

    def layout(self) -> Iterator[Piece]:
        yield from super().layout()
        back = Choosable(partial(self.stage.post, ToShelf(self._game)), shortcut=Command.BACK, tab=3)
        yield button("back", "Back", _WAY_OUT, back, size=28)

    def update(self) -> None:
        super().update()
        if len(self.seated) == len(self._asked.phones) and not self._begun:
            self._begun = True
            try:
                self.stage.post(Switch(self._begin(self.sitting)))
            except Refusal as refusal:
                self.refuse(str(refusal), seconds=60)


class MatchSeats(_Seats):
    title = "Seats and phones"
    overlay = True

    def __init__(self, stage: Stage, table: MatchScene[Any]) -> None:
        super().__init__(stage)
        self._table, self._was_short = table, self._is_short_of(table.sitting)

    @property
    def sitting(self) -> Sitting:
        return self._table.sitting

    def players(self) -> list[Player]:
        return [one._replace(name=name) for one, name in zip(super().players(), self._table.names, strict=True)]

    def changes_for(self, seat: int) -> Mapping[str, Callable[[], object]]:
        now, guest = self.sitting.seats[seat].player, self.seated.get(seat)
        kinds = PLAYERS | {HUMAN: "A person at the screen", PHONE: "A phone"}
        items = {text: partial(self._table.reseat, seat, player) for player, text in kinds.items() if player != now}
        return {"Another phone": partial(self.stage.with_phones().revoke, guest), **items} if guest else items

    def layout(self) -> Iterator[Piece]:
        yield from super().layout()
        done = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=3)
        yield button("done", "Done", _WAY_OUT, done, size=28)

    def update(self) -> None:
        """Once the last free seat is taken, play goes on, since nobody may be near the mouse."""
        super().update()
        was_short, self._was_short = self._was_short, self._is_short_of(self.sitting)
        if was_short and not self._was_short and self.sitting.phones:
            self.stage.post(Close())

    def _is_short_of(self, sitting: Sitting) -> bool:
        return any(seat not in self.seated for seat in sitting.phones)
