"""Measured figures beside their targets, as Markdown tables."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    least: float = -math.inf
    most: float = math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    @property
    def target(self) -> str:
        if self.least == -math.inf:
            return "" if self.most == math.inf else f"at most {self.most:g}"
        return f"at least {self.least:g}" if self.most == math.inf else f"{self.least:g} to {self.most:g}"


def report(figures: Iterable[Figure]) -> int:
    """Print each figure as it comes. Returns an exit status: 1 if any target was missed."""
    print("| what | measured | target |\n| --- | --- | --- |")
    missed = False
    for figure in figures:
        missed |= not figure.met
        verdict = "" if figure.met else " **missed**"
        print(f"| {figure.what} | {figure.value:.3g}{verdict} | {figure.target} |", flush=True)
    return int(missed)
