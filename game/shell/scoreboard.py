"""The evening's scores, and the awards that end it."""

from collections.abc import Mapping, Sequence
from functools import partial

from game import catalog
from game.engine.seating import Seat, Sitting
from game.engine.wording import listed, plural
from game.shell.ceremony import Ceremony
from game.storage import evening
from game.storage.evening import Played
from game.ui.card_table.ledger import Cell, Ledger, Page
from game.ui.card_table.seats import players_of
from game.ui.commands import Command
from game.ui.ecs.scene import Open
from game.ui.pieces import Choosable
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import TABLE_THEME

_MOST_PEOPLE, _MOST_GAMES = 10, 5
_SCORING = f"A win is worth {evening.WIN} points, or {evening.WIN_AGAINST_ODDS} for a side that is outnumbered."


def _total(seat: Seat, played: Sequence[Played]) -> int:
    return sum(evening.points_of(seat, one) or 0 for one in played)


class Scoreboard(Ledger):
    def __init__(self, stage: Stage, played: Sequence[Played]) -> None:
        self._played, self._ended = played, False
        self._seats = sorted(evening.company(played), key=lambda seat: -_total(seat, played))[:_MOST_PEOPLE]
        best = _total(self._seats[0], played)
        self._leaders = [place for place, seat in enumerate(self._seats) if best and _total(seat, played) == best]
        super().__init__(stage, players_of(Sitting(tuple(self._seats))), [self._scores()], TABLE_THEME)

    def buttons(self) -> Mapping[str, Choosable]:
        close = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        return {"Good night": close} if self._ended else {"End the evening": Choosable(self._end, tab=2), "Back": close}

    def _scores(self) -> Page:
        shown = list(enumerate(self._played, 1))[-_MOST_GAMES:]
        titles = {entry.about.name: entry.about.title for entry in catalog.GAMES}
        columns: dict[str, float] = {"Points": 2, **{f"{place}. {titles.get(one.game, '')}": 3 for place, one in shown}}

        def cell(points: int | None) -> Cell:
            return Cell("Sat out" if points is None else f"Won, +{points}" if points else "Lost")

        rows = [
            [Cell(str(_total(seat, self._played))), *(cell(evening.points_of(seat, one)) for _, one in shown)]
            for seat in self._seats
        ]
        title = f"After {plural(len(self._played), 'game')}"
        return Page("Scores", title, _SCORING, columns, rows, winners=self._leaders)

    def _awards(self) -> Page:
        given, names = evening.awards(self._played), [self._players[place].name for place in self._leaders]
        rows, room_for = [], 4 if len(self._seats) <= 5 else 2
        for seat in self._seats:
            own = [f"{one.award}: {one.text}." for one in given if one.name.casefold() == seat.name.casefold()]
            own = own[:room_for] or ["Good company: kept out of all trouble."]
            rows.append([Cell(str(_total(seat, self._played))), Cell("\n".join(own[::2])), Cell("\n".join(own[1::2]))])
        title = f"The evening goes to {listed(names)}" if 0 < len(names) < 4 else "Honours are even"
        columns: dict[str, float] = {"Points": 1, "Awards": 6, "": 6}
        return Page("Awards", title, "And the logs have not forgotten…", columns, rows, winners=self._leaders)

    def _end(self) -> None:
        players = {seat.name.casefold(): player for seat, player in zip(self._seats, self._players, strict=True)}
        given = [
            (one, players[name]) for one in evening.awards(self._played) if (name := one.name.casefold()) in players
        ]
        if given:
            self.stage.post(Open(Ceremony(self.stage, given)))
        self._ended, self._pages, self.page = True, [self._scores(), self._awards()], 1
        evening.end()
        self.stage.play("table/lamp")
        if self.stage.phones:
            self.stage.phones.send_home()
