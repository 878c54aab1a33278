"""The scraps that stay where each enemy died. They are read from the room's events, so they survive a resume."""

from collections.abc import Iterable, Iterator

from game.begloomed.rules import events as ev
from game.begloomed.rules.grid import Square
from game.begloomed.scene.art.wreckage import Scraps
from game.begloomed.scene.squares import Squares
from game.engine.contract import Event
from game.ui.geometry import shifted
from game.ui.pieces import Entrance, Layer, Piece

_MOST = 24


def scraps(squares: Squares, number: int, colour: str, at: Square) -> Piece:
    art, centre = Scraps((64, 48), colour, number % 3), shifted(squares.centre(at), number % 3 * 4 - 4, 4)
    return Piece(("debris", number), art, centre, Layer.COVER, on_mat=True, entrance=Entrance.FADE)


def debris(squares: Squares, events: Iterable[Event]) -> Iterator[Piece]:
    colours, places, dead = dict[int, str](), dict[int, Square](), list[int]()
    for event in events:
        if isinstance(event, ev.Arrived | ev.Sighted):
            colours[event.enemy], places[event.enemy] = event.card.colour, event.at
        elif isinstance(event, ev.EnemyMoved):
            places[event.enemy] = event.to
        elif isinstance(event, ev.EnemyHurt) and event.cause == "fall":
            del places[event.enemy]
        elif isinstance(event, ev.Died) and event.enemy in places:
            dead.append(event.enemy)
        elif isinstance(event, ev.RoomReset):
            dead = []
    return (scraps(squares, number, colours[number], places[number]) for number in dead[-_MOST:])
