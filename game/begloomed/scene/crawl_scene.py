"""Begloomed on the table: which parts are laid out, and what the pointer means."""

from collections.abc import Iterable, Iterator, Sequence

import esper
from msgspec.structs import replace

from game.begloomed.bots.crawler import Crawler
from game.begloomed.rules.actions import Heal, Interrupt
from game.begloomed.rules.state import Phase, Table
from game.begloomed.scene import hand, questions, status
from game.begloomed.scene.buttons import buttons
from game.begloomed.scene.guide import guide
from game.begloomed.scene.level_map import level_map, next_door
from game.begloomed.scene.look import MAT
from game.begloomed.scene.mat import camera_for, mat, square_key
from game.begloomed.scene.orders import Orders
from game.begloomed.scene.overlays import overlays
from game.begloomed.scene.roster import roster
from game.begloomed.scene.story import Story
from game.begloomed.scene.systems import CoverSystem, IntentSystem, SightSystem
from game.engine.contract import Event, View
from game.engine.host import Host
from game.table.commands import Command
from game.table.cues import Cue
from game.table.pieces import Key, Piece
from game.table.playing import MatchScene
from game.table.stage import Stage

# In a room, these parts do not change as the pointer moves.
_STEADY = (level_map, status.heading, status.key_codes, hand.deck)


class CrawlScene(MatchScene[Table]):
    notices = MAT.part(90, 92, MAT.width - 180, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, Crawler)
        self.orders = Orders(self)
        self._steady: list[Piece] | None = None
        # The program may have been ended between the steps of one Fork shot.
        while self.view.table.run.room.aimed and not self.why_not_undo:
            self.undo()

    def own_systems(self) -> list[esper.Processor]:
        return [SightSystem(), CoverSystem(), IntentSystem(lambda: self.telling)]

    def layout(self) -> Iterator[Piece]:
        pieces = self._pieces()
        if not self.sitting.people:
            pieces = (replace(piece, choice=None) if piece.choice else piece for piece in pieces)
        yield from pieces
        yield from self.corner()

    def _pieces(self) -> Iterator[Piece]:
        orders, run = self.orders, self.view.table.run
        if run.phase in (Phase.ROOM, Phase.DEFEAT):
            self.camera = camera_for(run.room)
            for part in (mat, overlays, roster):
                yield from part(orders)
        if self._steady is None or run.phase is Phase.MAP:
            self._steady = [piece for part in _STEADY for piece in part(orders)]
        yield from self._steady
        for part in (status.journal, status.hero, hand.hand, hand.pack, guide, buttons):
            yield from part(orders)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        on_mat = before.table.run.phase is Phase.ROOM
        return Story(before.table.run.room, on_mat).tell(events)

    def viewed(self) -> None:
        if self.focus.by_keys and self.view.table.run.phase is not self.orders.outlook.run.phase:
            self.focus.go_to(None)  # So that the arrows start from the hero, or from the next room.
        self.orders.start_afresh()
        self._steady = None
        self.pointed_at(self.focus.key)

    def update(self) -> None:
        super().update()
        self.orders.take_hint()
        if self._steady is not None:
            self.orders.outlook.work_ahead()
        if not self.telling and not self.stage.requests and (question := questions.owed(self)):
            self.orders.ask(question)

    def home(self) -> Key | None:
        run = self.view.table.run
        if run.phase is Phase.MAP:
            return "map", run.level.number, next_door(self.orders.aim)
        return square_key(run.room.hero.at)

    def pointed_at(self, key: Key | None) -> None:
        pointing: dict[str, object] = {"on_enemy": False, "on_weapon": None, "on_square": None, "on_action": None}
        run = self.view.table.run
        match key:
            case ("enemy" | "row", int(number)) if run.room.enemy(number):
                pointing |= {"on_enemy": True, "target": number}
                if self.orders.aim.hinted and number != self.orders.aim.target:
                    pointing |= {"weapon": None, "hinted": False}
            case ("square" | "floor row", square) if run.phase is Phase.ROOM and square != run.room.hero.at:
                pointing["on_square"] = square
            case ("weapon", str(weapon)) if run.room.gear.weapon(weapon):
                pointing["on_weapon"] = weapon
            case ("action", Heal() | Interrupt() as action, *_):
                pointing["on_action"] = action
            case ("map", run.level.number, room) if run.phase is Phase.MAP:
                pointing["room"] = room
        self.orders.consider(**pointing)

    def command(self, command: Command) -> None:
        aim = self.orders.aim
        if command in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            self.orders.turn_weapon(1 if command is Command.WHEEL_DOWN else -1)
        elif command is Command.BACK and (aim.tool or aim.weapon):
            self.orders.consider(tool="", weapon=None, picked=())
        else:
            super().command(command)
