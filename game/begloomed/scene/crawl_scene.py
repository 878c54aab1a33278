"""Begloomed on the table: which parts are laid out, and what the pointer means."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

import esper
from msgspec.structs import replace

from game.begloomed.presenter import questions
from game.begloomed.presenter.words import log
from game.begloomed.rules.actions import Heal, Interrupt, Retire
from game.begloomed.rules.state import Phase, State, Table
from game.begloomed.scene.animations import Story
from game.begloomed.scene.board.mat import mat
from game.begloomed.scene.board.overlays import overlays
from game.begloomed.scene.board.systems import CameraSystem, CoverSystem, IntentSystem, SightSystem
from game.begloomed.scene.board.terrain import square_key, terrain_of
from game.begloomed.scene.glossary import GLOSSARY
from game.begloomed.scene.hud import hand, status
from game.begloomed.scene.hud.buttons import buttons
from game.begloomed.scene.hud.face_up import face_up
from game.begloomed.scene.hud.guide import guide
from game.begloomed.scene.hud.level_map import level_map, next_door
from game.begloomed.scene.hud.party import party
from game.begloomed.scene.hud.room_overview import scrolling
from game.begloomed.scene.hud.roster import roster
from game.begloomed.scene.orders import Orders
from game.begloomed.scene.screens.cards_met import CardsMet
from game.begloomed.scene.screens.codex import Codex
from game.begloomed.scene.screens.summary import Summary
from game.begloomed.scene.shared_screen import SharedScreen
from game.begloomed.scene.style import BUTTONS, MAT, THEME
from game.engine.contract import Event, View
from game.storage.host import Host
from game.ui.commands import Command
from game.ui.cues import Cue, Put
from game.ui.ecs.scene import Open
from game.ui.geometry import Point
from game.ui.pieces import Key, Piece
from game.ui.requests import Pause
from game.ui.stage import Stage
from game.ui.widgets.basic import Chip

# In a room, these parts do not change as the pointer moves.
_STEADY = (status.heading, status.key_codes, hand.deck)
_SMALLEST_BADGE = 0.95  # Of its size on the table, however far the camera has drawn back.


class CrawlScene(SharedScreen):
    theme = THEME
    glossary = GLOSSARY
    directors_corner = BUTTONS
    notices = MAT.part(90, 92, MAT.width - 180, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host)
        self.orders = Orders(self)
        self._steady: list[Piece] | None = None
        self._follower = CameraSystem(self)
        self._met = CardsMet() if self.sitting.people and not self.replayed else None
        # The program may have been ended between the steps of one Fork shot.
        while self.view.table.run.room.aimed and not self.why_not_undo:
            self.undo()
        self.viewed()

    def own_systems(self) -> list[esper.Processor]:
        return [self._follower, SightSystem(), CoverSystem(), IntentSystem(lambda: self.telling)]

    def layout(self) -> Iterator[Piece]:
        orders, table, room_camera = self.orders, self.view.table, self.room_camera
        if table.run.on_mat:
            room_camera.show(table.run.room)
            self.camera = room_camera.camera
            terrain = terrain_of(table.plan, table.box.pieces, table.run.room.rows, not room_camera.scrolls)
            self._follower.laid(terrain)
            on_mat = map(self._legible, chain(mat(orders, terrain), overlays(orders)))
            yield from on_mat if self.my_turn else (replace(piece, choice=None) for piece in on_mat)
            yield from roster(orders)
            yield from scrolling(orders)
        if self._steady is None or not table.run.on_mat:
            parts = _STEADY if table.run.on_mat and room_camera.scrolls else (level_map, *_STEADY)
            self._steady = [piece for part in parts for piece in part(orders)]
        yield from self._steady
        for part in (party, status.journal, status.hero, hand.hand, hand.pack, guide, buttons):
            yield from map(self.explained, part(orders))
        yield from self.corner()

    def _legible(self, piece: Piece) -> Piece:
        zoom = self.camera.zoom
        if zoom < _SMALLEST_BADGE and piece.on_mat and isinstance(piece.art, Chip):
            return replace(piece, zoom=_SMALLEST_BADGE / zoom)
        return piece

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        story = Story(before.table.run.room, before.table.run.phase is Phase.ROOM, self.names, self.view.table.plan)
        return (
            replace(cue, piece=self._legible(cue.piece)) if isinstance(cue, Put) else cue for cue in story.tell(events)
        )

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        return log(events, self.names)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self.view.table.box, state)

    def viewed(self) -> None:
        run, was = self.view.table.run, self.orders.forecasts.run
        if self.focus.by_keys and run.phase is not was.phase:
            self.focus.go_to(None)  # So that the arrows start from the hero, or from the next room.
        if not was.on_mat:
            self.room_camera.put_away()
        if self.my_turn and run.room.turn != was.room.turn and self.orders.forecasts.fighting:
            self.stage.play("table/turn")
        self.orders.start_afresh()
        self._steady = None
        self.pointed_at(self.focus.key)
        if self._met:
            self._met.note(self.view.table)

    def update(self) -> None:
        super().update()
        self.orders.take_hint()
        if self._steady is not None:
            self.orders.forecasts.work_ahead()
        if self.entities.pieces and not self.telling and not self.stage.requests:
            self.ask_what_is_owed()

    def ask_what_is_owed(self) -> None:
        if self.view.table.run.phase is Phase.OVER:
            self.stage.post(Open(Summary(self)))
        elif question := questions.owed(self):
            self.orders.ask(question)

    def pause(self) -> None:
        run = self.view.table.run
        extras: dict[str, Callable[[], object]] = {"Codex": lambda: self.stage.post(Open(Codex(self.stage)))}
        if run.phase is not Phase.OVER and not self.practice:
            extras["End this run"] = lambda: self.orders.ask(questions.retire(run, self.orders.for_all(Retire())))
        self.stage.post(Pause(self.game, extras, saved=self.is_saved))

    def home(self) -> Key | None:
        run = self.view.table.run
        if run.phase is Phase.MAP:
            return "map", run.level.number, next_door(self.orders.aim)
        return square_key(run.room.hero.at)

    def pointed_at(self, key: Key | None) -> None:
        pointing: dict[str, object] = {"on_enemy": False, "on_weapon": None, "on_square": None, "on_action": None}
        run, wanted = self.view.table.run, None
        match key:
            case ("enemy" | "row", int(number)) if enemy := run.room.enemy(number):
                pointing |= {"on_enemy": True, "target": number}
                wanted = enemy.at
                if self.orders.aim.hinted and number != self.orders.aim.target:
                    pointing |= {"weapon": None, "hinted": False}
            case ("square" | "floor row", (int(x), int(y))) if run.phase is Phase.ROOM and (x, y) != run.room.hero.at:
                pointing["on_square"] = wanted = x, y
            case ("weapon", str(weapon)) if run.room.gear.weapon(weapon):
                pointing["on_weapon"] = weapon
            case ("action", "interrupt", _):
                pointing["on_action"] = Interrupt()
            case ("action", str(card), *_) if card != "goto":
                pointing["on_action"] = next(iter(self.orders.patients(card)), Heal(card, run.room.turn))
            case ("map", run.level.number, room) if run.phase is Phase.MAP:
                pointing["room"] = room
        self.orders.consider(**pointing)
        if wanted and self.focus.by_keys:
            self.room_camera.keep_in_view(wanted, margin=1.5)

    def dragged(self, by: Point) -> None:
        self.room_camera.pan((-by[0], -by[1]), at_once=True)

    def command(self, command: Command) -> None:
        aim = self.orders.aim
        if command in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            step = 1 if command is Command.WHEEL_DOWN else -1
            if self.room_camera.scrolls and not (aim.on_enemy or aim.on_weapon):
                self.room_camera.zoom(-step)
            else:
                self.orders.turn_weapon(step)
        elif command is Command.BACK and (aim.tool or aim.weapon):
            self.orders.consider(tool="", weapon=None, picked=())
        else:
            super().command(command)
