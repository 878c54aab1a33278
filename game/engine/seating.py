"""Who sits where. Only the sitting knows which seats are people; rules, views and bots never do."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.contract import STRENGTHS
from game.engine.errors import BadSetup
from game.engine.rng import seed_for
from game.engine.wording import either

HUMAN, PHONE = "human", "phone"  # A person at the screen, and a person with a phone.
_BOTS = {strength: f"{strength.title()} bot" for strength in (*STRENGTHS[1:], STRENGTHS[0])}
PLAYERS = {HUMAN: "Person", PHONE: "Phone", **_BOTS}


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    player: str = HUMAN  # Or PHONE, or a bot's strength.
    name: str = ""
    portrait: int | None = None  # None is the one that goes with the seat.

    def __post_init__(self) -> None:
        if self.player not in PLAYERS:
            raise ValueError(f"there is no player {self.player!r}")

    @property
    def is_bot(self) -> bool:
        return self.player in _BOTS


class Sitting(Struct, frozen=True, forbid_unknown_fields=True):
    seats: tuple[Seat, ...]
    last_looks: dict[int, int] = {}  # How many of its events each seat had seen when its last look ended.
    notebooks: dict[int, dict[str, Any]] = {}  # Each person's own notes, in a form that the game decides.
    clocks: dict[str, int] = {}  # The seconds that each timed discussion has used.

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.is_bot)

    @property
    def phones(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player == PHONE)

    @property
    def at_screen(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player == HUMAN)

    def with_seat(self, number: int, **changes: object) -> "Sitting":
        seats = (replace(seat, **changes) if place == number else seat for place, seat in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def afresh(self) -> "Sitting":
        """The same sitting for another match. Someone who had to leave has their seat again."""
        seats = (
            replace(seat, player=HUMAN) if seat.is_bot and number in self.last_looks else seat
            for number, seat in enumerate(self.seats)
        )
        return Sitting(tuple(seats))


def bot_seed(match_seed: int, seat: int) -> int:
    """A bot's own seed. It is a hash, so it tells the bot nothing of the deal."""
    return seed_for(match_seed, "bot", seat)


def read_seats(typed: str) -> Sitting:
    """Seats with commas between them, such as `human:Åsa,hard`."""
    return Sitting(tuple(_read_seat(seat) for seat in typed.split(",")))


def _read_seat(typed: str) -> Seat:
    player, named, name = typed.partition(":")
    player = player.strip().lower()
    if player != HUMAN and (named or player not in PLAYERS):
        raise BadSetup(f"{typed.strip()!r} is no seat; choose {either([HUMAN, 'human:NAME', PHONE, *STRENGTHS])}")
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        raise BadSetup(f"the name {name!r} is not valid text in this system's encoding")
    return Seat(player, name.strip())
