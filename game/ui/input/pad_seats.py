"""Which controller holds which seat, where people take turns in the open."""

from collections.abc import Collection


class PadSeats:
    def __init__(self, connected: Collection[int]) -> None:
        """`connected` is live: a controller that is unplugged gives up its seat."""
        self._connected, self._pads = connected, dict[int, int]()

    def claims(self, pad: int, seat: int) -> bool:
        """A controller with no seat takes the first free one on whose turn it is used."""
        self._pads = {held: one for held, one in self._pads.items() if one in self._connected}
        if is_free := len(self._connected) > 1 and seat not in self._pads and pad not in self._pads.values():
            self._pads[seat] = pad
        return is_free

    def may_play(self, pad: int, seat: int) -> bool:
        """With fewer controllers than people, any of them plays a seat that is left over."""
        if seat in self._pads:
            return self._pads[seat] == pad
        return len(self._connected) < 2 or len(self._pads) == len(self._connected)
