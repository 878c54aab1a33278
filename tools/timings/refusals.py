"""What it costs to refuse a map that is built to be costly."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from game.storage.paths import data_folder
from tools.rooms.hostile import HOSTILE
from tools.targets import Figure
from tools.timings.launches import numbers_from

_TILESET = Path(__file__).parents[2] / "tests/samples/rooms/tiles.tsx"
# A child's peak memory starts from its parent's, so each check is started by a small process.
_CHECK = """
import resource, subprocess, sys, time
began = time.perf_counter()
assert subprocess.run([sys.executable, "-m", "game", "check-map", sys.argv[1]], capture_output=True).returncode == 2
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)
"""


def refusal_figures() -> Iterator[Figure]:
    path, costs = data_folder() / "hostile.tmx", []
    shutil.copy(_TILESET, path.parent)
    path.touch()
    numbers_from("-c", _CHECK, path)  # This one writes the bytecode.
    for make, _ in HOSTILE.values():
        path.write_text(make(), encoding="utf-8")
        costs.append(numbers_from("-c", _CHECK, path))
    yield Figure(
        f"Refusing the slowest of {len(costs)} costly maps, with start-up, s", max(s for s, _ in costs), most=1
    )
    yield Figure("The most memory for one, MB", max(megabytes for _, megabytes in costs), most=200)
