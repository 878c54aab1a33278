"""Players' names, made fit to show. A name is only ever text."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.engine.names import seat_names, tidied
from game.engine.seating import Sitting
from game.ui.render.fonts import Face, Type, font_for, measure

WIDEST = 136  # Design units at the smallest size, which is what the narrowest place for a name holds.
_NARROW = Type(20, face=Face.BLACK)


@lru_cache(maxsize=512)
def can_show(letter: str) -> bool:
    """Whether the fonts have a letter.

    A font draws the same box for every letter that it lacks, so compare with that.
    """
    if unicodedata.category(letter)[0] in "CZ" and letter != " ":
        return False
    pygame.font.init()
    font = font_for("", Face.BOLD, 24)
    one, lacking = (font.render(text, "white") for text in (letter, "\uffff"))
    return one.width > 0 and pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(lacking, "RGBA")


def showable(name: str) -> str:
    """The name without the letters that the fonts lack."""
    return tidied("".join(filter(can_show, tidied(name))))


def fits(name: str) -> bool:
    return measure(name, _NARROW)[0] <= WIDEST


def _shortened(name: str, ending: str = "") -> str:
    if fits(name + ending):
        return name + ending
    first, _, last = name.rpartition(" ")
    if first and fits(initialled := f"{first} {last[0]}.{ending}"):
        return initialled
    name = name[:40]
    while not fits(f"{name}…{ending}"):
        name = name[:-1].rstrip()
    return f"{name}…{ending}"


def typed_name(name: str, letters: str, erase: bool) -> tuple[str, str | None]:
    """The name after a keystroke, and the reason if that was refused."""
    longer = name[: -1 if erase else None] + letters
    return (name, "That is as long as a name can be.") if letters and not fits(longer) else (longer.lstrip(), None)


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
