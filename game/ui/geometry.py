"""Design units. The table is 1920 by 1080 of them, whatever the size of the window."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, size: Size) -> "Area":
        return cls(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return self.width, self.height

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Area") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def part(self, x: float, y: float, width: float, height: float) -> "Area":
        """An area placed from this one's top left."""
        return Area(self.x + x, self.y + y, width, height)


SCREEN = Area(0, 0, 1920, 1080)


class Camera(NamedTuple):
    """Shows a mat, which has units of its own, in a part of the table."""

    viewport: Area = SCREEN
    looks_at: Point = SCREEN.centre
    zoom: float = 1

    @classmethod
    def fitting(cls, mat: Area, viewport: Area) -> "Camera":
        return cls(viewport, mat.centre, min(viewport.width / mat.width, viewport.height / mat.height))

    def to_screen(self, point: Point) -> Point:
        x, y = self.viewport.centre
        return x + (point[0] - self.looks_at[0]) * self.zoom, y + (point[1] - self.looks_at[1]) * self.zoom


class Lens(NamedTuple):
    """Maps design units to the window's pixels. The wood fills any space that is left over."""

    pixels: tuple[int, int]
    scale: float
    origin: Point

    @classmethod
    def of(cls, pixels: tuple[int, int]) -> "Lens":
        scale = min(pixels[0] / SCREEN.width, pixels[1] / SCREEN.height)
        return cls(pixels, scale, ((pixels[0] - SCREEN.width * scale) / 2, (pixels[1] - SCREEN.height * scale) / 2))

    @property
    def visible(self) -> Area:
        """The whole window in design units. It is wider than SCREEN on a 21:9 display."""
        return Area.around(SCREEN.centre, (round(self.pixels[0] / self.scale), round(self.pixels[1] / self.scale)))

    def to_pixels(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def to_screen(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale


def shifted(point: Point, across: float, down: float) -> Point:
    return point[0] + across, point[1] + down


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def in_a_row(place: int, count: int, step: float) -> float:
    """How far one of some evenly spaced things lies from their middle."""
    return (place - (count - 1) / 2) * step
