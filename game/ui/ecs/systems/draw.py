"""Draws the world, but only where it has changed since the last frame."""

import math
from bisect import bisect
from copy import copy
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

import esper
import pygame

from game.ui.ecs.components import Depth, Finish, OnMat, Parent, Pose, Sprite, Transform
from game.ui.ecs.entities import Entities
from game.ui.ecs.systems.light import LightSystem
from game.ui.geometry import Area, Camera, Lens, Point
from game.ui.pieces import Layer, Piece
from game.ui.render import patches
from game.ui.render.canvas import Art
from game.ui.render.painter import Bitmap, Painter

_MULTIPLY = pygame.BLEND_RGB_MULT

Level = tuple[Layer, float | None]  # A layer and the order within it. None sorts by y, as standing figures do.


class Stamp(NamedTuple):
    """One image on the screen."""

    depth: tuple[int, float]
    image: pygame.Surface
    rect: pygame.Rect
    source: pygame.Rect | None  # The part of the image that the camera sees, if not all.
    alpha: int
    blend: int = 0
    is_floor: bool = False  # It is a tile that nothing shows through.


class _Drawn:
    """An entity as it is on the screen. It holds on to its bitmaps, which the painter may have forgotten."""

    __slots__ = ("bitmaps", "depth", "look", "resting", "sprite", "stamps", "transform")

    def __init__(self, entity: int) -> None:
        # Kept here, since esper would join them afresh whenever any entity gains or loses a component.
        self.transform, self.depth = (
            esper.component_for_entity(entity, Transform),
            esper.component_for_entity(entity, Depth),
        )
        self.sprite: Sprite | None = None  # A copy of it as it was drawn.
        self.look: object = None
        self.resting: object = None
        self.bitmaps: list[tuple[Level, Bitmap]] = []
        self.stamps: list[Stamp] = []


class DrawSystem:
    """Not a processor: the loop runs it last, and only for a window that can be seen."""

    def __init__(self, entities: Entities, hurried: bool) -> None:
        self._entities, self._hurried = entities, hurried
        self._drawn: dict[int, _Drawn] = {}
        self._painter: Painter | None = None
        self._setting: object = None
        self._camera = Camera()
        self._unlit = pygame.Surface((0, 0))  # All that lies under the light, so that a moving lamp need not redraw it.
        self._relaid, self._held = False, list[pygame.Rect]()
        self.light = LightSystem()

    def forget(self) -> None:
        """Redraw everything next time, since something else has drawn on the screen."""
        self._setting = None

    @property
    def is_behind(self) -> bool:
        """Whether a large redraw has been left for this frame."""
        return bool(self._held or self.light.pending)

    def note_new_layout(self) -> None:
        """Applying one takes half a frame. So when frames are hurried, a large redraw for it waits for the next."""
        self._relaid = self._hurried

    def draw(
        self, screen: pygame.Surface, backdrop: pygame.Surface, painter: Painter, camera: Camera, changing: bool
    ) -> bool:
        """Draw what has changed. Returns whether any pixel may have."""
        setting = backdrop, painter
        if not changing and setting == self._setting and camera == self._camera:
            return False
        self._camera = camera
        if painter is not self._painter:
            self._painter, self._drawn, self.light = painter, {}, LightSystem()
        was_lit, moved = self.light.map, self._restamp(painter, camera) + self._held
        is_full, self._held, self._relaid = self._relaid and not self._held, [], False
        if (
            is_full
            and setting == self._setting
            and sum(map(patches.area, moved)) > patches.LARGE * patches.area(screen.get_rect())
        ):
            self._held = moved
            return True
        # A whole redraw may be the only one, as for the picture behind an overlay, so nothing of it can wait.
        relit = self.light.update(painter.lens, camera, self._hurried and setting == self._setting)
        light = self.light.map
        if setting != self._setting or (light and light.under) != (was_lit and was_lit.under):
            self._setting, moved = setting, [screen.get_rect()]
        if not moved and not relit:
            return bool(self.light.pending)
        in_order = sorted(self._drawn.values(), key=attrgetter("depth.order"))
        stamps = sorted((stamp for drawn in in_order for stamp in drawn.stamps), key=itemgetter(0))
        if light:
            if self._unlit.size != screen.size:
                self._unlit = pygame.Surface(screen.size, 0, screen)
            lit = bisect(stamps, (light.under, -math.inf), key=itemgetter(0))
            _compose(self._unlit, backdrop, stamps[:lit], moved)
            glow = Stamp(
                (light.under, 0), light.image, light.rect, pygame.Rect((0, 0), light.rect.size), 255, _MULTIPLY
            )
            backdrop, stamps = self._unlit, [glow, *stamps[lit:]]
        _compose(screen, backdrop, stamps, moved + relit)
        return True

    def _restamp(self, painter: Painter, camera: Camera) -> list[pygame.Rect]:
        dirty: list[pygame.Rect] = []
        sprites, known = esper.get_component(Sprite), self._drawn
        parents, on_mat = dict(esper.get_component(Parent)), dict(esper.get_component(OnMat))
        for entity, sprite in sprites:
            drawn = known.get(entity) or known.setdefault(entity, _Drawn(entity))
            pose, layer, seen_through = drawn.transform.pose, drawn.depth.layer, camera if entity in on_mat else None
            if entity in parents and parents[entity].key in self._entities.pieces:
                x, y, _, _, opacity = self._entities.transform(parents[entity].key).pose
                pose = Pose(pose.x + x, pose.y + y, pose.angle, pose.zoom, pose.opacity * opacity)
            if sprite != drawn.sprite or (pose, layer, seen_through) != drawn.look:
                dirty += [stamp.rect for stamp in drawn.stamps]
                drawn.sprite, drawn.look = copy(sprite), (pose, layer, seen_through)
                drawn.stamps = _stamps(drawn, sprite, layer, pose, painter, seen_through)
                dirty += [stamp.rect for stamp in drawn.stamps]
        for entity in known.keys() - dict(sprites).keys() if len(known) > len(sprites) else ():
            dirty += [stamp.rect for stamp in known.pop(entity).stamps]
        return dirty


