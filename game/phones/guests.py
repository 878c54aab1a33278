"""Who has joined with a phone, and where the table listened. Both are kept, so that phones find their way back."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage.paths import data_folder, write_whole

_MOST = 32


class Guest(Struct, frozen=True):
    name: str  # No two have the same, and a phone's seat is the one with this name.
    portrait: int
    key: str  # A hash of its token, so that the file lets nobody in.

    def is_named(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


class Place(Struct, frozen=True):
    ip: str = ""
    port: int = 0
    name: str = ""  # What phones call that address, if not by its number.


class GuestBook(Struct):
    place: Place = Place()
    guests: list[Guest] = []

    @classmethod
    def load(cls) -> "GuestBook":
        """With no sound file, everyone scans again."""
        with suppress(OSError, ValueError, RecursionError):
            return msgspec.json.decode(_file().read_bytes(), type=cls)
        return cls()

    def save(self) -> None:
        with suppress(OSError):  # Then they stay seated only until the program ends.
            write_whole(_file(), msgspec.json.encode(self))

    def holder_of(self, token: str) -> Guest | None:
        return next(
            (guest for guest in self.guests if secrets.compare_digest(guest.key.encode(), _key(token).encode())), None
        )

    def named(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.is_named(name)), None)

    def admit(self, name: str, portrait: int) -> tuple[Guest, str]:
        """A new guest, in the place of any with that name, and its token."""
        token = secrets.token_urlsafe(16)
        guest = Guest(name, portrait, _key(token))
        self.guests = [*(other for other in self.guests if not other.is_named(name)), guest][-_MOST:]
        self.save()
        return guest, token

    def strike_out(self, guest: Guest) -> None:
        self.guests = [other for other in self.guests if other != guest]
        self.save()


def _key(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _file() -> Path:
    return data_folder() / "phones.json"
