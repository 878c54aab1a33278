"""How a crawl is paced, and which moves the people make for the bots beside them (BG-55)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.begloomed.rules.actions import Aim, Concede, EndTurn, Retire, TryAgain
from game.begloomed.rules.state import Phase, Table
from game.engine.contract import Action, View
from game.referee.pacing import Pacing


class CrawlPacing(Pacing[Table]):
    def bot_pause(self, view: View[Table]) -> float:
        return 0.35

    def is_step(self, view: View[Table], action: Action) -> bool:
        return isinstance(action, Aim) or (isinstance(action, EndTurn) and not view.table.run.room.is_last_turn)

    def anyone_may(self, action: Action) -> bool:
        return isinstance(action, Retire | Concede | TryAgain)

    def people_play_for(self, table: Table, seat: int) -> bool:
        """Beside a person, bots only fight."""
        return table.run.phase is not Phase.ROOM or table.run.room.quiet

    def for_bot(self, view: View[Table], moves: Sequence[Action]) -> tuple[View[Table], Sequence[Action]]:
        """Leave out the drawings of rooms, which a bot never reads. Beside people, a bot never concedes."""
        table = replace(view.table, box=replace(view.table.box, rooms=(), mats=(), map=(), descent=None))
        return View(view.seat, table, ()), [move for move in moves if not (self.company.people and move == Concede())]

    def is_mid_choice(self, view: View[Table]) -> bool:
        return bool(view.table.run.room.aimed)
