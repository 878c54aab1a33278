"""The player's screen reader, or else a system voice. With neither, it says nothing."""

import re
from contextlib import suppress
from typing import Protocol

_DOT = re.compile(" +· +")
_UNSPOKEN = str.maketrans({"→": "to", "×": "times "})


class Backend(Protocol):
    def output(self, text: str, interrupt: bool) -> None: ...
    def stop(self) -> None: ...


class _Prism:
    """Its calls must all come from one thread. It is slow to import, so that waits until speech is turned on."""

    def __init__(self) -> None:
        import prism

        self._context = prism.Context()
        self._backend, self._trouble = self._context.create_best(), prism.PrismError
        # Windows' last resort is offered even with no screen reader to hear it, and under Wine a line to it is a crash.
        if not self._backend.features.is_supported_at_runtime:
            raise RuntimeError(f"{self._backend.name} has nothing to speak through")

    def output(self, text: str, interrupt: bool) -> None:
        with suppress(self._trouble):  # The screen reader has been closed.
            self._backend.output(text, interrupt)

    def stop(self) -> None:
        with suppress(self._trouble):
            self._backend.stop()


def connect() -> Backend | None:
    with suppress(ImportError, OSError, RuntimeError, ValueError):
        return _Prism()
    return None


class Voice:
    def __init__(self) -> None:
        self.muted = False
        self.last = ""
        self._backend: Backend | None = None

    @property
    def on(self) -> bool:
        return self._backend is not None

    def switch(self, on: bool) -> None:
        self._backend = (self._backend or connect()) if on else None

    def say(self, text: str) -> None:
        """It waits its turn."""
        line = " ".join(filter(str.isprintable, _DOT.sub(", ", text).translate(_UNSPOKEN).split()))
        if self._backend and line and not self.muted:
            self.last = line
            self._backend.output(line, False)

    def cut(self) -> None:
        if self._backend:
            self._backend.stop()
