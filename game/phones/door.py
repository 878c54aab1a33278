"""The table's code, and the wait that follows a wrong guess."""

import math
import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, it spells nothing.
LENGTH = 5
LONGEST_WAIT = 30  # Seconds.


class Door:
    def __init__(self) -> None:
        self._wrong: dict[str, tuple[int, float]] = {}  # By address: how many guesses, and when it may guess again.
        self.change_code()

    def change_code(self) -> None:
        self.code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))

    def why_not(self, address: str, code: str, now: float) -> str | None:
        """Each wrong guess doubles the wait, and no guess is looked at while it lasts."""
        guesses, until = self._wrong.get(address, (0, now))
        if now < until:
            return f"Too many wrong codes. Try again in {math.ceil(until - now)} s."
        if secrets.compare_digest(code.strip().upper().encode(), self.code.encode()):
            self._wrong.pop(address, None)
            return None
        self._wrong[address] = guesses + 1, now + min(LONGEST_WAIT, 2 ** min(guesses, LONGEST_WAIT))
        return "That is not the code on the table."
