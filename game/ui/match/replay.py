"""A finished match on its own table, a step at a time, from any seat or with all cards face up."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.storage.host import Host
from game.storage.replay_reader import ReplayReader
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene, Switch
from game.ui.geometry import Area
from game.ui.input.bindings import with_key
from game.ui.match.dressing import is_clear_of, is_harmless
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Choosable, Entrance, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, INK
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, oval
from game.ui.requests import OpenLog, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.basic import button, knob, label, panel
from game.ui.widgets.menu import Menu

FACE_UP, ONLOOKER = "All cards face up", "An onlooker"
_BEAT = 0.6  # Seconds between steps, while it plays by itself.
_OUTDATED = "This match was played under older rules, so from here on there is only its log."


class Track(Art, frozen=True):
    share: float
    colour: str

    def paint(self, canvas: Canvas) -> None:
        groove = canvas.area.inset(2, 8)
        bead = Area.around((10 + (self.size[0] - 20) * self.share, groove.centre[1]), (18, 18))
        canvas.draw(
            box(groove, INK, 4, Line(self.colour, 1)),
            box(groove._replace(width=bead.centre[0]), self.colour, 4),
            oval(bead, CREAM, Line(INK)),
        )


class Replay:
    """Directs a replay. If people shared the screen, it opens as an onlooker, with no secret on show."""

    def __init__(self, stage: Stage, reader: ReplayReader, new_scene: Callable[[Stage, Host], MatchScene[Any]]) -> None:
        self._stage, self._reader, self._new_scene = stage, reader, new_scene
        people = reader.sitting.people
        self._seat, self._face_up = people[0] if len(people) == 1 else None, False
        self._moments, self._frame = reader.moments(self._seat), 0
        self._due: float | None = None  # When the next step plays by itself.

    def begin(self) -> None:
        self._host = Host.replaying(self._reader.match_at(self._frame), self._reader.sitting, self._seat)
        self._scene, self._settled = self._new_scene(self._stage, self._host), False
        self._stage.post(Switch(self._scene, self))

    def holds(self, scene: Scene) -> bool:
        if scene is not self._scene:
            return False
        if not self._settled:  # After a jump, skip the dealing animation.
            self._settled = True
            scene.finish()
        if self._due is not None and self._stage.now >= self._due:
            self._play(self._frame < self._reader.end)
            self._step()
        return True

    def dress(self, scene: Scene, pieces: Iterable[Piece]) -> Iterator[Piece]:
        if scene is not self._scene:
            yield from pieces
            return
        corner = self._scene.directors_corner
        opened = {piece.key: piece for piece in self._scene.face_up(self._host.match.state)} if self._face_up else {}
        for piece in pieces:
            if piece.key not in opened and is_clear_of(corner, piece):
                yield piece if piece.choice is None or is_harmless(piece) else replace(piece, choice=None)
        yield from opened.values()
        for piece in self._controls(corner):
            yield replace(piece, entrance=Entrance.AT_ONCE, choice=piece.choice and replace(piece.choice, steady=True))

    def _controls(self, corner: Area) -> Iterator[Piece]:
        theme, middle = self._scene.theme, Area.around(corner.centre, (min(340, corner.width - 16), 234))
        yield panel("replay", corner, theme)
        step, steps = bisect_left(self._moments, self._frame), len(self._moments) - 1
        counter = Type(24, theme.gold, Face.BOLD)
        yield label("step", f"Step {step} of {steps}", middle.part(0, 0, middle.width, 28), counter)
        track = middle.part(6, 28, middle.width - 12, 24)
        slide = Choosable(partial(self._slide, track, step), repeats=True, sound="table/tick")
        art = Track(track.size, round(step / max(1, steps), 2), theme.gold)
        reach = Area(-track.width / 2, -34, track.width, 48)
        yield Piece("track", art, track.centre, choice=slide, reach=reach, tip=Tip("", "Choose a place to jump there."))
        at_start = None if self._frame else "This is the deal."
        at_end = None if self._frame < self._reader.end else "This is the end."
        playing, before = self._due is not None, self._moments[max(0, bisect_left(self._moments, self._frame) - 1)]
        knobs: tuple[tuple[str, str, Callable[[], object], str | None, Command], ...] = (
            ("first", "The deal", partial(self._jump, 0), at_start, Command.PAGE_UP),
            ("left", "A step back", partial(self._jump, before), at_start, Command.END_TURN),
            (
                "pause" if playing else "play",
                "Pause" if playing else "Play",
                partial(self._play, not playing),
                at_end,
                Command.ACT,
            ),
            ("right", "A step on", self._step, at_end, Command.CHOOSE),
            ("last", "The end", partial(self._jump, self._reader.end), at_end, Command.PAGE_DOWN),
        )
        for number, (icon, words, act, why_not, command) in enumerate(knobs):
            choice = Choosable(act, why_not, command, main=command is Command.CHOOSE, repeats=True, sound="table/tick")
            at = middle.x + (number + 0.5) * middle.width / len(knobs), middle.y + 80
            piece = knob(("transport", number), icon, at, choice, Tip("", with_key(words, command)))
            yield replace(piece, dim=bool(why_not))
        seen_by = (
            FACE_UP if self._face_up else ONLOOKER if self._seat is None else f"{self._scene.names[self._seat]}’s view"
        )
        yield button("viewpoint", seen_by, middle.part(4, 110, middle.width - 8, 58), Choosable(self._ask_whose), theme)
        half = middle.part(4, 172, middle.width / 2 - 6, 58)
        yield button("leave", "Leave", half, Choosable(partial(self._stage.post, ToShelf())), theme)
        yield button(
            "results",
            "Results",
            half._replace(x=half.right + 4),
            Choosable(lambda: self._stage.post(Switch(self._ended()))),
            theme,
        )

    def _ended(self) -> MatchScene[Any]:
        """The scene of the match's end, from the saved state, so that it does not depend on today's rules."""
        host = Host.replaying(self._reader.last, self._reader.sitting, self._seat)
        host.autosave.path = self._reader.path
        return self._new_scene(self._stage, host)

    def _play(self, playing: bool) -> None:
        self._due = self._stage.now + _BEAT * 100 / self._stage.settings.bot_pace if playing else None
        self._scene.refresh()

    def _step(self) -> None:
        goal = self._moments[min(bisect_right(self._moments, self._frame), len(self._moments) - 1)]
        if self._reaches(goal):
            for step in self._reader.steps[self._frame + 1 : goal + 1]:
                assert step.action and step.seat is not None
                self._scene.referee.play(step.action, step.seat)
            self._frame = goal

    def _slide(self, track: Area, step: int) -> None:
        """Jump to where the track was clicked. A key goes a tenth of the way on, and wraps round at the end."""
        focus, steps = self._scene.focus, len(self._moments) - 1
        if focus.by_keys or not focus.pointer:
            goal = 0 if step == steps else step + math.ceil(steps / 10)
        else:
            goal = round(steps * (focus.pointer[0] - track.x) / track.width)
        self._jump(self._moments[min(max(0, goal), steps)])

    def _jump(self, frame: int) -> None:
        if self._reaches(frame):
            focus, self._frame, self._due = self._scene.focus, frame, None
            self.begin()
            if focus.by_keys:
                self._scene.focus.go_to(focus.key)

    def _reaches(self, frame: int) -> bool:
        if self._reader.runs_to(frame):
            return True
        self._play(False)
        self._stage.post(OpenLog((*self._ended().log_lines(self._reader.saved_log(self._seat)), _OUTDATED)))
        return False

    def _ask_whose(self) -> None:
        items = {FACE_UP: partial(self._watch_from, None, True), ONLOOKER: partial(self._watch_from, None, False)}
        items |= {
            f"{name}’s view": partial(self._watch_from, seat, False) for seat, name in enumerate(self._scene.names)
        }
        self._stage.post(Open(Menu(self._stage, "Watch it from where?", items, self._scene.theme)))

    def _watch_from(self, seat: int | None, face_up: bool) -> None:
        self._seat, self._face_up, self._moments = seat, face_up, self._reader.moments(seat)
        self._jump(self._frame)
