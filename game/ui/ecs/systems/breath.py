"""Makes figures breathe while the player is active. After a few quiet seconds they rest, and nothing is drawn."""

import math

import esper

from game.ui.ecs.components import Breath, Sprite
from game.ui.stage import Stage

RESTS_AFTER = 4  # Seconds since the last input.
_PERIOD = 2.4
_DEPTH = 0.04
_STEPS = 4  # Few, so that most figures need no redrawing in most frames.


class BreathSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.moved = False  # Whether the last run changed any figure.

    def process(self, _seconds: float) -> None:
        stage, self.moved = self._stage, False
        depth = min(1, max(0, stage.last_input + RESTS_AFTER - stage.now)) * stage.lively
        for _, (sprite, breath) in esper.get_components(Sprite, Breath):
            rise = (1 - math.cos(math.tau * (stage.now / _PERIOD + breath.phase))) / 2
            swell = _DEPTH * round(_STEPS * rise * depth) / _STEPS
            self.moved, sprite.swell = self.moved or swell != sprite.swell, swell
