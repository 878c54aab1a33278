"""Starting up and standing still, beside a bare pygame-ce window."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from game.storage.paths import cache_folder, data_folder
from tools.playing.begloomed import crawl_until
from tools.targets import Figure

TRIES = 11
_PROBE = Path(__file__).with_name("probe.py")


def numbers_from(*arguments: str | Path) -> list[float]:
    """What a Python process prints. Its bytecode is cached, as an installed program's is."""
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(data_folder() / "bytecode")}
    return [float(word) for word in subprocess.check_output([sys.executable, *arguments], env=cached).split()]


def probe(*words: str) -> list[float]:
    return numbers_from("-P", _PROBE, *words)


def _seconds(what: str) -> list[float]:
    """To the first frame, and to the drawn shelf."""
    began = time.time()
    return [moment - began for moment in probe(what, "launch")]


def _launch(before: Callable[[], object] = lambda: None) -> tuple[float, float]:
    """The medians of both, in bare windows. The two programs take turns."""
    tries = []
    for _ in range(TRIES):
        before()
        bare = _seconds("bare")[1]
        tries.append([seconds / bare for seconds in _seconds("lamplight")])
    return median(first for first, _ in tries), median(drawn for _, drawn in tries)


def launch_figures() -> Iterator[Figure]:
    yield Figure("A bare window, s", median(_seconds("bare")[1] for _ in range(TRIES)))
    first_frame, first = _launch(lambda: shutil.rmtree(cache_folder(), ignore_errors=True))
    _, warm = _launch()
    yield Figure("Launch to a drawn shelf, in bare windows", warm, most=2.5)
    yield Figure("The very first launch", first, most=5)
    yield Figure("Its first frame", first_frame)
    (host := crawl_until(1, lambda run: run.beat == 50)).close()
    for number in range(999):
        shutil.copy(host.path, host.path.with_stem(f"copy-{number}"))
    yield Figure("Launch with 1,000 saved matches, over launch with none", _launch()[1] / warm, most=1.5)


def idle_figures() -> Iterator[Figure]:
    bare_share, bare_memory = probe("bare", "idle")
    probe("lamplight", "launch")
    _, shelf_memory = probe("lamplight", "idle")
    table_share, _ = probe("lamplight", "idle", "play", "begloomed")
    yield Figure("CPU of a bare loop that polls every 30 ms, points", bare_share)
    yield Figure("CPU at a still table with its music, points more", table_share - bare_share, most=1.2)
    yield Figure("Memory of a bare window, MB", bare_memory)
    yield Figure("Memory on the shelf, in bare windows", shelf_memory / bare_memory, most=5)
