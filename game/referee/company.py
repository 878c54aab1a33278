"""Who is playing, as everyone can see."""

from collections.abc import Mapping
from typing import NamedTuple


class Company(NamedTuple):
    names: tuple[str, ...]
    strengths: tuple[str, ...]  # Each bot's. A person's is empty.
    options: Mapping[str, str]
    sharing: tuple[int, ...] = ()  # People who pass one screen round, and so can hear each other's clicks.
    portraits: tuple[int, ...] = ()  # Each is a character, with its own voice and temper.
    phones: tuple[int, ...] = ()

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, strength in enumerate(self.strengths) if not strength)

    @property
    def at_screen(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if seat not in self.phones)


class Viewpoint(NamedTuple):
    """Whose eyes a prompt is for, and whose choices it offers.

    A seat's own prompt has both the same. A shared screen has an onlooker's eyes, and speaks for everyone round it.
    """

    viewer: int | None
    speaks_for: tuple[int, ...] = ()
    may_move: bool = True  # Otherwise it offers only talk.
    on_phone: bool = False
