"""Moves pieces toward their goals, and turns them over."""

import math
from collections.abc import Callable

import esper

from game.ui.ecs.components import Flip, Leaving, Pose, Sprite, Transform, Tween
from game.ui.stage import Stage

FLIP_SECONDS = 0.22


class TweenSystem(esper.Processor):
    """With reduced motion, pieces fade and never travel."""

    def __init__(self, stage: Stage, frozen: Callable[[], bool]) -> None:
        self._stage, self._frozen = stage, frozen

    def process(self, seconds: float) -> None:
        seconds *= not self._frozen()
        for entity, (transform, tween) in esper.get_components(Transform, Tween):
            tween.elapsed += seconds
            if tween.sound and tween.elapsed >= 0:
                self._stage.play(tween.sound)
                tween.sound = ""
            if tween.elapsed < tween.seconds:
                transform.pose = _on_the_way(tween, transform.goal)
                if self._stage.settings.reduced_motion:
                    resting = tween.start if esper.has_component(entity, Leaving) else transform.goal
                    transform.pose = resting._replace(opacity=transform.pose.opacity)
            elif esper.has_component(entity, Leaving):
                esper.delete_entity(entity, immediate=True)
            else:
                transform.pose = transform.goal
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
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, seconds: float) -> None:
        for entity, (sprite, flip) in esper.get_components(Sprite, Flip):
            if not flip.elapsed:
                self._stage.play("table/flip")
            flip.elapsed += seconds
            share = 1 if self._stage.settings.reduced_motion else min(1, flip.elapsed / FLIP_SECONDS)
            sprite.width = abs(math.cos(math.pi * share))
            if share >= 0.5:
                sprite.art = flip.to
            if share == 1:
                esper.remove_component(entity, Flip)
