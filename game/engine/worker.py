"""Slow work, such as a bot's choice, runs in one other process so that no frame waits for it."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Work that was sent to the worker process, whose answer may not have come yet."""

    def __init__(self, work: Callable[[], T], future: Future[T] | None) -> None:
        self._work = work
        self._future = future

    @property
    def done(self) -> bool:
        return self._future is None or self._future.done()

    def answer(self) -> T:
        """The result, waiting for it if need be. If there is no worker, or it died, the work is done here instead."""
        if self._future is None or isinstance(self._future.exception(), BrokenExecutor):
            self._future = Future()
            self._future.set_result(self._work())
        return self._future.result()


class Worker:
    """The worker process. It is spawned on first use. An inline worker, for tests, never spawns."""

    def __init__(self, inline: bool = False) -> None:
        self.inline = inline
        self._pool: Executor | None = None

    def start(self, work: Callable[[], T]) -> Job[T]:
        """Start a job. `work` must be picklable, as a partial of a module's function is."""
        if self.inline:
            return Job(work, None)
        try:
            if self._pool is None:
                self._pool = _spawn()
            return Job(work, self._pool.submit(work))
        except (BrokenExecutor, OSError):
            self.close()
            return Job(work, None)

    def retire(self) -> None:
        """End the process once its jobs are done, to free its memory. The next job spawns another."""
        if self._pool is not None:
            self._pool.shutdown(wait=False)
            self._pool = None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _spawn() -> Executor:
    import multiprocessing  # Slow to import, so not at every start.
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_parent)


def _end_with_parent() -> None:
    """A killed parent closes no pool, so the worker watches for that itself."""
    import multiprocessing

    parent: Any = multiprocessing.parent_process()

    def watch() -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    threading.Thread(target=watch, daemon=True).start()
