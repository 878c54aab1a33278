"""What really happened (AG-46)."""

from collections.abc import Collection

from game.awkward_guests.rules.case import Truth
from game.awkward_guests.rules.setting import Mystery, Setting
from game.engine.rng import Stream

NUMBERS = (1, 2, 3)  # Each theme has three exhibits.


def draw_truth(mystery: Mystery, loners: Collection[int], chance: Stream) -> Truth:
    """`loners` is how many guests may be alone."""
    setting = mystery.setting
    plotters = tuple(chance.shuffled(setting.guests)[: 1 + mystery.accomplice])
    weapon = chance.pick(list(setting.weapons))
    route = chance.pick([route for route in setting.routes if setting.weapons[weapon].room in route])
    motives = {key: chance.pick(list(guest.motives)) for key, guest in setting.guests.items()}
    exhibits = [
        (key, theme, number)
        for key, guest in setting.guests.items()
        for theme in guest.motives
        for number in (NUMBERS if theme == motives[key] else [chance.pick(NUMBERS)])
    ]
    rooms = _place(setting, plotters[0], route[0], loners, chance)
    return Truth(plotters, weapon, route, rooms, motives, tuple(sorted(exhibits)))


def _place(setting: Setting, murderer: str, start: str, loners: Collection[int], chance: Stream) -> dict[str, str]:
    elsewhere = [room for room in setting.starts if room != start]
    while True:
        rooms = {guest: start if guest == murderer else chance.pick(elsewhere) for guest in setting.guests}
        taken = list(rooms.values())
        if sum(taken.count(room) == 1 for room in taken) in loners:
            return rooms


def draw_covers(truth: Truth, chance: Stream) -> dict[str, str]:
    """For each plotter, the guest in another room whose room and company they claim as an alibi."""
    if len(truth.plotters) > 1 and chance.below(2):
        return dict(zip(truth.plotters, truth.plotters[::-1], strict=True))
    rooms = truth.rooms
    return {one: chance.pick([other for other in rooms if rooms[other] != rooms[one]]) for one in truth.plotters}
