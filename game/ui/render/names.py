"""Players' names, made fit to show. A name is only ever text."""

import unicodedata
from collections.abc import Sequence

from game.engine.names import seat_names, tidied
from game.engine.seating import Sitting
from game.ui.render.font import is_plain, letters_of, source_of
from game.ui.render.fonts import Face, Type, measure

WIDEST = 136  # Design units at the smallest size, which is what the narrowest place for a name holds.
_ALWAYS_ALLOWED = 12  # Letters, however wide.
_NARROW = Type(20, face=Face.BLACK)


def _can_show(letter: str) -> bool:
    return is_plain(letter) or source_of((Face.BOLD.value,), letter) is not None


def showable(name: str) -> str:
    """The name without control characters, or letters that no font has."""
    letters = (one for one in letters_of(tidied(name)) if unicodedata.category(one[0])[0] != "C")
    return tidied("".join(filter(_can_show, letters)))


def _isolated(name: str) -> str:
    """Marks after a name that ends right to left keep its own stop or ellipsis in it, and what follows out of it."""
    directions = [way for way in map(unicodedata.bidirectional, name) if way in ("L", "R", "AL")]
    if not directions or directions[-1] == "L":
        return name
    return name + "\N{RIGHT-TO-LEFT MARK}" * name.endswith(("…", ".")) + "\N{LEFT-TO-RIGHT MARK}"


def fits(name: str) -> bool:
    return measure(name, _NARROW)[0] <= WIDEST


def _shortened(name: str, ending: str = "") -> str:
    if fits(name + ending):
        return _isolated(name) + ending
    first, _, last = name.rpartition(" ")
    if first and fits((initialled := f"{first} {letters_of(last)[0]}.") + ending):
        return _isolated(initialled) + ending
    letters = letters_of(name)[:40]
    while not fits(f"{''.join(letters)}…{ending}"):
        letters.pop()
    return _isolated(f"{''.join(letters).rstrip()}…") + ending


def why_not_name(name: str) -> str | None:
    return None if fits(name) or len(letters_of(name)) <= _ALWAYS_ALLOWED else "That is as long as a name can be."


def shown_names(sitting: Sitting, stand_ins: Sequence[str] = ()) -> list[str]:
    """Each seat's name, without letters that the fonts lack, and short enough for the narrowest place."""
    return seat_names(sitting, stand_ins, showable, _shortened)


def altered_names(sitting: Sitting, shown: Sequence[str]) -> list[str]:
    """A sentence for each name that has lost letters."""
    return [
        f"Lamplight cannot draw every letter of the name in seat {number + 1}, so it is shown as {shown[number]}."
        for number, seat in enumerate(sitting.seats)
        if showable(seat.name) != tidied(seat.name)
    ]
