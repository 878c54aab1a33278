"""Lines and arrows between pieces."""

import math
from collections.abc import Iterator
from typing import Literal

from game.ui.geometry import Point, between
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import WHITE
from game.ui.render.shapes import Line, dashes, moved, path

Stroke = Literal["solid", "dotted", "dashed", "bolt"]

_EDGE = "#090c18"
_MARGIN = 32
_STRETCH = 84
_DASHES = {"solid": (999, 1.0), "dotted": (14, 0.05), "dashed": (28, 0.55)}  # The period, and the share that is ink.


class Stretch(Art, frozen=True):
    """A short part of a line, through its own centre. One picture of a long slanting line would be mostly empty."""

    span: Point
    stroke: Stroke
    colour: str
    head: bool = False

    def paint(self, canvas: Canvas) -> None:
        half = math.hypot(*self.span) / 2
        if self.stroke == "bolt":
            widths = (self.colour, 26, 0.3), (self.colour, 14, 1), (WHITE, 6, 1)
            markup = "".join(path(f"M{-half} 0H{half}", None, Line(ink, wide), dim) for ink, wide, dim in widths)
        else:
            period, filled = _DASHES[self.stroke]
            shaft = dashes((-half, 0), (half - 16 * self.head, 0), period, filled)
            markup = path(shaft, line=Line(_EDGE, 10), opacity=0.7) + path(shaft, line=Line(self.colour, 5.5))
        if self.head:
            markup += path(f"M{half} 0l-22 -13v26Z", self.colour, Line(_EDGE, 2.5))
        canvas.draw(moved(markup, canvas.area.centre, math.degrees(math.atan2(self.span[1], self.span[0]))))


def stretch(start: Point, end: Point, length: float, stroke: Stroke, colour: str, head: bool = False) -> Stretch:
    share = length / (math.dist(start, end) or 1)
    span = round((end[0] - start[0]) * share), round((end[1] - start[1]) * share)
    return Stretch((abs(span[0]) + _MARGIN, abs(span[1]) + _MARGIN), span, stroke, colour, head)


def line(
    start: Point, end: Point, stroke: Stroke, colour: str, gaps: Point, head: bool = True
) -> Iterator[tuple[Stretch, Point]]:
    """Each stretch and its centre. `gaps` stop the line short of its two ends."""
    length = math.dist(start, end) or 1
    drawn = max(26, length - gaps[0] - gaps[1])
    count = 1 if stroke == "solid" else max(1, round(drawn / _STRETCH))
    first = (length + gaps[0] - gaps[1] - drawn) / 2
    for place in range(count):
        at = between(start, end, (first + (place + 0.5) * drawn / count) / length)
        yield stretch(start, end, drawn / count, stroke, colour, head and place == count - 1), at
