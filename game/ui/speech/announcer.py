"""Decides what to say: a screen's news, then the focus. Secrets wait until their owner has headphones on."""

import re
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.input.bindings import key_name
from game.ui.speech.labels import label_of, sentences, words_on
from game.ui.stage import Stage

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Announcer:
    def __init__(self, stage: Stage, scenes: Sequence[Scene]) -> None:
        self._voice, self._scenes = stage.voice, scenes
        self._headphones = WeakKeyDictionary[Scene, set[int]]()
        self._private_to: int | None = None
        self._layout: tuple[int, int] | None = None  # Which scene was last spoken of, and which of its layouts.
        self._written: set[tuple[object, str]] = set()
        self._focus: tuple[object, str] | None = None
        self._said: set[str] = set()  # Sentences since the last press. A dialog often repeats the table under it.

    def take(self, command: Command) -> bool:
        """Any press cuts the voice short. Returns whether the command was for the voice itself."""
        self._voice.cut()
        self._said.clear()
        if command is Command.REPEAT:
            self._voice.say(self._voice.last)
        elif command is Command.WHERE:
            self._voice.say(
                sentences([*self._scenes[-1].standing(), *self._writing(self._scenes[-1], everything=True)])
            )
        elif command is Command.HEADPHONES and self._private_to is not None:
            self._headphones.setdefault(self._scenes[0], set()).add(self._private_to)
            self._voice.muted, self._layout = False, None
        if self._voice.muted and command in (Command.REPEAT, Command.WHERE):
            self._warn()
        return command in (Command.REPEAT, Command.WHERE, Command.HEADPHONES)

    def forget(self) -> None:
        self._layout = None

    def guard(self) -> None:
        """Call it before anything can be said of a screen that may have become private, or stopped being so."""
        if (seat := self._scenes[0].private_to) != self._private_to:
            self._voice.cut()
            self._private_to, self._voice.last = seat, ""
            self._voice.muted = seat is not None and seat not in self._headphones.get(self._scenes[0], ())
            if self._voice.muted:
                self._warn()

    def _warn(self) -> None:
        self._voice.muted = False
        self._voice.say(f"This is private. If you wear headphones, press {key_name(Command.HEADPHONES)} to hear it.")
        self._voice.muted = True

    def follow(self) -> None:
        self.guard()
        scene, before = self._scenes[-1], self._layout
        if self._voice.muted or not scene.is_shown or (id(scene), scene.layouts_shown) == before:
            return
        if before is None or before[0] != id(scene):
            self._written, self._focus = set(), None
        self._layout = id(scene), scene.layouts_shown
        news = list(scene.news())
        self._unsaid(*news)
        news += filter(None, [self._unsaid(*scene.asks(), *self._writing(scene))])
        piece = scene.focus.piece
        focus = piece and scene.painter and (piece.key, scene.called(piece) or label_of(piece, scene.painter))
        stayed = bool(focus and self._focus and focus[0] == self._focus[0])
        if focus and focus != self._focus and not (stayed and news):
            if not (news or scene.focus.by_keys):
                self._voice.cut()
            news += [focus[1]] * (scene.focus.by_keys or not news)
        self._focus = focus or None
        for line in news:
            self._voice.say(line)

    def _unsaid(self, *lines: str) -> str:
        parts = {part.casefold(): part for line in lines for part in _SENTENCE_END.split(sentences([line]))}
        fresh = [part for key, part in parts.items() if key not in self._said]
        self._said.update(parts)
        return " ".join(fresh)

    def _writing(self, scene: Scene, everything: bool = False) -> list[str]:
        """What is written on the screen, apart from its choices: all of it, or what is new."""
        painter, pieces = scene.painter, [piece for piece in scene.laid_out if scene.is_read_out(piece)]
        written = [(piece.key, words_on(piece, painter)) for piece in pieces if painter]
        before, self._written = set[object]() if everything else self._written, set(written)
        return [sentences([text]) for key, text in written if text and (key, text) not in before]
