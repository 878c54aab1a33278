"""A scene is one esper world. It says what should be on the table, and the systems do the rest."""

import itertools
from collections.abc import Callable, Iterable
from typing import Protocol

import esper
import pygame

from game.ui.commands import ARROWS, Command, Input
from game.ui.cues import Cue, Flash, Put, Take
from game.ui.devices import clipboard
from game.ui.ecs.components import Flip, Tween
from game.ui.ecs.entities import Entities
from game.ui.ecs.focus import Focus
from game.ui.ecs.next_layout import NextLayout, PaintQueue
from game.ui.ecs.systems.breath import BreathSystem
from game.ui.ecs.systems.cues import CueSystem
from game.ui.ecs.systems.draw import DrawSystem
from game.ui.ecs.systems.input import InputSystem
from game.ui.ecs.systems.light import LightMap
from game.ui.ecs.systems.reconcile import ReconcileSystem
from game.ui.ecs.systems.tween import FlipSystem, TweenSystem
from game.ui.geometry import Area, Camera, Point
from game.ui.input.editor import Editor
from game.ui.pieces import Key, Piece
from game.ui.render.canvas import Caret
from game.ui.render.light import Lamp
from game.ui.render.painter import Painter
from game.ui.requests import Close, Request, Typing
from game.ui.stage import Stage
from game.ui.tips import highlights
from game.ui.tips.glossary import Glossary
from game.ui.tips.tooltips import Tooltips

_FOREVER = 1000.0  # Seconds enough to finish any animation.
# An empty table has no animation to keep smooth, so it gets the budget of one that has waited this many frames.
_LONG_WAITED = 99
_worlds = itertools.count()


class Director(Protocol):
    """Runs a match in place of its players: the coach of a guided game, or a replay."""

    def dress(self, scene: "Scene", pieces: Iterable[Piece]) -> Iterable[Piece]:
        """A scene's layout, with the director's own pieces, and only the choices that it allows."""

    def holds(self, scene: "Scene") -> bool:
        """Called each frame in which no cue is playing. While it returns True, the match does not move on."""


