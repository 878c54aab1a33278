"""What every bot does outside a fight: fetching, choosing cards and finding the way (BG-55, BG-59)."""

from heapq import heappop, heappush

from game.begloomed.rules import legal
from game.begloomed.rules.actions import Discard, Grab, Heal, Leave, Move, Overclock, Step
from game.begloomed.rules.cards import Loot, WeaponCard, is_key_code
from game.begloomed.rules.grid import FAR, Square
from game.begloomed.rules.items import overclockable
from game.begloomed.rules.level import Level, joined
from game.begloomed.rules.room import MOST_SHIELD, PACK_SIZE, Lying, Room
from game.begloomed.rules.turns import within_grab

FAVOURITES = ("ping", "zip-bomb", "traceroute", "fork", "broadcast", "shredder", "ejector", "breakpoint")
PRIZE = 12
_BITS_WORTH = 5
_WORTH = {"restore-point": 10, "overclock": 9, "memory-bank": 9, "patch": 5}


def face_worth(card: Loot) -> int:
    return PRIZE if isinstance(card, WeaponCard) or card.use == "key" else _WORTH.get(card.key, 3)


def worth(room: Room, card: Loot) -> int:
    """How much a bot wants a card. It is 0 if the card cannot be used or held (BG-59)."""
    if isinstance(card, WeaponCard) or card.use == "key":
        return PRIZE
    if card.traits.bits:
        return _BITS_WORTH
    if card.traits.power:
        useful = bool(overclockable(room.gear))
    elif card.traits.guard:
        useful = any(hero.shield < MOST_SHIELD for hero in room.heroes)
    else:
        pack = room.gear.pack
        useful = card.use == "at once" or len(pack) < PACK_SIZE or face_worth(card) > min(map(face_worth, pack))
    return face_worth(card) if useful else 0


def key_code(room: Room) -> Lying | None:
    return next((item for item in room.items if is_key_code(item.card)), None)


def favourite(weapons: list[str]) -> str:
    return min(weapons, key=lambda key: FAVOURITES.index(key) if key in FAVOURITES else 1)


def answer(room: Room) -> Move:
    """The bot's answer to the question that a pickup asks."""
    if room.asking == "discard":
        return Discard(min(room.gear.pack, key=face_worth).key)
    if room.asking == "overclock":
        return Overclock(favourite(overclockable(room.gear)))
    wanted = [item for item in room.items if item.at in within_grab(room) and worth(room, item.card)]
    return Grab(max(wanted, key=lambda item: worth(room, item.card)).at if wanted else None)


def steps_to(room: Room, square: Square) -> int:
    return room.grid.walks(square).get(room.hero.at, FAR)


def best_item(room: Room, price: float) -> Lying | None:
    """The item with the most worth after `price` is charged for each step to it."""
    gains = [(worth(room, item.card) - price * steps_to(room, item.at), item) for item in room.items]
    gain, item = max(gains, key=lambda pair: pair[0], default=(0, None))
    return item if gain > 0 else None


def step_toward(room: Room, goal: Square) -> Step | None:
    """The legal step that gets nearest, unless each would lead away."""
    walks = room.grid.walks(goal)

    def left(step: Step) -> tuple[int, int]:
        return walks.get(step.to, FAR), (step.to[0] - goal[0]) ** 2 + (step.to[1] - goal[1]) ** 2

    step = min(legal.steps(room), key=left, default=None)
    return step if step and left(step)[0] <= steps_to(room, goal) else None


def patch_up(room: Room) -> Heal | None:
    """A Patch when 7 or more health is missing (BG-59)."""
    for heal in legal.heals(room):
        patient = room.heroes[heal.patient]
        if heal.card == "patch" and room.max_health(patient) - patient.health >= 7:
            return heal
    return None


def wanted_item(room: Room) -> Lying | None:
    """What Normal and Hard fetch in quiet (BG-59). In a Descent, that is only what can be had before the alarm."""
    if room.descent:
        left = room.alarm_every - room.quiet_steps
        near = [
            item
            for item in room.items
            if worth(room, item.card) and steps_to(room, item.at) < left + (len(room.items) == 1)
        ]
        return min(near, key=lambda item: steps_to(room, item.at), default=None)
    price = 2.5 if 2 * room.hero.health < room.max_health(room.hero) else 1.5
    return best_item(room, price) or key_code(room)


def handy_item(room: Room) -> Lying | None:
    """What Random fetches in quiet (BG-56)."""
    wanted = [item for item in room.items if face_worth(item.card) == PRIZE or steps_to(room, item.at) <= 2]
    return min(wanted, key=lambda item: steps_to(room, item.at), default=None)


def fetch(room: Room, item: Lying | None) -> Move:
    return (item and step_toward(room, item.at)) or Leave()


def next_room(level: Level) -> int:
    """The first new room on the way to the key code that is fewest new rooms away (BG-55)."""
    joins, seen = joined(level.cards), set(level.done)
    queue = [(1, room, room) for room in level.open_rooms]
    while True:
        rooms, room, first = heappop(queue)
        if room in seen:
            continue
        if room in level.key_rooms:
            return first
        seen.add(room)
        for other in joins[room]:
            heappush(queue, (rooms + 1, other, first))
