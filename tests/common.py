"""What the tests of every game need."""

from hypothesis import strategies as st

from game import catalog

GAMES = [entry.rules.name for entry in catalog.GAMES]
seeds = st.integers(0, 2**64 - 1)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
