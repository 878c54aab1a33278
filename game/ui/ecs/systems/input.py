"""Turns commands into choices: it points, moves the focus, types, and presses what is chosen."""

from collections import deque
from typing import Protocol

import esper

from game.engine.names import tidied
from game.ui.commands import ARROWS, TYPING, Command, Input
from game.ui.ecs.entities import Entities
from game.ui.ecs.focus import Focus
from game.ui.geometry import Point
from game.ui.input.editor import Editor
from game.ui.input.press_guard import PressGuard
from game.ui.pieces import Piece
from game.ui.render.names import showable
from game.ui.requests import OpenRules
from game.ui.stage import Stage
from game.ui.tips.glossary import Glossary
from game.ui.tips.tooltips import Tooltips

_NAVIGATING = (*ARROWS, Command.NEXT, Command.PREVIOUS)


class Receiver(Protocol):
    """The parts of a scene that input reaches."""

    glossary: Glossary | None
    typing: bool
    plays_ahead: bool

    def skip_cues(self) -> bool: ...
    def lay_out_now(self) -> None: ...
    def refresh(self) -> None: ...
    def navigate(self, command: Command) -> None: ...
    def command(self, command: Command) -> None: ...
    def dragged(self, by: Point) -> None: ...


class InputSystem(esper.Processor):
    """Handles input. It runs as each command arrives, and not once a frame, since a command may open another scene."""

    def __init__(self, scene: Receiver, stage: Stage, focus: Focus, entities: Entities, tooltips: Tooltips) -> None:
        self.queue: deque[tuple[Input, bool]] = deque()  # With whether it is the second half of a double click.
        self.guard = PressGuard()
        self.editor: Editor | None = None  # For what is being typed into.
        self._told_of_lack = False
        self._scene, self._stage, self._focus, self._entities, self._tooltips = scene, stage, focus, entities, tooltips

    def process(self, _seconds: float) -> None:
        while self.queue:
            given, doubled = self.queue.popleft()
            self._tooltips.stirred = True
            if given.command is Command.POINT:
                self._point(given.at)
            elif given.command is Command.DRAG:
                self._scene.dragged(given.at)
            elif not (self.editor and self._type(given, self.editor, doubled)):
                self._press(given, doubled)

    def spell(self, editor: Editor, given: Input) -> None:
        self._scene.refresh()
        self._tooltips.say("")
        before, was = editor.field.text(), editor.caret.at
        if why_not := editor.take(given):
            self._tooltips.refuse(why_not)
            return
        self._stage.play("table/key")
        text, at = editor.field.text(), editor.caret.at
        self._stage.voice.say(max(text, before, key=len)[min(at, was) : max(at, was)])
        if showable(text) != tidied(text) and not self._told_of_lack:
            self._told_of_lack = True
            self._tooltips.say("No font on this computer has one of those letters. It is kept as you typed it.", 4)

    def _point(self, at: Point) -> None:
        pointed = self._focus.key
        self._focus.point(at)
        if self._focus.key != pointed:
            self.guard.lift(Command.CLICK)

    def _type(self, given: Input, editor: Editor, doubled: bool) -> bool:
        """Returns whether that used up the input. Enter and Esc only end the typing."""
        again = given.command is Command.CLICK and self._focus.key == editor.field.key
        if given.command in TYPING:
            self.spell(editor, given)
            return True
        if not (again and doubled):
            self.editor, self._scene.typing = None, False
            self._tooltips.say("")
            self._scene.refresh()
            self._stage.post(*[editor.field] * again)
        return again or given.command in (Command.CHOOSE, Command.BACK)

    def _press(self, given: Input, doubled: bool) -> None:
        command, scene = given.command, self._scene
        skipped = scene.skip_cues() and not scene.plays_ahead
        if skipped and command not in (*_NAVIGATING, Command.BACK) and not self._is_steady(given):
            return  # The press was meant for a layout that has since changed.
        scene.lay_out_now()
        self._tooltips.say("")
        if command in _NAVIGATING:
            self.guard.lift(Command.CHOOSE)
            scene.navigate(command)
        elif command in (Command.RULES, Command.EXPLAIN) and (rule := self._rule_pointed_at()):
            self._stage.post(rule)
        elif piece := self._chosen_by(given):
            self._choose(piece, command, doubled)
        else:
            scene.command(command)

    def _chosen_by(self, given: Input) -> Piece | None:
        if given.command is Command.CLICK:
            self._point(given.at)
            self._scene.lay_out_now()
        return self._focus.chosen_by(given.command)

    def _is_steady(self, given: Input) -> bool:
        piece = self._chosen_by(given)
        return bool(piece and piece.choice and piece.choice.steady)

    def _choose(self, piece: Piece, command: Command, doubled: bool) -> None:
        choice = piece.choice
        if choice is None or (doubled and not choice.repeats):
            return
        harmless = choice.repeats or choice.steady or command is Command.BACK
        if not harmless and self.guard.ignores(command, self._stage.now):
            return
        if choice.why_not:
            self._stage.play("table/refuse")
            if piece is self._focus.piece and not piece.on_mat:
                self._stage.voice.say(choice.why_not)
                self._tooltips.show_tip()  # Its tooltip has the reason, right beside it.
            else:
                self._tooltips.say(choice.why_not, 2)
            return
        self._stage.play(choice.sound)
        if not piece.on_mat:
            self._entities.jolt(piece.key, (0, 4))
        self._tooltips.hide_tip()
        choice.act()
        self._scene.refresh()

    def _rule_pointed_at(self) -> OpenRules | None:
        glossary, piece = self._scene.glossary, self._focus.piece
        rule = glossary.rule_for(piece) if glossary and piece else ""
        return OpenRules(glossary.game, rule) if glossary and rule else None
