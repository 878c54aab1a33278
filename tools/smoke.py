"""Plays an installed Lamplight in a real window: xvfb-run -a python -m tools.smoke PROGRAM

It starts the program from another folder with no sound device, plays by mouse and keys, kills it in
mid-fight, and continues. It needs xdotool.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 60
PLAY, START = (640, 618), (200, 600)  # In a 1280x720 window.


def until(what: str, attempt: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise SystemExit(f"smoke: gave up waiting for {what}")
        time.sleep(0.4)
    return result


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=False).stdout


class Program:
    def __init__(self, command: str, home: Path) -> None:
        self._command, self._home = command, home
        quirks = {"SDL_AUDIODRIVER": "none-such", "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self._environment = os.environ | quirks | {"LAMPLIGHT_HOME": str(home)}

    def actions(self) -> list[int]:
        listing = subprocess.check_output([self._command, "saves", "--json"], cwd=self._home, env=self._environment)
        return [save["actions"] for save in json.loads(listing)]

    @contextmanager
    def window(self) -> Iterator[str]:
        """It ends with kill -9."""
        with subprocess.Popen([self._command], cwd=self._home, env=self._environment) as process:
            try:
                window = until("a window", lambda: xdotool("search", "--onlyvisible", "--pid", process.pid).split())[-1]
                xdotool("windowsize", window, 1280, 720, "windowmove", window, 0, 0, "windowfocus", window)
                yield window
                if process.poll() is not None:
                    raise SystemExit(f"smoke: the program ended by itself, with status {process.returncode}")
            finally:
                process.kill()

    def press_until(self, key: str, actions: int) -> None:
        until(f"{actions} actions", lambda: xdotool("key", key) or self.actions()[0] >= actions)


def main(command: str) -> None:
    with tempfile.TemporaryDirectory(prefix="Åsa’s 家 ") as home:
        program = Program(str(Path(command).absolute()), Path(home))
        with program.window() as window:

            def set_up() -> list[int]:
                for x, y in (PLAY, START):
                    xdotool("mousemove", "--window", window, x, y, "click", 1, "sleep", 0.5)
                return program.actions()

            until("a match", set_up)
            program.press_until("f", actions=1)
            program.press_until("e", actions=2)
        (killed_at,) = program.actions()
        with program.window():
            until(
                "Continue",
                lambda: xdotool("key", "Return", "sleep", 0.5, "key", "e") or program.actions()[0] > killed_at,
            )
        if len(program.actions()) != 1:
            raise SystemExit("smoke: Continue began a new match")
    print(f"smoke: {command} played, was killed, and continued")


if __name__ == "__main__":
    main(sys.argv[1])