def _compose(target: pygame.Surface, backdrop: pygame.Surface, stamps: list[Stamp], dirty: list[pygame.Rect]) -> None:
    rects = [stamp.rect for stamp in stamps]
    floor = patches.paved([stamp.rect for stamp in stamps if stamp.is_floor])
    for patch in patches.merged(dirty):
        target.set_clip(patch)
        for bare in patches.around(floor, patch):
            target.blit(backdrop, bare, bare)
        for place in patch.collidelistall(rects):
            _, image, rect, source, alpha, blend, _ = stamps[place]
            if alpha == 255:
                target.blit(image, rect, source, blend)
            else:
                _blit_faded(target, image, rect, source, alpha)
    target.set_clip(None)


def is_painted(piece: Piece, entities: Entities, painter: Painter, camera: Camera) -> bool:
    """A piece that the camera cannot see counts as painted, since it never needs to be."""
    shown = entities.pieces.get(piece.key)
    if piece.art.blank:
        return True
    if shown is not None and (shown is piece or _look(shown) == _look(piece)):
        return True
    zoom = piece.zoom * camera.zoom if piece.on_mat else piece.zoom
    if painter.holds(piece.art, zoom, piece.angle, piece.lift, piece.dim, piece.glow):
        return True
    return piece.on_mat and piece.rides is None and not _in_view(piece.art, piece.zoom, piece.at, camera)


def _look(piece: Piece) -> tuple[object, ...]:
    return piece.art, piece.zoom, piece.angle, piece.lift, piece.dim, piece.glow


def paint_ahead(piece: Piece, painter: Painter, camera: Camera) -> None:
    _bitmaps(piece.art, Finish.of(piece), piece.layer, painter, camera.zoom if piece.on_mat else 1)


def _in_view(art: Art, scale: float, at: Point, camera: Camera) -> bool:
    (_, _, width, height), (x, y), zoom = camera
    size = max(art.size) * scale
    return 2 * abs(at[0] - x) < width / zoom + size and 2 * abs(at[1] - y) < height / zoom + size


