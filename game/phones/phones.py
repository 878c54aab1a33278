"""The evening's phones. They outlast any one match, and all of this runs on the game's own thread."""

import socket
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address
from time import perf_counter

from msgspec.json import encode

from game.engine.errors import Refusal
from game.engine.names import portrait_of, tidied
from game.engine.seating import Sitting
from game.phones import messages as say
from game.phones.addresses import local_addresses
from game.phones.door import Door
from game.phones.guests import Guest, GuestBook, Place
from game.phones.hands import Hands
from game.phones.lobby import take_seats
from game.phones.server import Link, Server
from game.referee.referee import Referee

USUAL_PORT = 7410
_BUDGET = 0.001  # Seconds of a frame for making prompts. The rest are made after it.
_SECONDS_TO_JOIN = 600
_FULL = "Every phone seat is taken. If one is yours, ask the host to give it to this phone."


@dataclass(slots=True)
class _Caller:
    since: float
    guest: Guest | None = None  # None until it has given a name.
    sent: bytes = b""
    seen: object = None  # How things stood when its message was last made.


class Phones:
    def __init__(self, wake: Callable[[], object] = lambda: None) -> None:
        self.server: Server | None = None
        self.door, self.book = Door(), GuestBook.load()
        self.present: list[Guest] = []  # They have been here since the socket opened, though their phones may sleep.
        self.changes = 0  # It goes up whenever a guest comes or goes.
        self._wake, self._now = wake, 0.0
        self._callers: dict[Link, _Caller] = {}
        self._lobby: Sitting | None = None
        self._hands: Hands | None = None

    # The socket.

    def open(self, ip: str = "", port: int = 0, name: str = "") -> None:
        """With nothing named, it listens where it did last time if it can. Raises Refusal."""
        if self.server and not (ip or port):
            return
        last, addresses = self.book.place, [address.ip for address in local_addresses()]
        if not ip and _is_still_ours(last.ip, addresses):
            ip, name = last.ip, name or last.name
        if not ip and not addresses:
            raise Refusal("Phones need a local network, and this computer is on none.")
        ip = _one_address(ip or addresses[0])
        self.close()
        for attempt in (port,) if port else (last.port or USUAL_PORT, 0):
            try:
                self.server = Server(ip, attempt, name, self._wake)
                break
            except (OSError, OverflowError) as error:
                trouble = getattr(error, "strerror", None) or error
        else:
            raise Refusal(f"Lamplight cannot listen for phones at {ip}:{port or USUAL_PORT}: {trouble}")
        self.book.place = Place(ip, self.server.port, name)
        self.book.save()

    def close(self) -> None:
        if self.server:
            self.server.close()
            self.door.change_code()
        self.server, self._callers, self.present = None, {}, []
        self.changes += 1

    @property
    def invitation(self) -> str:
        """The whole address. A browser does not send the part after "#", so the page sends the code itself."""
        return f"http://{self.server.host}/#{self.door.code}" if self.server else ""

    # What they are here for.

    def gather(self, sitting: Sitting | None) -> None:
        """Fill these seats, or with None wait for the next game, if anyone is here to wait."""
        self._lobby, self._hands = sitting, None
        self.changes += 1
        if not (sitting or self.present):
            self.close()

    def play(self, referee: Referee) -> None:
        is_same = self._hands and self._hands.referee is referee
        self._lobby, self._hands = None, self._hands if is_same else Hands(referee)
        self.changes += 1

    @property
    def seated(self) -> dict[int, Guest]:
        if self._hands is None:
            return take_seats(self._lobby, self.present) if self._lobby else {}
        seats = ((self._hands.seat_of(guest), guest) for guest in self.book.guests)
        return {seat: guest for seat, guest in seats if seat is not None}

    def is_online(self, guest: Guest) -> bool:
        return any(caller.guest == guest for caller in self._callers.values())

    def revoke(self, guest: Guest, why: str = "The host has freed your seat.") -> None:
        """The code changes too, or that phone could simply join again."""
        self.door.change_code()
        self._forget(guest, why)

    def send_home(self) -> None:
        for link in list(self._callers):
            self._refuse(link, say.Refused("The evening is over. Thank you for playing!", forget=True))
        self.close()

    # Each frame.

    def pump(self, now: float) -> bool:
        """Take messages in and send prompts out. Returns whether any is left for the next frame."""
        self._now, deadline = now, perf_counter() + _BUDGET
        if self._hands:
            self._hands.tick(now)
        while self.server and not self.server.inbox.empty() and perf_counter() < deadline:
            self._take(*self.server.inbox.get())
        return self.send_prompts(deadline) or bool(self.server and not self.server.inbox.empty())

    def send_prompts(self, deadline: float) -> bool:
        """Returns whether any is left. It touches no scene, so it can run between frames."""
        standing = self.changes, self._hands and self._hands.changes
        for link, caller in list(self._callers.items()):
            if caller.guest is None and self._now > caller.since + _SECONDS_TO_JOIN:
                self._refuse(link, say.Refused("That took too long. Join again."))
            elif caller.seen != standing:
                if perf_counter() > deadline and not (self._hands and self._hands.is_dark):
                    return True
                caller.seen = standing
                self._callers[link] = self._callers.pop(link)  # It goes last, so that no phone is starved.
                self._update(link, caller)
        return False

    def _update(self, link: Link, caller: _Caller) -> None:
        """Nothing is sent unless it differs, so what another seat does in secret makes no traffic here."""
        data = encode(self._message_for(caller.guest))
        if data != caller.sent:
            caller.sent = data
            link.send(data)

    def _message_for(self, guest: Guest | None) -> say.Message:
        if guest is None:
            return say.Welcome(tuple(sorted(one.portrait for one in self.seated.values())))
        if self._hands and (seat := self._hands.seat_of(guest)) is not None:
            return self._hands.message(seat)
        if self._hands or (self._lobby and guest not in self.seated.values()):
            return say.Waiting(guest.name, guest.portrait, "You are sitting this one out.")
        text = "The game begins when every seat is taken." if self._lobby else "The host is choosing the next game."
        return say.Waiting(guest.name, guest.portrait, text)

    def _take(self, link: Link, message: say.FromPhone | None) -> None:
        caller = self._callers.get(link)
        match message:
            case None:
                self.changes += bool(self._callers.pop(link, None) and caller and caller.guest)
            case say.Hello():
                self._greet(link, message)
            case say.Join() if caller and caller.guest is None:
                self._join(link, caller, message)
            case say.Leave() if caller and caller.guest:
                self._forget(caller.guest, "You have left the table.")
            case say.Choose() | say.Write() if caller and caller.guest:
                seat = self._hands.seat_of(caller.guest) if self._hands else None
                if self._hands and seat is not None and (remark := self._hands.take(seat, message)):
                    link.send(encode(say.Notice(remark)))
            case _:
                self._refuse(link, say.Refused("Join first."))

    def _greet(self, link: Link, hello: say.Hello) -> None:
        if guest := self.book.holder_of(hello.token):
            self._drop_links_of(guest, say.Refused("This seat is open in another tab."))
            self._callers[link] = _Caller(self._now)
            self._arrive(self._callers[link], guest)
        elif not hello.code:
            self._refuse(link, say.Refused("Type the code that the table shows.", forget=True))
        elif why_not := self.door.why_not(link.address, hello.code, self._now):
            self._refuse(link, say.Refused(why_not, forget=True))
        else:
            self._callers[link] = _Caller(self._now)

    def _join(self, link: Link, caller: _Caller, join: say.Join) -> None:
        name = tidied("".join(letter for letter in tidied(join.name) if unicodedata.category(letter) != "Cc"))
        try:
            guest, token = self.book.admit(*self._place_for(name[: say.LONGEST_NAME].strip(), join.portrait))
        except Refusal as refusal:
            link.send(encode(say.Notice(str(refusal))))
            return
        self.present = [other for other in self.present if not other.is_named(guest.name)]
        link.send(encode(say.Admitted(token)))
        self._arrive(caller, guest)

    def _place_for(self, name: str, portrait: int) -> tuple[str, int]:
        """In mid-match a newcomer takes a free seat as it is, name and face. Raises Refusal."""
        sitting, seated = self._hands.referee.host.sitting if self._hands else self._lobby, self.seated
        free = [seat for seat in (sitting.phones if sitting else ()) if seat not in seated]
        if not name:
            raise Refusal("Type a name first.")
        if sitting and self._hands and free:
            seat = min(free, key=lambda one: sitting.seats[one].name.casefold() != name.casefold())
            return sitting.seats[seat].name, portrait_of(sitting, seat)
        namesake = self.book.named(name)
        if self._hands or not (free or namesake in seated.values()):
            raise Refusal(_FULL if sitting else "The host is choosing a game. Try again in a moment.")
        if namesake and self.is_online(namesake):
            raise Refusal("Someone here has that name already.")
        return name, portrait

    def _arrive(self, caller: _Caller, guest: Guest) -> None:
        caller.guest = guest
        self.present += [guest] * (guest not in self.present)
        self.changes += 1

    def _forget(self, guest: Guest, why: str) -> None:
        self._drop_links_of(guest, say.Refused(why, forget=True))
        self.book.strike_out(guest)
        self.present = [other for other in self.present if other != guest]
        self.changes += 1
        if not (self.present or self._lobby or self._hands):
            self.close()

    def _drop_links_of(self, guest: Guest, refused: say.Refused) -> None:
        for link in [link for link, caller in self._callers.items() if caller.guest == guest]:
            self._refuse(link, refused)

    def _refuse(self, link: Link, refused: say.Refused) -> None:
        self._callers.pop(link, None)
        link.send(encode(refused))
        link.send(None)


def _is_still_ours(ip: str, addresses: list[str]) -> bool:
    return ip in addresses or ip.startswith("127.")


def _one_address(host: str) -> str:
    try:
        ip = socket.gethostbyname(host)
    except (OSError, UnicodeError) as error:
        raise Refusal(f"{host!r} is no IPv4 address or known name") from error
    if ip_address(ip).is_unspecified:
        raise Refusal(f"{host} would listen on every network; name one address")
    return ip
