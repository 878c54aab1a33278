"""When a tooltip or a notice is due, and the pieces that show it."""

import math
from typing import NamedTuple, Protocol

from game.ui.geometry import SCREEN, Area, Camera
from game.ui.pieces import Key, Piece, Tip
from game.ui.stage import Stage
from game.ui.tips import highlights
from game.ui.tips.glossary import Glossary

TIP_DELAY, TERMS_DELAY = 0.45, 1.8


class Due(NamedTuple):
    """All that the highlights depend on, besides the layout."""

    key: Key | None
    by_keys: bool
    tip: Tip | None
    lingering: bool
    notice: str


class Pointing(Protocol):
    key: Key | None
    by_keys: bool

    @property
    def piece(self) -> Piece | None: ...


class Tooltips:
    def __init__(self, stage: Stage, focus: Pointing) -> None:
        self.stirred = False  # Whether the pointer has moved in this scene. Until it has, no tooltip is shown.
        self._stage, self._focus = stage, focus
        self._pointed: Key | None = None
        self._since = 0.0
        self._notice, self._notice_until = "", 0.0

    def say(self, text: str, seconds: float = 0) -> None:
        self._stage.voice.say(text)
        self._notice, self._notice_until = text, self._stage.now + seconds + len(text) / 25

    def refuse(self, reason: str, seconds: float = 2) -> None:
        self._stage.play("table/refuse")
        self.say(reason, seconds)

    def hide_tip(self) -> None:
        """Hide the tooltip until the focus moves."""
        self._since, self.stirred = math.inf, False

    def show_tip(self) -> None:
        self._since = self._stage.now - 2 * TIP_DELAY

    def has_moved(self) -> bool:
        """Whether the focus has moved since the last call."""
        if self._focus.key == self._pointed:
            return False
        self._pointed, self._since = self._focus.key, self._stage.now if self.stirred else math.inf
        return True

    def due(self) -> Due:
        now, focus, pointed = self._stage.now, self._focus, self._focus.piece
        tip = highlights.tip_for(pointed) if pointed and now - self._since >= TIP_DELAY else None
        lingering = tip is not None and now - self._since >= TERMS_DELAY
        return Due(focus.key, focus.by_keys, tip, lingering, self._notice if now < self._notice_until else "")

    def pieces(self, due: Due, camera: Camera, glossary: Glossary | None, notices: Area) -> list[Piece]:
        """The focus ring, the tooltip and the notice."""
        scale, pointed, added = self._stage.text_scale, self._focus.piece, []
        if view := self._stage.in_view:
            notices = view.inset(60, 12)
        if pointed and due.by_keys:
            added.append(highlights.ring(highlights.lifted(pointed), camera))
        if pointed and due.tip:
            foot = highlights.footnote(pointed, glossary, due.by_keys, due.lingering)
            added.append(highlights.tooltip(highlights.lifted(pointed), due.tip, foot, camera, scale, view or SCREEN))
        if due.notice:
            added.append(highlights.notice(due.notice, scale, notices))
        return added
