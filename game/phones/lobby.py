"""Before a match: which guests take its phone seats."""

from collections.abc import Sequence

from game.engine.names import STAND_INS, portrait_of
from game.engine.seating import Sitting
from game.phones.guests import Guest


def take_seats(sitting: Sitting, guests: Sequence[Guest]) -> dict[int, Guest]:
    """A guest takes the seat that has its name, or else the first that is free."""
    seated: dict[int, Guest] = {}
    for guest in guests:
        own = (seat for seat in sitting.phones if guest.is_named(sitting.seats[seat].name))
        if (seat := next(own, None)) is not None:
            seated[seat] = guest
    free = [seat for seat in sitting.phones if seat not in seated]
    return seated | dict(zip(free, [guest for guest in guests if guest not in seated.values()], strict=False))


def with_guests(sitting: Sitting, seated: dict[int, Guest]) -> Sitting:
    """Guests get the portraits that they picked, and anyone who had one of those gets another."""
    taken: list[int] = []
    for seat in sorted(range(len(sitting.seats)), key=lambda one: (one not in seated, one in sitting.phones)):
        guest = seated.get(seat)
        wanted = guest.portrait if guest else portrait_of(sitting, seat)
        onward = ((wanted + step) % len(STAND_INS) for step in range(len(STAND_INS)))
        taken.append(next((portrait for portrait in onward if portrait not in taken), wanted))
        sitting = sitting.with_seat(seat, portrait=taken[-1], name=guest.name if guest else sitting.seats[seat].name)
    return sitting
