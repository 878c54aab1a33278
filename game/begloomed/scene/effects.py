"""The short-lived pieces of a fight: bolts, sparks, rising numbers, banners, and monsters coming apart."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.begloomed.rules.cards import EnemyCard
from game.begloomed.scene.art.wreckage import Part, Spark
from game.begloomed.scene.style import NIGHT, drawing, picture_of
from game.ui.cues import Flash
from game.ui.ecs.components import Light
from game.ui.ecs.lights import lamp
from game.ui.geometry import SCREEN, Area, Point, shifted
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import Label, Picture
from game.ui.widgets.lines import stretch

_SPARKS = 7


class Death(NamedTuple):
    """A monster is cut into a grid of parts, and each flies off by its place in that grid."""

    columns: int
    rows: int
    outward: Point = (0, 0)  # How far the outermost parts fly from the middle.
    shear: Point = (0, 0)  # How far alternate rows, or columns, slide past each other.
    sink: float = 0  # Below 0, it rises.
    spin: float = 0
    growth: float = 1
    arc: float = 0


_SHATTERS = Death(3, 3, outward=(46, 30), sink=14, spin=120, growth=0.7, arc=22)
_DEATHS = {
    "nibbler": Death(1, 2, outward=(0, 26), spin=50),  # Its jaws come apart.
    "spammer": Death(3, 2, outward=(50, 10), sink=-34, spin=70, growth=0.6),
    "snoop": Death(5, 1, shear=(0, 8), sink=26, growth=0.6),
    "time-bomb": Death(3, 3, outward=(76, 64), spin=220, growth=0.8),
    "popup": Death(1, 1, growth=1.9),
    "trojan": Death(1, 4, shear=(14, 0), outward=(0, -16), sink=12, spin=18),
    "scanline": Death(1, 7, shear=(44, 0)),
    "phisher": Death(1, 1, sink=-60, spin=180, growth=0.5),
    "worm": Death(3, 1, outward=(34, 0), spin=60, arc=14),
    "rootkit": Death(4, 4, outward=(8, 14), shear=(0, 12), sink=-40, growth=0.3),
    "cookie": Death(4, 3, outward=(20, 4), sink=24, spin=90, growth=0.5),  # It crumbles.
    "hoarder": Death(2, 1, outward=(40, 0), spin=80, arc=26),
    "crawler": Death(4, 2, outward=(44, -6), sink=18, spin=40),
    "cinder": Death(4, 4, outward=(16, 6), sink=-56, growth=0.2),
    "blower": Death(2, 2, outward=(60, 60), spin=540, growth=0.6),
    "stoker": Death(1, 3, outward=(0, -14), sink=22, growth=1.2),
    "packet": Death(1, 5, shear=(70, 0), growth=0.7),
    "router": Death(5, 1, outward=(60, 0), sink=-12, spin=100),
    "ram": Death(2, 1, shear=(0, 22), outward=(16, 0), spin=30),
    "glitch": Death(2, 6, shear=(30, 12)),
    "null": Death(1, 1, growth=0.02, spin=360),
    "fork-bomb": Death(2, 1, outward=(70, 0), growth=0.6),
    "moth": Death(2, 1, outward=(26, 0), sink=40, spin=140, arc=30),
    "lurker": Death(6, 1, shear=(0, 16), sink=44, growth=0.8),
    "archivist": Death(2, 4, outward=(40, 20), sink=-30, spin=200, arc=20),
    "sentinel": Death(1, 3, shear=(26, 0), sink=20, spin=60),
    "daemon": Death(3, 3, outward=(30, 50), sink=-50, spin=300, growth=0.4),
}
_BOSS = Death(4, 4, outward=(110, 90), spin=200, growth=0.8, arc=30)


def effect(art: Art, at: Point, *parts: object) -> Piece:
    return Piece(None, art, at, Layer.EFFECTS, on_mat=True, parts=parts)


def burst(picture: Path, at: Point, side: float, seconds: float, glow: str = "", growth: float = 1.3) -> Flash:
    lights = [Light(glow, (side * 4.5, side * 4))] if glow else []
    return Flash(effect(Picture((side, side), picture), at, *lights), seconds, growth=growth)


def explosion(at: Point, seconds: float = 0.34) -> Flash:
    return burst(drawing("effects", "blast"), at, 72, seconds, "#c06010", 1.2)


def flood(at: Point, colour: str, seconds: float) -> Flash:
    """Light alone, over the whole room."""
    return Flash(lamp(None, at, Light(colour, (1500, 1200)), on_mat=True), seconds)


def bolt(start: Point, end: Point, colour: str) -> Flash:
    art, glow = stretch(start, end, 70, "bolt", colour), Light(colour, (380, 320))
    piece = Piece(None, art, start, Layer.EFFECTS, zoom=0.6, on_mat=True, parts=(glow,))
    return Flash(piece, 0.2, drift=(end[0] - start[0], end[1] - start[1]))


def sparks(at: Point, away: Point, colour: str) -> Iterator[Flash]:
    """They fan out in the direction of the blow."""
    heading = math.atan2(away[1], away[0])
    for place in range(_SPARKS):
        turn, far = heading + (place - _SPARKS // 2) * 0.42, 34 + place * 17 % 28
        yield Flash(effect(Spark((12, 12), colour), at), 0.32, (far * math.cos(turn), far * math.sin(turn)), arc=6)


def falling_apart(card: EnemyCard, body: Area) -> Iterator[Flash]:
    death = _BOSS if card.boss else _DEATHS.get(card.key, _SHATTERS)
    width, height = body.width / death.columns, body.height / death.rows
    for column in range(death.columns):
        for row in range(death.rows):
            across, down = (2 * column + 1) / death.columns - 1, (2 * row + 1) / death.rows - 1
            art = Part((width, height), picture_of(card), Area(-column * width, -row * height, *body.size))
            drift = (
                across * death.outward[0] + (-1) ** row * death.shear[0],
                down * death.outward[1] + (-1) ** column * death.shear[1] + death.sink,
            )
            at, spin = body.part(column * width, row * height, width, height).centre, death.spin * (across or down or 1)
            yield Flash(effect(art, at), 0.8 if card.boss else 0.5, drift, death.growth, spin, death.arc)


def sinking(card: EnemyCard, body: Area, down: float) -> Flash:
    """A whole monster that dwindles away: down a pit, or up and out of the room."""
    return Flash(effect(Picture(body.size, picture_of(card)), body.centre), 0.6, (0, down), 0.2, 40)


def _words(text: str, colour: str, size: float) -> Label:
    style = Type(size, colour, Face.TECH, outline=NIGHT)
    width, height = measure(text, style)
    return Label((width + 24, height + 20), text, style)


def rising(text: str, at: Point, colour: str, size: float, zoom: float) -> Flash:
    """`zoom` is the camera's, which the text does not grow with."""
    art = _words(text, colour, size)
    at = max(at[0], art.size[0] / zoom / 2 - 20), max(at[1], -10)
    return Flash(Piece(None, art, at, Layer.EFFECTS, zoom=1 / zoom, on_mat=True), 0.9, drift=(0, -22))


def banner(text: str, colour: str, seconds: float = 0.9, up: float = 0) -> Flash:
    piece = Piece(None, _words(text, colour, 72), shifted(SCREEN.centre, 0, -up), Layer.EFFECTS)
    return Flash(piece, seconds, drift=(0, -26))
