"""Plays the scene's cues in order."""

from collections import deque
from collections.abc import Callable

import esper

from game.ui.cues import Cue, Flash, Fly, Freeze, Jolt, Put, Sound, Take, Wait
from game.ui.ecs.components import Depth, Finish, Leaving, Pose, Sprite, Transform, Tween
from game.ui.ecs.entities import Entities, components_of, ease_in_out, ease_out

_ON_TOP = 1_000_000


class CueSystem(esper.Processor):
    def __init__(self, entities: Entities, play_sound: Callable[[str], None], painted: Callable[[], bool]) -> None:
        """The cues wait until `painted` returns True, so that none shows a piece whose bitmap is missing."""
        self._painted = painted
        self.queue: deque[Cue] = deque()
        self._entities = entities
        self._play_sound = play_sound
        self._waiting = 0.0
        self._freezing = False

    @property
    def playing(self) -> bool:
        return bool(self.queue) or self._waiting > 0

    @property
    def frozen(self) -> bool:
        return self._freezing and self._waiting > 0

    def process(self, seconds: float) -> None:
        self._waiting -= seconds
        while self.queue and self._waiting <= 0 and self._painted():
            cue = self.queue.popleft()
            self._waiting, self._freezing = self._start(cue), isinstance(cue, Freeze)

    def skip(self) -> None:
        """Drop the remaining cues. Their last sound still plays."""
        sounds = [cue.name for cue in self.queue if isinstance(cue, Sound)]
        if sounds:
            self._play_sound(sounds[-1])
        self.queue.clear()
        self._waiting = 0

    def _start(self, cue: Cue) -> float:
        """Returns how long the next cue must wait."""
        entities = self._entities
        match cue:
            case Sound(name):
                self._play_sound(name)
            case Wait(seconds) | Freeze(seconds):
                return seconds
            case Put(piece):
                entities.put(piece)
            case Take(key) if key in entities.pieces:
                entities.take(key)
            case Fly(key, (x, y), seconds, arc, waited_for) if key in entities.pieces:
                entities.glide(key, entities.transform(key).goal._replace(x=x, y=y), seconds, arc, ease_in_out)
                return seconds * waited_for
            case Jolt(key, by):
                entities.jolt(key, by)
            case Flash():
                _flash(cue)
        return 0


def _flash(flash: Flash) -> None:
    piece = flash.piece
    start = Pose.of(piece)
    x, y = start.x + flash.drift[0], start.y + flash.drift[1]
    goal = start._replace(x=x, y=y, angle=start.angle + flash.spin, zoom=start.zoom * flash.growth, opacity=0)
    drawn = Transform(start, goal), Sprite(piece.art, Finish.of(piece)), Depth(piece.layer, _ON_TOP)
    esper.create_entity(*drawn, *components_of(piece), Tween(start, flash.seconds, ease_out, flash.arc), Leaving())