def _bitmaps(art: Art, finish: Finish, layer: Layer, painter: Painter, scale: float) -> list[tuple[Level, Bitmap]]:
    zoom, angle, lift, dim, glow = finish
    bitmaps: list[tuple[Level, Bitmap]] = []
    if glow:  # It lies under its neighbours.
        under = Layer.CARDS if layer is Layer.LIFTED else layer
        bitmaps.append(((under, -1e9), painter.glow(art, zoom * scale, angle, glow)))
    level = layer, None if layer is Layer.STANDING else 0
    return [*bitmaps, (level, painter.sprite(art, zoom * scale, angle, lift, dim))]


def _stamps(
    drawn: _Drawn, sprite: Sprite, layer: Layer, pose: Pose, painter: Painter, camera: Camera | None
) -> list[Stamp]:
    """`camera` is None for a sprite that is not on the mat."""
    finish, lens, at = sprite.finish, painter.lens, (pose.x, pose.y)
    alpha = round(255 * min(1, pose.opacity) * sprite.veil)
    if alpha <= 0 or sprite.art.blank or (camera and not _in_view(sprite.art, finish.zoom, at, camera)):
        return []
    x, y = lens.to_pixels(camera.to_screen(at) if camera else at)
    clip, scale = (_viewport(camera.viewport, lens), camera.zoom) if camera else (None, 1)
    if (resting := (sprite.art, finish, layer, scale)) != drawn.resting:
        drawn.resting, drawn.bitmaps = resting, _bitmaps(sprite.art, finish, layer, painter, scale)
    stamps = []
    for (plane, depth), bitmap in drawn.bitmaps:
        moving = _in_motion(bitmap, pose.angle - finish.angle, pose.zoom / finish.zoom, sprite.width)
        image, (left, top), _ = _swollen(moving, sprite.swell)
        rect, source = image.get_rect(topleft=(round(x + left), round(y + top))), None
        if clip and not clip.contains(rect):
            source = rect.clip(clip).move(-rect.x, -rect.y)
            rect = rect.clip(clip)
        is_floor = plane is Layer.FLOOR and alpha == 255 and not image.get_masks()[3]
        stamps.append(Stamp((plane, pose.y if depth is None else depth), image, rect, source, alpha, 0, is_floor))
    return stamps


def _in_motion(bitmap: Bitmap, turn: float, zoom: float, width: float) -> Bitmap:
    """The bitmap of a moving piece: its resting bitmap, turned and stretched."""
    if turn == 0 and zoom == 1 and width == 1:
        return bitmap
    image = bitmap.image
    middle = (pygame.Vector2(bitmap.corner) + pygame.Vector2(image.size) / 2).rotate(-turn) * zoom
    if abs(turn) > 0.3:
        image, zoom = pygame.transform.rotozoom(image, turn, zoom), 1
    if zoom != 1 or width != 1:
        image = pygame.transform.smoothscale(image, (image.width * zoom * width, image.height * zoom))
    return Bitmap(image, (middle.x * width - image.width / 2, middle.y - image.height / 2))


def _swollen(bitmap: Bitmap, swell: float) -> Bitmap:
    """A bitmap stretched upward, with its feet where they were."""
    image, (left, top), _ = bitmap
    if not (extra := round(image.height * swell)):
        return bitmap
    return Bitmap(pygame.transform.smoothscale(image, (image.width, image.height + extra)), (left, top - extra))


@lru_cache(maxsize=2)
def _viewport(viewport: Area, lens: Lens) -> pygame.Rect:
    x, y, width, height = viewport
    return pygame.Rect(lens.to_pixels((x, y)), (width * lens.scale, height * lens.scale))


def _blit_faded(
    screen: pygame.Surface, image: pygame.Surface, rect: pygame.Rect, source: pygame.Rect | None, alpha: int
) -> None:
    """Blit with an alpha, and then restore the image's own, since images are shared."""
    image.set_alpha(alpha)
    screen.blit(image, rect, source)
    image.set_alpha(255 if image.get_masks()[3] else None)