class Scene:
    overlay = False  # Lies over a dimmed picture of the scene below.
    typing = False  # Keys are letters, not commands.
    binding = False  # The next key is wanted by name.
    plays_ahead = False  # A press that skips an animation also acts, on the table as it is after that animation.
    music = "table"  # Whose loop plays.
    glossary: Glossary | None = None  # An overlay has that of the scene below.
    lamp = Lamp()
    notices = Area(460, 24, 1000, 0)

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.focus = Focus()
        self.entities = Entities()
        self.camera = Camera()
        self.cues = CueSystem(self.entities, stage.play, lambda: self._paint(self._story))
        self._story = PaintQueue(stage.budget)
        self._drawing = DrawSystem(self.entities, self.stage.budget.sliced)
        self._breathing = BreathSystem(stage)
        self._world = f"scene {next(_worlds)}"
        self._next = NextLayout(self._dressed, stage.budget)
        self._resting = False
        self._changing = True  # Whether anything may have moved. If not, drawing is skipped.
        self._only_breathing = False
        self._frames_waited = self.layouts_shown = 0
        self._told = False  # Cues have played, and the layout that follows them is not yet shown.
        self.painter: Painter | None = None
        self._tooltips = Tooltips(stage, self.focus)
        self.input = InputSystem(self, stage, self.focus, self.entities, self._tooltips)
        self.director: Director | None = None  # An overlay has that of the scene below.

    # What a scene defines.

    def layout(self) -> Iterable[Piece]:
        raise NotImplementedError

    def own_systems(self) -> list[esper.Processor]:
        return []

    def update(self) -> None:
        """Called each frame while the scene is on top and no cue is playing."""

    def pointed_at(self, key: Key | None) -> None:
        """The pointer or the focus has moved. Call `refresh` if the layout depends on it."""

    def home(self) -> Key | None:
        """Where the arrow keys start from."""
        return None

    def command(self, command: Command) -> None:
        """Handle a command that no piece has as its shortcut."""
        if command is Command.BACK:
            self.stage.post(Close())

    def dragged(self, by: Point) -> None:
        """The mouse has moved with its right or middle button down."""

    def watch(self, top: "Scene") -> None:
        """Called each frame, even under an overlay."""

    def why_unsaved(self) -> str | None:
        """If closing the scene now would lose something, the reason."""
        return None

    def leave(self) -> None:
        """The scene is closing."""

    # What a scene may define for a listener.

    def is_read_out(self, piece: Piece) -> bool:
        """Whether its words are spoken when they appear. What can take the focus is spoken then."""
        return piece.read_out and not piece.choice and not (piece.tip and piece.tip.title) and piece.rides is None

    def news(self) -> Iterable[str]:
        """What has happened since the last call, besides what is newly written on the screen."""
        return ()

    def asks(self) -> Iterable[str]:
        """What the player is asked to do, if that has changed since the last call."""
        return ()

    def standing(self) -> Iterable[str]:
        """The answer to "Where do I stand?", besides what is written on the screen."""
        return ()

    def called(self, piece: Piece) -> str:
        """What to say of a piece that has the focus, in place of its own label."""
        return ""

    @property
    def private_to(self) -> int | None:
        """The seat whose secrets are on the screen, if anyone else could overhear them."""
        return None

    # What a scene calls.

    def refresh(self) -> None:
        self._next.paint_queue.abandon()
        self._next = NextLayout(self._dressed, self.stage.budget)

    def close_then(self, act: Callable[[], object] | None) -> None:
        """The close is asked for first, so that the act may open the next overlay."""
        self.stage.post(Close())
        if act:
            act()

    def tell(self, cues: Iterable[Cue]) -> None:
        story = [Take(highlights.TOOLTIP), Take(highlights.NOTICE), *cues]
        self.cues.queue.extend(story)
        self._story.add(cue.piece for cue in story if isinstance(cue, Put | Flash))
        self._tooltips.hide_tip()  # It would lie over what was just chosen.
        self._told = True
        self.refresh()

    def type_into(self, field: Typing) -> None:
        """Keys are letters for this field, until anything else is done."""
        if self.stage.by_pad:
            self.stage.post(field)
        else:
            self.input.editor, self.typing = Editor(field), True
            self.say("Type, or click it again for keys on the screen.")

    def caret_in(self, key: Key) -> Caret | None:
        """None unless that field is being typed into."""
        editor = self.input.editor
        return editor.caret if editor and editor.field.key == key else None

    def say(self, text: str, seconds: float = 2) -> None:
        """Show a notice. It stays for `seconds` beyond the time to read it, or until the next choice."""
        self._tooltips.say(text, seconds)

    def copy(self, text: str) -> None:
        clipboard.copy(text)
        self.say("Copied.")

    def refuse(self, reason: str, seconds: float = 2) -> None:
        self._tooltips.refuse(reason, seconds)

    # What the loop calls.

    def systems(self) -> list[esper.Processor]:
        """The scene's systems, in the order that they run. Input comes before them all, and drawing after."""
        return [
            self.cues,
            ReconcileSystem(self.entities, self._wanted),
            TweenSystem(self.stage, lambda: self.cues.frozen),
            FlipSystem(self.stage),
            self._breathing,
            *self.own_systems(),
        ]

    def open(self) -> None:
        esper.switch_world(self._world)
        for system in self.systems():
            esper.add_processor(system)

    def close(self) -> None:
        self._story.abandon()
        self._drawing = DrawSystem(
            self.entities, self.stage.budget.sliced
        )  # Free its bitmaps now, without waiting for a garbage collection.
        self.entities.clear()  # So that the scene can be opened again.
        self.focus.clear()
        self.refresh()
        self.leave()
        esper.switch_world("default")
        esper.delete_world(self._world)

    def redraw(self) -> None:
        self._drawing.forget()

    def uncover(self) -> None:
        self.redraw()
        self.refresh()

    def rest(self) -> None:
        """Finish all animation and hide the highlights, so that the scene can be drawn behind an overlay."""
        self.focus.pointer = None
        self.say("")
        self._tooltips.hide_tip()
        self.uncover()
        self._resting = True
        self.finish()
        self._resting = False

    @property
    def telling(self) -> bool:
        return self.cues.playing or self._told

    @property
    def laid_out(self) -> list[Piece]:
        return self._next.pieces

    @property
    def is_shown(self) -> bool:
        """Whether the newest layout is the one on the screen."""
        return self._next.laid_out and not self.telling and not self._frames_waited

    @property
    def moving(self) -> bool:
        esper.switch_world(self._world)
        return self.telling or self._frames_waited > 0 or bool(esper.get_component(Tween) or esper.get_component(Flip))

    def run(self, seconds: float) -> None:
        esper.switch_world(self._world)
        director = self.director
        if not self.telling and not (director and (not self._next.laid_out or director.holds(self))):
            self.update()
        speed = self.stage.settings.animation_speed / 100
        if not speed:
            self.cues.skip()
        self._changing |= self.moving
        if not self._changing and self._tooltips.due() == self._next.highlights:
            self._breathing.process(seconds)
            self._only_breathing = True
            return
        self._only_breathing = False
        self.stage.budget.allow(self._frames_waited if self.entities.pieces or self.overlay else _LONG_WAITED)
        if self._drawing.is_behind:
            self.stage.budget.allow_nothing()
        esper.process(seconds * speed if speed else _FOREVER)

    def finish(self) -> None:
        """Skip to the end of every animation."""
        esper.switch_world(self._world)
        self.cues.skip()
        self.stage.budget.allow(None)
        self._changing, self._only_breathing = True, False
        esper.process(_FOREVER)

    def draw(self, screen: pygame.Surface, backdrop: pygame.Surface, painter: Painter) -> bool:
        esper.switch_world(self._world)
        self.painter = painter
        drew = self._drawing.draw(screen, backdrop, painter, self.camera, self._changing or self._breathing.moved)
        self._changing = drew and not self._only_breathing
        return drew

    @property
    def busy(self) -> bool:
        """Whether anything is going on, apart from figures breathing."""
        return self._changing or self.moving

    @property
    def has_time(self) -> bool:
        """Whether this frame has room for work that could as well be done in the next."""
        return not (self.stage.budget.is_late or self._drawing.is_behind)

    @property
    def light_map(self) -> LightMap | None:
        return self._drawing.light.map

    def handle(self, given: Input, doubled: bool = False) -> None:
        """Act on one input. `doubled` marks the second half of a double click."""
        esper.switch_world(self._world)
        self._changing = True
        self.input.queue.append((given, doubled))
        self.input.process(0)

    # What the input system calls.

    def skip_cues(self) -> bool:
        """Returns whether any were playing."""
        if playing := self.cues.playing:
            self.finish()
        return playing

    def lay_out_now(self) -> None:
        self.stage.budget.allow(None)
        self._lay_out()

    def navigate(self, command: Command) -> None:
        if command in ARROWS:
            self.focus.move(ARROWS[command], self.home())
        else:
            self.focus.tab(1 if command is Command.NEXT else -1)
        self.stage.play("table/tick")

    def _dressed(self) -> Iterable[Piece]:
        director = None if self._resting else self.director
        return director.dress(self, self.layout()) if director else self.layout()

    def _lay_out(self) -> bool:
        """Build the layout, and return whether there was time.

        A new layout can put something else under the pointer, which needs a second.
        """
        for _ in range(2):
            if self._tooltips.has_moved():
                self.pointed_at(self.focus.key)
            if not (coming := self._next).laid_out:
                if not coming.lay_out():
                    return False
                before = self.focus.meanings()
                self.focus.offer(coming.pieces, self.camera)
                self.input.guard.compare(before, self.focus.meanings())
        return self._next.laid_out

    def _wanted(self) -> list[Piece] | None:
        """The pieces to show, or None if nothing has changed.

        A layout is shown only once the cues are over and it is all painted.
        """
        done, coming = self._lay_out(), self._next
        if done and not self.cues.playing:
            self._highlight(coming)
        if done and (self.cues.playing or coming.wanted is not None):
            done = self._paint(coming.paint_queue) and not self.stage.budget.spent
        if self.cues.playing:
            return None
        if not done:
            self._frames_waited += 1
            return None
        wanted, coming.wanted, self._frames_waited, self._told = coming.wanted, None, 0, False
        if wanted is not None:
            self._changing, self.layouts_shown = True, self.layouts_shown + 1
            self._drawing.note_new_layout()
        self.input.guard.shown(self.stage.now)
        return wanted

    def _paint(self, paint_queue: PaintQueue) -> bool:
        return paint_queue.paint(self.entities, self.painter, self.camera)

    def _highlight(self, coming: NextLayout) -> None:
        if (due := self._tooltips.due()) != coming.highlights:
            pointed, added = self.focus.piece, self._tooltips.pieces(due, self.camera, self.glossary, self.notices)
            coming.highlights, coming.wanted = due, highlights.with_lifted(coming.pieces, pointed) + added
            coming.paint_queue.add([*added, highlights.lifted(pointed)] if pointed else added)


class Open(Request, frozen=True):
    scene: Scene


class Switch(Request, frozen=True):
    """Close every scene, and open this one."""

    scene: Scene
    director: Director | None = None
