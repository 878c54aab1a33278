"""How much a client may ask of the table. docs/phones.md states these."""

from collections import Counter
from time import monotonic

LARGEST_MESSAGE = 4096  # Bytes.
MESSAGES = 10, 40  # From one link: how many a second, and how many in a burst.
CONNECTS = 100, 400  # From one address, likewise. Each file that is fetched takes one.
FLOODS = 0.2, 3  # Links from one address that were dropped for their rate, likewise. Beyond that, it must wait.
OPEN_FROM_ONE, OPEN_IN_ALL = 64, 192
SECONDS_TO_GREET = 5  # For a request to arrive, and again for the first message.
SECONDS_TO_ANSWER = 10  # For a ping to be answered, or a message to be taken.
LONGEST_BACKLOG = 64  # Messages.
_MOST_ADDRESSES = 1024


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._at = rate, burst, burst, monotonic()

    def has_any(self) -> bool:
        now = monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left >= 1

    def spend(self) -> bool:
        allowed = self.has_any()
        self._left -= allowed
        return allowed


class Connections:
    def __init__(self) -> None:
        self._open = Counter[str]()
        self._allowances: dict[str, Allowance] = {}
        self._floods: dict[str, Allowance] = {}

    def opened(self, address: str) -> bool:
        """Count one in. Returns whether it may stay."""
        self._open[address] += 1
        if len(self._allowances) > _MOST_ADDRESSES:
            self._allowances, self._floods = {}, {}
        if address in self._floods and not self._floods[address].has_any():
            return False
        in_time = self._allowances.setdefault(address, Allowance(*CONNECTS)).spend()
        return in_time and self._open[address] <= OPEN_FROM_ONE and self._open.total() <= OPEN_IN_ALL

    def flooded(self, address: str) -> None:
        self._floods.setdefault(address, Allowance(*FLOODS)).spend()

    def closed(self, address: str) -> None:
        self._open -= Counter([address])
