"""What the cards of every game share: the blank, the lit picture window, and the fan."""

from game.ui.geometry import Area, Point
from game.ui.render.canvas import Canvas
from game.ui.render.colours import INK, WHITE, darker, lighter
from game.ui.render.shapes import Line, box, downward, outward, rays

CORNER = 13
BORDER = 7


def paint_blank(canvas: Canvas, border: str, colour: str, plain: bool = False) -> Area:
    """A card with an edge that shows its thickness. Returns the face inside the border."""
    width, height = canvas.area.size
    rim = BORDER if width > 140 else BORDER - 2
    face = Area(rim, rim, width - 2 * rim, height - 2 * rim - 3)
    canvas.draw(
        box(Area(1, 3, width - 2, height - 4), darker(border, 0.45), CORNER, Line(INK, 1.5)),
        box(Area(1, 1, width - 2, height - 5), border, CORNER, Line(INK, 1.5)),
        "" if plain else box(face, downward(lighter(colour, 0.08), darker(colour, 0.22)), 8),
    )
    return face


def spotlight(canvas: Canvas, area: Area, colour: str) -> Canvas:
    """A window with a radial glow and faint rays, for one bold object. Put it back with `inlay`."""
    window = canvas.window(area)
    centre, reach = window.area.centre, max(area.size) * 0.72
    window.draw(
        box(window.area, outward(centre, reach, lighter(colour), colour, darker(colour, 0.7))),
        rays(centre, reach * 2, WHITE, 0.08),
    )
    return window


def fan(count: int, width: float, area: Area) -> list[tuple[Point, float]]:
    """The centre and angle of each card in a hand. They overlap only when the area is too narrow."""
    step = min(width + 10, (area.width - width) / max(1, count - 1))
    spread = 2.5 if step > width + 5 else 1.2
    x, y = area.centre
    places = []
    for place in range(count):
        offset = place - (count - 1) / 2
        side = offset / max(1, (count - 1) / 2)
        places.append(((x + offset * step, y + 3 * spread * side * side - 4), round(-spread * side, 1)))
    return places
