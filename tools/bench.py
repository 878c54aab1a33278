"""Measures speed and memory, each beside its baseline from the same run: uv run --group bench tools/bench.py [PART]...

docs/performance.md holds the figures and the method. The exit status is 1 if a target is missed.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator

from tools.targets import Figure, report
from tools.timings.answers import answer_figures
from tools.timings.fights import fight_figures, hall_figures, retina_figures
from tools.timings.launches import idle_figures, launch_figures
from tools.timings.matches import match_figures, opening_figures
from tools.timings.memory import memory_figures
from tools.timings.notebook import notebook_figures
from tools.timings.phones import phone_figures
from tools.timings.playouts import depth_figures, playout_figures
from tools.timings.refusals import refusal_figures

PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "launch": launch_figures,
    "opening": opening_figures,
    "matches": match_figures,
    "idle": idle_figures,
    "memory": memory_figures,
    "playouts": playout_figures,
    "depth": depth_figures,
    "fight": fight_figures,
    "retina": retina_figures,
    "answers": answer_figures,
    "hall": hall_figures,
    "refusals": refusal_figures,
    "notebook": notebook_figures,
    "phones": phone_figures,
}


def _figures(parts: list[str]) -> Iterator[Figure]:
    for part in parts:
        with tempfile.TemporaryDirectory() as home:
            os.environ["LAMPLIGHT_HOME"] = home
            yield from PARTS[part]()


def main(parts: list[str]) -> int:
    if unknown := set(parts) - set(PARTS):
        raise SystemExit(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    return report(_figures(parts or list(PARTS)))


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
