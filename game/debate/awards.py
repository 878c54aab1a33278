"""The evening's awards that both hidden-role games can earn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.storage.evening import Feat

BEST_LIE = "Best lie"


def for_accusations(
    accusations: Sequence[tuple[int, int]], traitors: Collection[int], names: Sequence[str], innocent: str
) -> Iterator[Feat]:
    """Each accusation is a speaker and a seat. `innocent` is the game's word for one, with its article."""
    accusers = Counter(other for _, other in set(accusations))
    for (seat, other), times in Counter(accusations).items():
        if seat in traitors:
            continue
        if other in traitors:
            text = f"saw through {names[other]}" + (" when nobody else did" if accusers[other] == 1 else "")
            yield Feat("Sharpest eye", names[seat], 1 / accusers[other] + times / 10, text)
        else:
            text = f"went after {names[other]}, who was {innocent} all along"
            yield Feat("Worst accusation", names[seat], times + accusers[other] / 10, text)
    for seat, name in enumerate(names):
        if seat in traitors and not accusers[seat]:
            yield Feat("Straightest face", name, len(accusers), "was a traitor whom nobody suspected")
        elif seat not in traitors and accusers[seat] > 1:
            yield Feat("Usual suspect", name, accusers[seat], f"was innocent, and suspected by {accusers[seat]}")
