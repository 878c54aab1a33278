"""Begloomed on the table: which parts are laid out, and what the pointer means."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

import esper
from msgspec.structs import replace

from game.begloomed.bots.crawler import Crawler
from game.begloomed.bots.hints import Hint
from game.begloomed.presenter import questions
from game.begloomed.presenter.advice import actions_left, price
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.awards import feats
from game.begloomed.presenter.by_ear import square_words
from game.begloomed.presenter.crawl_presenter import CrawlPresenter
from game.begloomed.presenter.doors import next_door
from game.begloomed.rules.events import Gained, Transformed
from game.begloomed.rules.state import Phase, Run, State, Table
from game.begloomed.scene import cursor
from game.begloomed.scene.animations import Setting, Story
from game.begloomed.scene.board.mat import mat
from game.begloomed.scene.board.overlays import overlays
from game.begloomed.scene.board.systems import CameraSystem, IntentSystem, SightSystem
from game.begloomed.scene.board.terrain import square_key, terrain_of
from game.begloomed.scene.glossary import GLOSSARY
from game.begloomed.scene.hud import hand, status
from game.begloomed.scene.hud.build import build
from game.begloomed.scene.hud.buttons import buttons
from game.begloomed.scene.hud.face_up import face_up
from game.begloomed.scene.hud.guide import guide
from game.begloomed.scene.hud.knobs import knobs
from game.begloomed.scene.hud.level_map import boss, level_map
from game.begloomed.scene.hud.party import below_party, party
from game.begloomed.scene.hud.room_overview import scrolling
from game.begloomed.scene.hud.roster import roster
from game.begloomed.scene.places import Places, places_for
from game.begloomed.scene.pointing import pointing
from game.begloomed.scene.props import Props
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.scene.screens.cards_met import CardsMet
from game.begloomed.scene.screens.codex import Codex
from game.begloomed.scene.screens.descent_summary import DescentSummary
from game.begloomed.scene.screens.dialogs import as_dialog
from game.begloomed.scene.screens.summary import Summary
from game.begloomed.scene.style import THEME
from game.engine.contract import Event, View
from game.storage.host import Host
from game.ui.commands import Command, Input
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point
from game.ui.input.pad_seats import PadSeats
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Key, Piece
from game.ui.requests import Close
from game.ui.speech.labels import sentences
from game.ui.stage import Stage
from game.ui.widgets.dialog import Dialog, Question

_OVERVIEW = 176  # Its height.
_AUTO_END_AFTER = 0.3  # Seconds.


class CrawlScene(MatchScene[CrawlPresenter]):
    theme = THEME
    glossary = GLOSSARY
    plays_ahead = captions_at_top = True
    feats = staticmethod(feats)
    notices = Area(560, 90, 800, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, CrawlPresenter, Crawler)
        self.room_camera = RoomCamera()
        self._follower = CameraSystem(self, self.room_camera)
        self._met = CardsMet() if self.sitting.people and not self.replayed else None
        self._run: Run = self.view.table.run
        self._hint: Hint | None = None
        self._pointing: dict[str, Any] | None = None  # Fields of Aim. None until worked out for this view.
        self._aim: Aim | None = None
        self._still_since: float | None = None  # When this view's cues ended.
        self._rounds_ended_unasked = 0
        self._asking: tuple[Dialog, Run] | None = None
        self._pad_seats = PadSeats(stage.pads)
        self._run_changed(self._run)

    def own_systems(self) -> list[esper.Processor]:
        return [self._follower, SightSystem(self.room_camera), IntentSystem(lambda: self.telling)]

    @property
    def places(self) -> Places:
        return places_for(self.stage.visible.width)

    @property
    def directors_corner(self) -> Area:
        return self.places.buttons

    @property
    def aim(self) -> Aim:
        """The draft's aim, together with what is being pointed at."""
        if self._aim is None:
            aim = self.presenter.draft.aim
            self._aim = dataclasses.replace(aim, **self._pointing) if self._pointing else aim
        return self._aim

    def layout(self) -> Iterator[Piece]:
        places, run = self.places, self._run
        props = Props(
            self.presenter, self.choices, self.aim, places, self.room_camera, self.focus, self._rounds_ended_unasked
        )
        if run.on_mat:
            yield from self._room(props)
        else:
            yield from level_map(props, places.mat)
            yield from boss(props, below_party(places, len(run.room.heroes)))
        for part in (status.heading, party, status.hero, hand.deck, hand.hand, hand.pack, build):
            yield from part(props)
        if not self.replayed:
            yield from map(self.explained, guide(props))
            yield from buttons(props)
        yield from knobs(props, self.stage)
        yield from self.corner(places.knobs.right + 2)

    def _room(self, props: Props) -> Iterator[Piece]:
        table, room_camera, room = self.view.table, self.room_camera, self._run.room
        room_camera.show(room, props.places.mat)
        self.camera = room_camera.camera
        terrain = terrain_of(table.plan, table.box.pieces, room.rows, props.squares.width, not room_camera.scrolls)
        self._follower.laid(terrain)
        on_mat = chain(mat(props, terrain), overlays(props))
        yield from (replace(piece, choice=None) for piece in on_mat) if props.forecasts.waiting else on_mat
        listed = self._roster_area
        yield from roster(props, listed)
        if room_camera.scrolls:
            yield from scrolling(props, listed.part(0, -_OVERVIEW - 4, listed.width, _OVERVIEW))

    @property
    def _roster_area(self) -> Area:
        area, taken = below_party(self.places, len(self._run.room.heroes)), (_OVERVIEW + 4) * self.room_camera.scrolls
        return area.part(0, taken, area.width, area.height - taken)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        run = before.table.run
        setting = Setting(self.places, self._roster_area, self.room_camera.squares, self.names, self.stage.lively)
        self._announce(events)
        return Story(run.room, run.phase in (Phase.ROOM, Phase.LAYING), self.view.table.plan, setting).tell(events)

    def _announce(self, events: Sequence[Event]) -> None:
        """What has no place on the mat to show itself: a gamble's result, a bounty, and a boss's new ways."""
        for event in events:
            is_news = isinstance(event, Gained) and (event.lucky is not None or event.gain.bits > 0)
            if is_news or isinstance(event, Transformed):
                self.say(
                    f"{event.card.name} changes. {event.card.text}"
                    if isinstance(event, Transformed)
                    else self.log_lines([event])[0],
                    seconds=4,
                )

    def line_for(self, seat: int) -> str:
        return f"hero-{self._run.room.heroes[seat].card.key}"

    def turn_call(self) -> tuple[str, str]:
        line, name = super().turn_call()
        return line, "" if name == self._run.room.hero.card.name else name

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self.places.guide, self.view.table.box, state)

    def prompt_changed(self) -> None:
        self._aim, run, hint = None, self.view.table.run, self.presenter.draft.hint
        if run is not self._run:
            self._run_changed(run)
        elif hint and hint is not self._hint:
            self._pointing = {key: value for key, value in (self._pointing or {}).items() if key.startswith("on_")}
            self.stage.play("table/turn")
            if self.stage.voice.on:
                self.focus.go_to(cursor.hinted(hint, self.entities.pieces))
            # The coach stands where a hint is written, and a listener who asks twice would hear nothing new.
            if self.director or (self.stage.voice.on and hint == self._hint):
                self.say(f"{hint.advice} {hint.reason}", seconds=6)
        self._hint = hint
        super().prompt_changed()

    def _run_changed(self, run: Run) -> None:
        was, forecasts = self._run, self.presenter.forecasts
        if self.focus.by_keys and run.phase is not was.phase:
            self.focus.go_to(None)  # So that the arrows start from the hero, or from the next room.
        if not was.on_mat:
            self.room_camera.put_away()
        if run.room.turn != was.room.turn and forecasts.fighting and not forecasts.waiting:
            self.stage.play("table/turn")
        self._run, self._pointing, self._still_since = run, None, None
        if sector := self.view.table.sector:
            self.music = f"begloomed/sectors/{sector.key}"
        if self._met:
            self._met.note(self.view.table)

    def choose(self, id: str) -> bool:
        accepted, presenter = super().choose(id), self.presenter
        if accepted and (question := presenter.draft.question):
            self._ask(question, self._back_out)
        return accepted

    def update(self) -> None:
        super().update()
        if self.entities.pieces and not self.telling and not self.stage.requests:
            if not self.busy:
                self.presenter.forecasts.work_ahead()
            self.ask_what_is_owed()
            self._end_a_spent_turn()

    def _end_a_spent_turn(self) -> None:
        if self._still_since is None:
            self._still_since = self.stage.now
        due = self.stage.settings.auto_end and self.stage.now >= self._still_since + _AUTO_END_AFTER
        if due and not self.director and self.presenter.has_nothing_left:
            self._rounds_ended_unasked += 1
            self.choose("end-turn")

    def run(self, seconds: float) -> None:
        # After a move, pointing needs a new target and its previews. Each can take half a frame.
        for step in (lambda: self.aim.enemy, lambda: self.aim.ranking, self._point_again):
            if self._pointing is None and self.has_time:
                step()
        super().run(seconds)

    def ask_what_is_owed(self) -> None:
        if self.view.table.run.phase is Phase.OVER:
            self.stage.post(Open(DescentSummary(self) if self.view.table.run.descent else Summary(self)))
        elif question := self.presenter.demanded:
            self._ask(question, self.pause)

    def open_dialog(self, question: Question) -> None:
        self.stage.post(Open(Dialog(self.stage, question, THEME)))

    def _ask(self, question: questions.Question, back: Callable[[], object]) -> None:
        dialog = Dialog(self.stage, as_dialog(question, self.choices, self.view.table, self.names, back), THEME)
        self._asking = dialog, self._run
        self.stage.post(Open(dialog))

    def watch(self, top: Scene) -> None:
        super().watch(top)
        if self._asking and self._asking[0] is top and self._asking[1] is not self._run:  # A phone has answered it.
            self._asking = None
            self.stage.post(Close())

    def _back_out(self) -> None:
        self.close_then(partial(self.choose, "back"))

    def pause(self) -> None:
        extras: dict[str, Callable[[], object]] = {"Codex": lambda: self.stage.post(Open(Codex(self.stage)))}
        if "retire" in self.choices and not self.practice:
            extras[self.choices["retire"].label] = partial(self.choose, "retire")
        self.open_pause_menu(extras)

    def home(self) -> Key | None:
        run = self._run
        if run.phase is Phase.MAP:
            return "map", run.level.number, next_door(self.aim)
        return square_key(run.room.hero.at)

    def _point_again(self) -> None:
        """After an action, the same piece under the pointer may mean something else."""
        if self._pointing is None:
            self.pointed_at(self.focus.key)

    def pointed_at(self, key: Key | None) -> None:
        self._pointing, self._aim = pointing(key, self.presenter.draft.aim), None
        enemy, room = self._pointing.get("target"), self._pointing.get("room")
        for id in (f"aim/{enemy}", f"door/{room}"):  # These outlast the pointing, so they go into the draft.
            is_ours = self.view.seat not in self.sitting.phones and not self.presenter.draft.question
            if id in self.choices and not self.choices.selected(id) and is_ours:
                self.screen.choose(id)
        self.refresh()
        pointed_enemy = enemy and self._run.room.enemy(enemy)
        square = pointed_enemy.at if pointed_enemy else self._pointing.get("on_square")
        if square and self.focus.by_keys:
            self.room_camera.keep_in_view(square, margin=1.5)

    def dragged(self, by: Point) -> None:
        self.room_camera.pan((-by[0], -by[1]), at_once=True)

    def called(self, piece: Piece) -> str:
        square = cursor.square_of(piece.key, self.aim) if self._run.phase is Phase.ROOM else None
        return sentences(square_words(self.aim, square, self.names)) if square else ""

    def instruction(self) -> Sequence[str]:
        aim = self.presenter.draft.aim
        gauges = [f"Actions: {actions_left(self._run.room).lower()}", price(aim, "now")] * aim.forecasts.fighting
        return [*super().instruction(), *gauges]

    def standing(self) -> Iterator[str]:
        room = self._run.room
        yield f"Health {room.hero.health} of {room.max_health(room.hero)}"
        yield from super().standing()

    def handle(self, given: Input, doubled: bool = False) -> None:
        """In a fight among several people, each controller plays its own hero."""
        self._point_again()
        seat, pad = self._run.room.turn, given.pad
        in_turns = (
            self.presenter.forecasts.fighting and seat in self.sitting.at_screen and len(self.sitting.at_screen) > 1
        )
        if pad is None or not in_turns or given.command in (Command.BACK, Command.RULES):
            super().handle(given, doubled)
        elif self._pad_seats.claims(pad, seat):
            self.say(f"That controller now plays {self.names[seat]}.")
        elif self._pad_seats.may_play(pad, seat):
            super().handle(given, doubled)
        else:
            self.refuse(f"It is {self.names[seat]}’s turn, on another controller.")

    def command(self, command: Command) -> None:
        if command in cursor.LACKS:
            key = cursor.jump(command, self.focus.key, self.aim) if self._run.phase is Phase.ROOM else None
            self.focus.go_to(key) if key else self.refuse(cursor.LACKS[command])
            return
        if command not in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            super().command(command)
            return
        aim, step = self.aim, 1 if command is Command.WHEEL_DOWN else -1
        if self.room_camera.scrolls and not (aim.on_enemy or aim.on_weapon):
            self.room_camera.zoom(-step)
        elif keys := [preview.shot.weapon.card.key for preview in aim.ranking]:
            shown = aim.preview.shot.weapon.card.key if aim.preview else keys[-1]
            self._turn_to(keys[(keys.index(shown) + step) % len(keys)])

    def _turn_to(self, weapon: str) -> None:
        self._pointing, self._aim = {**(self._pointing or {}), "on_weapon": None}, None
        if not self.choices.selected(f"weapon/{weapon}"):
            self.choose(f"weapon/{weapon}")
        self.refresh()
        self.stage.play("table/card")
