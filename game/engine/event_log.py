"""Who saw which events."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import overload

from game.engine.contract import Event

_OPENS = attrgetter("opens_chapter")


class Seen(Sequence[Event]):
    """A read-only view of the first events of a list that only grows, so that a View need not copy them."""

    __slots__ = ("_count", "_events")

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._count = len(events)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._count)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        places = range(self._count)[index]
        return self._events[places] if isinstance(places, int) else [self._events[i] for i in places]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seen) and list(self) == list(other)

    def __reduce__(self) -> tuple[type["Seen"], tuple[list[Event]]]:
        return Seen, (list(self),)


class Log:
    """The events of the current chapter, kept apart for each seat and for the onlooker."""

    def __init__(self, players: int, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self._seen: dict[int | None, list[Event]] = {seat: [] for seat in (None, *range(players))}
        self._all = list(self._seen.values())
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.events.append(event)
            for seen in self._all if event.seen_by is None else map(self._seen.__getitem__, event.seen_by):
                seen.append(event)

    def seen_by(self, seat: int | None) -> Seen:
        return Seen(self._seen[seat])


def opens_chapter(events: Iterable[Event]) -> bool:
    return any(map(_OPENS, events))


def shown_to(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.seen_by is None or seat in event.seen_by]
