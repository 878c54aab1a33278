"""A debate on the table: the menus of remarks, and who is for and against whom."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.debate.floor import Fact, Said
from game.debate.lines import Voices
from game.debate.remarks import Argument
from game.engine.names import STAND_INS
from game.engine.wording import listed
from game.referee.company import Company
from game.ui.card_table.case_board import token
from game.ui.card_table.furniture import ABOVE_MAIN, MAIN_BUTTON
from game.ui.card_table.props import Props
from game.ui.card_table.seats import Medal, Player
from game.ui.commands import SLOTS, Command
from game.ui.geometry import Area, Point
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM
from game.ui.render.shapes import Line, box
from game.ui.widgets.basic import Theme, button
from game.ui.widgets.lines import line

_AGAINST, _FOR = "#b8281a", "#1f7a5a"
_FACE, _STEP = 34, 27


def _menu(props: Props[Any], about: int | str, title: str) -> Callable[[], None] | None:
    items = {one.label: partial(props.choices.choose, one.id) for one in props.choices.under(f"remark/{about}")}
    return partial(props.open_menu, title, items) if items else None


def speak_of(props: Props[Any], seat: int) -> Choosable | None:
    """What choosing a seat does while a person has the floor."""
    menu = _menu(props, seat, "Defend yourself" if seat == props.presenter.mover else f"Speak of {props.names[seat]}")
    return menu and Choosable(menu, shortcut=SLOTS[seat], rise=6, sound="table/token")


def buttons(props: Props[Any], theme: Theme) -> Iterator[Piece]:
    if menu := _menu(props, "table", "Tell the table"):
        kinds = {choice.id.split("/")[2] for choice in props.choices.under("remark/table")}
        verbs = [kind for kind in ("agree", "object", "propose") if kind in kinds]
        yield button("tell", f"{', '.join(verbs).capitalize()}…", ABOVE_MAIN, Choosable(menu, tab=1), theme, 22)
    yield from props.choices.button("say-nothing", MAIN_BUTTON, theme, 27, shortcut=Command.END_TURN, tab=2)


class Stances(Art, frozen=True):
    """The faces of those who suspect a seat, after a pointing finger, and of those who back it, after a thumb."""

    sides: tuple[tuple[bool, tuple[Player, ...]], ...]

    def paint(self, canvas: Canvas) -> None:
        x = 0
        for against, players in self.sides:
            width = _width(players)
            canvas.draw(box(Area(x + 1, 1, width - 2, _FACE + 4), _AGAINST if against else _FOR, 19, Line(CREAM)))
            canvas.picture(token("accuse" if against else "vouch").file, Area(x + 6, 6, 28, 28))
            for place, player in enumerate(players):
                canvas.show(Medal((_FACE, _FACE), player), Area(x + 36 + place * _STEP, 3, _FACE, _FACE))
            x += width


def _width(players: tuple[Player, ...]) -> int:
    return 47 + _STEP * len(players)


def stances(props: Props[Any], argument: Argument, seat: int, at: Point) -> Iterator[Piece]:
    sides = [(against, seats) for against in (True, False) if (seats := argument.speakers(seat, against))]
    if not sides:
        return
    faces = tuple((against, tuple(props.players[one] for one in seats)) for against, seats in sides)
    art = Stances((sum(_width(players) for _, players in faces), _FACE + 6), faces)
    lines = (
        f"{'Suspected' if against else 'Backed'} by {listed([props.names[one] for one in seats])}."
        for against, seats in sides
    )
    tip = Tip(props.names[seat], "\n".join(lines))
    yield Piece(("stances", seat), art, at, Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=tip)


def latest_arrow(argument: Argument, seat_at: Callable[[int], Point], gap: float) -> Iterator[Piece]:
    """From the last speaker to the seat that it spoke of."""
    said = argument.latest
    if said and said.other is not None and said.against is not None:
        colour = "#ff6a50" if said.against else "#6ae0b0"
        stretches = line(
            seat_at(said.seat), seat_at(said.other), "dashed" if said.against else "dotted", colour, (gap, gap)
        )
        for place, (art, at) in enumerate(stretches):
            yield Piece(("argued", said.seat, said.other, place), art, at, Layer.CARDS, entrance=Entrance.FADE)


def accusation(game: str, fact: Fact) -> str:
    """The menu's key for accusing a seat of this, for a guided game to point at."""
    voices = Voices(game, Company(STAND_INS, (), {}), None)
    return f"“{voices.plainly(Said(0, 'accuse', fact.seat, True, fact))}”"
