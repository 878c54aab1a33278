"""The debrief's chart of what each bot believed, and where a person's words moved it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from game.debate.beliefs import Beliefs
from game.debate.hindsight import History, history
from game.engine.contract import Event
from game.engine.seating import bot_seed
from game.ui.card_table.ledger import Cell, Page
from game.ui.card_table.scene import CardTableScene
from game.ui.geometry import Area
from game.ui.pieces import Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import GLOW, INK
from game.ui.render.shapes import Line, box, oval, path

# A bot's beliefs, from the events that it saw, its seat, the number of seats, its strength, seed and portrait.
Mind = Callable[[Sequence[Event], int, int, str, int, int], Beliefs]

_CAPTION = (
    "Each line is a bot’s suspicion of one seat. Thick red lines are the {traitors}."
    " A gold dot is your remark. A traitor’s chart is of its cover."
)


class Chart(Art, frozen=True):
    lines: tuple[tuple[bool, tuple[float, ...]], ...]  # Whether the seat was a traitor, and each suspicion of it.
    dots: tuple[tuple[int, float], ...]

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.area.inset(10, 7)

        def at(step: int, suspicion: float) -> tuple[float, float]:
            return inside.x + inside.width * step / max(
                1, len(self.lines[0][1]) - 1
            ), inside.bottom - inside.height * suspicion

        canvas.fill(canvas.area, "#14161c")
        strokes = (
            path(
                "M" + "L".join("{:.1f} {:.1f}".format(*at(*point)) for point in enumerate(values)),
                line=Line("#ff6a50", 4) if traitor else Line("#9aa4b0", 1.6),
            )
            for traitor, values in sorted(self.lines)
        )
        dots = (oval(Area.around(at(*dot), (14, 14)), GLOW, Line(INK)) for dot in self.dots)
        canvas.draw(box(canvas.area.inset(1), line=Line("#4a505c", 1)), *strokes, *dots)


def beliefs_page(
    table: CardTableScene[Any],
    events: Sequence[Event],
    mind: Mind,
    traitors: Collection[int],
    called: tuple[str, str],
    steps: Sequence[type[Event]] = (),
    out: Mapping[int, int] = {},
) -> Page:
    """`called` is the game's word for its traitors, and for the stretch of play that has one debate.

    `out` has each seat that left before the end, with the number of events before it did.
    """
    company, seats = table.referee.company, len(table.names)

    @cache  # It takes a moment, so it waits until the page is opened.
    def histories() -> dict[int, History]:
        def one(seat: int, strength: str, seen: Sequence[Event]) -> Beliefs:
            return mind(seen, seat, seats, strength, bot_seed(table.seed or 0, seat), company.portraits[seat])

        return {
            seat: history(events[: out.get(seat)], seat, seats, company.people, partial(one, seat, strength), steps)
            for seat, strength in enumerate(company.strengths)
            if strength not in ("", "random")
        }

    def rows() -> list[list[Cell]]:
        gone = [{one for one in out if out[one] < out.get(seat, len(events))} for seat in range(seats)]
        return [_row(histories().get(seat), gone[seat], table.names, called[1]) for seat in range(seats)]

    def charts(cells: Sequence[Area]) -> Iterator[Piece]:
        for seat, (points, _) in histories().items():
            if points:
                others = (other for other in range(seats) if other != seat)
                lines = tuple((other in traitors, tuple(one.suspicions[other] for one in points)) for other in others)
                dots = tuple(
                    (step, one.suspicions[one.swayed]) for step, one in enumerate(points) if one.swayed is not None
                )
                yield Piece(("chart", seat), Chart(cells[seat].size, lines, dots), cells[seat].centre)

    columns: dict[str, float] = {"Suspicion, as the match went on": 8, "Its last suspect": 3, "Your words": 5}
    return Page("Beliefs", "What they believed", _CAPTION.format(traitors=called[0]), columns, rows, charts)


def _row(past: History | None, gone: set[int], names: Sequence[str], stretch: str) -> list[Cell]:
    if not past or not past.points:
        return [Cell(), Cell(), Cell()]
    last, sway = past.points[-1].suspicions, past.greatest
    suspect = max(sorted(last.keys() - gone), key=last.__getitem__)
    moved = sway and f"{stretch} {sway.when}: {names[sway.about]} went from {sway.before:.0%} to {sway.after:.0%}."
    return [Cell(), Cell(f"{names[suspect]}, {last[suspect]:.0%}"), Cell(moved or "Did not move it.")]
