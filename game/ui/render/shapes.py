"""Shapes as SVG markup, kept to what SDL's renderer draws rightly."""

import math
import zlib
from typing import NamedTuple

from game.ui.geometry import Area, Point, between


class Gradient(NamedTuple):
    """Colours are #rrggbb, with :opacity after them if need be."""

    tag: str
    placing: str
    colours: tuple[str, ...]


class Line(NamedTuple):
    colour: str
    width: float = 2


Fill = str | Gradient | None


def downward(*colours: str, slant: float = 0, drop: float = 100) -> Gradient:
    return Gradient("linearGradient", f'x1="0%" y1="0%" x2="{slant}%" y2="{drop}%"', colours)


def outward(centre: Point, radius: float, *colours: str) -> Gradient:
    placing = f'gradientUnits="userSpaceOnUse" cx="{centre[0]}" cy="{centre[1]}" r="{radius}"'
    return Gradient("radialGradient", placing, colours)


def path(steps: str, fill: Fill = None, line: Line | None = None, opacity: float = 1) -> str:
    return _shape(f'path d="{steps}"', fill, line, opacity)


def box(area: Area, fill: Fill = None, corner: float = 0, line: Line | None = None, opacity: float = 1) -> str:
    x, y, width, height = area
    return _shape(f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"', fill, line, opacity)


def dashes(start: Point, end: Point, period: float, filled: float = 0.5) -> str:
    """Steps for a path. SDL's own dashes read unset memory on a rounded box, and leave stray bars."""
    count = max(1, round(math.dist(start, end) / period))
    ends = (between(start, end, (dash + 0.5 + side * filled / 2) / count) for dash in range(count) for side in (-1, 1))
    return "".join(f"{'ML'[place % 2]}{x:.1f} {y:.1f}" for place, (x, y) in enumerate(ends))


def stitched(area: Area, corner: float, line: Line, period: float, filled: float = 0.5, opacity: float = 1) -> str:
    """A dashed outline with round corners."""
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    sides = [
        ((left + corner, top), (right - corner, top)),
        ((right, top + corner), (right, bottom - corner)),
        ((right - corner, bottom), (left + corner, bottom)),
        ((left, bottom - corner), (left, top + corner)),
    ]
    steps = ""
    for (start, end), (after, _) in zip(sides, [*sides[1:], sides[0]], strict=True):
        steps += (
            dashes(start, end, period, filled) + f"M{end[0]} {end[1]}A{corner} {corner} 0 0 1 {after[0]} {after[1]}"
        )
    return path(steps, None, line, opacity)


def oval(area: Area, fill: Fill = None, line: Line | None = None, opacity: float = 1) -> str:
    (x, y), (width, height) = area.centre, area.size
    return _shape(f'ellipse cx="{x}" cy="{y}" rx="{width / 2}" ry="{height / 2}"', fill, line, opacity)


def halo(area: Area, colour: str, strength: float = 0.6) -> str:
    fade = outward((0, 0), 1, f"{colour}:{strength}", f"{colour}:{strength * 0.35}", f"{colour}:0")
    (x, y), disc = area.centre, oval(Area(-1, -1, 2, 2), fade)
    return f'<g transform="translate({x} {y}) scale({area.width / 2} {area.height / 2})">{disc}</g>'


def rays(centre: Point, radius: float, colour: str, opacity: float, count: int = 14) -> str:
    x, y = centre
    tips = [
        f"{x + radius * math.cos(turn):.1f} {y + radius * math.sin(turn):.1f}"
        for turn in (half * math.pi / count for half in range(2 * count))
    ]
    wedges = "".join(f"M{x} {y}L{one}L{other}Z" for one, other in zip(tips[::2], tips[1::2], strict=True))
    return path(wedges, colour, opacity=opacity)


def moved(markup: str, to: Point, degrees: float = 0) -> str:
    return f'<g transform="translate({to[0]} {to[1]}) rotate({degrees})">{markup}</g>'


def _shape(element: str, fill: Fill, line: Line | None, opacity: float) -> str:
    definition = ""
    if isinstance(fill, Gradient):
        name = f"g{zlib.crc32(repr(fill).encode())}"
        stops = "".join(
            f'<stop offset="{place / (len(fill.colours) - 1)}" stop-color="{colour[:7]}"'
            f' stop-opacity="{colour[8:] or 1}"/>'
            for place, colour in enumerate(fill.colours)
        )
        definition = f'<defs><{fill.tag} id="{name}" {fill.placing}>{stops}</{fill.tag}></defs>'
        fill = f"url(#{name})"
    style = f'fill="{fill or "none"}" opacity="{opacity}"'
    if line:
        style += f' stroke="{line.colour}" stroke-width="{line.width}" stroke-linejoin="round" stroke-linecap="round"'
    return f"{definition}<{element} {style}/>"
