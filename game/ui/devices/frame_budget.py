"""Laying out is cut into slices and painting is done aside, so that no frame waits long for either."""

import gc
import math
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter

from game.ui.devices import memory

SLICE = 0.002  # Seconds from the start of a frame.
LONGEST_SLICE = 0.005
_PATIENT_FRAMES = 3
_AT_REST = 0.9  # Seconds of stillness: longer than a bot's usual pause.
_MUCH_LITTER = 20  # Lesser collections.


class FrameBudget:
    """A frame gives a short slice to laying out, and a longer one once the table has waited a few frames.

    A busy thread slows every frame, so the painter's thread begins a picture only while no frame is being made.
    It is a thread, and not the worker, because SDL draws without Python's lock, into memory that a frame can use.
    """

    def __init__(self, sliced: bool) -> None:
        self._sliced = sliced
        self._began = 0.0
        self._deadline = math.inf
        self._aside = ThreadPoolExecutor(1, "painter")
        self._still_for, self._painted = 0.0, False
        self._last: Future[None] | None = None
        self._between_frames = threading.Event()
        if sliced:
            memory.use_one_heap()
            sys.setswitchinterval(0.001)
            gc.set_threshold(2000, 10, 2**30)

    def sweep(self) -> None:
        """Gives back all the memory that it can. That takes several frames, so it is for a still or an empty table."""
        if self._sliced:
            gc.collect()
            self._trim()

    def _trim(self) -> None:
        self._painted = False
        memory.trim()

    def begin_frame(self) -> None:
        self._between_frames.clear()
        self._began = perf_counter()

    def end_frame(self, busy: bool, seconds: float) -> None:
        self._still_for = 0 if busy else self._still_for + seconds
        if not busy and gc.get_count()[2] > _MUCH_LITTER:
            self.sweep()
        elif self._sliced and self._painted and self._still_for >= _AT_REST:
            self._trim()
        self._between_frames.set()

    def allow(self, frames_waited: int | None) -> None:
        """None is all the time that it takes."""
        if frames_waited is None or not self._sliced:
            self._deadline = math.inf
        elif frames_waited < _PATIENT_FRAMES:  # A frame that has been busy already leaves none.
            self._deadline = self._began + SLICE
        else:
            self._deadline = perf_counter() + LONGEST_SLICE

    @property
    def limited(self) -> bool:
        return self._deadline < math.inf

    @property
    def spent(self) -> bool:
        return perf_counter() > self._deadline

    @property
    def painting(self) -> bool:
        return self._last is not None and not self._last.done()

    def aside(self, step: Callable[[], bool]) -> Future[None]:
        """Calls `step` until it says that there is no more to do."""

        def steps() -> None:
            while self._between_frames.wait() and step():
                self._painted = True

        self._last = self._aside.submit(steps)
        return self._last

    def wait_for(self, work: Future[None]) -> bool:
        """For what is left of the slice. Says whether it is done."""
        if not work.done() and not self.spent:
            self._between_frames.set()
            wait([work], self._deadline - perf_counter() if self.limited else None)
            self._between_frames.clear()
        if work.done():
            work.result()  # Its fault is the frame's.
        return work.done()

    def close(self) -> None:
        self._between_frames.set()
        self._aside.shutdown(cancel_futures=True)
