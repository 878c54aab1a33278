"""Keeps frames short: layout is spread over several frames, and bitmaps are painted on a background thread."""

import gc
import math
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter

from game.ui.devices import memory

SLICE = 0.0015  # Seconds from the start of a frame.
LONGEST_SLICE = 0.0025
_PATIENT_FRAMES = 3
_AT_REST = 0.9  # Seconds of stillness: longer than a bot's usual pause.
_YOUNG_COLLECTIONS_BEFORE_FULL = 20


class FrameBudget:
    """A frame gives a short slice to laying out, and a longer one once the table has waited a few frames.

    A busy thread slows every frame, so the painter's thread begins a picture only while no frame is being made.
    It is a thread, and not the worker, because SDL draws without Python's lock, into memory that a frame can use.
    """

    def __init__(self, sliced: bool) -> None:
        self.sliced = sliced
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
            gc.freeze()  # What is loaded by now stays for good, and need not be searched.
            gc.enable()

    def sweep(self) -> None:
        """Run a full garbage collection and return freed memory.

        It takes several frames' time, so call it when the table is idle.
        """
        if self.sliced:
            gc.collect()
            self._trim()

    def _trim(self) -> None:
        self._painted = False
        memory.trim()

    def begin_frame(self) -> None:
        self._between_frames.clear()
        self._began = perf_counter()
        if self.sliced:
            gc.disable()  # Even a young collection is half a frame, so it waits for the gap after this one.

    def end_frame(self, busy: bool, seconds: float) -> None:
        self._still_for = 0 if busy else self._still_for + seconds
        if not busy and gc.get_count()[2] > _YOUNG_COLLECTIONS_BEFORE_FULL:
            self.sweep()
        elif self.sliced and self._painted and self._still_for >= _AT_REST:
            self._trim()
        self._between_frames.set()
        if self.sliced:
            gc.enable()

    def allow(self, frames_waited: int | None) -> None:
        """Set this frame's deadline from how many frames a layout has waited. None sets no deadline."""
        if frames_waited is None or not self.sliced:
            self._deadline = math.inf
        # The deadline counts from the start of the frame, so a busy frame has no time left.
        elif frames_waited < _PATIENT_FRAMES:
            self._deadline = self._began + SLICE
        else:
            self._deadline = perf_counter() + LONGEST_SLICE

    def allow_nothing(self) -> None:
        self._deadline = self._began

    @property
    def limited(self) -> bool:
        return self._deadline < math.inf

    @property
    def spent(self) -> bool:
        return perf_counter() > self._deadline

    @property
    def is_late(self) -> bool:
        """Whether this frame is past its first slice, whatever the deadline."""
        return self.sliced and perf_counter() > self._began + SLICE

    @property
    def painting(self) -> bool:
        return self._last is not None and not self._last.done()

    def aside(self, step: Callable[[], bool]) -> Future[None]:
        """Call `step` on the painter thread, between frames, until it returns False."""

        def steps() -> None:
            while self._between_frames.wait() and step():
                self._painted = True

        self._last = self._aside.submit(steps)
        return self._last

    def wait_for(self, work: Future[None]) -> bool:
        """Wait for the painter thread until this frame's deadline. Returns whether the work is done."""
        if not work.done() and not self.spent:
            self._between_frames.set()
            wait([work], self._deadline - perf_counter() if self.limited else None)
            self._between_frames.clear()
        if work.done():
            work.result()  # Re-raise any error from the painter thread here.
        return work.done()

    def close(self) -> None:
        self._between_frames.set()
        self._aside.shutdown(cancel_futures=True)
