"""A party at one screen (BG-45, BG-55). Nothing is secret, so the screen simply follows the turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.begloomed.bots.crawler import Crawler
from game.begloomed.rules.actions import Aim, Concede, EndTurn
from game.begloomed.rules.state import Phase, Run, Table
from game.begloomed.scene.board.room_camera import RoomCamera
from game.engine.contract import Action, View
from game.storage.host import Host
from game.ui.match.match_scene import MatchScene
from game.ui.render.names import shown_names
from game.ui.stage import Stage


class SharedScreen(MatchScene[Table]):
    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, Crawler)
        self.room_camera = RoomCamera()
        self.names = shown_names(self.sitting, [hero.card.name for hero in self.view.table.run.room.heroes])

    def is_for_a_person(self, run: Run) -> bool:
        """BG-55: beside a person, bots only fight."""
        people, fighting = self.sitting.people, run.phase is Phase.ROOM and not run.room.quiet
        return bool(people) and (run.room.turn in people or not fighting)

    def is_step(self, action: Action) -> bool:
        return isinstance(action, Aim) or (isinstance(action, EndTurn) and not self.view.table.run.room.is_last_turn)

    @property
    def why_not_undo(self) -> str | None:
        """A bot's moves are taken back only on the way to a person's, or it would just make them again."""
        if any(self.is_for_a_person(undo.state.run) for undo in self._host.match.undos):
            return super().why_not_undo
        return self.NOTHING_TO_UNDO

    def undo(self) -> None:
        super().undo()
        while not self.my_turn and self._host.match.undos:
            super().undo()

    def _viewer_now(self) -> int | None:
        run = self._host.match.state.run
        return run.room.turn if self.is_for_a_person(run) else next(iter(self.sitting.people), None)

    def _first_viewer(self) -> int | None:
        return self._viewer_now()

    def _look(self) -> None:
        self._viewer = self._viewer if self.replayed else self._viewer_now()
        super()._look()

    def _bots_to_move(self) -> Sequence[int]:
        return () if self.my_turn else self._host.match.waiting

    def _for_bot(self, seat: int) -> tuple[View[Table], Sequence[Action]]:
        """It is sent no drawings of rooms, which it would never read. Conceding is for the people."""
        view, moves = super()._for_bot(seat)
        table = replace(view.table, box=replace(view.table.box, rooms=(), mats=(), map=()))
        return View(seat, table, ()), [move for move in moves if not (self.sitting.people and move == Concede())]
