"""The errors that a player can cause. Each message is one plain line, fit to show as it is."""


class Refusal(Exception):
    """Something was asked that Lamplight cannot do."""


class IllegalAction(Refusal):
    """The rules do not allow an action. Nothing has changed."""


class BadSetup(Refusal, ValueError):
    """A match or a bot was asked for with a game, seat, seed or option that does not exist."""


class BadFile(Refusal):
    """A save, a map or a card list cannot be read or written. The file is left as it was."""
