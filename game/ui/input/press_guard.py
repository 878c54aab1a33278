"""Ignores a press that was already on its way when its key or button changed meaning."""

from collections.abc import Hashable, Mapping

from game.ui.commands import Command

REACTION = 0.45  # Seconds to see a change and stop.
RHYTHM = 0.8  # It takes longer to stop pressing a key that one has been pressing over and over.

Meanings = Mapping[Command, Hashable]  # What each command would choose now.


class PressGuard:
    """Each ignored press renews the guard, so hammering a key never gets through until it pauses."""

    def __init__(self) -> None:
        self._unseen: set[Command] = set()  # Changed in a layout that is not yet on the screen.
        self._until: dict[Command, float] = {}
        self._last_pressed: Command | None = None

    def compare(self, before: Meanings, after: Meanings) -> None:
        self._unseen |= {command for command in before.keys() & after.keys() if before[command] != after[command]}

    def guard_all(self) -> None:
        """Guard every command, as for a dialog that opens by itself."""
        self._unseen |= set(Command)

    def shown(self, now: float) -> None:
        """Start the guards' timers, now that the latest layout is on the screen."""
        self._until |= {one: now + (RHYTHM if one is self._last_pressed else REACTION) for one in self._unseen}
        self._unseen.clear()

    def lift(self, command: Command) -> None:
        """Stop guarding a command, since the player has aimed at something new."""
        self._unseen.discard(command)
        self._until.pop(command, None)

    def is_up(self, now: float) -> bool:
        return bool(self._unseen) or any(now < until for until in self._until.values())

    def ignores(self, command: Command, now: float) -> bool:
        guarded = command in self._unseen or now < self._until.get(command, 0)
        if guarded:
            self._until[command] = now + RHYTHM
        self._last_pressed = command
        return guarded
