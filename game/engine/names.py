"""What to call each seat. A name is only ever text."""

import unicodedata
from collections.abc import Callable, Sequence

from game.engine.seating import Sitting

STAND_INS = ("Åsa", "Björn", "Zofia", "Nils", "Ivana", "Göran", "Maja", "Otto")  # One for each portrait.


def tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def portrait_of(sitting: Sitting, seat: int) -> int:
    chosen = sitting.seats[seat].portrait
    return (seat if chosen is None else chosen) % len(STAND_INS)


def portraits_of(sitting: Sitting) -> tuple[int, ...]:
    return tuple(portrait_of(sitting, seat) for seat in range(len(sitting.seats)))


def seat_names(
    sitting: Sitting,
    stand_ins: Sequence[str] = (),
    cleaned: Callable[[str], str] = tidied,
    fitted: Callable[[str, str], str] = str.__add__,
) -> list[str]:
    """An empty name gets a stand-in, and a doubled one a number. `fitted` joins a name to that number."""
    typed = [cleaned(seat.name) for seat in sitting.seats]
    taken = {name.casefold() for name in typed}
    names: list[str] = []
    for number, name in enumerate(typed):
        if stand_ins:
            name = name or stand_ins[number]
        elif not name:
            first = portrait_of(sitting, number)
            free = (one for one in STAND_INS[first:] + STAND_INS if one.casefold() not in taken)
            name = next(free, STAND_INS[first])  # A party can have more seats than there are names.
            taken.add(name.casefold())
        shown, twin = fitted(name, ""), 1
        while shown.casefold() in map(str.casefold, names):
            twin += 1
            shown = fitted(name, f" {twin}")
        names.append(shown)
    return names
