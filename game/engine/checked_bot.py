"""Wraps a bot so that it returns one of the caller's actions, whatever list it is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.contract import Bot, View
from game.engine.errors import IllegalAction


class NoActions(IllegalAction, ValueError):
    """A bot was asked to choose from nothing."""


@dataclass(frozen=True, slots=True)
class CheckedBot:
    bot: Bot

    def choose(self, view: View[Any], actions: Sequence[Any]) -> Any:
        """One of the actions. If the bot's own choice is not among them, the first."""
        if not len(actions):
            raise NoActions("There are no actions to choose from.")
        choice = self.bot.choose(view, actions)
        return choice if choice in actions else actions[0]
