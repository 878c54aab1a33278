"""Plays the scene's cues in order."""

from collections import deque
from collections.abc import Callable

import esper

from game.ui.cues import Cue, Flash, Fly, Jolt, Put, Sound, Take, Wait
from game.ui.ecs.components import Leaving, Shown, Tween
from game.ui.ecs.entities import Board, ease_in_out, ease_out, rest_pose

_ON_TOP = 1_000_000


class CueSystem(esper.Processor):
    def __init__(self, board: Board, play_sound: Callable[[str], None], painted: Callable[[], bool]) -> None:
        """A story waits until all that it shows is `painted`."""
        self._painted = painted
        self.queue: deque[Cue] = deque()
        self._board = board
        self._play_sound = play_sound
        self._waiting = 0.0

    @property
    def playing(self) -> bool:
        return bool(self.queue) or self._waiting > 0

    def process(self, seconds: float) -> None:
        self._waiting -= seconds
        while self.queue and self._waiting <= 0 and self._painted():
            self._waiting = self._start(self.queue.popleft())

    def skip(self) -> None:
        """The last sound still plays, so that what was skipped is not silent."""
        sounds = [cue.name for cue in self.queue if isinstance(cue, Sound)]
        if sounds:
            self._play_sound(sounds[-1])
        self.queue.clear()
        self._waiting = 0

    def _start(self, cue: Cue) -> float:
        """Returns how long the next cue must wait."""
        board = self._board
        match cue:
            case Sound(name):
                self._play_sound(name)
            case Wait(seconds):
                return seconds
            case Put(piece):
                board.put(piece)
            case Take(key) if key in board.shown:
                board.take(key)
            case Fly(key, (x, y), seconds, arc, waited_for) if key in board.shown:
                board.glide(key, board.shown[key].goal._replace(x=x, y=y), seconds, arc, ease_in_out)
                return seconds * waited_for
            case Jolt(key, by):
                board.jolt(key, by)
            case Flash():
                _flash(cue)
        return 0


def _flash(flash: Flash) -> None:
    start = rest_pose(flash.piece)
    x, y = start.x + flash.drift[0], start.y + flash.drift[1]
    goal = start._replace(x=x, y=y, zoom=start.zoom * flash.growth, opacity=0)
    shown = Shown(flash.piece, flash.piece.art, start, goal, _ON_TOP)
    esper.create_entity(shown, Tween(start, flash.seconds, ease_out), Leaving())
