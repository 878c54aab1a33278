"""A guided game: a fixed deal on the real rules, and a coach who brings up one idea at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.match import Match
from game.engine.seating import Sitting
from game.storage.paths import ASSETS
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area, Camera, Point, shifted
from game.ui.match.dressing import is_clear_of, is_harmless
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, GLOW, INK, RUBRIC
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, moved, path
from game.ui.requests import ToShelf
from game.ui.widgets.basic import Button, button

_ARROW = 48  # Room round a frame.
_BELOW = 0, 1
_SIDES: dict[Point, int] = {(0, -1): 0, _BELOW: 180, (-1, 0): 270, (1, 0): 90}  # With the arrow's turn, best first.

Moment = Callable[[Any], object]  # A test of the game's scene.


class Tell(Struct, frozen=True):
    """A step that shows a message. The match waits until it has been read."""

    text: str
    about: Key | None = None


class Do(Struct, frozen=True):
    """A step in which only one piece can be chosen. The bots play until it is on show."""

    text: str
    key: Key
    behind: Key | None = None  # The button that opens the sheet on which it lies, should that be closed.
    twins: Sequence[Key] = ()  # Cards just like it, which do as well.


class Wait(Struct, frozen=True):
    """A step that waits for a moment in the match. The player may move meanwhile if the step is `free`."""

    text: str
    until: Moment
    free: bool = False


Step = Tell | Do | Wait


class Lesson(Struct, frozen=True):
    deal: Callable[[], Match]
    sitting: Sitting
    corner: Area | Callable[[Any], Area]  # Where the coach stands, or how to find that from the game's scene.
    steps: Sequence[Step]  # The last step must be a Tell.
    other_corner: Area | None = None  # Where the coach stands while it speaks of something in its usual corner.


class Note(Art, frozen=True):
    text: str
    share: float  # How much of the lesson is done, from 0 to 1.

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        track = Area(104, 62, area.width - 130, 12)
        canvas.draw(
            box(area.inset(3), downward("#fffaea", "#f4e2b4"), 18, Line(INK, 5)),
            box(area.inset(8), None, 13, Line(GLOW, 4)),
            box(track, "#d8c498", 6),
            box(track._replace(width=12 + (track.width - 12) * self.share), "#a8641a", 6),
        )
        canvas.picture(ASSETS / "table/coach.svg", Area(12, 8, 86, 86))
        canvas.text("Guided game", Area(104, 18, track.width, 38), Type(28, RUBRIC, Face.HEADING, "left"))
        canvas.text(self.text, Area(24, 96, area.width - 48, area.height - 180), Type(26, INK, align="left", top=True))


class Frame(Art, frozen=True):
    """A frame round the piece that the coach speaks of. An arrow marks one that is to be chosen."""

    arrow: Point | None  # The side that the arrow is on.

    def paint(self, canvas: Canvas) -> None:
        edge = canvas.area.inset(_ARROW)
        canvas.draw(box(edge, None, 16, Line(INK, 12)), box(edge, None, 16, Line(GLOW, 7)))
        if self.arrow:
            shape = path("M0 8l-26 -28h14v-24h24v24h14Z", downward("#fff0b0", BRASS), Line(INK, 4))
            canvas.draw(moved(shape, _beside(edge, self.arrow), _SIDES[self.arrow]))


class Coach:
    def __init__(self, lesson: Lesson, table: MatchScene[Any]) -> None:
        self._lesson, self._table = lesson, table
        self._place, self._can_do = 0, False

    @property
    def step(self) -> Step:
        return self._lesson.steps[self._place]

    def holds(self, scene: Scene) -> bool:
        step = self.step
        if scene is self._table and isinstance(step, Wait) and step.until(scene):
            self._go_on()
            return True
        return scene is self._table and (isinstance(step, Tell) or (isinstance(step, Do) and self._can_do))

    def dress(self, scene: Scene, pieces: Iterable[Piece]) -> Iterator[Piece]:
        step, corner, laid = self.step, self._lesson.corner, list(pieces)
        corner = corner if isinstance(corner, Area) else corner(self._table)
        key = step.key if isinstance(step, Do) else step.about if isinstance(step, Tell) else None
        if isinstance(step, Do) and scene is self._table:
            key = step.behind or key
        target = next((piece for piece in laid if piece.key == key), None)
        self._can_do = isinstance(step, Do) and bool(target and target.choice and not target.choice.why_not)
        if scene is not self._table and not self._can_do:
            yield from laid
            return
        if target and corner.holds(target.at):
            corner = self._lesson.other_corner or corner
        twins = step.twins if isinstance(step, Do) else ()
        free = isinstance(step, Wait) and step.free
        for piece in laid:
            if (piece is target or piece.key in twins) and piece.choice and self._can_do:
                yield replace(
                    piece, choice=replace(piece.choice, act=partial(self._do, piece.key, piece.choice), main=True)
                )
            elif scene is not self._table or is_clear_of(corner, piece):
                yield piece if free or is_harmless(piece) else _barred(piece, scene)
        if target and (self._can_do or isinstance(step, Tell)):
            side = _clearest_side(target, laid, scene.camera, corner) if self._can_do else None
            yield _framed(target.key, target.area(scene.camera), side)
        if scene is self._table:
            yield from self._note(corner)

    def _note(self, corner: Area) -> Iterator[Piece]:
        step, steps, post = self.step, self._lesson.steps, self._table.stage.post
        text = "Watch the table…" if isinstance(step, Do) and not self._can_do else step.text
        yield Piece(
            "coach", Note(corner.size, text, self._place / (len(steps) - 1)), corner.centre, Layer.LIFTED, lift=8
        )
        last = step is steps[-1]
        choices = {"Set up a game" if last else "Skip": Choosable(partial(post, ToShelf(self._table.game)), tab=8)}
        if isinstance(step, Tell):
            choices["Play on" if last else "Next"] = Choosable(
                self._leave if last else self._go_on, main=True, sound="table/page"
            )
        width = min(240, corner.width / 2 - 22)
        for place, (words, choice) in enumerate(choices.items()):
            area = Area(corner.right - 20 - width if place else corner.x + 20, corner.bottom - 78, width, 60)
            yield replace(button(("coach", place), words, area, choice), layer=Layer.EFFECTS)

    def _do(self, key: Key, choice: Choosable) -> None:
        if isinstance(self.step, Do) and key != self.step.behind:
            self._go_on()
        choice.act()

    def _go_on(self) -> None:
        self._place, self._can_do = self._place + 1, False
        self._table.refresh()

    def _leave(self) -> None:
        self._table.director = None
        if not self._table.over:
            self._table.keep()
            if not self._table.why_unsaved():
                self._table.say("From here on this match is saved, like any other.")


def _barred(piece: Piece, scene: Scene) -> Piece:
    if piece.choice is None:
        return piece
    choice = Choosable(partial(scene.refuse, "Not yet. Follow the guide, or skip it."), tab=None, sound="")
    return replace(
        piece, choice=choice, art=replace(piece.art, dim=True) if isinstance(piece.art, Button) else piece.art
    )


def _beside(area: Area, side: Point, gap: float = 0) -> Point:
    return shifted(area.centre, side[0] * (area.width / 2 + gap), side[1] * (area.height / 2 + gap))


def _clearest_side(target: Piece, others: Iterable[Piece], camera: Camera, corner: Area) -> Point:
    """The side of a piece on which an arrow hides least of the other pieces."""
    area = target.area(camera)
    near = (one for one in (other.area(camera) for other in others) if not one.holds(area.centre))
    middles = [corner, *(one.inset(one.width / 8, one.height / 8) for one in near)]

    def hidden(side: Point) -> tuple[bool, float]:
        arrow = Area.around(_beside(area, side, _ARROW / 2), (_ARROW, _ARROW))
        return arrow.overlap(SCREEN) < _ARROW**2, sum(map(arrow.overlap, middles))

    return min(_SIDES, key=hidden)


def _framed(key: Key, area: Area, arrow: Point | None) -> Piece:
    art = Frame((round(area.width) + 2 * _ARROW + 12, round(area.height) + 2 * _ARROW + 12), arrow)
    return Piece(("coached", key), art, area.centre, Layer.CARDS, entrance=Entrance.FADE)
