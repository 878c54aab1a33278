"""Laying out and painting are cut into slices, so that no frame waits long for them."""

import math
from time import perf_counter

SLICE = 0.002  # Seconds from the start of a frame.
LONGEST_SLICE = 0.016
_PATIENT_FRAMES = 3


class Pace:
    """While a story plays there is no hurry. Once the table is waiting, the slices grow."""

    def __init__(self, sliced: bool) -> None:
        self._sliced = sliced
        self._began = 0.0
        self._deadline = math.inf

    def begin_frame(self) -> None:
        self._began = perf_counter()

    def allow(self, frames_waited: int | None) -> None:
        """None is all the time that it takes."""
        if frames_waited is None or not self._sliced:
            self._deadline = math.inf
        else:  # A frame that has been busy already leaves none, but a table that waits is never starved.
            began = self._began if frames_waited < _PATIENT_FRAMES else perf_counter()
            self._deadline = began + min(LONGEST_SLICE, SLICE * 2 ** max(0, min(frames_waited, 9) - _PATIENT_FRAMES))

    @property
    def spent(self) -> bool:
        return perf_counter() > self._deadline
