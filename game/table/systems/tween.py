"""Moves pieces toward their goals, and turns them over."""

import math
from collections.abc import Callable

import esper

from game.table.components import Flip, Leaving, Pose, Shown, Tween

FLIP_SECONDS = 0.22


class TweenSystem(esper.Processor):
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound

    def process(self, seconds: float) -> None:
        for entity, (shown, tween) in esper.get_components(Shown, Tween):
            tween.elapsed += seconds
            if tween.sound and tween.elapsed >= 0:
                self._play_sound(tween.sound)
                tween.sound = ""
            if tween.elapsed < tween.seconds:
                shown.pose = _on_the_way(tween, shown.goal)
            elif esper.has_component(entity, Leaving):
                esper.delete_entity(entity, immediate=True)
            else:
                shown.pose = shown.goal
                esper.remove_component(entity, Tween)


def _on_the_way(tween: Tween, goal: Pose) -> Pose:
    share = max(0, tween.elapsed / tween.seconds)
    eased, start = tween.ease(share), tween.start
    # What comes in is solid early, and what goes out stays readable until late.
    faded = min(1, share * 4) if goal.opacity > start.opacity else share**3
    return Pose(
        start.x + (goal.x - start.x) * eased,
        start.y + (goal.y - start.y) * eased - tween.arc * math.sin(math.pi * eased),
        start.angle + (goal.angle - start.angle) * eased,
        start.zoom + (goal.zoom - start.zoom) * eased,
        start.opacity + (goal.opacity - start.opacity) * faded,
    )


class FlipSystem(esper.Processor):
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound

    def process(self, seconds: float) -> None:
        for entity, (shown, flip) in esper.get_components(Shown, Flip):
            if not flip.elapsed:
                self._play_sound("table/flip")
            flip.elapsed += seconds
            share = min(1, flip.elapsed / FLIP_SECONDS)
            shown.width = abs(math.cos(math.pi * share))
            if share >= 0.5:
                shown.art = shown.piece.art
            if share == 1:
                esper.remove_component(entity, Flip)
