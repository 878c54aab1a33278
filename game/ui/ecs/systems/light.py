"""Draws every Light into one light map, which the draw system multiplies over what lies beneath it.

The map is worked out with one sample for every few pixels, and only the part that has changed is scaled up.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import esper
import pygame

from game.ui.ecs.components import Darkness, Dimmer, Light, OnMat, Pose, Shadows, Transform
from game.ui.geometry import Area, Camera, Lens, Point
from game.ui.pieces import Layer
from game.ui.render import patches, raster_cache
from game.ui.render.colours import WHITE

_CELL = 8  # Design units between samples.
_POOL = b"""<svg width="64" height="64"><defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="32" cy="32"
r="32"><stop offset=".2" stop-color="#fff"/><stop offset=".5" stop-color="#b0b0b0"/><stop offset=".8"
stop-color="#2c2c2c"/><stop offset="1" stop-color="#000"/></radialGradient></defs>
<rect width="64" height="64" fill="url(#g)"/></svg>"""

Placer = Callable[[Area], pygame.Rect]  # From an entity's own units to the map's samples.


class LightMap(NamedTuple):
    image: pygame.Surface
    rect: pygame.Rect  # Where it lies on the screen.
    under: Layer


class _Source(NamedTuple):
    light: Light
    pose: Pose
    on_mat: bool
    shadows: Shadows | None


class LightSystem:
    """The draw system runs it, just before it draws."""

    def __init__(self) -> None:
        self.map: LightMap | None = None
        self.pending = pygame.Rect()  # Samples that have changed, and are not yet in the map.
        self._samples: pygame.Surface | None = None
        self._drawn_for: object = None

    def update(self, lens: Lens, camera: Camera, hurried: bool) -> list[pygame.Rect]:
        """Bring `map` up to date. Returns the parts of the screen to redraw for it.

        When frames are `hurried`, a large change is worked out in one frame, and scaled up and redrawn in the next.
        """
        if not (hurried and self.pending):
            if redrawn := self._work_out(lens, camera):
                return redrawn
            cells = self.pending.width * self.pending.height
            if hurried and cells * _cell(lens) ** 2 > patches.LARGE * lens.pixels[0] * lens.pixels[1]:
                return []
        changed, self.pending = self.pending, pygame.Rect()
        return self._scale_up(changed, lens)

    def _work_out(self, lens: Lens, camera: Camera) -> list[pygame.Rect]:
        """Returns what to redraw if the map has come, gone or moved. A change within it is left `pending`."""
        was, darknesses = self.map, esper.get_components(Transform, Darkness)
        if not darknesses:
            self.map = self._samples = self._drawn_for = None
            return [was.rect] if was else []
        entity, (transform, darkness) = darknesses[0]
        rect = _lit_rect(transform.pose, darkness, lens, camera if esper.has_component(entity, OnMat) else None)
        sources = [
            _Source(light, one.pose, esper.has_component(entity, OnMat), esper.try_component(entity, Shadows))
            for entity, (one, light) in sorted(esper.get_components(Transform, Light))
        ]
        dimmers = [(dim.colour, one.pose.opacity) for _, (one, dim) in sorted(esper.get_components(Transform, Dimmer))]
        if (wanted := (rect, darkness, sources, dimmers, lens, camera)) == self._drawn_for:
            return []
        cell = _cell(lens)
        samples = _sampled(rect, cell, darkness, sources, lens, camera)
        for colour, opacity in dimmers:
            _multiply(samples, pygame.Color(WHITE).lerp(colour, min(1, opacity)))
        before, self._samples, self._drawn_for = self._samples, samples, wanted
        if was and before and before.size == samples.size and was.rect == rect:
            changed = _difference(before, samples)
            self.pending = changed.union(self.pending) if self.pending else changed
            return []
        image = pygame.Surface(((samples.width - 1) * cell, (samples.height - 1) * cell))
        self.map = LightMap(image, rect, darkness.under)
        return [*self._scale_up(samples.get_rect(), lens), *([was.rect] if was else [])]

    def _scale_up(self, changed: pygame.Rect, lens: Lens) -> list[pygame.Rect]:
        """A sample is a whole number of pixels wide, so a part scales to exactly what the whole would."""
        light_map, cell = self.map, _cell(lens)
        if not (changed and light_map and self._samples):
            return []
        part = changed.inflate(2, 2).clip(self._samples.get_rect())
        pixels = pygame.Rect(part.x * cell, part.y * cell, (part.width - 1) * cell, (part.height - 1) * cell)
        pygame.transform.smoothscale(self._samples.subsurface(part), pixels.size, light_map.image.subsurface(pixels))
        return [pixels.move(light_map.rect.topleft).clip(light_map.rect)]


def _cell(lens: Lens) -> int:
    return max(2, round(_CELL * lens.scale))


def _lit_rect(pose: Pose, darkness: Darkness, lens: Lens, camera: Camera | None) -> pygame.Rect:
    window = pygame.Rect((0, 0), lens.pixels)
    if darkness.size is None:
        return window
    rect = _in_pixels(Area.around((pose.x, pose.y), darkness.size), lens, camera)
    return rect.clip(_in_pixels(camera.viewport, lens, None) if camera else window)


def _in_pixels(area: Area, lens: Lens, camera: Camera | None) -> pygame.Rect:
    corners = (area.x, area.y), (area.right, area.bottom)
    (left, top), (right, bottom) = (lens.to_pixels(camera.to_screen(at) if camera else at) for at in corners)
    return pygame.Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))


def _sampled(
    rect: pygame.Rect, cell: int, darkness: Darkness, sources: list[_Source], lens: Lens, camera: Camera
) -> pygame.Surface:
    """Where plain lights overlap, the brightest wins, so that a crowd of glows is no brighter than one."""
    size = max(1, math.ceil(rect.width / cell)) + 1, max(1, math.ceil(rect.height / cell)) + 1
    samples, glows = pygame.Surface(size), pygame.Surface(size)
    samples.fill(darkness.colour)

    def placer(seen_through: Camera | None) -> Placer:
        x, y = lens.to_pixels(seen_through.to_screen((0, 0)) if seen_through else (0, 0))
        x, y = (x - rect.x) / cell + 0.5, (y - rect.y) / cell + 0.5
        scale = lens.scale * (seen_through.zoom if seen_through else 1) / cell

        def place(area: Area) -> pygame.Rect:
            left, top = round(x + area.x * scale), round(y + area.y * scale)
            return pygame.Rect(left, top, round(x + area.right * scale) - left, round(y + area.bottom * scale) - top)

        return place

    placers = placer(None), placer(camera)
    for light, pose, on_mat, shadows in sources:
        place, colour = placers[on_mat], _scaled(light.colour, pose.opacity)
        spot = place(Area.around((pose.x, pose.y), (light.size[0] * pose.zoom, light.size[1] * pose.zoom)))
        if shadows:
            samples.blit(_shadowed(size, spot, colour, shadows, place), special_flags=pygame.BLEND_RGB_ADD)
        elif spot.colliderect(glows.get_rect()):
            glows.blit(_pool(spot.size, colour, light.even), spot, special_flags=pygame.BLEND_RGB_MAX)
    samples.blit(glows, special_flags=pygame.BLEND_RGB_ADD)
    return samples


def _scaled(colour: str, share: float) -> tuple[int, int, int]:
    red, green, blue, _ = pygame.Color("#000000").lerp(colour, min(1, max(0, share)))
    return red, green, blue


def _pool(size: tuple[int, int], colour: tuple[int, int, int], even: bool) -> pygame.Surface:
    return _multiply(_white_pool(size, even).copy(), colour)


@lru_cache(maxsize=24)
def _white_pool(size: tuple[int, int], even: bool) -> pygame.Surface:
    if even:
        pool = pygame.Surface(size)
        pool.fill(WHITE, pool.get_rect().inflate(-6, -6))
        return pygame.transform.box_blur(pool, 3)
    return pygame.transform.smoothscale(raster_cache.drawing(_POOL, (64, 64)), size).convert()


def _shadowed(
    size: tuple[int, int], spot: pygame.Rect, colour: tuple[int, int, int], shadows: Shadows, place: Placer
) -> pygame.Surface:
    """Such a light fades to two thirds at the edge of its pool, and no further, so all that it reaches is lit."""
    light, openings, shade = (pygame.Surface(size) for _ in range(3))
    light.fill(_scaled(pygame.Color(colour).hex, 2 / 3))
    light.blit(_pool(spot.size, _scaled(pygame.Color(colour).hex, 1 / 3), False), spot, special_flags=pygame.BLEND_ADD)
    for area, share in shadows.reached:
        openings.fill([round(255 * share)] * 3, place(area).clip(openings.get_rect()))
    shade.fill(WHITE)
    for area, share in shadows.obstacles:
        pygame.draw.polygon(shade, [round(255 * share)] * 3, _shadow(place(area), spot.center, sum(size)))
    openings.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    light.blit(pygame.transform.box_blur(openings, 2), special_flags=pygame.BLEND_RGB_MULT)
    return light


def _shadow(obstacle: pygame.Rect, lamp: Point, length: float) -> list[pygame.Vector2]:
    """The outline of a shadow. It begins at the obstacle's far side, so the obstacle itself stays lit."""
    origin = pygame.Vector2(lamp)
    ahead = (obstacle.center - origin) or pygame.Vector2(1, 0)
    corners = [at - origin for at in (obstacle.topleft, obstacle.topright, obstacle.bottomright, obstacle.bottomleft)]
    left, *_, right = sorted(corners, key=lambda corner: math.atan2(ahead.cross(corner), ahead.dot(corner)))
    behind = [corner for corner in corners if corner not in (left, right) and (corner - left).cross(right - left) > 0]
    far = [way * length / (way.length() or 1) for way in (right, ahead, left)]
    return [origin + at for at in (left, *sorted(behind, key=left.distance_to), right, *far)]


def _multiply(surface: pygame.Surface, colour: pygame.typing.ColorLike) -> pygame.Surface:
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _difference(before: pygame.Surface, after: pygame.Surface) -> pygame.Rect:
    """The smallest rectangle that holds every sample that differs."""
    brighter, darker = after.copy(), before.copy()
    brighter.blit(before, special_flags=pygame.BLEND_RGB_SUB)
    darker.blit(after, special_flags=pygame.BLEND_RGB_SUB)
    brighter.blit(darker, special_flags=pygame.BLEND_RGB_ADD)
    brighter.set_colorkey("#000000")
    return brighter.get_bounding_rect()
