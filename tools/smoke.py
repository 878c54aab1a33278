"""Plays an installed or built Lamplight in a real window: xvfb-run -a python -m tools.smoke PROGRAM

It starts the program from another folder, with no Python on its PATH and no sound device. It checks that pinned
seeds deal as they do here, plays all four games, kills it in mid-fight, continues, seats a phone and speaks.
It needs xdotool and speech-dispatcher. A PROGRAM that ends in .exe is run under Wine.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.engine.errors import BadFile
from game.storage.save_file import read_label
from tools.desktop import wine
from tools.playing.phone import Phone, fetch

T = TypeVar("T")

PATIENCE = 90
PINNED = (
    "--version",
    "case --level 2 --seed 7",
    "simulate begloomed --seats easy,hard --seed 7 --option levels=1 --option rooms=mixed --json",
    "simulate awkward-guests --seats easy,normal,hard --seed 7 --games 2 --json",
    f"simulate dossier --seats hard{',normal' * 7} --seed 7 --games 20 --json",
    "simulate who-is-who --seats hard,normal,easy,normal --seed 7 --games 20 --json",
)
# What to do over and over, in a 1280x720 window, and a count of actions that the bots cannot reach by themselves.
MOVES = {
    "awkward-guests": ("mousemove 50 110 click 1 sleep 0.6 mousemove 140 110 click 1 sleep 0.6 key Tab key Return", 2),
    "dossier": ("key Return sleep 0.4 key e", 12),
    "who-is-who": ("key Return sleep 0.4 mousemove 770 696 click 1", 5),
}
# The first click is lost while the shelf is loading, so the others are where the shelf has nothing.
TO_A_MATCH = "mousemove 640 618 click 1 sleep 1 mousemove 630 484 click 1 sleep 0.6 mousemove 200 600 click 1"


def until(what: str, attempt: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise SystemExit(f"smoke: gave up waiting for {what}")
        time.sleep(0.4)
    return result


def xdotool(words: str) -> str:
    return subprocess.run(["xdotool", *words.split()], capture_output=True, text=True, check=False).stdout


class Program:
    def __init__(self, path: Path, home: Path, speech_socket: Path) -> None:
        self._home, self._call = home, [str(path)]
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
        quirks = {"SDL_AUDIODRIVER": "none-such", "SDL_FRAMEBUFFER_ACCELERATION": "0", "PATH": str(home)}
        quirks["SPEECHD_ADDRESS"] = f"unix_socket:{speech_socket}"
        self._environment = kept | quirks | {"LAMPLIGHT_HOME": str(home)}
        if path.suffix == ".exe" and sys.platform != "win32":
            self._call.insert(0, "wine")
            self._environment |= wine.ENVIRONMENT | {
                "PATH": os.defpath,
                "LANG": "C.UTF-8",
                "LAMPLIGHT_HOME": f"Z:{home}",
            }
            del self._environment["SDL_AUDIODRIVER"]  # Wine here has no device to offer, and Windows is told so.

    def printed(self, arguments: str) -> list[str]:
        call = [*self._call, *arguments.split()]
        done = subprocess.run(
            call, cwd=self._home, env=self._environment, input=b"", capture_output=True, timeout=PATIENCE
        )
        return done.stdout.decode().splitlines() or [done.stderr.decode()]

    def actions(self, game: str) -> int:
        """How many actions the latest save has, or -1 if there is none.

        It reads a copy, since Wine's locks are not the system's.
        """
        with tempfile.TemporaryDirectory() as copies, suppress(OSError, BadFile, StopIteration):
            for file in (self._home / "saves").glob(f"{game}-*[!m]"):  # All but its -shm.
                shutil.copy(file, copies)
            return read_label(next(Path(copies).glob("*.lamplight"))).actions
        return -1

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Callable[[], str]]:
        """Run the program in a window, and end it with kill -9. Yields a way to read a line that it prints."""
        pipe, search = subprocess.PIPE, partial(xdotool, "search --onlyvisible --class lamplight")
        until("the last window to go", lambda: not search())
        with subprocess.Popen(
            [*self._call, *arguments], cwd=self._home, env=self._environment, stdin=pipe, stdout=pipe, stderr=pipe
        ) as process:
            try:
                window = until("a window", lambda: search().split())[-1]
                xdotool(f"windowsize {window} 1280 720 windowmove {window} 0 0 windowfocus {window}")
                yield lambda: process.stdout.readline().decode().strip() if process.stdout else ""
                if process.poll() is not None:
                    raise SystemExit(f"smoke: the program ended by itself, with status {process.returncode}")
            finally:
                process.kill()
        if log := (self._home / "lamplight.log").read_text(encoding="utf-8"):
            raise SystemExit(f"smoke: the program crashed\n{log}")

    def play(self, game: str, moves: str, actions: int) -> None:
        until(f"{actions} actions of {game}", lambda: xdotool(moves) or self.actions(game) >= actions)


def check_deals(program: Program) -> None:
    for call in PINNED:
        here = subprocess.check_output([sys.executable, "-m", "game", *call.split()], text=True).splitlines()
        if (there := program.printed(call)) != here:
            raise SystemExit(f"smoke: `{call}` printed {there!r:.400}, and not {here!r:.400}")


def check_play(program: Program) -> None:
    with program.window():
        program.play("begloomed", TO_A_MATCH, 0)
        program.play("begloomed", "key f", 1)
        program.play("begloomed", "key e", 2)
    with program.window():
        program.play("begloomed", "key Return sleep 0.5 key e", program.actions("begloomed") + 1)
    for game, (moves, actions) in MOVES.items():
        with program.window("play", game, "--seed", "230"):
            program.play(game, moves, actions)
    if len(saves := json.loads(program.printed("saves --json")[0])) != 1 + len(MOVES):
        raise SystemExit(f"smoke: there should be one save of each game, not {saves}")


def check_phone(program: Program) -> None:
    call = "play who-is-who --seats phone,normal,normal,normal --seed 4 --host 127.0.0.1"
    with program.window(*call.split()) as printed:
        invitation = printed()
        for path in ("/", "/app.js", "/vendor/preact.js", "/fonts/body.ttf", "/art/table/icon.svg"):
            fetch(invitation, path)
        (phone := Phone(invitation)).join("Åsa")
        until("a hand on the phone", lambda: phone.listen() and "say" in phone.choices)
        phone.choose("say")
        until("its Claim to be taken", lambda: phone.listen() and "say" not in phone.choices)


def check_speech(program: Program, socket: Path, under_wine: bool) -> None:
    """It turns speech on with nothing to speak through, and then with a speech-dispatcher of its own."""
    with program.window("play", "dossier", "--seed", "230"):
        program.play("dossier", "sleep 1 key F2 sleep 1 key Return key e", 6)
    if under_wine:
        return
    folder, log = socket.parent, socket.with_name("speech-dispatcher.log")
    (folder / "speechd.conf").write_text('AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\n')
    call = f"speech-dispatcher -s -t 0 -l 5 -c unix_socket -S {socket} -C {folder} -L {folder} -P {folder}/pid"
    with subprocess.Popen(call.split(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            until("speech-dispatcher", socket.exists)
            with program.window():
                until("a spoken line", lambda: xdotool("key F2 sleep 1") or b"Speech is on" in log.read_bytes())
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--no-window", action="store_true", help="check only the deals")
    call = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="Åsa’s 家 ") as home, tempfile.TemporaryDirectory() as speech:
        os.environ["LAMPLIGHT_HOME"] = home
        program = Program(call.program.absolute(), Path(home), socket := Path(speech, "socket"))
        check_deals(program)
        if not call.no_window:
            check_play(program)
            check_phone(program)
            check_speech(program, socket, under_wine=call.program.suffix == ".exe")
    print(f"smoke: {call.program} passed")


if __name__ == "__main__":
    main()
