"""A level's map: laying its cards and placing its key codes (BG-6 to BG-9)."""

from collections.abc import Sequence

from msgspec import Struct

from game.begloomed.rules.cards import EnemyCard, MapCard, Special
from game.begloomed.rules.grid import COMPASS, Square, beside
from game.engine.errors import BadFile
from game.engine.rng import Stream

DRAWN = 16
SPAN = 5
SIDES = COMPASS[::2]  # North, east, south, west.
_SHUFFLES = 500  # Our cards need 5 at the most. Edited ones may never fit.


class Laid(Struct, frozen=True, array_like=True):
    """A Map card on the table."""

    card: int  # Its place in the box.
    at: Square
    turns: int
    halls: tuple[int, ...]
    special: Special


class Level(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Rooms are known by the order in which their cards were laid."""

    number: int
    cards: tuple[Laid, ...]
    start: int
    key_rooms: tuple[int, ...]  # Amber, Cyan, Violet.
    boss: EnemyCard
    at: int
    came_from: int | None = None
    entered: tuple[int, ...] = ()
    done: tuple[int, ...] = ()
    defeats: int = 0
    boss_is_placed: bool = False  # In a Descent it waits in the third key room, whatever the route.

    @property
    def boss_room(self) -> int | None:
        """The key room entered last, known as soon as two have been entered (BG-10)."""
        if self.boss_is_placed:
            return self.key_rooms[-1]
        order = [room for room in self.entered if room in self.key_rooms]
        order += [room for room in self.key_rooms if room not in self.entered]
        return order[-1] if order[-2] in self.entered else None

    @property
    def open_rooms(self) -> list[int]:
        """The start, and after that any new card joined to a completed one (BG-8, BG-12)."""
        if not self.done:
            return [self.start]
        joins = joined(self.cards)
        return sorted({other for room in self.done for other in joins[room] if other not in self.done})


def joined(cards: Sequence[Laid]) -> list[list[int]]:
    """For each card, the cards that its hallways lead to."""
    places = {card.at: number for number, card in enumerate(cards)}
    ends = [[beside(card.at, SIDES[side]) for side in card.halls] for card in cards]
    return [[places[cell] for cell in cells if cell in places] for cells in ends]


def hallways_from(cards: Sequence[Laid], rooms: Sequence[int]) -> dict[int, int]:
    """How many hallways each card is from the nearest of some rooms."""
    joins = joined(cards)
    counts = dict.fromkeys(rooms, 0)
    queue = list(rooms)
    for room in queue:
        for other in joins[room]:
            if other not in counts:
                counts[other] = counts[room] + 1
                queue.append(other)
    return counts


def assemble(deck: Sequence[MapCard], chance: Stream, drawn: int = DRAWN, span: int = SPAN) -> tuple[Laid, ...]:
    """Shuffle and lay until at most one card is left over (BG-6)."""
    for _ in range(_SHUFFLES):
        if cards := lay_out(deck, chance, drawn, span):
            return cards
    raise BadFile(f"the Map cards do not join up in {_SHUFFLES} shuffles; give them more hallways in Tiled")


def lay_out(deck: Sequence[MapCard], chance: Stream, drawn: int = DRAWN, span: int = SPAN) -> tuple[Laid, ...] | None:
    """Try to lay out a map from one shuffle (BG-7)."""
    first, *rest = chance.shuffled(range(len(deck)))[:drawn]
    table = {(0, 0): _turned(deck, first, (0, 0), 0)}

    def lay(card: int) -> bool:
        places = _best_places(table, deck, card, drawn, span)
        if places:
            place = chance.pick(places)
            table[place.at] = place
        return bool(places)

    set_aside = [card for card in rest if not lay(card)]
    left_over = [card for card in set_aside if not lay(card)]
    if len(left_over) > 1:
        return None
    left, top = min(x for x, _ in table), min(y for _, y in table)
    return tuple(_turned(deck, laid.card, beside(laid.at, (-left, -top)), laid.turns) for laid in table.values())


def _turned(deck: Sequence[MapCard], card: int, at: Square, turns: int) -> Laid:
    halls = tuple(sorted((side + turns) % 4 for side in deck[card].halls))
    return Laid(card, at, turns, halls, deck[card].special)


def _best_places(table: dict[Square, Laid], deck: Sequence[MapCard], card: int, drawn: int, span: int) -> list[Laid]:
    """The legal places that join the most hallways (BG-7)."""
    loose_ends = [
        cell for laid in table.values() for side in laid.halls if (cell := beside(laid.at, SIDES[side])) not in table
    ]
    best: list[Laid] = []
    most = 0
    for cell in dict.fromkeys(loose_ends):
        joins = loose_ends.count(cell)
        still_loose = len(loose_ends) - joins + len(deck[card].halls) - joins
        if joins < most or not _fits(table, cell, span) or (still_loose <= 0 and len(table) < drawn - 1):
            continue
        turned = (_turned(deck, card, cell, turns) for turns in range(4))
        if places := [place for place in turned if _meets(table, place)]:
            best, most = (best + places if joins == most else places), joins
    return best


def _fits(table: dict[Square, Laid], cell: Square, span: int) -> bool:
    return all(abs(x - cell[0]) < span and abs(y - cell[1]) < span for x, y in table)


def _meets(table: dict[Square, Laid], place: Laid) -> bool:
    """Whether a card fits there: hallway must face hallway, and blank must face blank."""
    return all(
        (side in place.halls) == ((side + 2) % 4 in other.halls)
        for side, way in enumerate(SIDES)
        if (other := table.get(beside(place.at, way)))
    )


def lowest_left(cards: Sequence[Laid]) -> int:
    """The room where a level starts (BG-8)."""
    return min(range(len(cards)), key=lambda room: (-cards[room].at[1], cards[room].at[0]))


def place_keys(cards: Sequence[Laid], start: int, heroes: int) -> tuple[int, ...]:
    """Choose the key rooms, each as far as can be from the start and the others.

    A party's stay near the start (BG-9).
    """
    reach = {1: len(cards), 2: 8, 3: 5, 4: 5}.get(heroes, 4)
    from_start = hallways_from(cards, [start])
    allowed = sorted(sorted(from_start, key=lambda room: (from_start[room], room))[:reach])
    placed: list[int] = []
    for _ in range(3):
        placed.append(max(allowed, key=hallways_from(cards, [start, *placed]).__getitem__))
    return tuple(placed)
