"""Draws the world, but only where it has changed since the last frame."""

from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

import esper
import pygame

from game.ui.ecs.components import Pose, Shown
from game.ui.ecs.entities import Board
from game.ui.geometry import Area, Camera, Lens, Point
from game.ui.pieces import Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.painter import Bitmap, Painter

Depth = tuple[Layer, float | None]  # None goes by the piece's place.


class Stamp(NamedTuple):
    """One image on the screen."""

    depth: tuple[int, float]
    image: pygame.Surface
    rect: pygame.Rect
    source: pygame.Rect | None  # The part of the image that the camera sees, if not all.
    alpha: int


class _Drawn:
    """An entity as it is on the screen. It holds on to its sprites, which the painter may have forgotten."""

    __slots__ = ("look", "order", "resting", "sprites", "stamps")

    def __init__(self) -> None:
        self.order = 0
        self.look: object = None
        self.resting: object = None
        self.sprites: list[tuple[Depth, Bitmap]] = []
        self.stamps: list[Stamp] = []


class DrawSystem:
    """Not a processor: the loop runs it last, and only for a window that can be seen."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._drawn: dict[int, _Drawn] = {}
        self._painter: Painter | None = None
        self._setting: object = None
        self._camera = Camera()

    def forget(self) -> None:
        """Something else has drawn on the screen."""
        self._setting = None

    def draw(
        self, screen: pygame.Surface, backdrop: pygame.Surface, painter: Painter, camera: Camera, changing: bool
    ) -> bool:
        """Says whether any pixel may have changed."""
        setting = backdrop, painter
        if not changing and setting == self._setting and camera == self._camera:
            return False
        self._camera = camera
        if painter is not self._painter:
            self._painter, self._drawn = painter, {}
        dirty = self._restamp(painter, camera)
        if setting != self._setting:
            self._setting, dirty = setting, [screen.get_rect()]
        if not dirty:
            return False
        in_order = sorted(self._drawn.values(), key=attrgetter("order"))
        stamps = sorted([stamp for drawn in in_order for stamp in drawn.stamps], key=itemgetter(0))
        rects = [stamp.rect for stamp in stamps]
        for patch in _merged(dirty):
            screen.set_clip(patch)
            screen.blit(backdrop, patch, patch)
            for place in patch.collidelistall(rects):
                _, image, rect, source, alpha = stamps[place]
                if alpha == 255:
                    screen.blit(image, rect, source)
                else:
                    _blit_faded(screen, image, rect, source, alpha)
        screen.set_clip(None)
        return True

    def _restamp(self, painter: Painter, camera: Camera) -> list[pygame.Rect]:
        dirty: list[pygame.Rect] = []
        before, self._drawn = self._drawn, {}
        for entity, shown in esper.get_component(Shown):
            piece, pose = shown.piece, shown.pose
            if piece.rides is not None and (carrier := self._board.shown.get(piece.rides)):
                x, y, _, _, opacity = carrier.pose
                pose = Pose(pose.x + x, pose.y + y, pose.angle, pose.zoom, pose.opacity * opacity)
            style = piece.layer, piece.glow, piece.lift, piece.dim
            look = shown.art, pose, shown.veil, shown.width, style, piece.on_mat and camera
            drawn = self._drawn[entity] = before.pop(entity) if entity in before else _Drawn()
            if look != drawn.look:
                dirty += [stamp.rect for stamp in drawn.stamps]
                drawn.look, drawn.stamps = look, _stamps(drawn, shown, pose, painter, camera)
                dirty += [stamp.rect for stamp in drawn.stamps]
            drawn.order = shown.order
        return dirty + [stamp.rect for drawn in before.values() for stamp in drawn.stamps]


def is_painted(piece: Piece, board: Board, painter: Painter, camera: Camera) -> bool:
    """What the camera cannot see is never painted."""
    shown = board.shown.get(piece.key)
    if shown is not None and (shown.piece is piece or _look(shown.piece) == _look(piece)):
        return True
    zoom = piece.zoom * camera.zoom if piece.on_mat else piece.zoom
    held = painter.holds(piece.art, zoom, piece.angle, piece.lift, piece.dim, piece.glow)
    return held or (piece.rides is None and not _in_view(piece, piece.at, camera))


def _look(piece: Piece) -> tuple[object, ...]:
    return piece.art, piece.zoom, piece.angle, piece.lift, piece.dim, piece.glow


def paint_ahead(piece: Piece, painter: Painter, camera: Camera) -> None:
    _sprites(piece, piece.art, painter, camera)


def _in_view(piece: Piece, at: Point, camera: Camera) -> bool:
    if not piece.on_mat:
        return True
    (_, _, width, height), (x, y), zoom = camera
    size = max(piece.art.size) * piece.zoom
    return 2 * abs(at[0] - x) < width / zoom + size and 2 * abs(at[1] - y) < height / zoom + size


def _sprites(piece: Piece, art: Art, painter: Painter, camera: Camera) -> list[tuple[Depth, Bitmap]]:
    zoom = piece.zoom * camera.zoom if piece.on_mat else piece.zoom
    standing = None if piece.layer is Layer.STANDING else 0
    sprites: list[tuple[Depth, Bitmap]] = []
    if piece.glow:  # Under its neighbours.
        under = Layer.CARDS if piece.layer is Layer.LIFTED else piece.layer
        sprites.append(((under, -1e9), painter.glow(art, zoom, piece.angle, piece.glow)))
    return [*sprites, ((piece.layer, standing), painter.sprite(art, zoom, piece.angle, piece.lift, piece.dim))]


def _stamps(drawn: _Drawn, shown: Shown, pose: Pose, painter: Painter, camera: Camera) -> list[Stamp]:
    piece, lens, at = shown.piece, painter.lens, (pose.x, pose.y)
    alpha = round(255 * min(1, pose.opacity) * shown.veil)
    if alpha <= 0 or not _in_view(piece, at, camera):
        return []
    x, y = lens.to_pixels(camera.to_screen(at) if piece.on_mat else at)
    clip = _viewport(camera.viewport, lens) if piece.on_mat else None
    stamps = []
    resting = shown.art, _look(piece), piece.layer, piece.on_mat and camera.zoom
    if resting != drawn.resting:
        drawn.resting, drawn.sprites = resting, _sprites(piece, shown.art, painter, camera)
    for (layer, depth), sprite in drawn.sprites:
        image, (left, top), _ = _in_motion(sprite, pose.angle - piece.angle, pose.zoom / piece.zoom, shown.width)
        rect, source = image.get_rect(topleft=(round(x + left), round(y + top))), None
        if clip and not clip.contains(rect):
            source = rect.clip(clip).move(-rect.x, -rect.y)
            rect = rect.clip(clip)
        stamps.append(Stamp((layer, pose.y if depth is None else depth), image, rect, source, alpha))
    return stamps


def _in_motion(sprite: Bitmap, turn: float, zoom: float, width: float) -> Bitmap:
    """A piece on its way is its resting picture, turned and stretched."""
    if turn == 0 and zoom == 1 and width == 1:
        return sprite
    image = sprite.image
    middle = (pygame.Vector2(sprite.corner) + pygame.Vector2(image.size) / 2).rotate(-turn) * zoom
    if abs(turn) > 0.3:
        image, zoom = pygame.transform.rotozoom(image, turn, zoom), 1
    if zoom != 1 or width != 1:
        image = pygame.transform.smoothscale(image, (image.width * zoom * width, image.height * zoom))
    return Bitmap(image, (middle.x * width - image.width / 2, middle.y - image.height / 2))


@lru_cache(maxsize=2)
def _viewport(viewport: Area, lens: Lens) -> pygame.Rect:
    x, y, width, height = viewport
    return pygame.Rect(lens.to_pixels((x, y)), (width * lens.scale, height * lens.scale))


def _blit_faded(
    screen: pygame.Surface, image: pygame.Surface, rect: pygame.Rect, source: pygame.Rect | None, alpha: int
) -> None:
    """Images are shared, so this one's alpha is put back."""
    image.set_alpha(alpha)
    screen.blit(image, rect, source)
    image.set_alpha(255 if image.get_masks()[3] else None)


def _merged(dirty: list[pygame.Rect]) -> list[pygame.Rect]:
    """Patches that do not overlap, so that no pixel is drawn twice."""
    patches: list[pygame.Rect] = []
    for rect in dirty:
        while (touched := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touched))
        patches.append(rect)
    return patches
