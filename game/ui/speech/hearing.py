"""What each viewer of a match has been told of its log."""

from collections import Counter, defaultdict
from collections.abc import Sequence


class Hearing:
    """Views' logs differ by their private lines, so lines are counted by their words and not by their places."""

    def __init__(self) -> None:
        self._told = defaultdict[int | None, Counter[str]](Counter)

    def unheard(self, viewer: int | None, log: Sequence[str]) -> list[str]:
        """The lines that neither this viewer nor the whole room has heard."""
        heard, self._told[viewer] = self._told[viewer] | self._told[None], Counter(log)
        lines = []
        for line in log:
            heard[line] -= 1
            lines += [line] * (heard[line] < 0)
        return lines
