"""Run as a process of its own, with as few imports as the real thing: probe.py bare|lamplight launch|idle

It prints the clock at its first frame and once it is drawn. To `idle`, it then waits, and prints its share of a
core in points and its memory in MB.
"""

import os
import sys
import time

SIZE = 1920, 1080
SETTLING, IDLE = 3, 10  # Seconds.


def megabytes(process: int) -> float:
    with open(f"/proc/{process}/statm") as status:  # noqa: PTH123
        return int(status.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


class Watcher:
    def __init__(self) -> None:
        self.first = self.drawn = self._still = self._used = 0.0

    def frame(self, drawn: bool) -> None:
        now = time.time()
        self.first, self.drawn = self.first or now, self.drawn or now * drawn
        if self.drawn and sys.argv[2] == "launch":
            self._end(self.first, self.drawn)
        if self.drawn and not self._still and now > self.drawn + SETTLING:
            self._still, self._used = now, time.process_time()
        if self._still and now > self._still + IDLE:
            self._end(100 * (time.process_time() - self._used) / IDLE, megabytes(os.getpid()))

    def _end(self, *figures: float) -> None:
        print(*figures, flush=True)
        os._exit(0)


def bare(watcher: Watcher) -> None:
    import pygame

    pygame.display.init()
    window = pygame.Window("Bare", SIZE)
    window.get_surface().fill("#1a100c")
    window.flip()
    while True:
        watcher.frame(drawn=True)
        pygame.event.get()
        pygame.time.wait(30)


def lamplight(watcher: Watcher) -> None:
    from game.cli import main
    from game.ui.devices import window

    show = window.Window.show
    window.usual_size = lambda: SIZE

    def shown(self: window.Window) -> None:
        show(self)
        if not watcher.first:
            watcher.frame(drawn=False)
            watch_the_loop()

    def watch_the_loop() -> None:
        from game.ui.loop import Loop

        frame = Loop.frame

        def framed(self: Loop, seconds: float) -> bool:
            busy, entities = frame(self, seconds), self.scene.entities
            watcher.frame(
                drawn=bool(entities.pieces) and all(entities.transform(key).pose.opacity for key in entities.pieces)
            )
            return busy

        Loop.frame = framed  # type: ignore[method-assign]

    window.Window.show = shown  # type: ignore[method-assign]
    main(sys.argv[3:])


if __name__ == "__main__":
    {"bare": bare, "lamplight": lamplight}[sys.argv[1]](Watcher())
