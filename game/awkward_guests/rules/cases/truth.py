"""What really happened (AG-46)."""

from game.awkward_guests.rules.case import Level, Truth
from game.awkward_guests.rules.manor import GUESTS, ROUTES, STARTS, WEAPONS
from game.engine.rng import Stream

NUMBERS = (1, 2, 3)  # Each theme has three exhibits.


def draw_truth(level: Level, chance: Stream) -> Truth:
    plotters = tuple(chance.shuffled(GUESTS)[: len(level.lies)])
    weapon = chance.pick(list(WEAPONS))
    route = chance.pick([route for route in ROUTES if WEAPONS[weapon].room in route])
    motives = {key: chance.pick(list(guest.motives)) for key, guest in GUESTS.items()}
    exhibits = [
        (key, theme, number)
        for key, guest in GUESTS.items()
        for theme in guest.motives
        for number in (NUMBERS if theme == motives[key] else [chance.pick(NUMBERS)])
    ]
    return Truth(plotters, weapon, route, _place(plotters[0], route[0], chance), motives, tuple(sorted(exhibits)))


def _place(murderer: str, start: str, chance: Stream) -> dict[str, str]:
    elsewhere = [room for room in STARTS if room != start]
    while True:
        rooms = {guest: start if guest == murderer else chance.pick(elsewhere) for guest in GUESTS}
        taken = list(rooms.values())
        if sum(taken.count(room) == 1 for room in taken) in (3, 4):
            return rooms


def draw_covers(truth: Truth, chance: Stream) -> dict[str, str]:
    """For each plotter, the guest in another room whose room and company they claim as an alibi."""
    if len(truth.plotters) > 1 and chance.below(2):
        return dict(zip(truth.plotters, truth.plotters[::-1], strict=True))
    rooms = truth.rooms
    return {one: chance.pick([other for other in GUESTS if rooms[other] != rooms[one]]) for one in truth.plotters}
