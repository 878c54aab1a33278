"""A caret and a selection in a field's text."""

import re
from itertools import accumulate

from game.ui.commands import Command, Input
from game.ui.devices import clipboard
from game.ui.render.canvas import Caret
from game.ui.render.font import letters_of
from game.ui.requests import Typing

_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_MOST_PASTED = 2000  # Code points. No field holds more, and measuring a whole book would hang the window.


class Editor:
    def __init__(self, field: Typing) -> None:
        self.field = field
        self.caret = Caret(len(field.text()), len(field.text()))

    def take(self, given: Input) -> str | None:
        """Returns why the field refused it, if it did."""
        text, (at, anchor, _) = self.field.text(), self.caret
        start, end = sorted((at, anchor))
        if given.command is Command.COMPOSE:
            refusal = self._replace(start, end, "") if given.text and start < end else None
            self.caret = self.caret._replace(composing=given.text)
            return refusal
        if given.command is Command.TYPE:
            return self._replace(start, end, given.text)
        stops = [0, *accumulate(map(len, letters_of(text)))]
        before, after = (
            max((0, *(one for one in stops if one < at))),
            min((len(text), *(one for one in stops if one > at))),
        )
        if given.text in ("copy", "cut") and start < end:
            clipboard.copy(text[start:end])
        match given.text:
            case "erase" | "delete" | "cut" if start < end:
                return self._replace(start, end, "")
            case "erase":
                return self._replace(before, at, "")
            case "delete":
                return self._replace(at, after, "")
            case "paste":
                return self._replace(start, end, _BREAKS.sub(" ", clipboard.pasted()[:_MOST_PASTED]).strip())
            case "all":
                self.caret = Caret(len(text), 0)
            case "left" | "right" | "home" | "end":
                sideways = (start, end) if start < end and not given.selecting else (before, after)
                to = {"left": sideways[0], "right": sideways[1], "home": 0, "end": len(text)}[given.text]
                self.caret = Caret(to, anchor if given.selecting else to)
        return None

    def _replace(self, start: int, end: int, letters: str) -> str | None:
        text = self.field.text()
        if refusal := self.field.change(text[:start] + letters + text[end:]):
            self.caret = self.caret._replace(composing="")
            return refusal
        at = max(0, len(self.field.text()) - len(text[end:]))  # The field may have tidied what it was given.
        self.caret = Caret(at, at)
        return None
