"""Lamplight's public Python API, described in docs/api.md. All else in this package is private."""

import os as _os

# pygame greets whoever imports it, and standard output is for results alone.
_os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.api import new_bot, new_match
from game.engine.errors import BadSetup, IllegalAction

__all__ = ["BadSetup", "IllegalAction", "new_bot", "new_match"]
