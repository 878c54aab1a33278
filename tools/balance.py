"""Measures the bots and the balance against their targets: python -m tools.balance [--runs N] [PART]...

docs/balance.md holds the figures. The exit status is 1 if a target is missed.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from tools.studies import awkward_guests, begloomed, debates, descents, dossier, who_is_who
from tools.targets import Figure, report

PARTS: dict[str, Callable[[int], Iterator[Figure]]] = {
    "maps": begloomed.maps,
    "random": begloomed.random,
    "normal": partial(begloomed.defeats, "normal"),
    "hard": begloomed.hard,
    "moving": begloomed.moving,
    "heroes": begloomed.heroes,
    "descent": descents.difficulty,
    "descent-heroes": descents.heroes,
    "descent-parties": descents.parties,
    "descent-perks": descents.perks,
    "awkward-guests": partial(awkward_guests.figures, 1),
    "awkward-guests-2": partial(awkward_guests.figures, 2),
    "dossier": dossier.figures,
    "who-is-who": who_is_who.figures,
    "dossier-debate": partial(debates.figures, "dossier"),
    "who-is-who-debate": partial(debates.figures, "who-is-who"),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--runs",
        type=int,
        default=200,
        help="Begloomed runs, and cases a level. The other games play ten times as many",
    )
    call = parser.parse_args()
    if unknown := [part for part in call.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}")
    return report(figure for part in call.parts or PARTS for figure in PARTS[part](call.runs))


if __name__ == "__main__":
    raise SystemExit(main())
