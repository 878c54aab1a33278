"""Changes a level so that a boss's arena can be tried at once."""

from msgspec.structs import replace

from game.begloomed.rules.cards import Box
from game.begloomed.rules.dealing import grown
from game.begloomed.rules.state import State


def as_arena(box: Box, state: State, boss: str) -> State:
    """The first room becomes the boss's, as if two key rooms had been entered. With no such boss, nothing changes."""
    card = next((card for card in box.bosses if card.key == boss), None)
    if card is None:
        return state
    state = state.copy()
    run, level = state.run, state.run.level
    others = tuple(room for room in level.key_rooms if room != level.start)[:2]
    card = grown(card, level.number, run.corruption, len(run.room.heroes))
    run.level = replace(level, key_rooms=(*others, level.start), entered=others, boss=card)
    run.room.gear = replace(run.room.gear, keys=box.key_codes[:2])
    return state
